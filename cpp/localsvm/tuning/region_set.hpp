#pragma once

#include "localsvm/regions/weights.hpp"
#include "localsvm/solvers/region_solver.hpp"

namespace localsvm {

/// Canonical rows, their points in the metric's space, and the members of each region.
struct RegionSet {
  Shared<Matrix> points;
  Rows rows;
  RegionMembers members;

  Index region_count() const { return members.region_count(); }
  Region region(Index j) const {
    return {points, rows, members.get_points(j), members.core_start[j] - members.start[j]};
  }
  /// The number of points in each region.
  Offsets compute_sizes() const {
    return members.start.tail(region_count()) - members.start.head(region_count());
  }
  RegionSet with_rows(Rows other_rows) const { return {points, std::move(other_rows), members}; }
};

/// Regions with these points, each of weight 1, that are validated on all their points.
RegionMembers make_members(const std::vector<std::vector<Id>>& point_lists);

/// `region_ids` are ascending.
RegionSet select_regions(const RegionSet& regions, std::span<const Id> region_ids);

/// At most `count` regions, evenly spaced among those that have a core.
RegionSet sample_regions(const RegionSet& regions, Index count);

/// The same regions, validated on all their points or on none.
RegionSet set_cores(RegionSet regions, bool is_whole);

RegionSet remove_halos(RegionSet regions);

/// Renumbers the points, without those that no region holds.
RegionSet drop_unused_points(const RegionSet& regions);

/// The rows that have most of their weight in these regions, and not in another shard's.
std::vector<Id> find_owned_rows(const RegionSet& regions);

}  // namespace localsvm
