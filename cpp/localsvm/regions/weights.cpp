#include "localsvm/regions/weights.hpp"

#include <algorithm>
#include <numeric>

#include "localsvm/data/ranges.hpp"

namespace localsvm {
namespace {

constexpr Index kPointsPerTask = 2048;

}  // namespace

void RegionWeightEvaluator::cap_overlap() {
  std::ranges::partial_sort(
      weights_, weights_.begin() + max_overlap_ + 1, [](RegionWeight a, RegionWeight b) {
        return a.weight != b.weight ? a.weight > b.weight : a.region < b.region;
      });
  const RegionWeight next_largest = weights_[max_overlap_];
  weights_.resize(max_overlap_);
  if (weights_[0].weight == next_largest.weight) return;  // All are tied, and share equally.
  subtracted_ = next_largest.visit_index;
  for (RegionWeight& share : weights_) share.weight -= next_largest.weight;
  std::erase_if(weights_, [](RegionWeight share) { return share.weight == 0; });
}

std::span<const RegionWeight> RegionWeightEvaluator::compute_weights(const double* point) {
  weights_.clear();
  subtracted_ = -1;
  Id visit_count = 0;
  finder_.find(point, [&](Id leaf, double distance, bool is_inside) {
    const double depth = is_inside ? 1 : 1 - distance / tree_.squared_halo_radius[leaf];
    if (depth > 0) weights_.push_back({tree_.child[leaf], visit_count, depth * depth});
    ++visit_count;
  });
  if (std::ssize(weights_) > max_overlap_) cap_overlap();
  std::ranges::sort(weights_, {}, &RegionWeight::region);
  total_ = 0;
  for (const RegionWeight& share : weights_) total_ += share.weight;
  for (RegionWeight& share : weights_) share.weight /= total_;
  return weights_;
}

void RegionWeightEvaluator::compute_gradients(const double* point, Eigen::Ref<Matrix> gradients) {
  compute_weights(point);
  gradients.setZero();
  Id visit_count = 0;
  finder_.find(point, [&](Id leaf, double distance, bool is_inside) {
    const Id current = visit_count++;
    if (is_inside) return;
    const double squared_radius = tree_.squared_halo_radius[leaf];
    const Vector gradient =
        -2 * (1 - distance / squared_radius) / squared_radius * finder_.compute_gradient();
    for (Index k = 0; k < gradients.rows(); ++k) {
      if (weights_[k].visit_index == current) gradients.row(k) += gradient;
      if (subtracted_ == current) gradients.row(k) -= gradient;
    }
  });
  const Eigen::RowVectorXd total_gradient = gradients.colwise().sum();
  for (Index k = 0; k < gradients.rows(); ++k)
    gradients.row(k) = (gradients.row(k) - weights_[k].weight * total_gradient) / total_;
}

RegionWeights compute_region_weights(const TreePartition& tree, View<Matrix> points,
                                     Index max_overlap) {
  Offsets start = Offsets::Zero(points.rows() + 1);
  std::vector<std::vector<RegionWeight>> chunks(ceil_div(points.rows(), kPointsPerTask));
  parallel_chunks(points.rows(), kPointsPerTask, [&](Index begin, Index end) {
    RegionWeightEvaluator evaluator(tree, points.cols(), max_overlap);
    std::vector<RegionWeight> chunk;
    for (Index i = begin; i < end; ++i) {
      const auto shares = evaluator.compute_weights(points.row(i).data());
      chunk.insert(chunk.end(), shares.begin(), shares.end());
      start[i + 1] = std::ssize(shares);
    }
    chunks[begin / kPointsPerTask] = std::move(chunk);
  });

  std::partial_sum(start.begin(), start.end(), start.begin());
  Ids region(start[points.rows()]);
  Vector weight(region.size());
  parallel_for(std::ssize(chunks), [&](Index task) {
    Offset entry = start[task * kPointsPerTask];
    for (const RegionWeight share : chunks[task]) {
      region[entry] = share.region;
      weight[entry++] = share.weight;
    }
  });
  return {std::move(start), std::move(region), std::move(weight)};
}

Shared<Ids> find_leaves(const TreePartition& tree, View<Matrix> points) {
  return compute_region_weights(tree, points, 1).region;
}

RegionWeights select_points(const RegionWeights& weights, std::span<const Id> points) {
  const RangeSelection ranges(weights.start, points);
  return {ranges.start(), ranges.take(weights.region), ranges.take(weights.weight)};
}

Matrix compute_weight_gradients(const TreePartition& tree, View<Matrix> points, Index max_overlap,
                                const RegionWeights& weights) {
  Matrix gradients(weights.region.size(), points.cols());
  parallel_chunks(points.rows(), kPointsPerTask, [&](Index begin, Index end) {
    RegionWeightEvaluator evaluator(tree, points.cols(), max_overlap);
    for (Index i = begin; i < end; ++i) {
      evaluator.compute_gradients(
          points.row(i).data(),
          gradients.middleRows(weights.start[i], weights.start[i + 1] - weights.start[i]));
    }
  });
  return gradients;
}

RegionMembers assign_region_members(const RegionWeights& weights, Index regions) {
  // Slot 2j collects the halo of region j, and slot 2j + 1 its core.
  const auto for_each_slot = [&](auto visit) {
    for (Id i = 0; i < weights.point_count(); ++i) {
      if (i % (1 << 16) == 0) poll_cancellation();
      const double* const all = weights.weight.data();
      const Offset heaviest =
          std::max_element(all + weights.start[i], all + weights.start[i + 1]) - all;
      for (Offset entry = weights.start[i]; entry < weights.start[i + 1]; ++entry) {
        visit(2 * Index{weights.region[entry]} + (entry == heaviest), i, all[entry]);
      }
    }
  };
  Offsets next = Offsets::Zero(2 * regions + 1);
  for_each_slot([&](Index slot, Id, double) { ++next[slot + 1]; });
  std::partial_sum(next.begin(), next.end(), next.begin());
  Offsets start = next(Eigen::seqN(0, regions + 1, 2)),
          core_start = next(Eigen::seqN(1, regions, 2));
  Ids member_point(weights.region.size());
  Vector member_weight(weights.region.size());
  for_each_slot([&](Index slot, Id point, double weight) {
    member_point[next[slot]] = point;
    member_weight[next[slot]++] = weight;
  });
  return {std::move(start), std::move(core_start), std::move(member_point),
          std::move(member_weight)};
}

}  // namespace localsvm
