#include "localsvm/training/embedding.hpp"

#include "localsvm/data/errors.hpp"
#include "localsvm/data/statistics.hpp"
#include "localsvm/metric/learn.hpp"

namespace localsvm {
namespace {

/// "auto" learns a diagonal metric beyond these limits. A full one costs features^2 for each row,
/// and with few points for each feature its prior keeps it diagonal anyway.
constexpr Index kMaxMixedFeatures = 400, kMinPointsPerMixedFeature = 4;
constexpr Index kImportanceSampleSize = 1000;

MetricMap make_given_metric(View<Matrix> features, const Rows& rows, const FitOptions& options) {
  if (options.metric_type == MetricType::kFixed) return options.metric_map;
  MetricMap metric = make_identity_metric(features.cols());
  if (options.metric_type == MetricType::kEuclidean) return metric;
  Matrix points = take_rows(features, to_span(rows.source));
  // Differences of large, close values must be taken before a product rounds them.
  metric.location = compute_medians(view(points));
  if (options.metric_type == MetricType::kStandardized) {
    points.rowwise() -= metric.location.transpose();
    metric.scale = compute_scales(std::move(points), view(compute_point_shares(rows)));
  } else {
    metric.matrix = options.metric_map.matrix;
    if (metric.matrix.cols() != features.cols()) {
      throw_invalid("metric must be a matrix with ", features.cols(),
                    " columns, one for each feature; got ", metric.matrix.cols(), " columns.");
    }
  }
  return metric;
}

}  // namespace

Embedding fit_embedding(View<Matrix> features, const Rows& rows, const FitOptions& options,
                        double step_factor) {
  if (!options.learns_metric()) {
    const MetricMap metric = make_given_metric(features, rows, options);
    return {metric, apply_metric(metric, features, to_span(rows.source))};
  }
  const bool is_auto = options.metric_type == MetricType::kAuto;
  // A response tree splits along the axes, which must then be the features.
  const bool may_mix = is_auto && options.partition.type != PartitionType::kResponseTree &&
                       features.cols() <= std::min(kMaxMixedFeatures,
                                                   rows.point_count() / kMinPointsPerMixedFeature);
  const MetricOptions metric_options{options.metric_type == MetricType::kFull || may_mix, is_auto,
                                     step_factor, options.seed};
  return normalize_embedding(learn_metric(features, rows, metric_options), features, rows);
}

Embedding normalize_embedding(MetricMap metric, View<Matrix> features, const Rows& rows) {
  Matrix points = apply_metric(metric, features, to_span(rows.source));
  const double distance =
      std::sqrt(2 * compute_variances(view(points), view(compute_point_shares(rows))).sum());
  if (distance > 0) {
    points /= distance;
    metric.linear_weight /= distance;
    metric.asinh_weight /= distance;
  }
  return {std::move(metric), std::move(points)};
}

MetricMap remove_mixing(MetricMap metric) {
  metric.matrix.resize(0, 0);
  return metric;
}

MetricMap select_axes(MetricMap metric, std::span<const Id> axes) {
  Eigen::MatrixXd selected = Eigen::MatrixXd::Zero(std::ssize(axes), metric.feature_count());
  for (Index k = 0; k < selected.rows(); ++k) {
    if (metric.matrix.size() > 0) {
      selected.row(k) = metric.matrix.row(axes[k]);
    } else {
      selected(k, axes[k]) = 1;
    }
  }
  metric.matrix = std::move(selected);
  return metric;
}

Vector compute_metric_importances(const MetricMap& metric, const Dataset& dataset) {
  const auto sample = sample_evenly(to_span(dataset.rows.source), kImportanceSampleSize);
  RowVector variances =
      compute_deviations(apply_metric(remove_mixing(metric), dataset.features, sample)).cwiseAbs2();
  if (metric.matrix.size() > 0) {
    const double largest = metric.matrix.cwiseAbs().maxCoeff();
    variances.array() *=
        (metric.matrix / (largest > 0 ? largest : 1)).colwise().squaredNorm().array();
  }
  Vector importances = Vector::Zero(dataset.schema.column_count());
  for (Index feature = 0; const auto& columns : dataset.encoder.list_source_columns()) {
    for (const Id column : columns)
      importances[column] += variances[feature] / static_cast<double>(columns.size());
    ++feature;
  }
  importances = importances.cwiseSqrt();
  return importances.sum() > 0 ? Vector(importances / importances.sum()) : importances;
}

}  // namespace localsvm
