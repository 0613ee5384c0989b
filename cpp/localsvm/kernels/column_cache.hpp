#pragma once

#include <vector>

#include "localsvm/kernels/kernel.hpp"
#include "localsvm/linalg/panels.hpp"

namespace localsvm {

/// Columns of a kernel matrix on a subset of its rows, in at most 512 MiB.
///
/// Columns stay in the order in which they were first needed, until the subset changes. The solver
/// sweeps through more columns than fit, and evicting the oldest would then never hit.
class ColumnCache {
 public:
  ColumnCache(View<Matrix> points, Kernel kernel, double bandwidth)
      : points_(points), kernel_(kernel), bandwidth_(bandwidth) {}

  /// Declares which points, ascending, will be requested. Clears the cache if it does not cover
  /// `targets`, or if it is full and could hold many more of their shorter columns.
  void set_targets(std::span<const Id> targets);

  bool covers(std::span<const Id> targets) const;

  /// sum_j coefficients[j] k(centers[j], target) for each target, over the terms that the cache
  /// holds or has capacity for. Those are removed from the two lists.
  Vector take_terms(std::vector<Id>& centers, std::vector<double>& coefficients,
                    std::span<const Id> targets);

  /// Sets `gram` as `compute_full_gram` would for the points at `indices`, if their columns fit in
  /// the cache.
  bool gather(std::span<const Id> indices, Matrix& gram);

 private:
  /// Computes the missing columns of `centers`, up to the capacity.
  void cache_columns(std::span<const Id> centers);
  View<Matrix> points_;
  Kernel kernel_;
  double bandwidth_;
  std::vector<Id> row_index_, slot_;  // For each point, its row and its column in the cache, or -1.
  Panels coordinates_;
  Matrix columns_;  // One row of this for each slot.
  Index column_count_ = 0;
};

}  // namespace localsvm
