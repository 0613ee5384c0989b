#pragma once

#include "localsvm/features/encoder.hpp"
#include "localsvm/training/options.hpp"

namespace localsvm {

/// The caller's arrays, with one row each for every row of X.
struct TrainingInput {
  Shared<Matrix> values;  ///< In the encoding of `Schema`.
  Shared<Matrix> targets;
  Shared<Vector> weights;  ///< Finite, non-negative and not all zero.
  Shared<Ids> groups;      ///< Non-negative, or empty.
  /// For an ExternalPartition. A row of weight zero may have none.
  std::optional<RegionWeights> external_weights = {};
};

struct Dataset {
  Schema schema;
  Encoder encoder;
  Shared<Matrix> features;  ///< For every input row, which `rows.source` indexes.
  Rows rows;
  /// For every input row, its weights in a BoxPartition or an ExternalPartition.
  RegionWeights given_weights = {};
  /// For every input row, its fold in `encode_features`. Empty without categories.
  std::vector<Id> folds = {};
  Shared<Matrix> values = {};  ///< Those of `TrainingInput`.
};

/// The encoder is fitted to the canonical rows, so that order and repeats cannot change it.
Dataset make_dataset(Schema schema, const TrainingInput& input, const FitOptions& options);

}  // namespace localsvm
