#pragma once

#include "localsvm/linalg/arrays.hpp"

namespace localsvm {

/// The non-negative weights, of sum 1, whose average of the columns of `residuals` has the least
/// squared error under `point_weights`. A ridge pulls them toward equal weights, since each column
/// is optimistic by what its tuning has seen. A column but the first gets `min_weight` or else 0,
/// and one that is not finite gets 0.
Vector fit_stack_weights(const Matrix& residuals, const Vector& point_weights, double min_weight);

}  // namespace localsvm
