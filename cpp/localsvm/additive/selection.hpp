// Chooses the columns and the pairs of columns that get a term, by chi-square scores of their
// cells.
#pragma once

#include "localsvm/additive/design.hpp"

namespace localsvm {

/// The at most `max_count` bases whose cells explain most of the targets, ascending.
std::vector<Id> select_columns(std::span<const ColumnBasis> bases, const AdditivePoints& points,
                               Index max_count);

/// The at most `max_count` pairs of bases whose joint cells explain most of `residuals`, if that is
/// more than chance would.
std::vector<std::array<Id, 2>> select_pairs(std::span<const ColumnBasis> bases,
                                            const AdditivePoints& points, const Vector& residuals,
                                            Index max_count);

}  // namespace localsvm
