#include "localsvm/training/trend.hpp"

#include <random>

#include "localsvm/data/statistics.hpp"
#include "localsvm/inference/evaluate_regions.hpp"
#include "localsvm/training/assemble.hpp"

namespace localsvm {
namespace {

/// In more dimensions nearly all of space is a gap, and fewer regions span a gap by themselves.
constexpr Index kMaxDimensions = 3, kMinRegions = 16;
/// The trend is fitted to the means of cells of this many points, in regions of that many cells.
constexpr Index kCellSize = 16, kRegionSize = 480;
/// A position is in a gap if its nearest point, in a sample, has this many others that are nearer.
constexpr Index kGapNeighbors = 10, kGapSampleSize = 20'000, kProbeCount = 2000;
constexpr double kMinGapShare = 0.005;
/// Matern 5/2 may gain this factor over the Laplace kernel on the cells' means. On a smooth surface
/// it gains far more, and the regions bridge a gap better alone.
constexpr double kMaxSmoothnessGain = 1.5;
/// The factor by which the validation loss near the data may rise.
constexpr double kMaxLossRatio = 1.1;

/// Range queries on a KD-tree of a few points in each leaf.
class PointIndex {
 public:
  explicit PointIndex(const Matrix& points)
      : points_(points),
        tree_(build_kd_tree(view(points), kCellSize)),
        cells_(tree_.region_count()) {
    const Shared<Ids> leaves = find_leaves(tree_, view(points));
    for (Id i = 0; i < points.rows(); ++i) cells_[leaves[i]].push_back(i);
  }

  /// Calls `visit(point, squared_distance)` for each point nearer than the root of `bound`, which
  /// `visit` may lower.
  template <class Visitor>
  void search(const RowVector& query, const double& bound, Visitor visit, Id node = 0) const {
    if (tree_.axis[node] < 0) {
      for (const Id point : cells_[tree_.child[node]]) {
        if (const double distance = (points_.row(point) - query).squaredNorm(); distance < bound)
          visit(point, distance);
      }
      return;
    }
    const double gap = query[tree_.axis[node]] - tree_.threshold[node];
    search(query, bound, visit, tree_.child[node] + (gap > 0));
    if (gap * gap < bound) search(query, bound, visit, tree_.child[node] + (gap <= 0));
  }

 private:
  const Matrix& points_;
  const TreePartition tree_;
  std::vector<std::vector<Id>> cells_;
};

/// Whether enough positions on the segments between points are far from all points.
bool has_gaps(View<Matrix> points, std::uint64_t seed) {
  const Matrix sample = take_rows(points, sample_evenly(points.rows(), kGapSampleSize));
  const PointIndex index(sample);
  std::mt19937_64 random(seed);
  const auto draw_point = [&] { return sample.row(static_cast<Index>(random() % sample.rows())); };
  Index gap_count = 0;
  for (Index probe = 0; probe < kProbeCount; ++probe) {
    const RowVector start = draw_point(), end = draw_point();
    double bound = kInfinity;
    Id nearest = 0;
    index.search(start + static_cast<double>(random() >> 11) * 0x1p-53 * (end - start), bound,
                 [&](Id point, double distance) { nearest = point, bound = distance; });
    Index count = 0;  // It includes the nearest point itself.
    index.search(sample.row(nearest), bound, [&](Id, double) {
      if (++count > kGapNeighbors) bound = 0;
    });
    gap_count += count > kGapNeighbors;
  }
  return static_cast<double>(gap_count) > kMinGapShare * kProbeCount;
}

PartitionInput compute_cell_means(const RegionSet& regions, Index max_overlap) {
  const TreePartition tree = build_kd_tree(regions.points, kCellSize);
  const Shared<Ids> cells = find_leaves(tree, regions.points);
  const Rows& rows = regions.rows;
  Matrix points = Matrix::Zero(tree.region_count(), regions.points.cols()),
         targets = Matrix::Zero(points.rows(), rows.output_count());
  Vector weights = Vector::Zero(points.rows());
  for_each_row(rows, [&](Id point, Offset row) {
    points.row(cells[point]) += rows.weights[row] * regions.points.row(point);
    targets.row(cells[point]) += rows.weights[row] * rows.targets.row(row);
    weights[cells[point]] += rows.weights[row];
  });
  points.array().colwise() /= weights.array();
  targets.array().colwise() /= weights.array();
  weights /= weights.maxCoeff();
  const Rows merged = make_canonical_rows(view(points), view(targets), view(weights), view(Ids()));
  return {take_rows(points, to_span(merged.source)), merged, kRegionSize, max_overlap};
}

}  // namespace

bool is_trend_applicable(const LocalizedPlan& plan) {
  const RegionSet& regions = plan.layout.regions;
  // The trend is fitted to every row, so leaving a group out of the residuals would prove nothing.
  return plan.options.has_default_structure() && plan.options.fit_intercept &&
         regions.points.cols() <= kMaxDimensions && regions.region_count() >= kMinRegions &&
         regions.rows.groups.size() == 0 && has_gaps(regions.points, plan.options.seed);
}

std::optional<TrendFit> fit_trend(const LocalizedPlan& plan) {
  const Index max_overlap = plan.options.max_overlap;
  const PartitionInput means = compute_cell_means(plan.layout.regions, max_overlap);
  const auto [tree, members] = build_kd_regions(means);
  const RegionSet cells{means.points, means.rows, members};
  const RegionSet sample = sample_regions(cells, ValidationProblem::kRegionCount);
  const ValidationProblem rough = tune_validation_problem(sample, Kernel::kLaplace, true);
  if (rough.compute_loss() >
      kMaxSmoothnessGain * tune_validation_problem(sample, Kernel::kMatern52, true).compute_loss())
    return std::nullopt;
  const RegionResults results[] = {fit_regions(cells, make_ridge_solver(true), {rough.point}, {})};
  TrendFit trend{assemble_function(cells, tree, max_overlap, results), plan};

  const ValidationProblem baseline = make_validation_problem(plan);
  const Shared<Matrix>& points = plan.layout.regions.points;
  const Matrix values =
      evaluate_regions(trend.function, points, compute_region_weights(tree, points, max_overlap));
  LocalizedPlan& residual = trend.residual_plan;
  residual.cleaned_rows.targets =
      Matrix(plan.get_rows().targets - repeat_for_rows(plan.get_rows(), view(values)));
  residual.layout.regions.rows = residual.cleaned_rows;
  residual.options.fit_intercept = false;
  // A smoother kernel would carry the slope at a gap's edge far into it.
  residual.options.search_space = {
      {baseline.point.kernel == Kernel::kLaplace ? Kernel::kLaplace : Kernel::kMatern32}};
  residual = tune_pilot(residual, residual.options.search_space);
  if (!(make_validation_problem(residual).compute_loss(true) <
        kMaxLossRatio * baseline.compute_loss(true)))
    return std::nullopt;
  return trend;
}

}  // namespace localsvm
