// Column statistics that neither overflow nor depend on the thread count.
#pragma once

#include <algorithm>

#include "localsvm/linalg/arrays.hpp"

namespace localsvm {

/// The element of that rank, counted from 0.
double select_rank(Vector values, Index rank);

/// The quantile, interpolated linearly between ranks.
double compute_quantile(Vector values, double level);

/// For each column, the element at the rank of `level`, rounded down.
RowVector compute_lower_quantiles(View<Matrix> values, double level);

inline RowVector compute_medians(View<Matrix> values) {
  return compute_lower_quantiles(values, 0.5);
}

/// The variance of each column, for `shares` that sum to 1 and a mean that is small beside the
/// standard deviation.
RowVector compute_variances(View<Matrix> values, View<Vector> shares);

/// The standard deviation of each column about its mean, with no such condition.
RowVector compute_deviations(Matrix values);

/// The weighted standard deviation of each column, or 1 where that is 0. `values` are centered
/// roughly, and no square overflows.
RowVector compute_scales(Matrix values, View<Vector> weights);

/// One index from each of `count` equal strata of [0, total), or all indices if `total <= count`.
std::vector<Id> sample_evenly(Index total, Index count);

/// The same for the elements of `indices`.
std::vector<Id> sample_evenly(std::span<const Id> indices, Index count);

/// The indices that sort `keys` in ascending order. The sort is stable.
std::vector<Id> compute_sort_order(View<Vector> keys);

}  // namespace localsvm
