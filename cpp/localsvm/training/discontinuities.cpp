#include "localsvm/training/discontinuities.hpp"

#include "localsvm/data/statistics.hpp"
#include "localsvm/training/solvers.hpp"

namespace localsvm {
namespace {

/// Each cell is tuned on its own, which takes time.
constexpr Index kMaxCellCount = 12;
constexpr Index kMinSideSize = 12, kMaxAxisCount = 8, kPatchCount = 4;
/// A tuned fit follows a jump closely. With this factor on its ridge, the jump shows in the
/// residuals.
constexpr double kSmoothingFactor = 8;
/// Noise alone rarely gives a proposal this chi-squared score.
constexpr double kMinScore = 14;
/// A split must gain this much log-likelihood, and this share of the squared error.
constexpr double kMinEvidence = 4, kMinGain = 0.04;

struct Split {
  float score;  // Narrowed, so that rounding does not order tied proposals.
  Id axis;
  double threshold;
  auto operator<=>(const Split&) const = default;
};

/// Before each point. A smooth fit has residuals of one sign below a jump and of the other above.
Vector compute_jump_scores(const Matrix& residuals) {
  const Index count = residuals.rows();
  Matrix sums = Matrix::Zero(count + 1, residuals.cols());
  for (Index i = 0; i < count; ++i) sums.row(i + 1) = sums.row(i) + residuals.row(i);
  Vector scores = Vector::Zero(count);
  for (Index width = 3; width <= count / 4; width *= 4) {
    for (Index i = width; i <= count - width; ++i) {
      const double step =
          (sums.row(i + width) - 2 * sums.row(i) + sums.row(i - width)).squaredNorm();
      scores[i] = std::max(scores[i], step / static_cast<double>(2 * width));
    }
  }
  return scores;
}

/// Before each point, the standardized squared difference between the means of the two sides.
Vector compute_change_scores(const Vector& sizes) {
  const auto count = static_cast<double>(sizes.size());
  Vector scores = Vector::Zero(sizes.size());
  double sum = 0;
  for (Index i = 1; i < sizes.size(); ++i) {
    sum += sizes[i - 1];
    scores[i] = sum * sum * count / (static_cast<double>(i) * (count - static_cast<double>(i)));
  }
  return scores;
}

/// Appends up to `count` splits at separate peaks of `scores`. `values` are sorted.
void append_peaks(Vector scores, const Vector& values, Id axis, int count,
                  std::vector<Split>& splits) {
  const Index size = scores.size();
  scores.head(kMinSideSize).setZero();
  scores.tail(kMinSideSize).setZero();
  const double min_step = 1e-7 * (values[size - kMinSideSize] - values[kMinSideSize]);
  for (Index i = 1; i < size; ++i) scores[i] *= values[i] - values[i - 1] > min_step;
  for (; count > 0; --count) {
    const Index peak = std::max_element(scores.begin(), scores.end()) - scores.begin();
    if (!(scores[peak] > kMinScore)) return;
    splits.push_back(
        {static_cast<float>(scores[peak]), axis, (values[peak - 1] + values[peak]) / 2});
    scores.segment(peak - kMinSideSize, 2 * kMinSideSize).setZero();
  }
}

/// The best jump, the best change of roughness, and the second best jump.
std::vector<Split> propose_splits(View<Matrix> points, const Matrix& all_residuals,
                                  std::span<const Id> cell) {
  Matrix residuals = take_rows(all_residuals, cell);
  const Vector squares = residuals.rowwise().squaredNorm();
  if (std::ssize(cell) <= 2 * kMinSideSize || squares.maxCoeff() < 1e-16) return {};
  Vector sizes = (squares.array() + (0.1 * compute_quantile(squares, 0.5) + 1e-16)).log();
  sizes = (sizes.array() - sizes.mean()) / (compute_deviations(sizes)[0] + 1e-9);
  residuals /= std::sqrt(squares.mean());
  const Vector negated_spreads = -compute_deviations(take_rows(points, sample_evenly(cell, 1000)));
  std::vector<Id> axes = compute_sort_order(view(negated_spreads));
  axes.resize(std::min(std::ssize(axes), kMaxAxisCount));

  std::vector<Split> jumps, changes;
  for (const Id axis : axes) {
    poll_cancellation();
    Vector values(std::ssize(cell));
    for (Index i = 0; i < values.size(); ++i) values[i] = points(cell[i], axis);
    const std::vector<Id> order = compute_sort_order(view(values));
    values = take_rows(values, order);
    append_peaks(compute_jump_scores(take_rows(residuals, order)), values, axis, 2, jumps);
    append_peaks(compute_change_scores(take_rows(sizes, order)), values, axis, 1, changes);
  }
  std::ranges::sort(jumps, std::greater());
  std::vector<Split> splits;
  if (!jumps.empty()) splits.push_back(jumps[0]);
  if (!changes.empty()) splits.push_back(std::ranges::max(changes));
  if (jumps.size() > 1) splits.push_back(jumps[1]);
  return splits;
}

/// `indices` by ascending `distance`. Distances are narrowed to float, and ties keep their order.
template <class Distance>
std::vector<Id> sort_by_distance(const std::vector<Id>& indices, Distance distance) {
  Vector keys(std::ssize(indices));
  for (Index i = 0; i < keys.size(); ++i) keys[i] = static_cast<float>(distance(indices[i]));
  std::vector<Id> order = compute_sort_order(view(keys));
  for (Id& index : order) index = indices[index];
  return order;
}

using Patches = std::vector<std::vector<Id>>;

/// Below and above the split, the points nearest to a few positions on it. None is used twice.
std::array<Patches, 2> find_patches(View<Matrix> points, const std::vector<Id>& cell, Split split) {
  std::vector<Id> near = sort_by_distance(
      cell, [&](Id i) { return std::abs(points(i, split.axis) - split.threshold); });
  near.resize(std::min(std::ssize(near), 30 * kPatchSize));
  std::vector<Id> seeds(near.begin(), near.begin() + std::min(std::ssize(near), kPatchSize)),
      sides[2];
  std::ranges::sort(seeds);
  for (const Id i : near) sides[points(i, split.axis) > split.threshold].push_back(i);
  std::array<Patches, 2> patches;
  for (const Id seed : sample_evenly(seeds, points.cols() > 1 ? kPatchCount : 1)) {
    if (std::min(std::ssize(sides[0]), std::ssize(sides[1])) < kMinSideSize) break;
    RowVector position = points.row(seed);
    position[split.axis] = split.threshold;
    for (const int side : {0, 1}) {
      const auto ranked = sort_by_distance(
          sides[side], [&](Id i) { return (points.row(i) - position).squaredNorm(); });
      const auto end = ranked.begin() + std::min(std::ssize(ranked), kPatchSize / 2);
      patches[side].emplace_back(ranked.begin(), end);
      sides[side].assign(end, ranked.end());
    }
  }
  return patches;
}

bool is_split_significant(const RegionSet& regions, const std::vector<Id>& cell, Split split,
                          SearchPoint start) {
  const auto compute_error = [&](const Patches& patches) {
    const RegionSet patch_regions{regions.points, regions.rows, make_members(patches)};
    return refine_search_points(patch_regions, make_ridge_solver(true), {start}, {true, true})[0]
        .loss;
  };
  const auto [lower, upper] = find_patches(regions.points, cell, split);
  if (lower.empty()) return false;
  Patches joined = lower;
  double point_count = 0;
  for (std::size_t k = 0; k < joined.size(); ++k) {
    joined[k].insert(joined[k].end(), upper[k].begin(), upper[k].end());
    point_count += static_cast<double>(joined[k].size());
  }
  const double required_gain = std::max(kMinGain, 2 * kMinEvidence / point_count);
  return compute_error(lower) + compute_error(upper) <
         std::exp(-required_gain) * compute_error(joined);
}

/// At each point, the mean residual of an over-smoothed fit.
Matrix compute_smooth_residuals(const RegionSet& regions, SearchPoint point) {
  point.regularization *= kSmoothingFactor;
  const Rows& rows = regions.rows;
  Matrix residuals = -blend_held_out(
      regions, fit_regions(regions, make_ridge_solver(true), {point}, {.holds_out = true}));
  for (Index i = 0; i < residuals.rows(); ++i)
    residuals.row(i) +=
        rows.targets.middleRows(rows.start[i], rows.count_rows_at(i)).colwise().mean();
  return residuals;
}

}  // namespace

TreePartition find_discontinuities(const RegionSet& regions) {
  const SearchPoint tuned =
      tune_hyperparameters(regions, make_ridge_solver(true), {{Kernel::kMatern32}})[0];
  const Matrix residuals = compute_smooth_residuals(regions, tuned);
  std::vector<std::vector<Id>> cells{make_index_range(regions.points.rows())};
  std::vector<Id> axes, children, is_hard_split;
  std::vector<double> thresholds;
  for (Id node = 0, leaf_count = 0; node < std::ssize(cells); ++node) {
    const std::vector<Id> cell = std::move(cells[node]);
    std::vector<Split> splits;
    if (std::ssize(cells) < 2 * kMaxCellCount - 1)
      splits = propose_splits(regions.points, residuals, cell);
    const auto split = std::ranges::find_if(
        splits, [&](Split each) { return is_split_significant(regions, cell, each, tuned); });
    const bool is_leaf = split == splits.end();
    axes.push_back(is_leaf ? -1 : split->axis);
    children.push_back(is_leaf ? leaf_count++ : static_cast<Id>(cells.size()));
    thresholds.push_back(is_leaf ? 0 : split->threshold);
    is_hard_split.push_back(!is_leaf);
    if (is_leaf) continue;
    cells.resize(cells.size() + 2);
    for (const Id i : cell)
      cells[children.back() + (regions.points(i, split->axis) > split->threshold)].push_back(i);
  }
  return {to_array(axes),
          to_array(children),
          to_array(thresholds),
          to_array(is_hard_split),
          Vector(Vector::Zero(std::ssize(axes))),
          {}};
}

}  // namespace localsvm
