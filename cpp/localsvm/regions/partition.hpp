// The kinds of fitted regions, and Köhler's conditions on the weights of given ones.
#pragma once

#include <variant>

#include "localsvm/regions/weights.hpp"

namespace localsvm {

/// Closed boxes in the units of X, as regions x columns. Overlapping boxes have equal weights.
struct BoxPartition {
  Shared<Matrix> lower, upper;

  Index region_count() const { return lower.rows(); }
};

/// Regions whose weights the caller passes with the rows.
struct ExternalPartition {
  Index count;

  Index region_count() const { return count; }
};

using Partition = std::variant<TreePartition, BoxPartition, ExternalPartition>;

inline Index count_regions(const Partition& partition) {
  return std::visit([](const auto& kind) { return kind.region_count(); }, partition);
}

/// The weights at rows of X without missing values. Checks R1 and R2; an error names row i as
/// `get_row_number(i)`.
RegionWeights compute_box_weights(const BoxPartition& boxes, View<Matrix> values, Index max_overlap,
                                  const std::function<Index(Index)>& get_row_number);

/// Checks R1, R2, W1 and W2 to a tolerance, and returns weights that sum to 1 in each row.
RegionWeights normalize_given_weights(const RegionWeights& weights, Index max_overlap,
                                      const std::function<Index(Index)>& get_row_number);

}  // namespace localsvm
