#pragma once

#include <optional>

#include "localsvm/solvers/newton_step.hpp"

namespace localsvm {

/// Damped primal-dual active-set steps (Hintermüller, Ito and Kunisch 2002).
///
/// A step solves exactly for the free rows. Those that crossed a bound or a kink are then fixed
/// there, and fixed rows whose residuals violate optimality are freed. The damping starts at
/// `damping`, a curvature added to psi*, and decays. On Gram matrices this takes a few steps
/// whatever the conditioning, but it can cycle; the dual is then restored.
///
/// With `keep_fixed_rows`, the first step frees no row: u comes from a similar problem, and is more
/// informative than its residuals in this one.
NewtonResult run_active_set(const NewtonProblem& problem, double damping, bool keep_fixed_rows,
                            Index max_steps, const IsDone& is_done);

/// One such step, which stores its proposals in `step`. Returns the number of clamped rows.
std::optional<Index> take_active_set_step(NewtonStep& step, const Dual& dual, const Offsets& start,
                                          double damping, bool keep_fixed_rows);

}  // namespace localsvm
