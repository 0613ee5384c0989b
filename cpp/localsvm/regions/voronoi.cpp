#include "localsvm/regions/voronoi.hpp"

#include <utility>

#include "localsvm/data/statistics.hpp"
#include "localsvm/regions/weights.hpp"

namespace localsvm {
namespace {

/// Lloyd's algorithm uses this many points of each cell and this many iterations. More changes the
/// error little.
constexpr Index kSamplePerCell = 32, kIterationCount = 3;
/// A cell's cost is cubic in its size, so one above this multiple of the target size is split.
constexpr double kMaxRelativeSize = 1.6;

using Cells = std::vector<std::vector<Id>>;

/// For each cell of `tree`, the indices of its `points`.
Cells group_by_cell(const TreePartition& tree, const Matrix& points) {
  Cells cells(tree.region_count());
  const Shared<Ids> leaf_indices = find_leaves(tree, view(points));
  for (Id i = 0; i < points.rows(); ++i) cells[leaf_indices[i]].push_back(i);
  return cells;
}

TreePartition build_site_tree(const Matrix& sites) {
  TreePartition tree = build_kd_tree(view(sites), 1);
  const Shared<Ids> leaf_indices = find_leaves(tree, view(sites));
  Matrix ordered(tree.region_count(), sites.cols());
  for (Index i = 0; i < sites.rows(); ++i) ordered.row(leaf_indices[i]) = sites.row(i);
  tree.sites = std::move(ordered);
  return tree;
}

/// The Voronoi cells of the means of the non-empty `cells`.
TreePartition recenter_cells(const Matrix& points, Cells cells) {
  std::erase_if(cells, [](const auto& cell) { return cell.empty(); });
  Matrix means = Matrix::Zero(std::ssize(cells), points.cols());
  for (Index k = 0; k < means.rows(); ++k) {
    for (const Id i : cells[k]) means.row(k) += points.row(i);
    means.row(k) /= static_cast<double>(cells[k].size());
  }
  return build_site_tree(means);
}

}  // namespace

TreePartition build_voronoi_cells(View<Matrix> points, Index cell_size) {
  const Index cell_count = ceil_div(points.rows(), cell_size);
  const Matrix sample =
      take_rows(points, sample_evenly(points.rows(), cell_count * kSamplePerCell));
  const Index target_size = ceil_div(sample.rows(), cell_count);
  Cells cells = group_by_cell(build_kd_tree(view(sample), target_size), sample);
  for (Index iteration = 0; iteration < kIterationCount; ++iteration) {
    cells = group_by_cell(recenter_cells(sample, std::move(cells)), sample);
    for (Index k = 0, count = std::ssize(cells); k < count; ++k) {
      if (static_cast<double>(cells[k].size()) <=
          kMaxRelativeSize * static_cast<double>(target_size))
        continue;
      const std::vector<Id> members = std::exchange(cells[k], {});
      const Matrix inside = take_rows(sample, members);
      for (std::vector<Id>& part :
           group_by_cell(build_kd_tree(view(inside), target_size), inside)) {
        for (Id& index : part) index = members[index];
        cells.push_back(std::move(part));
      }
    }
  }
  const TreePartition tree = recenter_cells(sample, std::move(cells));
  cells = group_by_cell(tree, sample);
  return build_site_tree(take_rows(
      tree.sites, find_indices(tree.region_count(), [&](Id k) { return !cells[k].empty(); })));
}

}  // namespace localsvm
