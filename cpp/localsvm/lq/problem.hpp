#pragma once

#include "localsvm/lq/compressed.hpp"
#include "localsvm/solvers/region_solver.hpp"

namespace localsvm {

struct LqOptions {
  double q;
  bool fit_intercept;
  LqAccuracy accuracy;
  Index max_centers;         ///< Over all outputs together.
  Vector log_lambda_scales;  ///< Each output's lambda is the common one times the exponential of
                             ///< its entry.
};

/// The lq problems of all outputs on some rows, at one bandwidth, along a path of lambdas.
class LqProblem {
 public:
  /// Rows whose share is zero are left out, and so are the centers that have no others.
  LqProblem(const RegionRows& rows, const Vector& shares, double bandwidth,
            const LqOptions& options);

  /// As `LqMethod::compute_max_log_lambda`, for the first output that becomes non-zero. It is
  /// -infinity for constant targets.
  double compute_max_log_lambda(bool is_approximate);

  /// Its coefficients are for all points of `rows`.
  RegionFit solve(double log_lambda, bool is_approximate);

  /// Like `solve`, but raises lambda until the fit has at most `max_centers` centers.
  RegionFit solve_within_limit(double log_lambda);

 private:
  const LqOptions options_;
  const Index point_count_;
  std::vector<Id> retained_points_;
  Eigen::RowVectorXd origin_;
  Matrix means_;  // Retained points x outputs, minus the origin.
  std::unique_ptr<Design> design_;
  CompressedDesign compressed_;
  std::vector<std::unique_ptr<LqMethod>> methods_;
};

/// The points with a non-zero coefficient in any output.
inline Index count_centers(const RegionFit& fit) {
  return (fit.coefficients.array() != 0).rowwise().any().count();
}

}  // namespace localsvm
