#pragma once

#include "localsvm/regions/finder.hpp"

namespace localsvm {

/// The positive weights of each point, as a points x regions matrix in compressed sparse rows.
struct RegionWeights {
  Shared<Offsets> start;
  Shared<Ids> region;  ///< Ascending within a point.
  Shared<Vector> weight;

  Index point_count() const { return start.size() - 1; }
};

RegionWeights select_points(const RegionWeights& weights, std::span<const Id> points);

struct RegionWeight {
  Id region;
  Id visit_index;  ///< The position of the region in the order of the tree search.
  double weight;
};

/// Computes weights that sum to 1 over at most `max_overlap` regions.
///
/// Before normalization, a region weighs (1 - d^2 / r^2)^2 at distance d from its cell, where r is
/// its halo radius; this and its gradient vanish at the halo's edge. Where more than `max_overlap`
/// regions overlap, the largest weights are kept, less the next largest, so they remain continuous.
class RegionWeightEvaluator {
 public:
  RegionWeightEvaluator(const TreePartition& tree, Index dimensions, Index max_overlap)
      : tree_(tree), finder_(tree, dimensions), max_overlap_(max_overlap) {
    weights_.reserve(16);
  }

  /// By ascending region. The result is valid until the next call.
  std::span<const RegionWeight> compute_weights(const double* point);

  /// The gradient of each of those weights.
  void compute_gradients(const double* point, Eigen::Ref<Matrix> gradients);

 private:
  void cap_overlap();

  const TreePartition& tree_;
  RegionFinder finder_;
  const Index max_overlap_;
  std::vector<RegionWeight> weights_;
  Id subtracted_ = -1;  // The `visit_index` of the next largest weight, if `max_overlap` binds.
  double total_ = 0;    // Before normalization.
};

RegionWeights compute_region_weights(const TreePartition& tree, View<Matrix> points,
                                     Index max_overlap);

/// The cell of each point, in a tree without halos.
Shared<Ids> find_leaves(const TreePartition& tree, View<Matrix> points);

/// One gradient for each of `weights`, which are those of the same tree, points and overlap.
Matrix compute_weight_gradients(const TreePartition& tree, View<Matrix> points, Index max_overlap,
                                const RegionWeights& weights);

/// The points of each region. Its core, the points that weigh more in it than in any other region,
/// comes last.
struct RegionMembers {
  Shared<Offsets> start;
  Shared<Offsets> core_start;
  Shared<Ids> point;
  Shared<Vector> weight;

  Index region_count() const { return core_start.size(); }
  Index count_points(Index region) const { return start[region + 1] - start[region]; }
  std::span<const Id> get_points(Index region) const {
    return {point.data() + start[region], point.data() + start[region + 1]};
  }
};

RegionMembers assign_region_members(const RegionWeights& weights, Index regions);

}  // namespace localsvm
