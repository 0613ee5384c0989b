#include "localsvm/regions/halo.hpp"
#include "localsvm/regions/weights.hpp"
#include "random_data.hpp"

namespace localsvm {
namespace {

constexpr Index kDimensions = 3, kPointCount = 400, kLeafSize = 25, kHaloCapacity = 30;

struct Box {
  std::vector<double> lower = std::vector(kDimensions, -kInfinity),
                      upper = std::vector(kDimensions, kInfinity);
  Id node = 0;

  double compute_squared_distance(const double* point) const {
    double sum = 0;
    for (Index k = 0; k < kDimensions; ++k)
      sum += std::pow(point[k] - std::clamp(point[k], lower[k], upper[k]), 2);
    return sum;
  }
};

/// The box of each region.
std::vector<Box> compute_boxes(const TreePartition& tree) {
  std::vector<Box> boxes(tree.region_count()), pending(1);
  while (!pending.empty()) {
    Box box = pending.back();
    pending.pop_back();
    const Id axis = tree.axis[box.node], child = tree.child[box.node];
    if (axis < 0) {
      boxes.at(child) = box;
      continue;
    }
    Box upper_box = box;
    box.upper[axis] = upper_box.lower[axis] = tree.threshold[box.node];
    box.node = child;
    upper_box.node = child + 1;
    pending.insert(pending.end(), {box, upper_box});
  }
  return boxes;
}

class RegionsTest : public testing::Test {
 protected:
  TreePartition make_tree_with_halos() const {
    const Offsets capacities = Offsets::Constant(tree_.region_count(), kHaloCapacity);
    return add_halos(tree_, view(points_), leaves_, view(capacities));
  }

  RandomData random_{7};
  const Matrix points_ = random_.draw_matrix(kPointCount, kDimensions);
  const TreePartition tree_ = build_kd_tree(view(points_), kLeafSize);
  const Shared<Ids> leaves_ = find_leaves(tree_, view(points_));
  const std::vector<Box> boxes_ = compute_boxes(tree_);
};

TEST_F(RegionsTest, KdTreePutsEachPointInExactlyOneBoxOfBoundedSize) {
  for (Id region = 0; region < tree_.region_count(); ++region) {
    Index size = 0;
    for (Index i = 0; i < kPointCount; ++i) {
      const bool is_inside = boxes_[region].compute_squared_distance(&points_(i, 0)) == 0;
      ASSERT_EQ(leaves_[i] == region, is_inside);
      size += is_inside;
    }
    EXPECT_LE(size, kLeafSize);
    EXPECT_GE(size, kLeafSize / 2);
  }
}

TEST_F(RegionsTest, KdTreeDoesNotSplitCoincidentPoints) {
  Matrix points = Matrix::Zero(100, kDimensions);
  for (Index i = 0; i < 30; ++i) points(i, 1) = 1;
  EXPECT_EQ(build_kd_tree(view(points), 10).region_count(), 2);
}

TEST_F(RegionsTest, EachHaloHoldsExactlyItsCapacity) {
  const TreePartition tree = make_tree_with_halos();
  for (const Box& box : boxes_) {
    Index halo_size = 0;
    for (Index i = 0; i < kPointCount; ++i) {
      const double distance = box.compute_squared_distance(&points_(i, 0));
      halo_size += distance > 0 && distance < tree.squared_halo_radius[box.node];
    }
    EXPECT_EQ(halo_size, kHaloCapacity);
  }
}

TEST_F(RegionsTest, WeightsMatchBruteForceAndSumToOneWithinMaxOverlap) {
  const TreePartition tree = make_tree_with_halos();
  const Matrix queries = random_.draw_matrix(200, kDimensions);
  for (const Index max_overlap : {Index{1}, Index{2}, Index{3}, tree.region_count()}) {
    SCOPED_TRACE(max_overlap);
    const RegionWeights weights = compute_region_weights(tree, view(queries), max_overlap);
    for (Index i = 0; i < queries.rows(); ++i) {
      std::vector<double> expected;
      for (const Box& box : boxes_) {
        const double ratio =
            box.compute_squared_distance(&queries(i, 0)) / tree.squared_halo_radius[box.node];
        expected.push_back(std::pow(std::max(1 - ratio, 0.0), 2));
      }
      std::vector<double> sorted = expected;
      sorted.push_back(0);
      std::ranges::sort(sorted, std::greater());
      double total = 0, actual_sum = 0;
      for (double& weight : expected) total += weight = std::max(weight - sorted[max_overlap], 0.0);

      ASSERT_LE(weights.start[i + 1] - weights.start[i], max_overlap);
      std::vector<double> actual(expected.size());
      for (Offset entry = weights.start[i]; entry < weights.start[i + 1]; ++entry)
        actual_sum += actual[weights.region[entry]] = weights.weight[entry];
      ASSERT_NEAR(actual_sum, 1, 1e-14);
      for (Index region = 0; region < tree.region_count(); ++region)
        ASSERT_NEAR(actual[region], expected[region] / total, 1e-11);
    }
  }
}

TEST_F(RegionsTest, AttachedSubtreesRouteLikeTheTopTreeFollowedByASubtree) {
  std::vector<TreePartition> subtrees;
  Index region_count = 0;
  for (Id cell = 0; cell < tree_.region_count(); ++cell) {
    const Matrix cell_points =
        take_rows(points_, find_indices(kPointCount, [&](Id i) { return leaves_[i] == cell; }));
    subtrees.push_back(cell % 3 == 0 ? make_single_region()
                                     : build_kd_tree(view(cell_points), 4 + cell));
    region_count += subtrees.back().region_count();
  }
  const NestedTree nested = attach_subtrees(tree_, subtrees);
  ASSERT_EQ(nested.tree.region_count(), region_count);
  const Shared<Ids> regions = find_leaves(nested.tree, view(points_));
  std::vector<std::pair<Id, Id>> expected;
  for (Index i = 0; i < kPointCount; ++i) {
    EXPECT_EQ(nested.subtree_ids.at(regions[i]), leaves_[i]);
    expected.emplace_back(
        leaves_[i], find_leaves(subtrees[leaves_[i]], slice_rows(view(points_), i, i + 1))[0]);
    for (Index j = 0; j < i; ++j) ASSERT_EQ(regions[i] == regions[j], expected[i] == expected[j]);
  }
}

}  // namespace
}  // namespace localsvm
