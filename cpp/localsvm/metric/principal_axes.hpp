#pragma once

#include "localsvm/linalg/arrays.hpp"

namespace localsvm {

/// The principal axes of the points as rows, longest first. The shortest are left out while their
/// variances sum to less than `negligible_variance`; one axis always stays.
Matrix compute_principal_axes(const Matrix& points, double negligible_variance);

}  // namespace localsvm
