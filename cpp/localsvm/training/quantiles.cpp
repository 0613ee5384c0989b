#include "localsvm/training/quantiles.hpp"

#include "localsvm/data/statistics.hpp"
#include "localsvm/training/outliers.hpp"
#include "localsvm/training/svm_fit.hpp"

namespace localsvm {
namespace {

/// The residuals' quantiles are nearly constant, so their search starts from a large ridge.
constexpr double kFirstNoiseRatio = 2;

std::vector<SearchPoint> list_starts(const RegionGroup& group, const RegionResults& center) {
  Vector bandwidths(std::ssize(group.region_ids));
  for (Index k = 0; k < bandwidths.size(); ++k)
    bandwidths[k] = center[group.region_ids[k]].bandwidth;
  const SearchSpace& space = group.space;
  std::vector<SearchPoint> starts;
  for (const Kernel kernel :
       space.kernels.empty() ? std::vector{Kernel::kMatern32} : space.kernels) {
    for (const double bandwidth : space.bandwidths.empty()
                                      ? std::vector{compute_quantile(bandwidths, 0.5)}
                                      : space.bandwidths)
      starts.push_back({kernel, bandwidth, kFirstNoiseRatio});
  }
  return starts;
}

/// The weighted quantile. As in conformal prediction, the rank counts the new row too.
double compute_conformal_quantile(const Vector& values, const Vector& weights, double level) {
  const double target =
      (0.5 + (level - 0.5) * (1 + 1 / static_cast<double>(values.size()))) * weights.sum();
  const std::vector<Id> order = compute_sort_order(view(values));
  double position = weights[order[0]] / 2;
  if (target <= position) return values[order[0]];
  for (std::size_t k = 1; k < order.size(); ++k) {
    const double step = (weights[order[k - 1]] + weights[order[k]]) / 2;
    if (target < position + step)
      return std::lerp(values[order[k - 1]], values[order[k]], (target - position) / step);
    position += step;
  }
  return values[order.back()];
}

RowVector compute_conformal_quantiles(const Matrix& values, const Vector& weights,
                                      const std::vector<double>& levels) {
  RowVector quantiles(values.cols());
  parallel_for(quantiles.size(), [&](Index k) {
    quantiles[k] = compute_conformal_quantile(values.col(k), weights, levels[k]);
  });
  return quantiles;
}

}  // namespace

QuantileFit fit_quantiles(const LocalizedPlan& plan, const std::vector<double>& levels) {
  const RegionSet& regions = plan.layout.regions;
  const Index level_count = std::ssize(levels);
  QuantileFit fit{fit_squared_loss(plan, true), {}};
  const Matrix residuals = regions.rows.targets - compute_loo_scores(regions, fit.center);
  const double noise_level = estimate_noise_levels(residuals)[0];
  std::vector<OutputSpec> outputs;
  for (const double level : levels)
    outputs.push_back({{DistanceLoss::Type::kPinball, level}, plan.scaling.scale[0], noise_level});
  Rows rows = regions.rows;
  rows.targets = Matrix(residuals.replicate(1, level_count));
  fit.offsets = fit_output_losses(
      plan, rows, outputs, [&](const RegionGroup& group) { return list_starts(group, fit.center); },
      true);

  const std::vector<Id> owned = find_owned_rows(regions);
  const Matrix errors = rows.targets - compute_loo_scores(regions, fit.offsets);
  const RowVector shifts =
      compute_conformal_quantiles(take_rows(errors, owned), take_rows(rows.weights, owned), levels);
  RowVector overall;
  if (plan.options.fit_intercept && regions.compute_sizes().minCoeff() == 0)
    overall = compute_conformal_quantiles(regions.rows.targets.replicate(1, level_count),
                                          rows.weights, levels);
  for (Index j = 0; j < regions.region_count(); ++j) {
    RegionResult& result = fit.offsets[j];
    result.intercept += shifts;
    if (result.size == 0 && overall.size() > 0)
      result.intercept = overall.array() - fit.center[j].intercept[0];
  }
  return fit;
}

}  // namespace localsvm
