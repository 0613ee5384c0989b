#pragma once

#include "localsvm/io/document.hpp"

namespace localsvm {

/// What format 1 kept in the estimator's attributes, beside its model.
struct Format1Attributes {
  std::vector<std::string> column_names, output_names;  ///< Either may be empty.
  std::vector<double> rises;                            ///< Of a classifier.
  std::vector<Id> level_columns;                        ///< Of a quantile regressor.
  Id median_column;
  bool has_squared_loss;  ///< The manifest of a sharded model does not show it.
};

/// Reads a model of format 1, whose record is the JSON text `document.header`. With `is_shard`, its
/// router is ignored. The result has passed `validate_model`.
Model migrate_format_1(const Document& document, const Format1Attributes& attributes,
                       bool is_shard);

}  // namespace localsvm
