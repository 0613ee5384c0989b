#include "localsvm/training/plan.hpp"

#include <random>

#include "localsvm/data/errors.hpp"
#include "localsvm/data/statistics.hpp"
#include "localsvm/training/memory.hpp"
#include "localsvm/training/outliers.hpp"
#include "localsvm/training/structure.hpp"

namespace localsvm {
namespace {

/// The share of the metric's steps that is spent on finding the outliers first.
constexpr double kOutlierSearchEffort = 0.3;

int check_memory(const Dataset& dataset, const FitOptions& options, Index region_size) {
  return compute_thread_limit(
      {dataset.features.rows(), dataset.features.cols(), dataset.rows.output_count(), region_size},
      options.available_bytes);
}

TargetScaling fit_target_scaling(const Rows& rows, bool has_labels, bool is_robust,
                                 bool fit_intercept) {
  const Index output_count = rows.output_count();
  TargetScaling scaling{RowVector::Zero(output_count), RowVector::Ones(output_count),
                        rows.weights.maxCoeff()};
  if (has_labels) return scaling;
  const RowVector medians = compute_medians(rows.targets);
  Matrix deviations = rows.targets.rowwise() - medians;
  if (!deviations.allFinite()) throw_invalid("The range of y overflows float64; rescale y.");
  if (is_robust) {
    const RowVector limit = compute_outlier_threshold(deviations);
    for (auto row : deviations.rowwise()) row = row.cwiseMax(-limit).cwiseMin(limit);
  }
  scaling.scale =
      compute_scales(std::move(deviations), view(Vector(rows.weights / scaling.weight_unit)));
  if (fit_intercept) scaling.offset = medians;
  return scaling;
}

Rows standardize_rows(Rows rows, const TargetScaling& scaling) {
  rows.targets =
      Matrix((rows.targets.rowwise() - scaling.offset).array().rowwise() / scaling.scale.array());
  rows.weights = Vector(rows.weights / scaling.weight_unit);
  return rows;
}

/// Sets the metric and the layout, but not `cleaned_rows`.
LocalizedPlan assign_regions(LocalizedPlan plan, const Dataset& dataset, const Embedding& embedding,
                             const PartitionOptions& partition) {
  const FitOptions& options = plan.options;
  const auto default_size = static_cast<double>(options.get_region_size(embedding.points.cols()));
  const bool is_preliminary_global =
      options.is_global() && partition.type != PartitionType::kGlobal;
  const Index region_size =
      is_preliminary_global
          ? kTuningRegionSize
          : std::max<Index>(2, std::lrint(default_size * plan.region_size_factor));
  plan.metric = embedding.metric;
  plan.layout = build_regions({embedding.points, plan.get_rows(), region_size, options.max_overlap},
                              partition, dataset.given_weights, get_max_validated_size(options),
                              plan.is_robust);
  if (plan.get_rows().point_count() < embedding.points.rows())
    plan.pilot_predictions = Matrix(compute_medians(plan.get_rows().targets));
  plan.thread_limit =
      check_memory(dataset, options, plan.layout.regions.compute_sizes().maxCoeff());
  plan.tuned.reset();
  return plan;
}

/// Renews the robust scale, which at first leaves out a narrow peak that neighbors then confirm.
LocalizedPlan rescale_targets(LocalizedPlan plan) {
  const Rows cleaned = clean_rows(plan);
  const RowVector factor =
      compute_scales(cleaned.targets.rowwise() - compute_medians(cleaned.targets), cleaned.weights);
  plan.scaling.scale.array() *= factor.array();
  plan.pilot_predictions = Matrix(plan.pilot_predictions.array().rowwise() / factor.array());
  plan.layout.regions.rows.targets =
      Matrix(plan.get_rows().targets.array().rowwise() / factor.array());
  return plan;
}

LocalizedPlan learn_layout(LocalizedPlan plan, const Dataset& dataset, double effort,
                           const PartitionOptions& partition) {
  const Embedding embedding = fit_embedding(dataset.features, plan.cleaned_rows, plan.options,
                                            plan.options.effort.metric_step_factor * effort);
  plan = assign_regions(std::move(plan), dataset, embedding, partition);
  if (plan.is_robust) plan = rescale_targets(std::move(plan));
  plan.cleaned_rows = clean_rows(plan);
  return plan;
}

LocalizedPlan plan_for_rows(const Dataset& dataset, const Rows& rows, const Objective& objective,
                            const FitOptions& options, double region_size_factor) {
  const Index point_count = rows.point_count();
  check_memory(
      dataset, options,
      options.is_global() ? point_count : std::min(point_count, options.region_size.value_or(0)));
  const DistanceLoss loss = get_planning_loss(objective);
  const bool has_labels = std::holds_alternative<Classification>(objective);
  LocalizedPlan plan{options, loss.is_robust(),
                     fit_target_scaling(rows, has_labels, loss.is_robust(), options.fit_intercept),
                     region_size_factor};
  plan.cleaned_rows = plan.layout.regions.rows = standardize_rows(rows, plan.scaling);
  plan.pilot_predictions = Matrix(compute_medians(plan.get_rows().targets));
  if (plan.is_robust) plan.cleaned_rows = replace_outliers(plan.get_rows(), plan.pilot_predictions);
  if (plan.is_robust && options.learns_metric())
    plan = fit_pilot(learn_layout(std::move(plan), dataset, kOutlierSearchEffort, {}),
                     {{Kernel::kMatern32}}, 2);
  plan = learn_layout(std::move(plan), dataset, 1, options.partition);
  begin_stage("Tuning");
  return select_structure(std::move(plan), dataset, loss.is_squared());
}

/// The held-out points and the others. It draws whole points, or whole groups.
std::array<std::vector<Id>, 2> split_holdout(const Rows& rows, double share, std::uint64_t seed) {
  std::vector<Id> units = make_index_range(rows.point_count());
  for (Index point = 0; point < rows.point_count() && rows.groups.size() > 0; ++point)
    units[point] = rows.groups[rows.start[point]];
  std::vector<Id> distinct = units;
  std::ranges::sort(distinct);
  distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());
  const Index count = std::ssize(distinct);
  if (count < 2) throw_invalid("holdout needs two distinct rows, or two groups; got 1 sample.");
  const Index holdout_count =
      std::clamp<Index>(std::lrint(share * static_cast<double>(count)), 1, count - 1);
  // std::shuffle differs between standard libraries.
  std::mt19937_64 random(seed);
  for (Index i = 0; i < holdout_count; ++i)
    std::swap(distinct[i], distinct[i + static_cast<Index>(random() % (count - i))]);
  distinct.resize(holdout_count);
  std::ranges::sort(distinct);
  std::array<std::vector<Id>, 2> points;
  for (Id point = 0; point < rows.point_count(); ++point)
    points[!std::ranges::binary_search(distinct, units[point])].push_back(point);
  return points;
}

}  // namespace

LocalizedPlan plan_localized(const Dataset& dataset, const Objective& objective,
                             const FitOptions& options) {
  const double share = options.partition.holdout;
  if (share == 0) return plan_for_rows(dataset, dataset.rows, objective, options, 1);
  const auto [held_out, fitted] = split_holdout(dataset.rows, share, options.seed);
  const LocalizedPlan holdout_plan = plan_for_rows(dataset, select_points(dataset.rows, held_out),
                                                   objective, options, share / (1 - share));
  FitOptions fixed = holdout_plan.options;
  fixed.metric_type = MetricType::kFixed;
  fixed.metric_map = holdout_plan.metric;
  fixed.partition = {PartitionType::kFixed, 0, holdout_plan.layout.partition,
                     holdout_plan.layout.tuning_group_ids};
  return plan_for_rows(dataset, select_points(dataset.rows, fitted), objective, fixed, 1);
}

LocalizedPlan rebuild_regions(LocalizedPlan plan, const Dataset& dataset,
                              const Embedding& embedding) {
  plan = assign_regions(plan, dataset, embedding, plan.options.partition);
  plan.cleaned_rows = clean_rows(plan);
  return plan;
}

std::vector<SearchPoint> tune_squared_loss(const LocalizedPlan& plan, const RegionMembers& members,
                                           const SearchSpace& space) {
  if (plan.options.fixed_search_point) return {*plan.options.fixed_search_point};
  return tune_hyperparameters({plan.layout.regions.points, plan.cleaned_rows, members},
                              make_ridge_solver(plan.options.fit_intercept), space);
}

LocalizedPlan tune_pilot(LocalizedPlan plan, const SearchSpace& space) {
  if (!plan.tuned || plan.tuned->space != space)
    plan.tuned = {space, tune_squared_loss(plan, plan.layout.pilot.members, space)};
  return plan;
}

LocalizedPlan fit_pilot(LocalizedPlan plan, const SearchSpace& space, int round_count) {
  plan = tune_pilot(std::move(plan), space);
  const SolverFactory solver = make_ridge_solver(plan.options.fit_intercept);
  std::vector<SearchPoint>& points = plan.tuned->points;
  for (int round = 1;; ++round) {
    const RegionSet regions = plan.layout.get_pilot_regions().with_rows(plan.cleaned_rows);
    plan.pilot_predictions = compute_loo_scores(
        regions, fit_regions(regions, solver, points,
                             {.tunable = space.get_tunable_mask(), .holds_out = true}));
    plan.cleaned_rows = clean_rows(plan);
    if (round == round_count || plan.cleaned_rows.weights == regions.rows.weights) return plan;
    std::ranges::transform(refine_search_points(regions.with_rows(plan.cleaned_rows), solver,
                                                points, space.get_tunable_mask()),
                           points.begin(), &TunedPoint::point);
  }
}

Rows clean_rows(const LocalizedPlan& plan, bool extreme_only) {
  if (!plan.is_robust) return plan.get_rows();
  const RegionSet neighborhoods = plan.layout.get_pilot_regions();
  return replace_outliers(plan.get_rows(), plan.pilot_predictions, &neighborhoods, extreme_only);
}

RegionSet select_validation_regions(const LocalizedPlan& plan) {
  return drop_unused_points(
      sample_regions(plan.layout.get_pilot_regions().with_rows(plan.cleaned_rows),
                     ValidationProblem::kRegionCount));
}

}  // namespace localsvm
