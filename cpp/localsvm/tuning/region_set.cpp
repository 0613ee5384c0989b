#include "localsvm/tuning/region_set.hpp"

#include "localsvm/data/ranges.hpp"
#include "localsvm/data/statistics.hpp"

namespace localsvm {

RegionMembers make_members(const std::vector<std::vector<Id>>& point_lists) {
  std::vector<Offset> start{0};
  std::vector<Id> points;
  for (const auto& list : point_lists) {
    points.insert(points.end(), list.begin(), list.end());
    start.push_back(std::ssize(points));
  }
  return {to_array(start), Offsets(to_array(start).head(std::ssize(point_lists))), to_array(points),
          Vector(Vector::Ones(std::ssize(points)))};
}

RegionSet select_regions(const RegionSet& regions, std::span<const Id> region_ids) {
  if (std::ssize(region_ids) == regions.region_count()) return regions;
  const RegionMembers& members = regions.members;
  const RangeSelection ranges(members.start, region_ids);
  Offsets core_start = ranges.start().head(std::ssize(region_ids));
  core_start += take_rows(members.core_start, region_ids) - take_rows(members.start, region_ids);
  return {regions.points,
          regions.rows,
          {ranges.start(), std::move(core_start), ranges.take(members.point),
           ranges.take(members.weight)}};
}

RegionSet sample_regions(const RegionSet& regions, Index count) {
  const auto has_core = [&](Id j) {
    return regions.members.core_start[j] < regions.members.start[j + 1];
  };
  return select_regions(regions,
                        sample_evenly(find_indices(regions.region_count(), has_core), count));
}

RegionSet set_cores(RegionSet regions, bool is_whole) {
  regions.members.core_start =
      Offsets(regions.members.start.segment(is_whole ? 0 : 1, regions.region_count()));
  return regions;
}

RegionSet remove_halos(RegionSet regions) {
  RegionMembers& members = regions.members;
  const RangeSelection cores(members.core_start.data(), members.start.data() + 1,
                             make_index_range(regions.region_count()));
  members = {cores.start(), members.core_start, cores.take(members.point),
             cores.take(members.weight)};
  return set_cores(regions, true);
}

RegionSet drop_unused_points(const RegionSet& regions) {
  RegionMembers members = regions.members;
  std::vector<Id> used(members.point.begin(), members.point.end());
  std::ranges::sort(used);
  used.erase(std::ranges::unique(used).begin(), used.end());
  Ids renumbered = members.point;
  for (Id& point : renumbered)
    point = static_cast<Id>(std::ranges::lower_bound(used, point) - used.begin());
  members.point = std::move(renumbered);
  return {take_rows(regions.points, used), select_points(regions.rows, used), members};
}

std::vector<Id> find_owned_rows(const RegionSet& regions) {
  Vector totals = Vector::Zero(regions.points.rows());
  for (Index entry = 0; entry < regions.members.point.size(); ++entry)
    totals[regions.members.point[entry]] += regions.members.weight[entry];
  std::vector<Id> owned;
  for_each_row(regions.rows, [&](Id point, Offset row) {
    if (totals[point] > 0.5) owned.push_back(static_cast<Id>(row));
  });
  return owned;
}

}  // namespace localsvm
