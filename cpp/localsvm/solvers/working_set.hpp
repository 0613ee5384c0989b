#pragma once

#include <vector>

#include "localsvm/solvers/dual.hpp"

namespace localsvm {

/// Selects the decomposition's next working set.
class WorkingSetSelector {
 public:
  explicit WorkingSetSelector(const Dual& dual)
      : dual_(dual), violation_(dual.size()), states_(dual.size()), age_(dual.size(), 0) {}

  /// Computes the optimality violation of each row in `active`. Returns the number of free rows.
  Index update_violations(std::span<const Id> active);

  /// Up to `size` of the `active` rows, ascending: the newest free rows of the last set, without
  /// which consecutive sets would oscillate, and then large violators of both directions.
  const std::vector<Id>& select_rows(std::span<const Id> active, Index size);

  /// The mean violation of the rows that `select_rows` added, as a residual.
  double typical_violation() const { return typical_violation_; }

  /// Whether `row` is fixed by so wide a margin that it is unlikely to change again.
  bool is_shrinkable(Id row) const {
    return age_[row] == 0 && violation_[row] < -typical_violation_;
  }

 private:
  struct RowState {
    bool is_free, should_increase;
  };

  const Dual& dual_;
  Vector violation_;  // Negative for a fixed row, by its margin.
  std::vector<RowState> states_;
  std::vector<int> age_;  // Rounds in the working set.
  std::vector<Id> selected_;
  Index round_ = 0;
  double typical_violation_ = 0;
};

}  // namespace localsvm
