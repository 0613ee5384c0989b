#include "localsvm/data/statistics.hpp"

namespace localsvm {

double select_rank(Vector values, Index rank) {
  std::nth_element(values.data(), values.data() + rank, values.data() + values.size());
  return values[rank];
}

double compute_quantile(Vector values, double level) {
  const double position = level * static_cast<double>(values.size() - 1);
  const auto rank = static_cast<Index>(position);
  std::nth_element(values.data(), values.data() + rank, values.data() + values.size());
  if (rank + 1 == values.size()) return values[rank];
  return std::lerp(values[rank], values.tail(values.size() - rank - 1).minCoeff(),
                   position - static_cast<double>(rank));
}

RowVector compute_lower_quantiles(View<Matrix> values, double level) {
  const auto rank = static_cast<Index>(level * static_cast<double>(values.rows() - 1));
  RowVector quantiles(values.cols());
  parallel_chunks(values.cols(), ceil_div(1 << 15, values.rows()), [&](Index begin, Index end) {
    for (Index j = begin; j < end; ++j) quantiles[j] = select_rank(values.col(j), rank);
  });
  return quantiles;
}

RowVector compute_variances(View<Matrix> values, View<Vector> shares) {
  RowVector mean = RowVector::Zero(values.cols()), mean_square = mean;
  for (Index i = 0; i < values.rows(); ++i) {
    mean += shares[i] * values.row(i);
    mean_square += shares[i] * values.row(i).cwiseAbs2();
  }
  return (mean_square - mean.cwiseAbs2()).cwiseMax(0);
}

RowVector compute_deviations(Matrix values) {
  const RowVector mean = values.colwise().mean();
  values.rowwise() -= mean;
  return values.cwiseAbs2().colwise().mean().cwiseSqrt();
}

RowVector compute_scales(Matrix values, View<Vector> weights) {
  const RowVector largest =
      values.cwiseAbs().colwise().maxCoeff().cwiseMax(std::numeric_limits<double>::min());
  values.array().rowwise() /= largest.array();
  const Vector shares = weights / weights.sum();
  const RowVector scales =
      largest.cwiseProduct(compute_variances(view(values), view(shares)).cwiseSqrt());
  return (scales.array() > 0).select(scales, 1.0);
}

std::vector<Id> sample_evenly(Index total, Index count) {
  if (total <= count) return make_index_range(total);
  std::vector<Id> indices(count);
  for (Index i = 0; i < count; ++i) {
    // The golden ratio's multiples do not alias with a grid, as a fixed position would.
    const double multiple = static_cast<double>(i + 1) * 0.6180339887498949;
    const Index begin = i * total / count, length = (i + 1) * total / count - begin;
    const double position = (multiple - std::floor(multiple)) * static_cast<double>(length);
    indices[i] = static_cast<Id>(begin + static_cast<Index>(position));
  }
  return indices;
}

std::vector<Id> sample_evenly(std::span<const Id> indices, Index count) {
  std::vector<Id> sample = sample_evenly(std::ssize(indices), count);
  for (Id& index : sample) index = indices[index];
  return sample;
}

std::vector<Id> compute_sort_order(View<Vector> keys) {
  std::vector<std::pair<double, Id>> pairs(keys.size());
  for (Id i = 0; i < keys.size(); ++i) pairs[i] = {keys[i], i};
  std::ranges::sort(pairs);
  std::vector<Id> order(keys.size());
  std::ranges::transform(pairs, order.begin(), &std::pair<double, Id>::second);
  return order;
}

}  // namespace localsvm
