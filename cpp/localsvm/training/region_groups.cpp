#include "localsvm/training/region_groups.hpp"

#include <map>

#include "localsvm/data/errors.hpp"

namespace localsvm {
namespace {

/// Given regions may differ widely, so each is tuned alone if they are few and it has the points.
constexpr Index kMaxSeparatelyTunedRegions = 32, kMinSeparatelyTunedSize = 40;

RegionGroup make_empty_group(std::vector<Id> region_ids, const Rows& rows) {
  const Rows merged{Ids(rows.source.head(1)),
                    to_array(std::vector<Offset>{0, rows.row_count()}),
                    rows.targets,
                    rows.weights,
                    {}};
  const RegionSet constant = set_cores({Matrix(1, 0), merged, make_members({{0}})}, false);
  return {std::move(region_ids), constant, constant, {{Kernel::kGaussian}, {1}, {1}}, true, false};
}

/// Makes `group` be tuned on default regions of its points.
void add_tuning_regions(const LocalizedPlan& plan, RegionGroup& group) {
  const Shared<Matrix>& points = group.regions.points;
  std::vector<bool> is_member(points.rows());
  for (const Id point : group.regions.members.point) is_member[point] = true;
  const auto members = find_indices(points.rows(), [&](Id point) { return is_member[point]; });
  group.regions = set_cores(group.regions, false);
  group.is_validated = false;
  group.is_tuned_on_pilot = std::ssize(members) == points.rows();
  RegionMembers& tuning = group.tuning_regions.members;
  if (group.is_tuned_on_pilot) {
    tuning = plan.layout.pilot.members;
  } else {
    tuning = build_kd_regions(
                 {take_rows(points, members), {}, kTuningRegionSize, plan.options.max_overlap})
                 .members;
    tuning.point = take_rows(to_array(members), to_span(tuning.point));
  }
}

}  // namespace

std::vector<RegionGroup> make_region_groups(const LocalizedPlan& plan, const Rows& rows) {
  const FitOptions& options = plan.options;
  const RegionLayout& layout = plan.layout;
  const Index count = layout.regions.region_count();
  const auto& spaces = options.region_search_spaces;
  if (!spaces.empty() && std::ssize(spaces) != count)
    throw_invalid("PerRegion has ", spaces.size(), " values for ", count, " regions.");
  const bool is_given = !std::holds_alternative<TreePartition>(layout.partition);
  const RegionSet all =
      is_given ? set_cores(layout.regions.with_rows(rows), true) : layout.regions.with_rows(rows);

  std::map<std::tuple<Index, bool, SearchSpace>, std::vector<Id>> ids_by_key;
  std::vector<Id> empty_ids;
  for (Id j = 0; j < count; ++j) {
    const Index size = all.members.count_points(j);
    const bool is_large = size > get_max_validated_size(options);
    Index group_id = layout.tuning_group_ids.empty() ? 0 : layout.tuning_group_ids[j];
    if (is_given)
      group_id =
          is_large || (size >= kMinSeparatelyTunedSize && count <= kMaxSeparatelyTunedRegions)
              ? j
              : count;
    (size == 0
         ? empty_ids
         : ids_by_key[{group_id, is_large, spaces.empty() ? options.search_space : spaces[j]}])
        .push_back(j);
  }
  std::vector<RegionGroup> groups;
  for (const auto& [key, ids] : ids_by_key) {
    const RegionSet regions = select_regions(all, ids);
    groups.push_back({ids, regions, regions, std::get<SearchSpace>(key), true,
                      layout.is_own_pilot && std::ssize(ids) == count});
    if (std::get<bool>(key)) add_tuning_regions(plan, groups.back());
  }
  if (!empty_ids.empty()) groups.push_back(make_empty_group(std::move(empty_ids), rows));
  return groups;
}

RegionGroup make_pilot_group(const LocalizedPlan& plan) {
  const RegionSet regions = plan.layout.get_pilot_regions();
  return {make_index_range(regions.region_count()),
          regions,
          regions,
          plan.options.search_space,
          true,
          true};
}

RegionResults fit_groups(const LocalizedPlan& plan, const Rows& rows,
                         const std::function<RegionResults(const RegionGroup&)>& fit_group) {
  RegionResults all(plan.layout.regions.region_count());
  begin_stage("Fitting regions", std::ssize(all));
  for (const RegionGroup& group : make_region_groups(plan, rows)) {
    RegionResults results = fit_group(group);
    if (group.is_empty()) {
      RegionResult constant = std::move(results[0]);
      set_nonzero_terms({}, Matrix(0, constant.intercept.size()), constant);
      if (!plan.options.fit_intercept) constant.intercept.setZero();
      constant.size = 0;
      constant.regularization.setConstant(kNaN);
      results.assign(group.region_ids.size(), constant);
    }
    for (std::size_t k = 0; k < results.size(); ++k)
      all[group.region_ids[k]] = std::move(results[k]);
  }
  return all;
}

std::vector<SearchPoint> find_search_points(const LocalizedPlan& plan, const RegionGroup& group,
                                            const SearchSpace& space) {
  if (group.is_tuned_on_pilot && plan.tuned && plan.tuned->space == space)
    return plan.tuned->points;
  return tune_squared_loss(plan, group.tuning_regions.members, space);
}

RegionResults fit_group_regions(const LocalizedPlan& plan, const RegionGroup& group,
                                const SolverFactory& make_solver,
                                const std::vector<SearchPoint>& points, RegionOptions options) {
  // The threads of a single region share its memory.
  const ThreadLimit limit(group.regions.region_count() > 1 ? plan.thread_limit
                                                           : available_threads());
  options.reports_progress = !group.is_empty();
  return fit_regions(group.regions, make_solver, points, options);
}

void convert_units(const RowVector& regularization_unit, const RowVector& loss_unit,
                   RegionResults& results) {
  for (RegionResult& result : results) {
    result.regularization.array() *= regularization_unit.array();
    result.validation_loss.array() *= loss_unit.array();
  }
}

}  // namespace localsvm
