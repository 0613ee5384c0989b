#pragma once

#include "localsvm/solvers/newton_step.hpp"

namespace localsvm {

/// Newton's method with a line search, which converges for every loss.
///
/// A stage adds q/2 sum_i C_i (u_i - u0_i)^2 to the dual, around its last solution u0. That smooths
/// the loss's kinks over an interval of residuals, so the primal is smooth, and its slopes are the
/// loss's coordinate steps. The interval shrinks from stage to stage. This is the semismooth Newton
/// augmented Lagrangian method (Li, Sun and Toh 2018). Returns the number of steps.
Index run_proximal_newton(const NewtonProblem& problem, double damping, Index max_steps,
                          const IsDone& is_done);

}  // namespace localsvm
