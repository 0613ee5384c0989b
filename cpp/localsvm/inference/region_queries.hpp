// Groups queries by region, so that a prediction reads each region's expansion once.
#pragma once

#include "localsvm/model/model.hpp"

namespace localsvm {

/// Some of the queries at which one region has a positive weight.
struct RegionQueryBatch {
  Index region;
  Expansion expansion;
  std::span<const Offset> entries;  ///< Their indices in `RegionWeights::weight`.
  const Panels& queries;
  Panels& scratch;

  Index size() const { return std::ssize(entries); }
};

enum class Batching {
  kBoundedWork,  ///< A region with many queries is split into several batches.
  kWholeRegions,
};

/// Calls `body` on all threads, with batches that together hold each entry of `weights` once.
void for_each_query_batch(const KernelExpansions& expansions, View<Matrix> centers,
                          View<Matrix> queries, const RegionWeights& weights, Batching batching,
                          const std::function<void(const RegionQueryBatch&)>& body);

/// From one row of `values` for each entry of `weights`, the weighted sum at each query.
Matrix compute_weighted_sums(const RegionWeights& weights, const Matrix& values);

}  // namespace localsvm
