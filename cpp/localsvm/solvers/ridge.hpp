#pragma once

#include <optional>

#include "localsvm/solvers/leave_out.hpp"

namespace localsvm {

/// The SVM of the squared loss: minimize (1/W) sum_i w_i (y_i - f(x_i) - b)^2 + lambda |f|^2.
///
/// That is a linear system with the ridge lambda W / w_i, which all outputs share. Its validation
/// is exact, with the other rows' ridges unchanged.
class RidgeSolver final : public RegionSolver {
 public:
  explicit RidgeSolver(bool fit_intercept) : fit_intercept_(fit_intercept) {}

  bool is_iterative() const override { return false; }
  void load(const Region& region) override;
  RegionFit fit(const Hyperparameters& hyperparameters, Index first_validated) override;
  /// In float32, where the system is far enough from singular.
  RegionFit probe(const Hyperparameters& hyperparameters, Index first_validated) override;

 private:
  template <class Real>
  struct System {
    PanelsOf<Real> coordinates, distances;
    std::optional<Norm> norm;  // That of the distances.
    LeaveOut<Real> leave_out;
  };

  template <class Real>
  bool factor(System<Real>& system, const Hyperparameters& hyperparameters);
  template <class Real>
  RegionFit solve(LeaveOut<Real>& system, const Hyperparameters& hyperparameters,
                  Index first_validated);

  bool fit_intercept_, is_constant_ = false;
  RegionRows rows_;
  Eigen::RowVectorXd origin_;
  Matrix means_;  // points x outputs, minus the origin
  System<double> float64_;
  System<float> float32_;  // Its coordinates are measured from one point, in units of `extent_`.
  double extent_ = 0;
};

}  // namespace localsvm
