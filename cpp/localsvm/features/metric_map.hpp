#pragma once

#include "localsvm/linalg/arrays.hpp"

namespace localsvm {

/// The map from features x to points z of the metric's space, where distances are Euclidean:
///
///     u = (x - location) / scale,    z = matrix (linear_weight u + asinh_weight asinh(u)).
///
/// `asinh_weight` is zero except for heavy-tailed features, and an empty `matrix` is the identity.
struct MetricMap {
  Vector location, scale, linear_weight, asinh_weight;
  Eigen::MatrixXd matrix;  ///< dimensions x features, column-major for the product with one row.

  Index feature_count() const { return location.size(); }
  Index dimension_count() const { return matrix.size() > 0 ? matrix.rows() : feature_count(); }
};

MetricMap make_identity_metric(Index feature_count);

/// u is clamped to this, so that no squared distance overflows.
constexpr double kMaxCoordinate = 1e120;

/// asinh, vectorized, with an absolute error of a few roundings.
inline auto inverse_sinh(const Eigen::ArrayXd& u) {
  return u.sign() * (u.abs() + (u.square() + 1).sqrt()).log();
}

/// z for the rows of `features` at `row_indices`, or for all rows if that is empty. A row's result
/// has the same bits in any batch.
Matrix apply_metric(const MetricMap& metric, View<Matrix> features,
                    std::span<const Id> row_indices = {});

/// Converts gradients by z, as (rows x outputs) x dimensions, to gradients by `features`.
Matrix backpropagate_metric(const MetricMap& metric, View<Matrix> features, Matrix gradients);

/// The Jacobian at `location`, padded with zero rows to at least features x features.
Matrix compute_metric_matrix(const MetricMap& metric);

}  // namespace localsvm
