#include "localsvm/training/structure.hpp"

#include "localsvm/data/statistics.hpp"

namespace localsvm {
namespace {

/// Axes below this share of the longest are candidates for removal. Longer ones often carry some
/// signal, which a few outliers can hide from the validation.
constexpr double kShortAxisShare = 0.015;
/// Removal is tried only for this many axes, and at least a third of all.
constexpr Index kMinDroppedAxes = 4;
constexpr Index kAxisSampleSize = 4096;
/// Removing short axes may raise the loss by this factor, for the time that it saves.
constexpr double kMaxShortAxisLossRatio = 1.004;
/// Longer axes are candidates too if they lie below a step of this ratio. They must then gain.
constexpr double kMinAxisScaleRatio = 2.5, kMaxLongAxisLossRatio = 0.99;
/// The Manhattan kernel has rough gradients and no mixing, so it must gain this factor.
constexpr double kMinManhattanGain = 1.1;
/// In fewer dimensions near points screen off far ones, and fewer regions give no reliable
/// estimate.
constexpr Index kMinGrowthDimensions = 4, kMinGrowthRegions = 16;
/// Doubling the regions gains about this power of what their halos gain. It doubles the time to
/// predict, so the expected gain must exceed the factor.
constexpr double kGrowthPower = 1.0 / 3, kMinGrowthGain = 1.06;

LocalizedPlan change_metric(const LocalizedPlan& plan, const Dataset& dataset,
                            const MetricMap& metric) {
  return rebuild_regions(plan, dataset,
                         normalize_embedding(metric, dataset.features, plan.cleaned_rows));
}

/// The lengths below which to try removing axes, longest first. The last is that of short axes.
std::vector<double> list_length_thresholds(RowVector lengths) {
  std::sort(lengths.begin(), lengths.end(), std::greater());
  const double short_length = kShortAxisShare * lengths[0];
  // Noisy targets leave useless axes longer, but far below the useful ones.
  for (Index k = lengths.size() - 2; k >= 0; --k) {
    if (lengths[k] > kMinAxisScaleRatio * lengths[k + 1] && lengths[k + 1] > short_length)
      return {lengths[k], short_length};
  }
  return {short_length};
}

/// The metric shrinks useless axes, but only removing them saves their time.
LocalizedPlan drop_axes(LocalizedPlan plan, const Dataset& dataset) {
  const Shared<Matrix> points = plan.layout.regions.points;
  const RowVector lengths =
      compute_deviations(take_rows(points, sample_evenly(points.rows(), kAxisSampleSize)));
  const std::vector<double> thresholds = list_length_thresholds(lengths);
  const bool fit_intercept = plan.options.fit_intercept;
  std::optional<ValidationProblem> baseline;
  double baseline_loss = 0;
  for (const double threshold : thresholds) {
    const auto axes = find_indices(lengths.size(), [&](Id k) { return lengths[k] >= threshold; });
    const Index dropped_count = lengths.size() - std::ssize(axes);
    if (dropped_count < kMinDroppedAxes || 3 * dropped_count < lengths.size()) continue;
    if (!baseline) {
      baseline = tune_validation_problem(select_validation_regions(plan), Kernel::kMatern32,
                                         fit_intercept);
      baseline_loss = baseline->compute_loss();
    }
    ValidationProblem candidate = *baseline;
    candidate.regions.points = Matrix(baseline->regions.points(Eigen::placeholders::all, axes));
    double max_loss_ratio = kMaxLongAxisLossRatio;
    if (threshold > thresholds.back()) {
      candidate = tune_validation_problem(candidate.regions, Kernel::kMatern32, fit_intercept);
    } else {
      // To Matern 3/2, the removed axes acted as this much noise.
      const double dropped_variance =
          (lengths.array() < threshold).select(lengths.array().square(), 0).sum();
      candidate.point.regularization +=
          3 * dropped_variance / std::pow(candidate.point.bandwidth, 2);
      // The metric was fitted to these same rows, so each useless axis seems to gain a little.
      max_loss_ratio = kMaxShortAxisLossRatio +
                       static_cast<double>(dropped_count) / static_cast<double>(points.rows());
    }
    if (candidate.compute_loss() <= max_loss_ratio * baseline_loss)
      return change_metric(plan, dataset, select_axes(plan.metric, axes));
  }
  return plan;
}

/// That kernel needs the features as its axes, so the hyperparameter search cannot try it.
LocalizedPlan try_manhattan_kernel(LocalizedPlan plan, const Dataset& dataset) {
  plan = tune_pilot(plan, plan.options.search_space);
  const ValidationProblem baseline = make_validation_problem(plan);
  const MetricMap unmixed = remove_mixing(plan.metric);
  RegionSet regions = baseline.regions;
  regions.points = normalize_embedding(unmixed, dataset.features, regions.rows).points;
  const ValidationProblem candidate =
      tune_validation_problem(regions, Kernel::kManhattan, plan.options.fit_intercept);
  if (!(kMinManhattanGain * candidate.compute_loss() < baseline.compute_loss())) return plan;
  plan.options.search_space = {{Kernel::kManhattan}};
  plan = change_metric(plan, dataset, unmixed);
  return plan.options.metric_type == MetricType::kAuto ? drop_axes(plan, dataset) : plan;
}

/// Twice the size costs as much as each region's own tuning. The greater gain decides.
LocalizedPlan try_larger_regions(LocalizedPlan plan, const Dataset& dataset) {
  const Shared<Matrix> points = plan.layout.regions.points;
  if (points.cols() < kMinGrowthDimensions ||
      plan.layout.regions.region_count() < kMinGrowthRegions)
    return plan;
  plan = tune_pilot(plan, plan.options.search_space);
  const ValidationProblem baseline = make_validation_problem(plan);
  const double loss = baseline.compute_loss();
  if (!(loss > 0)) return plan;
  const ValidationProblem cores{remove_halos(baseline.regions), baseline.point,
                                baseline.fit_intercept};
  const double gain = std::pow(cores.compute_loss() / loss, kGrowthPower);
  if (!(gain > kMinGrowthGain && gain * baseline.compute_loss(true) > loss)) return plan;
  plan.options.region_size = 2 * plan.options.get_region_size(points.cols());
  plan.options.fixed_search_point = baseline.point;
  return rebuild_regions(plan, dataset, {plan.metric, points});
}

}  // namespace

LocalizedPlan select_structure(LocalizedPlan plan, const Dataset& dataset, bool has_squared_loss) {
  const MetricType type = plan.options.metric_type;
  if (type == MetricType::kAuto) plan = drop_axes(std::move(plan), dataset);
  if ((type == MetricType::kAuto || type == MetricType::kDiagonal) &&
      plan.options.has_default_search_space() && dataset.features.cols() > 1)
    plan = try_manhattan_kernel(std::move(plan), dataset);
  if (plan.options.has_default_structure() && plan.options.effort.may_grow_regions &&
      has_squared_loss)
    plan = try_larger_regions(std::move(plan), dataset);
  return plan;
}

}  // namespace localsvm
