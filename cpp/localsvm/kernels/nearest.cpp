#include "localsvm/kernels/nearest.hpp"

#include <limits>

namespace localsvm {

void NeighborSearch::find(const Panels& points, Index dimensions, Index point_count,
                          const IndexedRows& queries, Index count) {
  Eigen::Array<double, kPanelRows, kTileColumns> distances;
  Eigen::Array<float, kTileColumns, 1> bounds;
  bounds.fill(std::numeric_limits<float>::infinity());
  const auto trim = [&](int c) {
    if (std::ssize(found_[c]) <= count) return;
    std::ranges::nth_element(found_[c], found_[c].begin() + count);
    bounds[c] = found_[c][count].first;
    found_[c].resize(count);
  };
  for (auto& found : found_) found.clear();
  for (Index top = 0; top < point_count; top += kPanelRows) {
    compute_squared_distances(points.at(top, 0), queries, dimensions).store(distances.data());
    for (int c = 0; c < kTileColumns; ++c) {
      if (static_cast<float>(distances.col(c).minCoeff()) > bounds[c]) continue;
      for (Index i = 0; i < std::min(kPanelRows, point_count - top); ++i) {
        const auto distance = static_cast<float>(distances(i, c));
        if (distance <= bounds[c]) found_[c].emplace_back(distance, top + i);
      }
      if (std::ssize(found_[c]) > 2 * count) trim(c);
    }
  }
  for (int c = 0; c < kTileColumns; ++c) {
    trim(c);
    std::ranges::sort(found_[c]);
  }
}

std::vector<NeighborSearch::Neighbor> find_nearest_centers(View<Matrix> points,
                                                           std::span<const Id> centers,
                                                           std::span<const Id> indices) {
  std::vector<NeighborSearch::Neighbor> nearest(indices.size());
  if (centers.empty()) return nearest;
  Panels queries;
  queries.assign(points(indices, Eigen::placeholders::all));
  for_each_panel(0, queries.rows(), std::ssize(centers) * (points.cols() + 2), [&](Index top) {
    Panels::Strip min_distance = Panels::Strip::Constant(std::numeric_limits<double>::infinity()),
                  index = Panels::Strip::Zero();
    for (Index j = 0; j < std::ssize(centers); j += kTileColumns) {
      compute_squared_distances(queries.at(top, 0), IndexedRows(points, centers, j), points.cols())
          .for_each([&](simd::Packet& entry, int c, int r) LOCALSVM_INLINE_LAMBDA {
            // The margin resolves a tie to the first center, despite rounding errors.
            const simd::Packet old = simd::load(&min_distance[r]);
            const simd::Packet is_nearer =
                Eigen::internal::pcmp_lt(simd::pmul(entry, simd::splat(1 + 1e-7)), old);
            simd::store(&min_distance[r], simd::pmin(entry, old));
            simd::store(&index[r],
                        Eigen::internal::pselect(is_nearer, simd::splat(static_cast<double>(j + c)),
                                                 simd::load(&index[r])));
          });
    }
    for (Index i = top; i < std::min(top + kPanelRows, std::ssize(indices)); ++i) {
      nearest[i] = {static_cast<float>(min_distance[i - top]), static_cast<Id>(index[i - top])};
    }
  });
  return nearest;
}

}  // namespace localsvm
