// The points from which the metric is learned, with their columns on a common scale.
#pragma once

#include "localsvm/data/rows.hpp"
#include "localsvm/features/metric_map.hpp"

namespace localsvm {

struct Sample {
  Matrix linear;   ///< linear_weight u
  Matrix warp;     ///< asinh_weight asinh(u) - linear_weight u for heavy-tailed columns, else 0.
  Matrix targets;  ///< The mean at each point.
  Vector weights;
  Ids groups;  ///< That of each point's first row, or empty.

  Index size() const { return linear.rows(); }
  Index columns() const { return linear.cols(); }
};

/// Uses statistics of `points` that are robust to an outlier. `linear_weight` and `asinh_weight`
/// each give their term a unit variance. Constant columns have neither, and only heavy-tailed
/// columns have both.
MetricMap fit_robust_scaling(View<Matrix> x, const Rows& rows, std::span<const Id> points,
                             bool allow_warping);

Sample make_sample(View<Matrix> x, const Rows& rows, std::span<const Id> points,
                   const MetricMap& scaling);

}  // namespace localsvm
