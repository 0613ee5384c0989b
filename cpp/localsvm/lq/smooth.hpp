#pragma once

#include "localsvm/linalg/cholesky.hpp"
#include "localsvm/lq/design.hpp"
#include "localsvm/lq/penalty.hpp"

namespace localsvm {

/// q > 1, by Newton's method on |t - B a|^2 + sum_j g(a_j), for a compressed design B.
///
/// At the optimum, the dual point u is twice the residual, and z = B'u holds the derivatives g'(a).
/// With C = da/dz, every step solves one system I / 2 + B C B'. Its length is chosen on the dual
/// for q <= 2 and on the primal for q > 2, where each has a bounded second derivative. For q = 2
/// one step is exact. Extreme q are reached in stages.
class SmoothMethod final : public LqMethod {
 public:
  SmoothMethod(const Matrix& design, LqTarget target, double q);

  double compute_max_log_lambda(bool is_approximate) override;
  SolverStatus solve(double log_lambda, const LqAccuracy& accuracy) override;
  Vector coefficients() const override { return a_; }

 private:
  Vector multiply_design_transposed(const Vector& u) const;
  Vector compute_residual() const;
  double estimate_rounding_error() const;
  void restart(double log_lambda);
  Penalty make_matching_penalty(const Penalty& penalty, double q) const;
  void warm_start(const Penalty& penalty);
  void sweep_coordinates(const Penalty& penalty);
  double compute_relative_gap(const Penalty& penalty) const;
  bool factor(const Vector& inverse_curvatures);
  bool take_newton_step(const Penalty& penalty);
  SolverStatus run_to_tolerance(const Penalty& penalty, const LqAccuracy& accuracy);
  SolverStatus run_continuation(const Penalty& penalty, const LqAccuracy& accuracy);

  const Matrix& design_;
  const LqTarget target_;
  const double q_;
  Vector a_, u_, z_;
  Cholesky cholesky_;
  Panels outer_product_;  // B B', which q = 2 reuses.
};

}  // namespace localsvm
