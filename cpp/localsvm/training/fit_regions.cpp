#include "localsvm/training/fit_regions.hpp"

#include <optional>

namespace localsvm {
namespace {

/// Noiseless data drive a free regularization to where float64 may not resolve the dual. It is then
/// raised, at most to about this.
constexpr double kSafeNoiseRatio = 1e-5;

/// From here on a region spans much of each axis, and seldom gains from a bandwidth of its own.
constexpr Index kManyDimensions = 4;

/// `standardized_residuals` are those of the region's last rows. As in conformal prediction, the
/// rank counts the new row too.
double estimate_residual_scale(const Region& region, const Vector& standardized_residuals) {
  constexpr double kCoverage = 0.9, kNormalQuantile = 1.6448536269514722;
  std::vector<std::pair<double, double>> ranked;
  double total = 0;
  for (Index remaining = standardized_residuals.size(), j = region.size() - 1; remaining > 0; --j) {
    const Id point = region.members[j];
    for (Offset i = region.rows.start[point + 1] - 1; i >= region.rows.start[point]; --i) {
      const double size = std::abs(standardized_residuals[--remaining]);
      if (std::isnan(size)) return size;
      ranked.emplace_back(size, region.rows.weights[i]);
      total += region.rows.weights[i];
    }
  }
  std::ranges::sort(ranked, std::greater());
  double tail_weight =
      total * (1 - kCoverage - 1.001 / static_cast<double>(standardized_residuals.size()));
  for (const auto& [size, weight] : ranked) {
    if ((tail_weight -= weight) < 0) return size / kNormalQuantile;
  }
  return 0;
}

struct SearchResult {
  SearchPoint point;
  std::optional<RegionFit> fit;  ///< The search's own fit at `point`, if that is exact.
};

/// `solver` has loaded `region`.
SearchResult search_region(const Region& region, RegionSolver& solver,
                           const std::vector<SearchPoint>& points, const RegionOptions& options) {
  if (points.size() == 1 && !options.adjusts) return {points[0], {}};
  RegionFit latest, best;
  // Most regions keep a shared point, so those are fitted exactly and the adjustments only probed.
  bool is_adjusting = false;
  const auto compute_losses = [&](const SearchPoint& point) -> Vector {
    const Hyperparameters hyperparameters = to_hyperparameters(point, options.tunable, region);
    latest = is_adjusting ? solver.probe(hyperparameters, region.core_start)
                          : solver.fit(hyperparameters, region.core_start);
    return latest.losses.rowwise().sum();
  };
  Search search(compute_losses, options.tunable, [&] { best = std::move(latest); });
  for (const SearchPoint& point : points) search.evaluate_candidate(point);
  is_adjusting = true;
  if (options.adjusts)
    search.adjust(solver.is_iterative() || region.points.cols() >= kManyDimensions);
  if (best.is_approximate || options.holds_out) return {search.best(), {}};
  return {search.best(), std::move(best)};
}

/// A result with no terms, a zero intercept and no validation.
RegionResult make_empty_result(const SearchPoint& point, Index output_count) {
  const RowVector unknown = RowVector::Constant(output_count, kNaN);
  return {point.kernel,
          point.bandwidth,
          {},
          Matrix(0, output_count),
          RowVector::Zero(output_count),
          0,
          unknown,
          unknown,
          unknown};
}

RegionResult solve_region(const Region& region, RegionSolver& solver, SearchResult search,
                          const RegionOptions& options) {
  SearchPoint& point = search.point;
  const auto solve = [&] {
    return solver.fit(to_hyperparameters(point, options.tunable, region),
                      options.holds_out ? 0 : region.core_start);
  };
  RegionFit fit = search.fit ? std::move(*search.fit) : solve();
  while (!fit.is_solved && options.tunable.regularization &&
         point.regularization < kSafeNoiseRatio) {
    point.regularization *= 16;
    fit = solve();
  }

  const Index output_count = region.rows.output_count();
  const double lambda = fit.hyperparameters.regularization;
  RegionResult result = make_empty_result(point, output_count);
  result.intercept = fit.intercept;
  result.size = region.size();
  result.regularization.setConstant(lambda);
  set_nonzero_terms(region.members, fit.coefficients, result);
  result.was_singular = lambda > to_hyperparameters(point, options.tunable, region).regularization;
  result.iterations = fit.iterations;
  result.relative_gap = fit.relative_gap;
  const bool is_validated = fit.losses.size() > 0;
  if (is_validated) {
    const double validated_weight = region.sum_weights_from(region.size() - fit.losses.rows());
    result.validation_loss = (fit.losses.colwise().sum() + fit.unavoidable_loss) *
                             (region.sum_weights_from(0) / validated_weight);
  }
  if (options.holds_out)
    result.held_out =
        is_validated ? std::move(fit.held_out) : Matrix(fit.intercept.replicate(region.size(), 1));
  for (Index output = 0; output < output_count && fit.standardized_residuals.size() > 0; ++output)
    result.residual_scale[output] =
        estimate_residual_scale(region, fit.standardized_residuals.col(output));
  return result;
}

}  // namespace

RegionResults fit_regions(const RegionSet& regions, const SolverFactory& make_solver,
                          const std::vector<SearchPoint>& points, const RegionOptions& options) {
  RegionResults results(regions.region_count());
  // One task does both steps, so that the loaded region stays in the cache.
  parallel_for_with<std::unique_ptr<RegionSolver>>(
      regions.region_count(), [&](Index j, auto& solver) {
        const Region region = regions.region(j);
        if (region.size() == 0) {
          results[j] = make_empty_result(points[0], region.rows.output_count());
          return;
        }
        if (!solver) solver = make_solver();
        solver->load(region);
        results[j] =
            solve_region(region, *solver, search_region(region, *solver, points, options), options);
        poll_cancellation(options.reports_progress);
      });
  return results;
}

void set_nonzero_terms(std::span<const Id> points, const Matrix& coefficients,
                       RegionResult& result) {
  const auto terms =
      find_indices(coefficients.rows(), [&](Id i) { return !coefficients.row(i).isZero(0); });
  result.coefficients = take_rows(coefficients, terms);
  result.centers.resize(terms.size());
  std::ranges::transform(terms, result.centers.begin(), [&](Id term) { return points[term]; });
}

Matrix blend_held_out(const RegionSet& regions, const RegionResults& results) {
  const RegionMembers& members = regions.members;
  Matrix sums = Matrix::Zero(regions.points.rows(), results[0].intercept.size());
  Vector totals = Vector::Zero(sums.rows());
  for (Index j = 0; j < regions.region_count(); ++j) {
    for (Offset entry = members.start[j]; entry < members.start[j + 1]; ++entry) {
      sums.row(members.point[entry]) +=
          members.weight[entry] * results[j].held_out.row(entry - members.start[j]);
      totals[members.point[entry]] += members.weight[entry];
    }
  }
  sums.array().colwise() /= totals.array().max(1e-300);
  return sums;
}

}  // namespace localsvm
