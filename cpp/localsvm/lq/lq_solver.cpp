#include "localsvm/lq/lq_solver.hpp"

#include "localsvm/solvers/ridge.hpp"

namespace localsvm {
namespace {

/// A tuned lambda that float64 cannot resolve is raised by two levels, at most this many times.
constexpr int kMaxRaises = 8;
/// Targets have a unit scale. A region without noise still needs some lambda.
constexpr double kMinNoise = 1e-6;
/// A larger region's noise is estimated from its last points, which are adjacent in its core.
constexpr Index kMaxPilotSize = 2048;

}  // namespace

double LqScaling::compute_offset(const Region& region, double q) const {
  if (!is_tuned) return 0;
  const double log_rows = std::log(static_cast<double>(region.count_rows()));
  if (!pilot) return -log_rows / 2;
  Region pilot_region = region;
  pilot_region.members = region.members.last(std::min(region.size(), kMaxPilotSize));
  Hyperparameters hyperparameters = *pilot;
  hyperparameters.regularization /= static_cast<double>(pilot_region.count_rows());
  RidgeSolver ridge(true);
  ridge.load(pilot_region);
  const Matrix losses = ridge.fit(hyperparameters, 0).losses;
  const double noise = std::sqrt(losses.sum() / static_cast<double>(region.rows.output_count()));
  // Quantized, so that rounding errors in the pilot fit do not affect lambda.
  const double log_noise = std::isfinite(noise) ? std::log(std::max(noise, kMinNoise)) : 0;
  return (2 - q) * std::round(8 * log_noise) / 8 - log_rows / 2;
}

void LqSolver::load(const Region& region) {
  rows_ = RegionRows(region);
  offset_ = scaling_.compute_offset(region, options_.q);
}

RegionFit LqSolver::fit(const Hyperparameters& hyperparameters, Index) {
  double log_lambda =
      offset_ + scaling_.compute_log_factor(hyperparameters.regularization, options_.q);
  for (int raises = 0;; ++raises, log_lambda += 2 * get_level_size(options_.q)) {
    RegionFit fit = LqProblem(rows_, rows_.shares, hyperparameters.bandwidth, options_)
                        .solve_within_limit(log_lambda);
    if (!scaling_.is_tuned && fit.hyperparameters.regularization == std::exp(log_lambda))
      fit.hyperparameters = hyperparameters;
    const bool is_exhausted = fit.iterations >= options_.accuracy.max_iterations;
    if (fit.is_solved || is_exhausted || !scaling_.is_tuned || raises == kMaxRaises) return fit;
  }
}

LqPath solve_lq_path(const Region& region, const LqOptions& options, double bandwidth,
                     const std::vector<double>& lambdas, bool is_relative) {
  const RegionRows rows(region);
  LqProblem problem(rows, rows.shares, bandwidth, options);
  const double max_log_lambda = is_relative ? problem.compute_max_log_lambda(false) : 0;
  std::vector<RegionFit> fits;
  for (const double lambda : lambdas) {
    // The margin keeps the fit at the largest lambda empty.
    const double log_lambda =
        std::log(lambda) +
        (is_relative && std::isfinite(max_log_lambda) ? max_log_lambda + 1e-9 : 0);
    RegionFit fit = problem.solve(log_lambda, false);
    if (count_centers(fit) > options.max_centers) break;
    if (!is_relative) fit.hyperparameters.regularization = lambda;
    fits.push_back(std::move(fit));
    poll_cancellation(1);
  }
  const Index count = std::ssize(fits);
  LqPath path{Vector(count), Vector(count), Vector(count), Ids(count), Matrix(rows.size(), count)};
  for (Index k = 0; k < count; ++k) {
    path.regularization[k] = fits[k].hyperparameters.regularization;
    path.intercept[k] = fits[k].intercept[0];
    path.relative_gap[k] = fits[k].relative_gap;
    path.iterations[k] = static_cast<Id>(fits[k].iterations);
    path.coefficients.col(k) = fits[k].coefficients;
  }
  return path;
}

}  // namespace localsvm
