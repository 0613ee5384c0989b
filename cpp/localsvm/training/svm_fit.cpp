#include "localsvm/training/svm_fit.hpp"

#include "localsvm/data/errors.hpp"
#include "localsvm/training/outliers.hpp"

namespace localsvm {
namespace {

/// Up to this size the squared loss is solved by one factorization, which then takes 1 GiB.
constexpr Index kMaxFactoredSize = 16'384;
/// Beyond this size conjugate gradients are quicker, if the tuning found at least that noise ratio.
constexpr Index kMaxFactoredNoisySize = 6000;
constexpr double kNoisyRatio = 0.003;
/// The noise level of labels, and of targets where only the reported validation loss depends on it.
constexpr double kDefaultNoiseLevel = 0.3;

SvmOptions make_svm_options(const FitOptions& options) {
  return {{}, options.fit_intercept, options.tolerance, options.max_iterations};
}

/// Keeps only the best point if the group's regions cannot validate it themselves.
std::vector<SearchPoint> refine_for_group(const RegionGroup& group, SvmOptions solver,
                                          const std::vector<SearchPoint>& starts) {
  // With an intercept each, the small regions would not show how a large ridge flattens a large
  // one.
  if (!group.is_validated) solver.fit_intercept = false;
  const auto refined = refine_search_points(group.tuning_regions, make_svm_solver(solver), starts,
                                            group.space.get_tunable_mask());
  if (!group.is_validated) return {std::ranges::min(refined, {}, &TunedPoint::loss).point};
  std::vector<SearchPoint> points;
  for (const TunedPoint& tuned : refined) points.push_back(tuned.point);
  return points;
}

/// If the regions are too large to validate, `tuning_solver` gives the held-out predictions.
RegionResults fit_svm_group(const LocalizedPlan& plan, const RegionGroup& group,
                            const SvmOptions& solver, const SvmOptions& tuning_solver,
                            const std::vector<SearchPoint>& points, bool adjusts, bool holds_out) {
  const TunableMask tunable = group.space.get_tunable_mask();
  RegionResults results =
      fit_group_regions(plan, group, make_svm_solver(solver), points,
                        {tunable, adjusts && group.regions.region_count() > 1 && group.is_validated,
                         holds_out && group.is_validated});
  if (holds_out && !group.is_validated) {
    const Matrix held_out = blend_held_out(
        group.tuning_regions, fit_regions(group.tuning_regions, make_svm_solver(tuning_solver),
                                          points, {.tunable = tunable, .holds_out = true}));
    for (Index j = 0; j < std::ssize(results); ++j)
      results[j].held_out = take_rows(held_out, group.regions.members.get_points(j));
  }
  return results;
}

}  // namespace

RegionResults fit_ridge_group(const LocalizedPlan& plan, const RegionGroup& group, bool holds_out,
                              bool adjusts) {
  const SvmOptions ridge = make_svm_options(plan.options);
  std::vector<SearchPoint> points = find_search_points(plan, group, group.space);
  if (!group.is_validated && (points.size() > 1 || !group.space.has_given_scales()))
    points = refine_for_group(group, ridge, points);
  const bool is_lambda_given = !group.space.regularizations.empty();
  const bool is_noisy = !is_lambda_given && points[0].regularization >= kNoisyRatio;
  const RowVector& scale = plan.scaling.scale;
  SvmOptions solver = ridge;
  if (group.regions.compute_sizes().maxCoeff() >
      (is_noisy ? kMaxFactoredNoisySize : kMaxFactoredSize))
    solver.outputs.assign(scale.size(),
                          {DistanceLoss().to_solver_loss(1, 1), 1, kDefaultNoiseLevel, false});
  RegionResults results = fit_svm_group(plan, group, solver, ridge, points,
                                        adjusts && !plan.options.fixed_search_point, holds_out);
  convert_units(RowVector::Ones(scale.size()), scale.cwiseAbs2(), results);
  for (RegionResult& result : results) result.was_singular &= is_lambda_given;
  return results;
}

RegionResults fit_squared_loss(const LocalizedPlan& plan, bool holds_out) {
  return fit_groups(plan, plan.cleaned_rows, [&](const RegionGroup& group) {
    return fit_ridge_group(plan, group, holds_out, true);
  });
}

RegionResults fit_output_losses(
    const LocalizedPlan& plan, const Rows& rows, const std::vector<OutputSpec>& outputs,
    const std::function<std::vector<SearchPoint>(const RegionGroup&)>& get_starts, bool holds_out) {
  return fit_groups(plan, rows, [&](const RegionGroup& group) {
    const std::vector<double>& lambdas = group.space.regularizations;
    SvmOptions solver = make_svm_options(plan.options);
    RowVector regularization_unit(std::ssize(outputs)), loss_unit(std::ssize(outputs));
    for (Index k = 0; k < std::ssize(outputs); ++k) {
      const auto& [loss, unit, noise_level] = outputs[k];
      const Loss solver_loss = loss.to_solver_loss(unit, noise_level);
      // With the exact scale, the standardized problem has the user's lambda. With the other, it
      // needs about the squared loss's lambda.
      const double exact_scale = std::pow(unit, loss.get_degree() - 2);
      const double loss_scale = lambdas.empty() || group.is_empty()
                                    ? 2 * solver_loss.compute_equivalent_curvature(noise_level)
                                    : exact_scale;
      if (!(loss_scale > 0 && loss_scale < kInfinity))
        throw_invalid("The loss overflows for y of size ", unit, "; rescale y.");
      solver.outputs.push_back(
          {solver_loss, loss_scale, noise_level, plan.is_robust, loss.get_linear_term()});
      regularization_unit[k] = exact_scale / loss_scale;
      loss_unit[k] = std::pow(unit, loss.get_degree()) / loss_scale;
    }
    std::vector<SearchPoint> points;
    for (const SearchPoint& start : get_starts(group)) {
      if (lambdas.empty()) points.push_back(start);
      for (const double lambda : lambdas) points.push_back({start.kernel, start.bandwidth, lambda});
    }
    if (!group.space.has_given_scales() || (!group.is_validated && points.size() > 1))
      points = refine_for_group(group, solver, points);
    RegionResults results = fit_svm_group(plan, group, solver, solver, points, true, holds_out);
    convert_units(regularization_unit, loss_unit, results);
    for (RegionResult& result : results) result.was_singular = false;
    return results;
  });
}

RegionResults fit_loss(const LocalizedPlan& initial_plan, const DistanceLoss& loss, bool has_labels,
                       bool holds_out) {
  if (loss.is_squared()) return fit_squared_loss(initial_plan, holds_out);
  LocalizedPlan plan = initial_plan;
  const FitOptions& options = initial_plan.options;
  const std::vector spaces = options.region_search_spaces.empty()
                                 ? std::vector{options.search_space}
                                 : options.region_search_spaces;
  Rows rows = plan.get_rows();
  Vector noise_levels = Vector::Constant(rows.output_count(), kDefaultNoiseLevel);
  if (!has_labels &&
      (loss.needs_noise_level() || !std::ranges::all_of(spaces, &SearchSpace::is_fully_given))) {
    plan = fit_pilot(plan, {options.search_space.kernels, options.search_space.bandwidths},
                     plan.is_robust && !options.learns_metric() ? 3 : 1);
    noise_levels = estimate_noise_levels(compute_residuals(rows, plan.pilot_predictions));
    // A robust loss bounds a row's influence by 1 / lambda. With little noise, lambda is tiny and
    // that bound is no protection, so extreme outliers lose their weight.
    const bool tunes_lambda = std::ranges::all_of(
        spaces, [](const SearchSpace& space) { return space.regularizations.empty(); });
    if (tunes_lambda && loss.type != DistanceLoss::Type::kPinball)
      rows.weights = clean_rows(plan, true).weights;
  }
  std::vector<OutputSpec> outputs;
  for (Index k = 0; k < rows.output_count(); ++k)
    outputs.push_back({loss, plan.scaling.scale[k], noise_levels[k]});
  const auto get_starts = [&](const RegionGroup& group) {
    // A placeholder lambda skips the search when the user gave every hyperparameter.
    return find_search_points(plan, group,
                              {group.space.kernels, group.space.bandwidths,
                               std::vector<double>(group.space.is_fully_given(), 1)});
  };
  return fit_output_losses(plan, rows, outputs, get_starts, holds_out);
}

}  // namespace localsvm
