// Converts a table's values to the features on which distances are measured.
#pragma once

#include "localsvm/data/schema.hpp"
#include "localsvm/features/categories.hpp"
#include "localsvm/features/imputer.hpp"

namespace localsvm {

/// The sine and the cosine of a date column's local time.
struct PeriodicFeature {
  Id column;
  double period;  ///< In seconds.
};

/// The features are those of the members after `imputer`, in order.
struct Encoder {
  Imputer imputer;
  std::vector<Id> numeric_columns;  ///< All but categories and `lonlat`, unchanged.
  std::vector<Id> lonlat;           ///< Empty, or two columns that give three features in km.
  std::vector<CategoryEncoding> categories;
  std::vector<PeriodicFeature> periodic_features;
  std::vector<Id> missing_indicator_columns;

  Index count_features() const;
  /// For each feature, the columns that it is computed from.
  std::vector<std::vector<Id>> list_source_columns() const;
};

/// Periodic features and missing indicators are added only with `adds_features`, for a metric that
/// can learn to ignore them. `rows` are the canonical rows of `values`.
Encoder fit_encoder(const Schema& schema, View<Matrix> values, const Rows& rows,
                    const std::vector<Id>& lonlat, bool adds_features);

/// `encoder` without the tables that only training rows use.
Encoder drop_fold_tables(Encoder encoder);

/// `values` with missing values imputed, missing categories coded and empty columns zeroed.
Matrix complete_values(const Schema& schema, const Encoder& encoder, View<Matrix> values);

/// Validates `values` and returns their features, which may be `values` itself. Training rows give
/// their `folds`, so that a row's own target does not enter its features.
Shared<Matrix> encode_features(const Schema& schema, const Encoder& encoder,
                               const Shared<Matrix>& values, std::span<const Id> folds = {});

/// Converts gradients by the features, as (rows x outputs) x features, to gradients by the columns.
/// They are NaN for dates and categories, and in a row with a missing value.
Matrix backpropagate_encoder(const Schema& schema, const Encoder& encoder, View<Matrix> values,
                             const Matrix& gradients);

}  // namespace localsvm
