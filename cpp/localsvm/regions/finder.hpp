#pragma once

#include <limits>
#include <vector>

#include "localsvm/regions/kd_tree.hpp"

namespace localsvm {

/// Finds the regions that hold a point, visiting only the nodes whose halos reach it.
class RegionFinder {
 public:
  RegionFinder(const TreePartition& tree, Index dimensions)
      : tree_(tree), gaps_(Vector::Zero(dimensions)) {}

  /// Calls `visit(leaf node, squared distance to its cell, whether the point is in the cell)`.
  template <class Visitor>
  void find(const double* point, Visitor&& visit) {
    point_ = point;
    if (tree_.sites.size() == 0) return find_boxes<true>(0, 0.0, visit);
    visited_.clear();
    nearest_ = {0, std::numeric_limits<double>::infinity()};
    visit_sites(0, 0.0);
    for (const Site site : visited_) {
      current_ = site;
      const double excess = site.squared_distance - nearest_.squared_distance;
      const bool is_inside = site.leaf == nearest_.leaf;
      if (is_inside || excess * excess < tree_.squared_halo_radius[site.leaf])
        visit(site.leaf, excess * excess, is_inside);
    }
  }

  /// Within `visit`, the gradient of that squared distance.
  Vector compute_gradient() const {
    if (tree_.sites.size() == 0) return 2 * gaps_;
    return 4 * (current_.squared_distance - nearest_.squared_distance) *
           (get_site(nearest_.leaf) - get_site(current_.leaf));
  }

 private:
  struct Site {
    Id leaf;
    double squared_distance;
  };

  View<Vector> get_site(Id leaf) const {
    return {tree_.sites.row(tree_.child[leaf]).data(), gaps_.size()};
  }

  template <bool kInside, class Visitor>
  void find_boxes(Id node, double distance, Visitor& visit) {
    for (Id axis = tree_.axis[node]; axis >= 0; axis = tree_.axis[node]) {
      const double gap = point_[axis] - tree_.threshold[node], outer_gap = gaps_[axis];
      const Id near = tree_.child[node] + (gap > 0), far = tree_.child[node] + (gap <= 0);
      const double far_distance = distance - outer_gap * outer_gap + gap * gap;
      if (far_distance < tree_.squared_halo_radius[far] && !tree_.is_hard_split[node]) {
        gaps_[axis] = gap;
        find_boxes<false>(far, far_distance, visit);
        gaps_[axis] = outer_gap;
      }
      if (!kInside && distance >= tree_.squared_halo_radius[near]) return;
      node = near;
    }
    visit(node, distance, kInside);
  }

  /// The distance to a box bounds that to its sites, and the nearest site so far bounds the
  /// nearest.
  void visit_sites(Id node, double distance) {
    const Id axis = tree_.axis[node];
    if (axis < 0) {
      visited_.push_back(
          {node, (get_site(node) - View<Vector>(point_, gaps_.size())).squaredNorm()});
      if (visited_.size() == 1 || visited_.back().squared_distance < nearest_.squared_distance)
        nearest_ = visited_.back();
      return;
    }
    const double gap = point_[axis] - tree_.threshold[node], outer_gap = gaps_[axis];
    visit_sites(tree_.child[node] + (gap > 0), distance);
    const Id far = tree_.child[node] + (gap <= 0);
    const double far_distance = distance - outer_gap * outer_gap + gap * gap;
    const double excess = far_distance - nearest_.squared_distance;
    if (excess < 0 || excess * excess < tree_.squared_halo_radius[far]) {
      gaps_[axis] = gap;
      visit_sites(far, far_distance);
      gaps_[axis] = outer_gap;
    }
  }

  const TreePartition& tree_;
  const double* point_ = nullptr;
  Vector gaps_;  // From the current node's box to the point, along each axis.
  std::vector<Site> visited_;
  Site nearest_{}, current_{};
};

}  // namespace localsvm
