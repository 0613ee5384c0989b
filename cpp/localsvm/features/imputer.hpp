// Replaces a missing value by its conditional expectation given the rest of its row.
//
// A learned metric measures differences between correlated columns, so a column's median would move
// the row far from the data. The scores asinh((x - location) / scale) are modeled as jointly
// normal.
#pragma once

#include "localsvm/linalg/arrays.hpp"

namespace localsvm {

/// Wider tables have no covariance, since a row would cost columns^2. They get each column's mean.
constexpr Index kMaxCorrelatedColumns = 400;

struct Imputer {
  Vector location;
  Vector scale;            ///< Infinite for a column that carries no information.
  Vector mean, low, high;  ///< Of the scores.
  Matrix covariance;       ///< Of the scores, or empty.
  Matrix precision = {};   ///< `invert_covariance(covariance)`.
};

/// Throws unless `covariance` is positive definite.
Matrix invert_covariance(const Matrix& covariance);

/// Fits a sample of the rows at `row_indices`. `sparse_columns` may have few values in a uniform
/// sample, and `ignored_columns` are not used as predictors.
Imputer fit_imputer(View<Matrix> values, std::span<const Id> row_indices,
                    std::span<const Id> sparse_columns, std::span<const Id> ignored_columns);

/// Overwrites each NaN in `values`.
void impute_missing(const Imputer& imputer, Matrix& values);

}  // namespace localsvm
