// Encodes the levels of a category as features.
#pragma once

#include "localsvm/data/rows.hpp"

namespace localsvm {

/// A feature computed from y is out of fold for the training rows. The fold index kFoldCount leaves
/// out nothing, and is for new rows.
constexpr Id kFoldCount = 5;

struct CategoryEncoding {
  Id column;
  /// (levels + 1) x features, with unseen levels last. The table for new rows is the last one, and
  /// follows one for each fold if the encoding depends on y and is still used in training.
  std::vector<Shared<Matrix>> tables;

  Index feature_count() const { return tables[0].cols(); }
};

/// For each canonical row, the fold that is left out when it is encoded.
std::vector<Id> assign_folds(const Rows& rows);

/// Encodes few levels as one-hot features, and many by their mean targets. `codes` has the level of
/// each point of `rows`.
std::vector<Shared<Matrix>> fit_level_tables(std::span<const Id> codes, Index level_count,
                                             const Rows& rows);

}  // namespace localsvm
