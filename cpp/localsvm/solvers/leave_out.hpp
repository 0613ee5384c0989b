#pragma once

#include "localsvm/linalg/cholesky.hpp"
#include "localsvm/solvers/region_solver.hpp"

namespace localsvm {

/// The linear system K + diag(ridge) of a ridge regression, and the change of its fit at a row if
/// that row's point, or its group, were left out.
///
/// Each row i has a Hessian weight s_i: its coefficient a_i grows by that much per unit of
/// residual. A point's ridge is one over the sum of its rows' Hessian weights. With H the inverse
/// of the system and alpha the points' coefficients, leaving point j out lowers the fit there by
/// alpha_j (1 / H_jj - ridge_j). A free intercept replaces H by H - v v' / v'1, with v = H 1. This
/// is exact for the squared loss, and one Newton step for any other.
template <class Real>
class LeaveOut {
 public:
  /// Factors the system of the `points`, which ascend and include all that will be validated.
  /// `fill_gram` writes their Gram matrix. Returns false if the system is too near singular for
  /// `Real`.
  bool factor(const RegionRows& rows, std::vector<Id> points, Vector hessian_weights,
              bool fit_intercept, const std::function<void(PanelsOf<Real>&)>& fill_gram);

  /// Overwrites the points' targets with their coefficients, and returns the intercept.
  double solve(Vector& targets) const;

  const Vector& ridge() const { return ridge_; }

  /// For coefficients a (rows x outputs), the fit minus the held-out fit at each row of the points
  /// from `first_validated` on. Other rows get zero.
  Matrix compute_loo_corrections(const Matrix& a, Index first_validated);

  /// After `compute_loo_corrections`, the Gaussian process variance of the held-out fit at those
  /// rows.
  const Vector& variances() const { return variances_; }

 private:
  void leave_points_out(const Matrix& a, Index first, Matrix& corrections);
  void leave_groups_out(const Matrix& a, Index first, Matrix& corrections);

  const RegionRows* rows_ = nullptr;
  std::vector<Id> points_;
  Vector hessian_weights_, ridge_, diagonal_, variances_;
  Vector mean_direction_;  // v / sqrt(v'1), or zero without an intercept
  double mean_norm_ = 1;
  CholeskyOf<Real> cholesky_;
  PanelsOf<Real> root_;
  Cholesky group_system_;
  Panels group_root_;
};

/// Fills one output's column of `fit.held_out` and `fit.losses` from each row's held-out
/// prediction.
template <class Prediction, class LossOf>
void record_validation(const RegionRows& rows, Index first_validated, Index output,
                       Prediction prediction, LossOf compute_loss, RegionFit& fit) {
  fit.held_out.resize(rows.size() - first_validated, rows.targets.cols());
  fit.losses.resizeLike(fit.held_out);
  for (Index j = first_validated; j < rows.size(); ++j) {
    double sum = 0, loss = 0, share = 0;
    for (Offset i = rows.start[j]; i < rows.start[j + 1]; ++i) {
      const double held_out = prediction(i);
      sum += rows.shares[i] * held_out;
      loss += rows.shares[i] * compute_loss(rows.targets(i, output), held_out);
      share += rows.shares[i];
    }
    fit.held_out(j - first_validated, output) = sum / share;
    fit.losses(j - first_validated, output) = loss;
  }
}

}  // namespace localsvm
