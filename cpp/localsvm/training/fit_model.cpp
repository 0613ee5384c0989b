#include "localsvm/training/fit_model.hpp"

#include "localsvm/data/errors.hpp"
#include "localsvm/training/assemble.hpp"
#include "localsvm/training/lq_fit.hpp"
#include "localsvm/training/quantiles.hpp"
#include "localsvm/training/stack.hpp"
#include "localsvm/training/svm_fit.hpp"
#include "localsvm/training/trend.hpp"

namespace localsvm {
namespace {

/// A model of one component, the sum of `terms` on the plan's regions.
FitResult build_model(const Dataset& dataset, const LocalizedPlan& plan,
                      std::span<const RegionResults> terms, bool has_posterior = false) {
  const FitOptions& options = plan.options;
  const Index repeats = terms.back()[0].intercept.size() / plan.scaling.scale.size();
  const Vector scale = plan.scaling.scale.transpose().replicate(repeats, 1);
  Model model{dataset.schema,
              {{drop_fold_tables(dataset.encoder), plan.metric}},
              {},
              plan.scaling.offset.transpose().replicate(repeats, 1),
              options.clip};
  model.components.push_back(
      {assemble_function(plan.layout.regions, plan.layout.partition, options.max_overlap, terms,
                         has_posterior ? std::optional(scale) : std::nullopt,
                         options.fit_intercept),
       scale});
  if (has_posterior) model.variance_component = 0;
  return {std::move(model), make_report(plan, terms)};
}

/// Adds a plain fit on the pilot regions, with weight 0, for its posterior.
void add_variance_component(const LocalizedPlan& plan, Model& model) {
  const RegionGroup group = make_pilot_group(plan);
  begin_stage("Fitting the deviations", group.regions.region_count());
  const RegionResults terms[] = {fit_ridge_group(plan, group, false, false)};
  model.variance_component = static_cast<Id>(model.components.size());
  model.components.push_back(
      {assemble_function(group.regions, plan.layout.pilot.tree, plan.options.max_overlap, terms,
                         Vector(plan.scaling.scale), plan.options.fit_intercept),
       Vector::Zero(model.output_count())});
}

/// `options` are the user's, without the structure that `plan` has selected.
FitResult fit_objective(const Dataset& dataset, LocalizedPlan plan, const Regression& regression,
                        const FitOptions& options) {
  if (!regression.loss.is_squared()) {
    const RegionResults terms[] = {fit_loss(plan, regression.loss, false, false)};
    return build_model(dataset, plan, terms);
  }
  const bool is_validated =
      plan.layout.regions.compute_sizes().maxCoeff() <= get_max_validated_size(plan.options);
  const bool tries_trend = is_trend_applicable(plan);
  if (tries_trend || !is_validated) plan = tune_pilot(plan, plan.options.search_space);
  const std::optional<TrendFit> trend = tries_trend ? fit_trend(plan) : std::nullopt;
  const LocalizedPlan& fitted_plan = trend ? trend->residual_plan : plan;
  // In a gap, the posterior of the residuals would leave out the uncertainty of the trend.
  const bool has_posterior = is_validated && !trend;
  const bool tries_stack = is_stack_applicable(dataset, plan.options);
  const RegionResults terms[] = {fit_squared_loss(fitted_plan, tries_stack)};
  FitResult result = build_model(dataset, fitted_plan, terms, has_posterior);
  if (trend) result.model.components.push_back({trend->function, plan.scaling.scale});
  if (!has_posterior) add_variance_component(plan, result.model);
  if (!tries_stack) return result;
  return stack_components(
      std::move(result), dataset, options, plan,
      fitted_plan.get_rows().targets - compute_loo_scores(fitted_plan.layout.regions, terms[0]));
}

FitResult fit_objective(const Dataset& dataset, const LocalizedPlan& plan,
                        const Classification& classification) {
  const Index class_count = std::ssize(classification.class_names);
  const RegionResults terms[] = {fit_loss(plan, classification.loss, true, true)};
  FitResult result = build_model(dataset, plan, terms);
  result.report.calibration_sample = draw_calibration_sample(plan, terms[0], class_count);
  result.model.link = fit_calibration(*result.report.calibration_sample, class_count);
  result.model.output_names = classification.class_names;
  return result;
}

FitResult fit_objective(const Dataset& dataset, const LocalizedPlan& plan,
                        const QuantileRegression& regression) {
  std::vector<double> levels = regression.levels;
  if (std::ranges::count(levels, 0.5) == 0) levels.push_back(0.5);
  std::ranges::sort(levels);
  QuantileFit fit = fit_quantiles(plan, levels);
  const RegionResults terms[] = {std::move(fit.center), std::move(fit.offsets)};
  FitResult result = build_model(dataset, plan, terms);
  const auto find_rank = [&](double level) {
    return static_cast<Id>(std::ranges::find(levels, level) - levels.begin());
  };
  QuantileLink link{{}, find_rank(0.5)};
  for (const double level : regression.levels) {
    link.level_ranks.push_back(find_rank(level));
    result.model.output_names.push_back(concatenate(level));
  }
  result.model.link = link;
  return result;
}

FitResult fit_objective(const Dataset& dataset, const LocalizedPlan& plan,
                        const LqRegression& penalty) {
  const RegionResults terms[] = {fit_lq(plan, penalty)};
  return build_model(dataset, plan, terms);
}

FitResult fit_objective(const Dataset& dataset, const LocalizedPlan& plan,
                        const LqPathRegression& path) {
  const LqPathFit fit = fit_lq_path(plan, path);
  const RegionResults terms[] = {{fit.result}};
  FitResult result = build_model(dataset, plan, terms);
  result.report.global->path_gaps = fit.relative_gaps;
  return result;
}

}  // namespace

FitResult run_fit_stages(const Dataset& dataset, const Objective& objective,
                         const FitOptions& options) {
  const LocalizedPlan plan = plan_localized(dataset, objective, options);
  FitResult result = std::visit(
      [&]<class Kind>(const Kind& kind) {
        if constexpr (std::is_same_v<Kind, Regression>) {
          return fit_objective(dataset, plan, kind, options);
        } else {
          return fit_objective(dataset, plan, kind);
        }
      },
      objective);
  result.report.feature_importances = compute_metric_importances(plan.metric, dataset);
  return result;
}

FitResult fit_model(const Dataset& dataset, const Objective& objective, const FitOptions& options) {
  FitResult result = run_fit_stages(dataset, objective, options);
  try {
    validate_model(result.model);
  } catch (const std::invalid_argument& error) {
    throw_invalid("The fit overflowed float64; rescale X or y. ", error.what());
  }
  return result;
}

}  // namespace localsvm
