// The one prediction routine, and its three steps, between which a sharded model moves its rows.
#pragma once

#include "localsvm/model/model.hpp"

namespace localsvm {

enum class Output {
  kPrediction,     ///< The outputs, the median of a quantile model, or the index of a class.
  kScores,         ///< The values before the link.
  kProbabilities,  ///< One for each class.
  kQuantiles,      ///< One for each level.
  kDeviation,      ///< The predictive standard deviation of each output.
};

/// Rows of X, in the encoding of `Schema`.
struct Queries {
  View<Matrix> values;
  /// The weights at these rows, if the model has an ExternalPartition.
  std::optional<RegionWeights> external_weights = {};
  Index first_row_number = 0;  ///< For error messages.
};

/// The columns that `output` has. Throws if `model` does not provide it.
Index count_output_columns(const Model& model, Output output);

/// Writes rows x `count_output_columns` results. Scratch memory does not grow with the rows.
void predict_batch(const Model& model, const Queries& queries, Output output,
                   Eigen::Ref<Matrix> results);

/// The gradient of kPrediction by the columns, or of kScores for a classifier, as
/// (rows x outputs) x columns.
Matrix predict_gradients(const Model& model, const Queries& queries);

struct RoutedRows {
  Shared<Matrix> points;
  RegionWeights weights;
};

/// Step 1: the points and the region weights of a component. `folds` are as in `encode_features`.
RoutedRows route_rows(const Model& model, const LocalizedModel& function, const Queries& queries,
                      std::span<const Id> folds = {});

/// Step 2: a component's share of `output`, which is linear in the weights.
Matrix evaluate_component(const Component& component, const RoutedRows& rows, Output output);

/// Step 3: `output` from the sum of the components' shares.
void combine_scores(const Model& model, Matrix shares, Output output, Eigen::Ref<Matrix> results);

}  // namespace localsvm
