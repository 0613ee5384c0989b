#pragma once

#include <vector>

#include "localsvm/kernels/gram.hpp"

namespace localsvm {

/// Exhaustive search for the nearest points, for kTileColumns queries at a time.
class NeighborSearch {
 public:
  /// A squared distance and an index. Narrowing to float preserves ties despite rounding errors.
  using Neighbor = std::pair<float, Id>;

  /// Finds for each query the `count` nearest of the first `point_count` points.
  void find(const Panels& points, Index dimensions, Index point_count, const IndexedRows& queries,
            Index count);

  /// Nearest first.
  const std::vector<Neighbor>& get_neighbors(Index query) const { return found_[query]; }

 private:
  std::vector<Neighbor> found_[kTileColumns];
};

/// For each point at `indices`, the nearest of `centers`, which also index `points`. Zeros if
/// `centers` is empty.
std::vector<NeighborSearch::Neighbor> find_nearest_centers(View<Matrix> points,
                                                           std::span<const Id> centers,
                                                           std::span<const Id> indices);

}  // namespace localsvm
