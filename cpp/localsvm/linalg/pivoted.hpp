#pragma once

#include <functional>
#include <optional>

#include "localsvm/linalg/arrays.hpp"

namespace localsvm {

/// Z with few rows and Z'Z = M, for a semidefinite M with a unit diagonal, to within `tolerance` in
/// every entry. Returns nullopt beyond `max_rank` rows.
///
/// This is Cholesky's method with pivots chosen in blocks. It requests from `get_rows` little more
/// of M than the pivots' rows, and ignores their columns past `size`.
std::optional<Matrix> compute_pivoted_cholesky(
    Index size, const std::function<Matrix(std::span<const Id>)>& get_rows, double tolerance,
    Index max_rank);

}  // namespace localsvm
