#include "localsvm/metric/sample.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace localsvm {
namespace {

/// A column is heavy-tailed if it correlates less than this with its own asinh. A normal column
/// has 0.98, and a log-normal one 0.85.
constexpr double kHeavyTailCorrelation = 0.97;
/// When the deviation of a column is measured, its values are clamped to this many units.
constexpr double kOutlierLimit = 1000;
/// A heavy-tailed value that the scaling has not seen is clamped to this many deviations.
constexpr double kMaxDeviations = 250;

template <class Values>
double compute_upper_median(Values values) {
  const auto middle = values.begin() + values.size() / 2;
  std::nth_element(values.begin(), middle, values.end());
  return *middle;
}

double compute_standard_deviation(const Eigen::ArrayXd& values) {
  return std::sqrt((values - values.mean()).square().mean());
}

void scale_column(Index j, const Eigen::ArrayXd& values, bool allow_warping, MetricMap& scaling) {
  scaling.location[j] = compute_upper_median(values);
  // Leaving out the values at the median gives a sparse column a unit too.
  std::vector<double> distances;
  for (const double value : values) {
    const double distance = std::abs(value - scaling.location[j]);
    if (distance > 0) distances.push_back(std::min(distance, std::numeric_limits<double>::max()));
  }
  if (distances.empty()) return;
  scaling.scale[j] = compute_upper_median(std::move(distances));

  const Eigen::ArrayXd u =
      ((values - scaling.location[j]) / scaling.scale[j]).max(-kMaxCoordinate).min(kMaxCoordinate);
  const Eigen::ArrayXd warped = inverse_sinh(u);
  const double u_deviation = compute_standard_deviation(u);
  const double correlation =
      ((u - u.mean()) * warped).mean() / (u_deviation * compute_standard_deviation(warped));
  if (allow_warping && correlation < kHeavyTailCorrelation) {
    const double limit = std::asinh(kOutlierLimit);
    scaling.linear_weight[j] = 1 / u_deviation;
    scaling.asinh_weight[j] = 1 / compute_standard_deviation(warped.max(-limit).min(limit));
  } else {
    scaling.linear_weight[j] =
        1 / compute_standard_deviation(u.max(-kOutlierLimit).min(kOutlierLimit));
  }
}

}  // namespace

MetricMap fit_robust_scaling(View<Matrix> x, const Rows& rows, std::span<const Id> points,
                             bool allow_warping) {
  const Index count = std::ssize(points), columns = x.cols();
  const Vector zeros = Vector::Zero(columns);
  MetricMap scaling{zeros, Vector::Ones(columns), zeros, zeros, {}};
  Eigen::ArrayXXd values(count, columns);
  for (Index i = 0; i < count; ++i) values.row(i) = x.row(rows.source[points[i]]);
  parallel_chunks(columns, ceil_div(columns, 8), [&](Index begin, Index end) {
    for (Index j = begin; j < end; ++j) scale_column(j, values.col(j), allow_warping, scaling);
  });
  return scaling;
}

Sample make_sample(View<Matrix> x, const Rows& rows, std::span<const Id> points,
                   const MetricMap& scaling) {
  const Index count = std::ssize(points), columns = x.cols();
  Sample sample{Matrix(count, columns), Matrix::Zero(count, columns),
                Matrix(count, rows.output_count()), Vector(count),
                Ids(rows.groups.size() > 0 ? count : 0)};
  const auto is_warped = (scaling.asinh_weight.array() != 0).eval();
  const Eigen::ArrayXd limit =
      is_warped.select(kMaxDeviations / scaling.linear_weight.array(), kOutlierLimit)
          .min(kMaxCoordinate);
  parallel_chunks(count, ceil_div(1 << 14, columns), [&](Index begin, Index end) {
    Eigen::ArrayXd u;
    for (Index i = begin; i < end; ++i) {
      u = ((x.row(rows.source[points[i]]).transpose() - scaling.location).array() /
           scaling.scale.array())
              .max(-limit)
              .min(limit);
      sample.linear.row(i) = scaling.linear_weight.array() * u;
      if (is_warped.any()) {
        u = scaling.asinh_weight.array() * inverse_sinh(u) - scaling.linear_weight.array() * u;
        sample.warp.row(i) = is_warped.select(u, 0);
      }
      const Offset first = rows.start[points[i]], size = rows.start[points[i] + 1] - first;
      const auto weights = rows.weights.segment(first, size);
      sample.weights[i] = weights.sum();
      sample.targets.row(i) = (weights.transpose() / sample.weights[i])
                                  .lazyProduct(rows.targets.middleRows(first, size));
      if (rows.groups.size() > 0) sample.groups[i] = rows.groups[first];
    }
  });
  return sample;
}

}  // namespace localsvm
