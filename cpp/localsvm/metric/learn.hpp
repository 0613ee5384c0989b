#pragma once

#include "localsvm/metric/sample.hpp"

namespace localsvm {

struct MetricOptions {
  bool full;           ///< Whether the metric is a full matrix, and not only diagonal.
  bool allow_warping;  ///< Whether heavy-tailed columns may be warped toward their asinh.
  double effort;       ///< A factor on the number of steps.
  std::uint64_t seed;
};

/// Learns the transform in whose space a kernel explains the targets best, by stochastic descent
/// over small neighborhoods of a bounded sample. The targets have a unit variance.
///
/// The matrix is (I + B) diag(exp(s)). Priors shrink exp(s) toward zero, the entries of s toward
/// their mean, and B toward zero. They weigh as much as a fixed number of points, so small and wide
/// tables keep a sparse, nearly diagonal metric and large ones are nearly unconstrained. A full
/// metric is finally rotated to its principal axes, along which a KD-tree splits best, and without
/// the axes that are of negligible variance.
MetricMap learn_metric(View<Matrix> x, const Rows& rows, const MetricOptions& options);

}  // namespace localsvm
