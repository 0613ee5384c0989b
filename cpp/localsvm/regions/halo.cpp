#include "localsvm/regions/halo.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "localsvm/regions/finder.hpp"

namespace localsvm {
namespace {

/// Squared distances within this ratio count as equal, so that rounding splits no layer of a grid.
constexpr double kTie = 1 - 1e-6;
/// Pairs found by one task, roughly.
constexpr Index kPairsPerTask = 1 << 13;
/// Tasks whose pairs are held at once.
constexpr Index kTasksPerBatch = 64;

struct Halo {
  Index capacity;
  /// Every point seen so far that is closer than this is in `distances`. All are squared.
  double bound;
  std::vector<double> distances;

  void shrink_to_fit() {
    if (std::ssize(distances) <= capacity) return;
    std::nth_element(distances.begin(), distances.begin() + capacity, distances.end());
    bound = distances[capacity];
    distances.resize(capacity);
  }

  /// Halfway between the last point inside and the first outside.
  double compute_squared_radius() const {
    double last_inside = 0;
    for (const double distance : distances) {
      if (distance < bound * kTie) last_inside = std::max(last_inside, distance);
    }
    return last_inside / 2 + bound * kTie / 2;
  }
};

template <class LeafRadius>
void set_node_radii(const TreePartition& tree, Vector& squared_radius, LeafRadius get_leaf_radius) {
  for (Index node = tree.axis.size() - 1; node >= 0; --node) {
    const Id child = tree.child[node];
    squared_radius[node] = tree.axis[node] < 0
                               ? get_leaf_radius(child)
                               : std::max(squared_radius[child], squared_radius[child + 1]);
  }
}

/// The points, cell by cell.
std::vector<Id> order_by_cell(const View<Ids>& leaf_indices, Index regions) {
  std::vector<Index> next(regions + 1);
  for (const Id leaf : leaf_indices) ++next[leaf + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  std::vector<Id> order(leaf_indices.size());
  for (Id i = 0; i < leaf_indices.size(); ++i) order[next[leaf_indices[i]]++] = i;
  return order;
}

}  // namespace

TreePartition add_halos(const TreePartition& tree, View<Matrix> points, View<Ids> leaf_indices,
                        View<Offsets> capacities, double max_squared_radius) {
  if (tree.region_count() == 1) return tree;
  Vector squared_radius(tree.axis.size());
  TreePartition searched = tree;
  searched.squared_halo_radius = {view(squared_radius), nullptr};
  const Index count = points.rows(), regions = tree.region_count();
  const std::vector<Id> order = order_by_cell(leaf_indices, regions);
  std::vector<Halo> halos;
  for (const Index capacity : capacities)
    halos.push_back({capacity, capacity > 0 ? max_squared_radius : 0.0, {}});

  std::vector<std::vector<std::pair<Id, double>>> found(kTasksPerBatch);
  // Adds the points at first, first + stride, ... of that order, which spread evenly.
  const auto add_points = [&](Index first, Index stride) {
    set_node_radii(tree, squared_radius, [&](Id region) { return halos[region].bound; });
    const Index added = ceil_div(count - first, stride);
    const Index chunk = ceil_div(2 * kPairsPerTask, stride);
    for (Index batch = 0; batch < added; batch += chunk * kTasksPerBatch) {
      const Index batch_size = std::min(added - batch, chunk * kTasksPerBatch);
      parallel_chunks(batch_size, chunk, [&](Index begin, Index end) {
        auto pairs = std::move(found[begin / chunk]);
        RegionFinder finder(searched, points.cols());
        for (Index i = batch + begin; i < batch + end; ++i) {
          finder.find(points.row(order[first + i * stride]).data(),
                      [&](Id leaf, double distance, bool is_inside) {
                        if (!is_inside) pairs.emplace_back(tree.child[leaf], distance);
                      });
        }
        found[begin / chunk] = std::move(pairs);
      });
      for (auto& pairs : found) {
        for (const auto& [region, distance] : pairs) halos[region].distances.push_back(distance);
        pairs.clear();
      }
    }
    parallel_chunks(regions, 64, [&](Index begin, Index end) {
      for (Index region = begin; region < end; ++region) halos[region].shrink_to_fit();
    });
  };

  const Index first_round = 2 * capacities.maxCoeff() + 2;
  Index stride =
      static_cast<Index>(std::bit_ceil(static_cast<std::size_t>(ceil_div(count, first_round))));
  add_points(0, stride);
  for (; stride > 1; stride /= 2) add_points(stride / 2, stride);
  set_node_radii(tree, squared_radius,
                 [&](Id region) { return halos[region].compute_squared_radius(); });
  searched.squared_halo_radius = std::move(squared_radius);
  return searched;
}

Offsets compute_halo_capacities(View<Ids> leaf_indices, Index region_count, Index region_size) {
  Offsets capacities = Offsets::Constant(region_count, region_size);
  for (const Id leaf : leaf_indices) --capacities[leaf];
  return capacities.cwiseMax(region_size / 8);
}

}  // namespace localsvm
