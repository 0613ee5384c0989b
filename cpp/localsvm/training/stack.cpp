#include "localsvm/training/stack.hpp"

#include "localsvm/data/statistics.hpp"
#include "localsvm/training/assemble.hpp"
#include "localsvm/training/shapes.hpp"
#include "localsvm/training/stack_weights.hpp"
#include "localsvm/training/svm_fit.hpp"

namespace localsvm {
namespace {

constexpr Index kMinPoints = 30;
/// The terms are chosen on a trial sample of the points, and the weights on a larger one.
constexpr Index kTrialSize = 6000, kWeightSampleSize = 20'000;
/// Below these weights, the main effects get no pairs, and a component is dropped.
constexpr double kMinMainWeight = 0.01;
constexpr double kMinWeight = 0.05;
/// The additive weight from which a table of numbers beyond the trial size gets a shape component.
constexpr double kMinWeightForShape = 0.25;
/// The first component always counts, since it marks the gradients that are undefined.
constexpr double kMinLocalizedWeight = 0.01;
/// The share of the metric's steps that the shape component gets.
constexpr double kShapeEffort = 0.6;
/// The shapes have seen each target, so that component's residuals are enlarged by this times their
/// mean leverage.
constexpr double kLeverageFactor = 1.5;
/// The coverage for which `Posterior::scale` is fitted.
constexpr double kBandLevel = 0.9;

/// The weighted mean of `by_row` at each point.
Vector average_rows(const Rows& rows, View<Matrix> by_row) {
  Vector sums = Vector::Zero(rows.point_count()), totals = sums;
  for_each_row(rows, [&](Id point, Offset row) {
    sums[point] += rows.weights[row] * by_row(row, 0);
    totals[point] += rows.weights[row];
  });
  return sums.cwiseQuotient(totals.cwiseMax(std::numeric_limits<double>::min()));
}

/// The rows' weights get a mean of 1, so that the noise variance is that of a typical row.
AdditivePoints make_additive_points(const Dataset& dataset, const Rows& rows) {
  const Vector zeros = Vector::Zero(rows.point_count());
  AdditivePoints points{{dataset.schema, dataset.encoder, dataset.values},
                        rows.source,
                        average_rows(rows, rows.targets),
                        zeros,
                        zeros,
                        zeros};
  const double mean_weight = rows.weights.mean();
  for_each_row(rows, [&](Id point, Offset row) {
    const double weight = std::max(rows.weights[row] / mean_weight, 1e-100);
    points.weights[point] += weight;
    points.row_counts[point] += 1;
    points.scatters[point] += weight * std::pow(rows.targets(row, 0) - points.targets[point], 2);
  });
  return points;
}

enum StackColumn { kLocalized, kAdditive, kShape, kColumnCount };

/// Some of the points, with the leave-one-out residuals there of each component, or else NaN.
struct StackSample {
  std::vector<Id> indices;
  AdditivePoints points;
  Matrix residuals;

  Vector fit_weights(double min_weight) const {
    return fit_stack_weights(residuals, points.weights, min_weight);
  }

  /// Records the residuals of `fit`, and returns its weight.
  double score_additive(const AdditiveFit& fit) {
    residuals.col(kAdditive) = fit.compute_loo_residuals(points);
    return fit_weights(0)[kAdditive];
  }

  /// The width of the band of the stack's residuals, over that of the localized model's.
  double compute_band_ratio(const Vector& weights) const {
    Vector stacked = Vector::Zero(points.size());
    for (const Id k : find_nonzeros(weights)) stacked += weights[k] * residuals.col(k);
    const double ratio = compute_quantile(stacked.cwiseAbs(), kBandLevel) /
                         compute_quantile(residuals.col(kLocalized).cwiseAbs(), kBandLevel);
    return ratio > 0 && ratio < kInfinity ? ratio : 1;
  }
};

StackSample draw_sample(const AdditivePoints& all, const Vector& localized_residuals, double size) {
  const std::vector<Id> indices = sample_evenly(all.size(), std::lrint(size));
  StackSample sample{indices, select_points(all, indices),
                     Matrix::Constant(std::ssize(indices), kColumnCount, kNaN)};
  sample.residuals.col(kLocalized) = take_rows(localized_residuals, indices);
  return sample;
}

/// `main_effects` with any pairs, or nullopt if that earns no weight on the points of `trial`.
std::optional<AdditiveFit> select_additive(const AdditiveFit& main_effects, StackSample trial,
                                           double effort) {
  double weight = trial.score_additive(main_effects);
  if (weight < kMinMainWeight) return std::nullopt;
  const auto with_pairs =
      add_pair_terms(main_effects, trial.points, trial.residuals.col(kAdditive), effort);
  if (with_pairs) weight = trial.score_additive(*with_pairs);
  if (weight < kMinWeight) return std::nullopt;
  return with_pairs.value_or(main_effects);
}

struct ShapeFit {
  FeatureTransform transform;
  LocalizedModel function;
  Vector loo_residuals;  ///< For each point.
};

ShapeFit fit_shape_component(const ShapeDataset& shaped, FitOptions options) {
  options.effort.metric_step_factor *= kShapeEffort;
  const LocalizedPlan plan = plan_localized(shaped.dataset, Regression(), options);
  const RegionSet& regions = plan.layout.regions;
  const RegionResults terms[] = {fit_squared_loss(plan, true)};
  const Matrix residuals = regions.rows.targets - compute_loo_scores(regions, terms[0]);
  return {{drop_fold_tables(shaped.dataset.encoder), plan.metric, shaped.shapes},
          assemble_function(regions, plan.layout.partition, options.max_overlap, terms),
          average_rows(regions.rows, view(residuals)) * (1 + kLeverageFactor * shaped.leverage)};
}

AdditiveModel scale_terms(AdditiveModel model, double factor) {
  for (AdditiveTerm& term : model.terms) term.coefficients = Vector(term.coefficients * factor);
  std::erase_if(model.terms, [](const AdditiveTerm& term) { return term.coefficients.isZero(0); });
  return model;
}

}  // namespace

bool is_stack_applicable(const Dataset& dataset, const FitOptions& options) {
  // The additive model's validation leaves out points, and not groups.
  return options.may_stack && options.fit_intercept && dataset.rows.output_count() == 1 &&
         dataset.rows.groups.size() == 0 && dataset.rows.point_count() >= kMinPoints &&
         dataset.schema.column_count() - std::ssize(options.lonlat) > options.lonlat.empty();
}

FitResult stack_components(FitResult result, const Dataset& dataset, const FitOptions& options,
                           const LocalizedPlan& plan, const Matrix& loo_residuals) {
  begin_stage("Fitting additive effects");
  const double effort = options.effort.metric_step_factor;
  const AdditivePoints all = make_additive_points(dataset, plan.get_rows());
  const Vector localized_residuals = average_rows(plan.get_rows(), view(loo_residuals));
  const StackSample trial = draw_sample(all, localized_residuals, effort * kTrialSize);
  StackSample sample = draw_sample(all, localized_residuals, effort * kWeightSampleSize);
  const bool is_trial_complete = trial.points.size() == all.size();
  const auto fit_all_points = [&](const AdditiveFit& fit) {
    return is_trial_complete ? fit : refit_terms(fit, all, effort);
  };

  std::optional<AdditiveFit> main_effects = fit_main_effects(trial.points, sample.points, effort);
  if (!main_effects) return result;
  std::optional<AdditiveFit> additive = select_additive(*main_effects, trial, effort);
  if (additive) additive = fit_all_points(*additive);
  const double additive_weight = additive ? sample.score_additive(*additive) : 0;

  // A second localized fit is skipped for many numeric rows on which additive effects gain little.
  std::optional<ShapeFit> shape;
  if (additive_weight >= kMinWeightForShape || is_trial_complete ||
      !dataset.encoder.categories.empty()) {
    main_effects = fit_all_points(*main_effects);
    if (const auto shaped =
            main_effects ? append_shapes(dataset, *main_effects, all) : std::nullopt) {
      shape = fit_shape_component(*shaped, options);
      sample.residuals.col(kShape) = take_rows(shape->loo_residuals, sample.indices);
    }
  }

  Vector weights = sample.fit_weights(kMinWeight);
  weights[kLocalized] = std::max(weights[kLocalized], kMinLocalizedWeight);
  weights /= weights.sum();
  Model& model = result.model;
  const double scale = plan.scaling.scale[0];
  for (Component& component : model.components) component.weight *= weights[kLocalized];
  model.components[*model.variance_component].function.posterior->unit *=
      sample.compute_band_ratio(weights);
  if (weights[kAdditive] > 0) {
    model.additive = scale_terms(additive->design.model, weights[kAdditive] * scale);
    result.report.stacked_weights.emplace_back("additive", weights[kAdditive]);
  }
  if (weights[kShape] > 0) {
    shape->function.transform_index = static_cast<Id>(model.transforms.size());
    model.transforms.push_back(shape->transform);
    model.components.push_back({shape->function, Vector::Constant(1, weights[kShape] * scale)});
    result.report.stacked_weights.emplace_back("shape", weights[kShape]);
  }
  return result;
}

}  // namespace localsvm
