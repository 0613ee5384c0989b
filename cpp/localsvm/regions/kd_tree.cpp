#include "localsvm/regions/kd_tree.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <optional>

namespace localsvm {
namespace {

/// Points from which a node's widest axis is estimated.
constexpr Index kSpreadSample = 256;
/// Values closer than this share of their spread count as tied, so that rounding decides nothing.
constexpr double kTie = 1e-7;

struct Split {
  Id axis;
  double value;
  Index lower_count;
};

/// The mean absolute deviation on each axis. Unlike the variance, it prefers axes that split
/// evenly.
Vector compute_spreads(const View<Matrix>& points, std::span<const Id> members, Index sample_size) {
  const Index count = std::ssize(members);
  const auto origin = points.row(members[0]);
  const auto sampled = [&](Index i) {
    return points.row(members[sample_size < count ? compute_stratified_index(i, count) : i]) -
           origin;
  };
  const Index used = std::min(count, sample_size);
  Eigen::RowVectorXd mean = Eigen::RowVectorXd::Zero(points.cols()), deviation = mean;
  for (Index i = 0; i < used; ++i) mean += sampled(i);
  mean /= static_cast<double>(used);
  for (Index i = 0; i < used; ++i) deviation += (sampled(i) - mean).cwiseAbs();
  return deviation / static_cast<double>(used);
}

/// Splits the widest axis as near to rank `target` as ties allow, and moves the lower members to
/// the front without changing their order.
std::optional<Split> split_node(const View<Matrix>& points, std::span<Id> members, Index target) {
  const Index count = std::ssize(members);
  Vector spread = compute_spreads(points, members, kSpreadSample);
  if (spread.maxCoeff() == 0) spread = compute_spreads(points, members, count);
  const double widest = spread.maxCoeff();
  if (widest == 0) return std::nullopt;
  Id axis = 0;
  while (spread[axis] < widest * (1 - kTie)) ++axis;

  Vector values(count);
  for (Index i = 0; i < count; ++i) values[i] = points(members[i], axis);
  Vector ranked = values;
  poll_cancellation();
  std::nth_element(ranked.begin(), ranked.begin() + target, ranked.end());
  poll_cancellation();
  const double pivot = ranked[target], tie = kTie * widest;
  const Index below = (values.array() - pivot < -tie).count();
  const Index through = (values.array() - pivot <= tie).count();
  const bool pivot_is_lower = below == 0 || (through < count && through - target < target - below);

  double highest_lower = -std::numeric_limits<double>::infinity(), lowest_upper = -highest_lower;
  std::vector<Id> upper(count);
  Index lower_count = 0, upper_count = 0;
  for (Index i = 0; i < count; ++i) {
    const bool is_lower = pivot_is_lower ? values[i] - pivot <= tie : values[i] - pivot < -tie;
    highest_lower = std::max(highest_lower, is_lower ? values[i] : highest_lower);
    lowest_upper = std::min(lowest_upper, is_lower ? lowest_upper : values[i]);
    members[lower_count] = upper[upper_count] = members[i];
    lower_count += is_lower;
    upper_count += !is_lower;
  }
  std::copy_n(upper.begin(), upper_count, members.begin() + lower_count);
  const double middle = std::midpoint(highest_lower, lowest_upper);
  return Split{axis, middle < lowest_upper ? middle : highest_lower, lower_count};
}

struct Node {
  Index begin, end;
  std::optional<Split> split = std::nullopt;
  Id child = 0;
};

}  // namespace

TreePartition build_kd_tree(View<Matrix> points, Index leaf_size) {
  std::vector<Id> order = make_index_range(points.rows());
  Id regions = 0;
  std::vector<Node> nodes{{0, points.rows()}};
  for (Index level = 0; level < std::ssize(nodes);) {
    const Index level_end = std::ssize(nodes);
    parallel_for(level_end - level, [&](Index i) {
      Node& node = nodes[level + i];
      const Index count = node.end - node.begin, leaves = ceil_div(count, leaf_size);
      if (leaves < 2) return;
      const auto members = std::span(order).subspan(node.begin, count);
      node.split = split_node(points, members, count * (leaves / 2) / leaves);
    });
    for (; level < level_end; ++level) {
      const Node node = nodes[level];
      if (node.split) {
        nodes[level].child = static_cast<Id>(nodes.size());
        nodes.push_back({node.begin, node.begin + node.split->lower_count});
        nodes.push_back({node.begin + node.split->lower_count, node.end});
      } else {
        nodes[level].child = regions++;
      }
    }
  }

  const Index count = std::ssize(nodes);
  Ids axis(count), child(count);
  Vector threshold(count);
  for (Index i = 0; i < count; ++i) {
    axis[i] = nodes[i].split ? nodes[i].split->axis : -1;
    threshold[i] = nodes[i].split ? nodes[i].split->value : 0;
    child[i] = nodes[i].child;
  }
  return {std::move(axis),
          std::move(child),
          std::move(threshold),
          Ids(Ids::Zero(count)),
          Vector(Vector::Zero(count)),
          {}};
}

TreePartition make_single_region() { return build_kd_tree({nullptr, 0, 0}, 1); }

NestedTree attach_subtrees(const TreePartition& top, std::span<const TreePartition> subtrees) {
  Index node_count = top.axis.size();
  for (const TreePartition& subtree : subtrees) node_count += subtree.axis.size() - 1;
  Ids axis(node_count), child(node_count), is_hard_split(node_count);
  Vector threshold(node_count), squared_radius(node_count);
  const auto copy_node = [&](const TreePartition& tree, Index node, Index target, Index shift) {
    axis[target] = tree.axis[node];
    child[target] = static_cast<Id>(tree.child[node] + shift);
    threshold[target] = tree.threshold[node];
    is_hard_split[target] = tree.is_hard_split[node];
    squared_radius[target] = tree.squared_halo_radius[node];
  };
  std::vector<Index> leaf_nodes(subtrees.size());
  for (Index node = 0; node < top.axis.size(); ++node) {
    copy_node(top, node, node, 0);
    if (top.axis[node] < 0) leaf_nodes[top.child[node]] = node;
  }
  std::vector<Id> subtree_ids;
  Index node_shift = top.axis.size() - 1;
  for (Id k = 0; k < std::ssize(subtrees); ++k) {
    const TreePartition& subtree = subtrees[k];
    for (Index node = 0; node < subtree.axis.size(); ++node) {
      copy_node(subtree, node, node == 0 ? leaf_nodes[k] : node + node_shift,
                subtree.axis[node] < 0 ? std::ssize(subtree_ids) : node_shift);
    }
    node_shift += subtree.axis.size() - 1;
    subtree_ids.insert(subtree_ids.end(), subtree.region_count(), k);
  }
  for (Index node = top.axis.size() - 1; node >= 0; --node) {
    if (top.axis[node] >= 0)
      squared_radius[node] = squared_radius.segment(child[node], 2).maxCoeff();
  }
  return {{std::move(axis),
           std::move(child),
           std::move(threshold),
           std::move(is_hard_split),
           std::move(squared_radius),
           {}},
          std::move(subtree_ids)};
}

}  // namespace localsvm
