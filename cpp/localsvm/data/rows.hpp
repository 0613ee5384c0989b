#pragma once

#include "localsvm/linalg/arrays.hpp"

namespace localsvm {

/// A point with at least this many rows is a level of a discrete design: new rows will lie at that
/// same point, so validation leaves out its rows one at a time.
constexpr Index kRowsOfALevel = 8;

/// Training rows in a canonical form, which their order and their repeats cannot change.
///
/// A point is a distinct x, and has one kernel column. It holds one row for each distinct
/// (group, y) that occurs there, with the sum of their weights. Points are ordered by x, and a
/// point's rows by (group, y).
struct Rows {
  Shared<Ids> source;      ///< For each point, the index of the first input row with its x.
  Shared<Offsets> start;   ///< Point i holds the rows [start[i], start[i + 1]).
  Shared<Matrix> targets;  ///< rows x outputs
  Shared<Vector> weights;  ///< Positive.
  Shared<Ids> groups;      ///< Empty if the rows have no groups.

  Index point_count() const { return source.size(); }
  Index row_count() const { return weights.size(); }
  Index output_count() const { return targets.cols(); }
  Index count_rows_at(Index point) const { return start[point + 1] - start[point]; }
};

/// Drops the rows of weight zero, sorts the others and merges those that are equal. `x` may hold
/// NaN.
Rows make_canonical_rows(View<Matrix> x, View<Matrix> y, View<Vector> weights, View<Ids> groups);

Rows select_points(const Rows& rows, std::span<const Id> points);

/// Calls `body(point, row)` for each row, in order.
template <class Body>
void for_each_row(const Rows& rows, Body body) {
  for (Id point = 0; point < rows.point_count(); ++point) {
    for (Offset row = rows.start[point]; row < rows.start[point + 1]; ++row) body(point, row);
  }
}

/// Each point's share of the total weight.
Vector compute_point_shares(const Rows& rows);

/// Expands points x columns to rows x columns.
Matrix repeat_for_rows(const Rows& rows, View<Matrix> by_point);

}  // namespace localsvm
