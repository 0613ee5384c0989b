#pragma once

#include <optional>

#include "localsvm/lq/problem.hpp"

namespace localsvm {

/// How `Hyperparameters::regularization` becomes a region's lambda.
///
/// A given one is lambda. A tuned one is a level rho that regions share, with lambda = rho^e
/// noise^(2 - q) / sqrt(rows), where e is 2 - q below q = 1 and q above. The noise is the
/// leave-one-out error of a ridge fit in that region, if there is a `pilot`.
struct LqScaling {
  bool is_tuned;
  std::optional<Hyperparameters> pilot;  ///< Its regularization is lambda times the rows.

  /// log lambda at rho = 1.
  double compute_offset(const Region& region, double q) const;
  /// The term that `regularization` adds to that offset.
  double compute_log_factor(double regularization, double q) const {
    return is_tuned ? get_level_size(q) * std::log2(regularization) : std::log(regularization);
  }
};

/// Gaussian lq learning in a region. It does not validate.
class LqSolver final : public RegionSolver {
 public:
  LqSolver(LqOptions options, LqScaling scaling)
      : options_(std::move(options)), scaling_(scaling) {}

  bool is_iterative() const override { return true; }
  void load(const Region& region) override;
  RegionFit fit(const Hyperparameters& hyperparameters, Index first_validated) override;

 private:
  const LqOptions options_;
  const LqScaling scaling_;
  RegionRows rows_;
  double offset_ = 0;
};

/// The fits at each of the `lambdas`, which descend, each started from the last. If `is_relative`,
/// they are fractions of the lambda at which the fit becomes non-zero. Ends before a fit with too
/// many centers. Reports one unit of progress for each.
struct LqPath {
  Vector regularization, intercept, relative_gap;
  Ids iterations;
  Matrix coefficients;  ///< points x lambdas
};
LqPath solve_lq_path(const Region& region, const LqOptions& options, double bandwidth,
                     const std::vector<double>& lambdas, bool is_relative);

}  // namespace localsvm
