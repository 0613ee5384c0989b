#include "localsvm/features/metric_map.hpp"

#include "localsvm/linalg/panels.hpp"
#include "localsvm/linalg/products.hpp"

namespace localsvm {
namespace {

/// Applies all of the map but its matrix, in place.
void scale_features(const MetricMap& metric, Matrix& features) {
  // The vectorised norm saves one row a scalar scan.
  const auto warped =
      metric.asinh_weight.lpNorm<1>() > 0 ? find_nonzeros(metric.asinh_weight) : std::vector<Id>();
  const Index warped_count = std::ssize(warped);
  // Whole packets give a value the same bits at any position.
  Eigen::ArrayXd u = Eigen::ArrayXd::Zero(round_up(features.rows() * warped_count, simd::kLanes));
  for (Index i = 0; i < features.rows(); ++i) {
    auto row = features.row(i).transpose().array();
    row = ((row - metric.location.array()) / metric.scale.array())
              .cwiseMax(-kMaxCoordinate)
              .cwiseMin(kMaxCoordinate);
    for (Index k = 0; k < warped_count; ++k) u[i * warped_count + k] = row[warped[k]];
    row *= metric.linear_weight.array();
  }
  u = inverse_sinh(u);
  for (Index i = 0; i < features.rows(); ++i) {
    for (Index k = 0; k < warped_count; ++k) {
      double& feature = features(i, warped[k]);
      feature = simd::pmadd(metric.asinh_weight[warped[k]], u[i * warped_count + k], feature);
    }
  }
}

/// Adds the terms of `kCount` columns of `matrix`, from `first`, to `z`.
template <Index kCount>
void add_columns(const Eigen::MatrixXd& matrix, const double* row, Index first, double* z) {
  const Index size = matrix.rows();
  const double* const columns = matrix.col(first).data();
  Index i = 0;
  for (; i + simd::kLanes <= size; i += simd::kLanes) {
    auto sum = simd::load(z + i);
    for (Index k = 0; k < kCount; ++k)
      sum = simd::pmadd(simd::load(columns + k * size + i), simd::splat(row[first + k]), sum);
    simd::store(z + i, sum);
  }
  for (; i < size; ++i) {
    double sum = z[i];
    for (Index k = 0; k < kCount; ++k)
      sum = simd::pmadd(columns[k * size + i], row[first + k], sum);
    z[i] = sum;
  }
}

/// matrix row', summed in the order of `Panels::multiply`.
Matrix multiply_row(const Eigen::MatrixXd& matrix, const Matrix& row) {
  constexpr Index kBlock = 8;
  Matrix z = Matrix::Zero(1, matrix.rows());
  Index k = 0;
  for (; k + kBlock <= matrix.cols(); k += kBlock)
    add_columns<kBlock>(matrix, row.data(), k, z.data());
  for (; k < matrix.cols(); ++k) add_columns<1>(matrix, row.data(), k, z.data());
  return z;
}

}  // namespace

MetricMap make_identity_metric(Index feature_count) {
  const Vector zeros = Vector::Zero(feature_count), ones = Vector::Ones(feature_count);
  return {zeros, ones, ones, zeros, {}};
}

Matrix apply_metric(const MetricMap& metric, View<Matrix> features,
                    std::span<const Id> row_indices) {
  const Index count = row_indices.empty() ? features.rows() : std::ssize(row_indices);
  const bool has_matrix = metric.matrix.size() > 0;
  const auto read_scaled_rows = [&](Index begin, Index end) {
    Matrix rows = row_indices.empty()
                      ? Matrix(slice_rows(features, begin, end))
                      : take_rows(features, row_indices.subspan(begin, end - begin));
    scale_features(metric, rows);
    return rows;
  };
  if (count == 1)
    return has_matrix ? multiply_row(metric.matrix, read_scaled_rows(0, 1))
                      : read_scaled_rows(0, 1);

  Matrix z(count, metric.dimension_count());
  const Eigen::ArrayXXd right = metric.matrix.transpose();
  const Index rows_per_task = std::max<Index>(128, (1 << 14) / features.cols());
  parallel_chunks(count, rows_per_task, [&](Index begin, Index end) {
    Matrix rows = read_scaled_rows(begin, end);
    if (has_matrix) {
      // Unlike a general product, this sums each row in the same order at any position.
      Panels panels;
      panels.assign(rows);
      rows = panels.multiply(right).topRows(end - begin);
    }
    z.middleRows(begin, end - begin) = rows;
  });
  return z;
}

Matrix backpropagate_metric(const MetricMap& metric, View<Matrix> features, Matrix gradients) {
  if (metric.matrix.size() > 0)
    gradients = multiply_transposed(gradients, metric.matrix.transpose());
  const Index output_count = gradients.rows() / features.rows();
  Eigen::ArrayXd derivatives(features.cols());
  for (Index i = 0; i < features.rows(); ++i) {
    derivatives = (features.row(i).transpose() - metric.location).array() / metric.scale.array();
    derivatives = metric.asinh_weight.array() / (1 + derivatives.square()).sqrt();
    derivatives = (metric.linear_weight.array() + derivatives) / metric.scale.array();
    gradients.middleRows(i * output_count, output_count).array().rowwise() *=
        derivatives.transpose();
  }
  return gradients;
}

Matrix compute_metric_matrix(const MetricMap& metric) {
  const Vector derivatives =
      (metric.linear_weight + metric.asinh_weight).cwiseQuotient(metric.scale);
  if (metric.matrix.size() == 0) return derivatives.asDiagonal();
  Matrix jacobian =
      Matrix::Zero(std::max(metric.matrix.rows(), derivatives.size()), derivatives.size());
  jacobian.topRows(metric.matrix.rows()) = metric.matrix * derivatives.asDiagonal();
  return jacobian;
}

}  // namespace localsvm
