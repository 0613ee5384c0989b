// Turns the `metric` parameter into a MetricMap.
#pragma once

#include "localsvm/training/dataset.hpp"

namespace localsvm {

/// A metric, and the canonical points in its space.
struct Embedding {
  MetricMap metric;
  Shared<Matrix> points;
};

/// `step_factor` scales the number of steps that learn the metric.
Embedding fit_embedding(View<Matrix> features, const Rows& rows, const FitOptions& options,
                        double step_factor);

/// Rescales a learned `metric` to an RMS distance of 1 between the rows.
Embedding normalize_embedding(MetricMap metric, View<Matrix> features, const Rows& rows);

/// `metric` with the features as its axes.
MetricMap remove_mixing(MetricMap metric);

/// `metric` with only these axes.
MetricMap select_axes(MetricMap metric, std::span<const Id> axes);

/// How far each column alone moves the rows in the metric's space, as shares.
Vector compute_metric_importances(const MetricMap& metric, const Dataset& dataset);

}  // namespace localsvm
