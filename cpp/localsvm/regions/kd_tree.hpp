#pragma once

#include "localsvm/linalg/arrays.hpp"

namespace localsvm {

/// Cells that tile the whole space, each with a halo. Region j is the cell of leaf j together with
/// every point closer to it than its halo radius. Node 0 is the root, and children follow their
/// parents.
///
/// A cell is the leaf's box. If there are `sites`, it is the Voronoi cell of the one site in that
/// box, and a point's distance from it is the squared distance to that site less that to the
/// nearest site.
struct TreePartition {
  Shared<Ids> axis;           ///< -1 at a leaf.
  Shared<Ids> child;          ///< The lower child, which the upper follows; at a leaf, its region.
  Shared<Vector> threshold;   ///< The lower child has z[axis] <= threshold.
  Shared<Ids> is_hard_split;  ///< 1 where no halo crosses the split.
  Shared<Vector> squared_halo_radius;  ///< The maximum over the node's leaves.
  Shared<Matrix> sites;                ///< Empty, or one row for each region.

  Index region_count() const { return (axis.size() + 1) / 2; }
};

/// Splits the points into boxes of nearly equal size, always between distinct values, with no
/// halos. A box has more than `leaf_size` points only if they all coincide.
TreePartition build_kd_tree(View<Matrix> points, Index leaf_size);

/// The partition of a global model.
TreePartition make_single_region();

struct NestedTree {
  TreePartition tree;
  std::vector<Id> subtree_ids;  ///< For each region of `tree`.
};

/// Replaces the leaf of region k in `top` by `subtrees[k]`. The nodes of `top` keep their indices,
/// and the other nodes of each subtree follow in order.
NestedTree attach_subtrees(const TreePartition& top, std::span<const TreePartition> subtrees);

}  // namespace localsvm
