#pragma once

#include "localsvm/solvers/dual.hpp"
#include "localsvm/solvers/gram_system.hpp"

namespace localsvm {

/// A dual problem with its Gram matrix. Point j has the rows [start[j], start[j + 1]).
struct NewtonProblem {
  GramSystem& gram;
  const Offsets& start;
  Dual& dual;
};

/// Returns whether the dual point, which is feasible and has current residuals, meets the
/// tolerance.
using IsDone = std::function<bool()>;

/// The Newton step on the free variables, which the active-set and the proximal method share.
///
/// The function has one coefficient for each point, `beta`, and the dual's residuals always
/// correspond to it. Each row proposes a value of u and a slope, the derivative of that value by
/// the row's residual. The step makes beta equal to the sums of the proposals. Rows of slope zero
/// are fixed, and excluded from the linear system.
class NewtonStep {
 public:
  explicit NewtonStep(const NewtonProblem& problem);

  /// Sums the proposals over each point's rows. Call it after changing `u` or `slope`.
  void sum_proposals();

  /// Computes the step. Returns false if the system is singular.
  bool solve();
  /// How much the whole step lowers the residuals at each point.
  const Vector& residual_decrease() const { return residual_decrease_; }
  /// The slope of the primal objective along the step, if the proposals are those at `length`.
  double compute_slope(double length) const {
    return residual_decrease_.dot(beta_ + length * delta_ - proposed_beta_);
  }
  void advance(double length);

  /// The sum that a free intercept requires, minus the sum of the proposals.
  double compute_sum_deficit() const { return total_ - proposed_beta_.sum(); }
  double sum_hessian_weights() const { return hessian_weights_.sum(); }
  /// |beta - proposals| / |proposals|, summed over the points.
  double compute_mismatch() const;

  /// Changes the free proposals so that they sum to beta exactly. A large slope amplifies the
  /// rounding of a residual, while beta is accurate.
  void match_proposals_to_beta();
  /// Makes the proposals the dual point, and beta their sum.
  void accept_proposals();

  Vector u, slope;  ///< For each row.

 private:
  void update_beta(const Vector& delta, const Vector& change);

  const NewtonProblem problem_;
  Dual& dual_;
  const Index point_count_;
  Vector beta_, proposed_beta_, hessian_weights_;  // For each point.
  double total_;
  Vector delta_, residual_decrease_;
  double shift_ = 0;
};

/// The mean absolute value, winsorized at the 90th percentile.
double compute_winsorized_magnitude(Eigen::ArrayXd values);

}  // namespace localsvm
