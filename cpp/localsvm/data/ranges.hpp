#pragma once

#include "localsvm/linalg/arrays.hpp"

namespace localsvm {

/// A selection of rows of a compressed sparse row layout.
class RangeSelection {
 public:
  /// Selected row i has the entries [begins[rows[i]], ends[rows[i]]) of the original layout.
  RangeSelection(const Offset* begins, const Offset* ends, std::span<const Id> rows)
      : begins_(std::ssize(rows)), start_(Offsets::Zero(std::ssize(rows) + 1)) {
    for (Index i = 0; i < begins_.size(); ++i) {
      begins_[i] = begins[rows[i]];
      start_[i + 1] = start_[i] + ends[rows[i]] - begins_[i];
    }
  }
  RangeSelection(View<Offsets> start, std::span<const Id> rows)
      : RangeSelection(start.data(), start.data() + 1, rows) {}

  /// The row offsets of the selection.
  Offsets start() const { return start_; }

  /// The selected entries of an array that has one row for each entry of the original layout.
  template <class Array>
  Array::PlainObject take(const Array& entries) const {
    const Index width = entries.cols();
    typename Array::PlainObject taken(start_[begins_.size()], width);
    for (Index i = 0; i < begins_.size(); ++i) {
      std::copy_n(entries.data() + begins_[i] * width, (start_[i + 1] - start_[i]) * width,
                  taken.data() + start_[i] * width);
    }
    return taken;
  }

 private:
  Offsets begins_, start_;
};

}  // namespace localsvm
