#pragma once

#include "localsvm/solvers/dual.hpp"

namespace localsvm {

/// Sequential minimal optimization on a Gram matrix that is stored in full, one row for each row of
/// the problem, padded to whole packets.
///
/// Each step moves weight from one coefficient to another. The first is the maximal violator, and
/// the second has the largest predicted decrease of the objective (Fan, Chen and Lin 2005). Without
/// an intercept, a step may change a single coefficient. Stops once the gap is at most `target`.
NewtonResult run_smo(const Matrix& gram, Dual& dual, double target, Index max_steps);

}  // namespace localsvm
