#include "localsvm/features/imputer.hpp"

#include "localsvm/data/errors.hpp"
#include "localsvm/data/statistics.hpp"
#include "localsvm/features/metric_map.hpp"
#include "localsvm/kernels/gram.hpp"
#include "localsvm/linalg/cholesky.hpp"
#include "localsvm/linalg/products.hpp"

namespace localsvm {
namespace {

constexpr Index kMaxSampleRows = 4096, kMaxSampleValues = 1 << 18, kMinRowsPerColumn = 64;
constexpr int kExpectationRounds = 4;
constexpr double kMaxStandardizedValue = 1e100;

void factor_submatrix(const Matrix& matrix, std::span<const Id> indices, Cholesky& factor) {
  gather_lower(matrix, indices, factor.matrix(std::ssize(indices)));
  if (!factor.factor(std::numeric_limits<double>::min()))
    throw_invalid("The imputer's covariance is not positive definite.");
}

/// Imputes one row at a time, and reuses its buffers.
class RowImputer {
 public:
  /// The scores of a row, with 0 where it is missing.
  Eigen::ArrayXd& compute_scores(const Imputer& imputer, const double* values) {
    const View<Eigen::ArrayXd> row(values, imputer.location.size());
    missing_.clear();
    for (Id j = 0; j < row.size(); ++j) {
      if (std::isnan(row[j])) missing_.push_back(j);
    }
    scores_ = (row - imputer.location.array()) / imputer.scale.array();
    for (double& u : scores_)
      u = std::isnan(u) ? 0 : std::clamp(u, -kMaxStandardizedValue, kMaxStandardizedValue);
    scores_ = inverse_sinh(scores_);
    return scores_;
  }

  /// Sets the scores of the missing entries to those that minimize the Mahalanobis distance.
  void estimate_missing_scores(const Imputer& imputer) {
    deviations_ = scores_.matrix() - imputer.mean;
    for (const Id j : missing_) deviations_[j] = 0, scores_[j] = imputer.mean[j];
    const Index count = std::ssize(missing_), column_count = scores_.size();
    if (imputer.covariance.size() == 0 || count == 0 || count == column_count) return;
    // Either of two linear systems gives the solution. This takes the smaller.
    if (2 * count <= column_count) {
      solution_.resize(count);
      for (Index k = 0; k < count; ++k)
        solution_[k] = imputer.precision.row(missing_[k]).dot(deviations_);
      solve(imputer.precision, missing_);
      for (Index k = 0; k < count; ++k) scores_[missing_[k]] -= solution_[k];
    } else {
      const auto present = find_indices(
          column_count, [&](Id j) { return !std::ranges::binary_search(missing_, j); });
      solution_ = take_rows(deviations_, present);
      solve(imputer.covariance, present);
      for (Index k = 0; k < solution_.size(); ++k) deviations_[present[k]] = solution_[k];
      for (const Id j : missing_) scores_[j] += imputer.covariance.row(j).dot(deviations_);
    }
  }

  void impute_row(const Imputer& imputer, double* row) {
    compute_scores(imputer, row);
    scores_ = scores_.max(imputer.low.array()).min(imputer.high.array());
    estimate_missing_scores(imputer);
    for (const Id j : missing_) {
      const double score = std::min(std::max(scores_[j], imputer.low[j]), imputer.high[j]);
      row[j] = imputer.location[j] +
               (std::isinf(imputer.scale[j]) ? 0 : imputer.scale[j] * std::sinh(score));
    }
  }

 private:
  void solve(const Matrix& matrix, std::span<const Id> indices) {
    if (indices.size() == 1) {
      solution_[0] /= matrix(indices[0], indices[0]);
    } else {
      factor_submatrix(matrix, indices, factor_);
      factor_.solve(solution_);
    }
  }

  std::vector<Id> missing_;
  Eigen::ArrayXd scores_;
  Vector deviations_, solution_;
  Cholesky factor_;
};

/// Calls `body(row, row_imputer)` on all threads.
template <class Body>
void for_each_matrix_row(Index row_count, Index column_count, Body body) {
  parallel_chunks(row_count, ceil_div(1 << 15, column_count), [&](Index begin, Index end) {
    RowImputer row_imputer;
    for (Index i = begin; i < end; ++i) body(i, row_imputer);
  });
}

/// The lower median of the entries that satisfy `predicate`, or `fallback` if there are none.
template <class Predicate>
double compute_median_where(Vector values, Predicate predicate, double fallback) {
  const Index count = std::partition(values.begin(), values.end(), predicate) - values.begin();
  return count > 0 ? select_rank(values.head(count), (count - 1) / 2) : fallback;
}

Matrix draw_sample(View<Matrix> values, std::span<const Id> row_indices,
                   std::span<const Id> sparse_columns) {
  const Index size =
      std::clamp(kMaxSampleValues / values.cols(), kMinRowsPerColumn, kMaxSampleRows);
  std::vector<Id> sample = sample_evenly(row_indices, size);
  if (size >= std::ssize(row_indices)) return take_rows(values, sample);
  for (const Id column : sparse_columns) {
    const auto is_present = [&](Id row) { return !std::isnan(values(row, column)); };
    if (std::count_if(sample.begin(), sample.begin() + size, is_present) >= kMinRowsPerColumn)
      continue;
    std::vector<Id> present;
    std::ranges::copy_if(row_indices, std::back_inserter(present), is_present);
    std::ranges::copy(sample_evenly(present, kMinRowsPerColumn), std::back_inserter(sample));
  }
  return take_rows(values, sample);
}

}  // namespace

Matrix invert_covariance(const Matrix& covariance) {
  const Index size = covariance.rows();
  if (covariance.cols() != size || size > kMaxCorrelatedColumns)
    throw_invalid("The imputer's covariance has the shape (", size, ", ", covariance.cols(),
                  "); expected a square of at most ", kMaxCorrelatedColumns, ".");
  Matrix precision(size, size);
  if (size == 0) return precision;
  Cholesky factor;
  factor_submatrix(covariance, make_index_range(size), factor);
  Panels root, inverse;
  factor.inverse(root, inverse);
  for (Index i = 0; i < size; ++i) {
    for (Index j = 0; j < size; ++j) precision(i, j) = inverse(i, j);
  }
  return precision;
}

Imputer fit_imputer(View<Matrix> values, std::span<const Id> row_indices,
                    std::span<const Id> sparse_columns, std::span<const Id> ignored_columns) {
  const Matrix sample = draw_sample(values, row_indices, sparse_columns);
  const Index row_count = sample.rows(), column_count = sample.cols();
  const Vector zeros = Vector::Zero(column_count);
  Imputer imputer{zeros, zeros, zeros, zeros, zeros, {}};
  parallel_chunks(column_count, ceil_div(1 << 14, row_count), [&](Index begin, Index end) {
    for (Index j = begin; j < end; ++j) {
      imputer.location[j] =
          compute_median_where(sample.col(j), [](double x) { return !std::isnan(x); }, 0);
      imputer.scale[j] = compute_median_where((sample.col(j).array() - imputer.location[j]).abs(),
                                              [](double x) { return x > 0; }, kInfinity);
    }
  });
  for (const Id j : ignored_columns) imputer.scale[j] = kInfinity;

  Matrix scores(row_count, column_count);
  const auto update_scores = [&] {
    for_each_matrix_row(row_count, column_count, [&](Index i, RowImputer& row_imputer) {
      const Eigen::ArrayXd& row_scores = row_imputer.compute_scores(imputer, sample.row(i).data());
      if (imputer.covariance.size() > 0) row_imputer.estimate_missing_scores(imputer);
      scores.row(i) = row_scores;
    });
  };
  update_scores();
  imputer.low = scores.colwise().minCoeff();
  imputer.high = scores.colwise().maxCoeff();
  if (column_count > kMaxCorrelatedColumns) return imputer;
  const double shrinkage =
      1e-3 + static_cast<double>(column_count) / static_cast<double>(row_count) / 2;
  for (int round = 0; round < (sample.hasNaN() ? kExpectationRounds : 1); ++round) {
    if (round > 0) update_scores();
    imputer.mean = scores.colwise().mean();
    const Matrix deviations = scores.transpose().colwise() - imputer.mean;
    imputer.covariance =
        multiply_transposed(deviations, deviations) / static_cast<double>(row_count);
    imputer.covariance.diagonal().array() +=
        imputer.covariance.diagonal().array() * shrinkage + 1e-6;
    imputer.precision = invert_covariance(imputer.covariance);
  }
  return imputer;
}

void impute_missing(const Imputer& imputer, Matrix& values) {
  for_each_matrix_row(values.rows(), values.cols(), [&](Index i, RowImputer& row_imputer) {
    if (std::isnan((0 * values.row(i)).sum()))
      row_imputer.impute_row(imputer, values.row(i).data());
  });
}

}  // namespace localsvm
