#include "localsvm/training/lq_fit.hpp"

#include "localsvm/data/statistics.hpp"
#include "localsvm/training/region_groups.hpp"
#include "localsvm/tuning/cross_validate.hpp"

namespace localsvm {
namespace {

/// A tuned lambda stops at this many centers, unless the user gives a limit.
constexpr Index kDefaultMaxCenters = 2048, kUnlimited = std::numeric_limits<Id>::max();
/// With more points than this, the limit on the centers decides the result, so they are subsampled.
constexpr Index kPointsPerCenter = 10, kMinTuningPoints = 10'000;
/// Between these sizes a path is expensive, so small regions choose a global model's bandwidth.
/// Beyond them, the limits on the centers and on the rank require a wider one.
constexpr Index kMinRegionTunedSize = 2500, kMaxRegionTunedSize = 8192;

/// The solver for a lambda in the user's units.
LqOptions make_lq_options(const LocalizedPlan& plan, const LqRegression& penalty) {
  const FitOptions& options = plan.options;
  return {penalty.q,
          options.fit_intercept,
          {options.tolerance, options.max_iterations, false},
          penalty.max_centers.value_or(kUnlimited),
          (penalty.q - 2) * plan.scaling.scale.array().log()};
}

/// At most `count` points of a single region that is validated on all its points.
RegionSet subsample_points(const RegionSet& regions, Index count) {
  if (regions.members.point.size() <= count) return regions;
  return {regions.points, regions.rows,
          make_members({sample_evenly(to_span(regions.members.point), count)})};
}

struct TunedLq {
  LqOptions options;
  LqScaling scaling;
  SearchPoint point;
};

TunedLq tune_lq(const LocalizedPlan& plan, const RegionGroup& group, const LqRegression& penalty) {
  SearchSpace space = group.space;
  LqOptions options = make_lq_options(plan, penalty);
  if (space.bandwidths.size() == 1 && space.regularizations.size() == 1)
    return {
        options, {false, {}}, {Kernel::kGaussian, space.bandwidths[0], space.regularizations[0]}};
  const TunableMask tunable = space.get_tunable_mask();
  const bool needs_noise = tunable.regularization && group.regions.region_count() > 1;
  SearchPoint pilot{};
  if (needs_noise || tunable.bandwidth)
    pilot = find_search_points(plan, group, {{Kernel::kGaussian}})[0];
  double first_bandwidth = needs_noise || tunable.bandwidth ? pilot.bandwidth : space.bandwidths[0];
  LqScaling scaling{tunable.regularization, {}};
  if (needs_noise) scaling.pilot = {pilot.kernel, pilot.bandwidth, pilot.regularization};
  // Regions too large for leave-one-out have no core, and are cross-validated on all their points.
  RegionSet regions = group.is_validated ? group.regions : set_cores(group.regions, true);
  if (tunable.regularization) {
    options.max_centers =
        penalty.max_centers.value_or(penalty.q <= 1 ? kDefaultMaxCenters : kUnlimited);
    options.log_lambda_scales.setZero();
    if (regions.region_count() == 1)
      regions = subsample_points(
          regions, std::max(kMinTuningPoints, kPointsPerCenter * options.max_centers));
  }
  const Index size = regions.members.count_points(0);
  if (tunable.bandwidth && tunable.regularization && !penalty.max_centers &&
      plan.options.is_global() && plan.options.effort.tunes_lq_on_regions &&
      size > kMinRegionTunedSize && size <= kMaxRegionTunedSize) {
    first_bandwidth =
        cross_validate(group.tuning_regions, options, scaling, space, first_bandwidth).bandwidth;
    space.bandwidths = {first_bandwidth};
  }
  return {options, scaling, cross_validate(regions, options, scaling, space, first_bandwidth)};
}

}  // namespace

RegionResults fit_lq(const LocalizedPlan& plan, const LqRegression& penalty) {
  return fit_groups(plan, plan.get_rows(), [&](const RegionGroup& group) {
    const TunedLq tuned = tune_lq(plan, group, penalty);
    const auto make_solver = [&] {
      return std::make_unique<LqSolver>(tuned.options, tuned.scaling);
    };
    RegionResults results =
        fit_group_regions(plan, group, make_solver, {tuned.point}, {.tunable = {false, false}});
    const RowVector& scale = plan.scaling.scale;
    const double power = tuned.scaling.is_tuned ? 2 - penalty.q : 0;
    convert_units(scale.unaryExpr([=](double unit) { return std::pow(unit, power); }),
                  scale.cwiseAbs2(), results);
    // Only `max_centers` raises a given lambda, as it is meant to.
    for (RegionResult& result : results) result.was_singular = false;
    return results;
  });
}

LqPathFit fit_lq_path(const LocalizedPlan& plan, const LqPathRegression& path) {
  const RegionGroup group = make_region_groups(plan, plan.get_rows())[0];
  const LqRegression& penalty = path.penalty;
  const double bandwidth = group.space.bandwidths.size() == 1
                               ? group.space.bandwidths[0]
                               : tune_lq(plan, group, penalty).point.bandwidth;
  std::vector<double> lambdas = group.space.regularizations;
  std::ranges::sort(lambdas, std::greater());
  const bool is_relative = lambdas.empty();
  for (const double fraction : is_relative ? path.relative_regularizations : std::vector<double>())
    lambdas.push_back(std::max(std::pow(fraction, std::max(penalty.q, 2 - penalty.q)), 1e-300));
  begin_stage("Fitting the path", std::ssize(lambdas));
  const Region region = group.regions.region(0);
  const LqPath fits =
      solve_lq_path(region, make_lq_options(plan, penalty), bandwidth, lambdas, is_relative);
  if (fits.intercept.size() == 0)
    throw_invalid("Every regularization gives more than max_centers=", *penalty.max_centers,
                  " centers.");

  const RowVector unknown = RowVector::Constant(fits.intercept.size(), kNaN);
  RegionResult result{Kernel::kGaussian, bandwidth,           {},      {},     fits.intercept,
                      region.size(),     fits.regularization, unknown, unknown};
  set_nonzero_terms(region.members, fits.coefficients, result);
  result.iterations = fits.iterations.maxCoeff();
  result.relative_gap = fits.relative_gap.maxCoeff<Eigen::PropagateNaN>();
  return {std::move(result), fits.relative_gap};
}

}  // namespace localsvm
