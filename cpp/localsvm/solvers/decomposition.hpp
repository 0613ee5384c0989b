#pragma once

#include "localsvm/solvers/dual.hpp"
#include "localsvm/solvers/region_solver.hpp"

namespace localsvm {

/// Solves a dual problem of any size in bounded memory, one working set at a time.
///
/// A working set contains the maximal violators and the most recently free rows. SMO runs on its
/// Gram matrix, and Newton steps take over where SMO converges slowly. The other residuals are then
/// updated with kernel values computed in blocks on all threads, or cached if they are expensive.
/// Rows fixed at a bound by a wide margin are deactivated (shrinking) until the others have
/// converged.
///
/// Row i of the problem lies at `points.row(point_of_row[i])`, and rows at one point are adjacent.
SolverStatus solve_by_decomposition(const Matrix& points, std::span<const Id> point_of_row,
                                    const Hyperparameters& hyperparameters, const Vector& y,
                                    Dual& dual, double tolerance, Index max_iterations);

}  // namespace localsvm
