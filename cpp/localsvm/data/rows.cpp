#include "localsvm/data/rows.hpp"

#include <algorithm>
#include <vector>

#include "localsvm/data/ranges.hpp"

namespace localsvm {
namespace {

/// Rows sorted by one task: few enough to stay in the cache and to answer Ctrl-C promptly.
constexpr Index kSortChunk = 1 << 15;

/// Carries the first two columns along, so that most comparisons read no other memory.
struct SortKey {
  double first, second;
  Id row;
};

/// A missing value sorts last, and equals another missing value.
double to_sortable(double value) { return std::isnan(value) ? kInfinity : value; }

int compare_rows(const View<Matrix>& values, Id a, Id b) {
  for (Index j = 0; j < values.cols(); ++j) {
    const double left = to_sortable(values(a, j)), right = to_sortable(values(b, j));
    if (left != right) return left < right ? -1 : 1;
  }
  return 0;
}

template <class Less>
void parallel_sort(std::vector<SortKey>& keys, Less less) {
  const Index count = std::ssize(keys);
  parallel_chunks(count, kSortChunk, [&](Index begin, Index end) {
    std::sort(keys.begin() + begin, keys.begin() + end, less);
  });
  std::vector<SortKey> merged(count > kSortChunk ? count : 0);
  for (Index run = kSortChunk; run < count; run *= 2) {
    parallel_chunks(count, 2 * run, [&](Index begin, Index end) {
      const auto middle = keys.begin() + std::min(begin + run, end);
      std::merge(keys.begin() + begin, middle, middle, keys.begin() + end, merged.begin() + begin,
                 less);
    });
    keys.swap(merged);
  }
}

}  // namespace

Rows make_canonical_rows(View<Matrix> x, View<Matrix> y, View<Vector> weights, View<Ids> groups) {
  const auto compare_points = [&](const SortKey& a, const SortKey& b) {
    if (a.first != b.first) return a.first < b.first ? -1 : 1;
    if (a.second != b.second) return a.second < b.second ? -1 : 1;
    return x.cols() > 2 ? compare_rows(x, a.row, b.row) : 0;
  };
  const auto compare_outcomes = [&](Id a, Id b) {
    if (groups.size() > 0 && groups[a] != groups[b]) return groups[a] < groups[b] ? -1 : 1;
    return compare_rows(y, a, b);
  };

  std::vector<SortKey> keys;
  keys.reserve(x.rows());
  for (Id i = 0; i < x.rows(); ++i) {
    if (weights[i] > 0)
      keys.push_back({to_sortable(x(i, 0)), to_sortable(x(i, x.cols() > 1 ? 1 : 0)), i});
  }
  parallel_sort(keys, [&](const SortKey& a, const SortKey& b) {
    if (const int order = compare_points(a, b)) return order < 0;
    if (const int order = compare_outcomes(a.row, b.row)) return order < 0;
    return weights[a.row] < weights[b.row];  // Fixes the order in which weights are summed.
  });

  const Index count = std::ssize(keys);
  Ids source(count), merged_groups(groups.size() > 0 ? count : 0);
  Offsets start(count + 1);
  Matrix targets(count, y.cols());
  Vector merged_weights(count);
  Index point_count = 0, row_count = 0;
  for (Index i = 0; i < count; ++i) {
    if (i % kSortChunk == 0) poll_cancellation();
    const Id row = keys[i].row;
    const bool is_new_point = i == 0 || compare_points(keys[i - 1], keys[i]) != 0;
    if (is_new_point) {
      source[point_count] = row;
      start[point_count++] = row_count;
    }
    if (is_new_point || compare_outcomes(keys[i - 1].row, row) != 0) {
      targets.row(row_count) = y.row(row);
      if (groups.size() > 0) merged_groups[row_count] = groups[row];
      merged_weights[row_count++] = 0;
    }
    source[point_count - 1] = std::min(source[point_count - 1], row);
    merged_weights[row_count - 1] += weights[row];
  }
  start[point_count] = row_count;
  source.conservativeResize(point_count);
  start.conservativeResize(point_count + 1);
  targets.conservativeResize(row_count, Eigen::NoChange);
  merged_weights.conservativeResize(row_count);
  if (groups.size() > 0) merged_groups.conservativeResize(row_count);
  return {std::move(source), std::move(start), std::move(targets), std::move(merged_weights),
          std::move(merged_groups)};
}

Rows select_points(const Rows& rows, std::span<const Id> points) {
  const RangeSelection ranges(rows.start, points);
  return {take_rows(rows.source, points), ranges.start(), ranges.take(rows.targets),
          ranges.take(rows.weights), rows.groups.size() > 0 ? ranges.take(rows.groups) : Ids()};
}

Vector compute_point_shares(const Rows& rows) {
  Vector shares(rows.point_count());
  for (Index i = 0; i < shares.size(); ++i)
    shares[i] = rows.weights.segment(rows.start[i], rows.count_rows_at(i)).sum();
  return shares / rows.weights.sum();
}

Matrix repeat_for_rows(const Rows& rows, View<Matrix> by_point) {
  Matrix by_row(rows.row_count(), by_point.cols());
  for_each_row(rows, [&](Id point, Offset row) { by_row.row(row) = by_point.row(point); });
  return by_row;
}

}  // namespace localsvm
