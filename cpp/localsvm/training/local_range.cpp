#include "localsvm/training/local_range.hpp"

#include "localsvm/kernels/nearest.hpp"

namespace localsvm {
namespace {

constexpr Index kNeighbors = 15;
/// A point with more rows contributes only this many, evenly spaced.
constexpr Offset kRowsPerPoint = 32;

struct Scratch {
  Panels coordinates;
  NeighborSearch nearest;
  std::vector<Offset> rows;
  std::vector<double> targets;
};

/// Sets `scratch.rows` from the members nearest to one query.
void find_nearest_rows(const Region& region, Index query, Scratch& scratch) {
  scratch.rows.clear();
  for (const auto& [distance, member] : scratch.nearest.get_neighbors(query)) {
    const Id point = region.members[member];
    if (std::ssize(scratch.rows) >= kNeighbors) break;
    const Offset first = region.rows.start[point], count = region.rows.start[point + 1] - first;
    const Offset used_count = std::min(count, kRowsPerPoint);
    for (Offset i = 0; i < used_count; ++i)
      scratch.rows.push_back(first + (2 * i + 1) * count / (2 * used_count));
  }
}

}  // namespace

LocalRanges compute_local_ranges(const RegionSet& data, double share) {
  const Index outputs = data.rows.output_count();
  LocalRanges ranges{Matrix::Zero(data.points.rows(), outputs),
                     Matrix::Zero(data.points.rows(), outputs)};
  parallel_for_with<Scratch>(data.members.region_count(), [&](Index j, Scratch& scratch) {
    const Region region = data.region(j);
    std::vector<Id> candidates;
    for (const Id point : region.members.subspan(region.core_start)) {
      const Offset first = data.rows.start[point], count = data.rows.start[point + 1] - first;
      if (data.rows.targets.middleRows(first, count).cwiseAbs().maxCoeff() > 1)
        candidates.push_back(point);
    }
    if (candidates.empty()) return;
    scratch.coordinates.assign(data.points(region.members, Eigen::placeholders::all));
    for (Index first = 0; first < std::ssize(candidates); first += kTileColumns) {
      scratch.nearest.find(scratch.coordinates, data.points.cols(), region.size(),
                           IndexedRows(data.points, candidates, first), kNeighbors);
      for (Index c = 0; c < std::min<Index>(kTileColumns, std::ssize(candidates) - first); ++c) {
        find_nearest_rows(region, c, scratch);
        for (Index output = 0; output < outputs; ++output) {
          auto& targets = scratch.targets;
          targets.clear();
          for (const Offset row : scratch.rows) targets.push_back(data.rows.targets(row, output));
          std::ranges::sort(targets);
          const auto rank = static_cast<std::size_t>(share * static_cast<double>(targets.size()));
          ranges.low(candidates[first + c], output) = targets[rank];
          ranges.high(candidates[first + c], output) = targets[targets.size() - 1 - rank];
        }
      }
    }
  });
  return ranges;
}

}  // namespace localsvm
