#include "localsvm/training/layout.hpp"

#include "localsvm/data/statistics.hpp"
#include "localsvm/model/model.hpp"
#include "localsvm/regions/halo.hpp"
#include "localsvm/regions/voronoi.hpp"
#include "localsvm/training/discontinuities.hpp"
#include "localsvm/training/outliers.hpp"

namespace localsvm {
namespace {

/// A global model above this size is quicker to tune on smaller regions.
constexpr Index kMaxValidatedGlobalSize = 1200;

TreePartition add_default_halos(const TreePartition& tree, const PartitionInput& input) {
  if (input.max_overlap == 1 || tree.region_count() == 1) return tree;
  const Shared<Ids> leaves = find_leaves(tree, input.points);
  return add_halos(tree, input.points, leaves,
                   view(compute_halo_capacities(leaves, tree.region_count(), input.region_size)));
}

TreePartition build_default_tree(const PartitionInput& input) {
  return add_default_halos(build_kd_tree(input.points, input.get_cell_size(input.points.rows())),
                           input);
}

/// Hard splits at the target's discontinuities, with a KD-tree in each of their cells.
NestedTree build_response_tree(const PartitionInput& input, bool is_robust) {
  const Rows rows =
      is_robust ? replace_outliers(input.rows, view(Matrix(compute_medians(input.rows.targets))))
                : input.rows;
  const TreeRegions patches = build_kd_regions({input.points, rows, kPatchSize, input.max_overlap});
  const TreePartition top = find_discontinuities({input.points, rows, patches.members});
  const Shared<Ids> leaves = find_leaves(top, input.points);
  std::vector<TreePartition> subtrees;
  for (Id cell = 0; cell < top.region_count(); ++cell) {
    const Matrix inside = take_rows(
        input.points, find_indices(leaves.size(), [&](Id i) { return leaves[i] == cell; }));
    subtrees.push_back(build_kd_tree(view(inside), input.get_cell_size(inside.rows())));
  }
  NestedTree nested = attach_subtrees(top, subtrees);
  nested.tree = add_default_halos(nested.tree, input);
  return nested;
}

/// The partition, and its tuning groups if it has any.
std::pair<Partition, std::vector<Id>> build_partition(const PartitionInput& input,
                                                      const PartitionOptions& options,
                                                      bool is_robust) {
  switch (options.type) {
    case PartitionType::kGlobal:
      return {make_single_region(), {}};
    case PartitionType::kKdTree:
      return {build_default_tree(input), {}};
    case PartitionType::kVoronoi:
      return {
          add_default_halos(
              build_voronoi_cells(input.points, input.get_cell_size(input.points.rows())), input),
          {}};
    case PartitionType::kResponseTree: {
      auto [tree, group_ids] = build_response_tree(input, is_robust);
      return {tree, group_ids};
    }
    case PartitionType::kFixed:
      break;
  }
  return {options.partition, options.tuning_group_ids};
}

/// Merges the points that coincide in the metric's space and have the same region weights.
PartitionInput merge_coincident_points(const PartitionInput& input, const RegionWeights& weights) {
  const Rows& rows = input.rows;
  Matrix keys(rows.row_count(), input.points.cols() + 1);
  Ids point_of_row(rows.row_count());
  for_each_row(rows, [&](Id point, Offset row) {
    double signature = 0;
    for (Offset entry = weights.start[point]; entry < weights.start[point + 1]; ++entry)
      signature += weights.weight[entry] * std::log(weights.region[entry] + 2);
    keys.row(row) << input.points.row(point), signature;
    point_of_row[row] = point;
  });
  Rows merged = make_canonical_rows(view(keys), rows.targets, rows.weights, rows.groups);
  const Ids kept = take_rows(point_of_row, to_span(merged.source));
  merged.source = take_rows(rows.source, to_span(kept));
  return {take_rows(input.points, to_span(kept)), merged, input.region_size, input.max_overlap};
}

}  // namespace

TreeRegions build_kd_regions(const PartitionInput& input) {
  const TreePartition tree = build_default_tree(input);
  return {tree, assign_region_members(compute_region_weights(tree, input.points, input.max_overlap),
                                      tree.region_count())};
}

Index get_max_validated_size(const FitOptions& options) {
  return options.is_global() ? kMaxValidatedGlobalSize : kMaxValidatedRegionSize;
}

RegionLayout build_regions(PartitionInput input, const PartitionOptions& partition_options,
                           const RegionWeights& given_weights, Index max_validated_size,
                           bool is_robust) {
  auto [partition, group_ids] = build_partition(input, partition_options, is_robust);
  const auto* const tree = std::get_if<TreePartition>(&partition);
  const RegionWeights weights = tree
                                    ? compute_region_weights(*tree, input.points, input.max_overlap)
                                    : select_points(given_weights, to_span(input.rows.source));
  RegionSet regions{input.points, input.rows,
                    assign_region_members(weights, count_regions(partition))};
  if (!group_ids.empty()) {
    const auto& ids = group_ids;
    regions =
        select_regions(regions, find_indices(std::ssize(ids), [&](Id j) { return ids[j] >= 0; }));
    std::erase(group_ids, -1);
  }
  const Offsets sizes = regions.compute_sizes();
  // A region this large may owe its size to coincident points.
  if (sizes.maxCoeff() > 2 * std::min(input.region_size, kTuningRegionSize)) {
    const PartitionInput merged = merge_coincident_points(input, weights);
    if (merged.points.rows() < input.points.rows())
      return build_regions(merged, partition_options, given_weights, max_validated_size, is_robust);
  }
  const bool is_own_pilot = tree && sizes.minCoeff() > 0 && sizes.maxCoeff() <= max_validated_size;
  input.region_size = kTuningRegionSize;
  return {partition, regions, group_ids,
          is_own_pilot ? TreeRegions{*tree, regions.members} : build_kd_regions(input),
          is_own_pilot};
}

}  // namespace localsvm
