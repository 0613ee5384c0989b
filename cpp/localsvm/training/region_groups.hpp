// Divides the regions into groups, each of which is tuned and fitted together.
#pragma once

#include "localsvm/training/plan.hpp"

namespace localsvm {

struct RegionGroup {
  std::vector<Id> region_ids;
  RegionSet regions;
  RegionSet tuning_regions;  ///< On the same points, and small enough to validate.
  SearchSpace space;
  bool is_validated;       ///< Whether `tuning_regions` are `regions`.
  bool is_tuned_on_pilot;  ///< Whether `tuning_regions` are the plan's pilot regions.

  /// The empty regions form one group, whose one point holds every row. Any solver's intercept is
  /// then the best constant in its loss.
  bool is_empty() const { return regions.points.size() == 0; }
};

/// The groups of the plan's regions, on `rows`.
std::vector<RegionGroup> make_region_groups(const LocalizedPlan& plan, const Rows& rows);

/// The pilot regions as one group.
RegionGroup make_pilot_group(const LocalizedPlan& plan);

/// Joins `fit_group` of each group, in the order of the regions.
RegionResults fit_groups(const LocalizedPlan& plan, const Rows& rows,
                         const std::function<RegionResults(const RegionGroup&)>& fit_group);

/// `tune_squared_loss` on the group's tuning regions, unless the plan has the result already.
std::vector<SearchPoint> find_search_points(const LocalizedPlan& plan, const RegionGroup& group,
                                            const SearchSpace& space);

/// `fit_regions` on the group's regions, within the memory limit and with progress.
RegionResults fit_group_regions(const LocalizedPlan& plan, const RegionGroup& group,
                                const SolverFactory& make_solver,
                                const std::vector<SearchPoint>& points, RegionOptions options);

/// Multiplies each output's lambda and validation loss, to convert them to the user's units.
void convert_units(const RowVector& regularization_unit, const RowVector& loss_unit,
                   RegionResults& results);

}  // namespace localsvm
