#pragma once

#include "localsvm/solvers/active_set.hpp"
#include "localsvm/solvers/proximal.hpp"

namespace localsvm {

/// Newton steps on the free variables: the fast active-set method, then the globally convergent
/// proximal method if that fails. The last call of `is_done` sees the final point. Returns the
/// number of steps.
inline Index run_newton(const NewtonProblem& problem, double damping, bool is_warm, Index max_steps,
                        const IsDone& is_done) {
  // An active-set run with more steps than this is cycling.
  constexpr Index kMaxActiveSetSteps = 25;
  NewtonResult result{0, false};
  if (problem.dual.loss.is_piecewise()) {
    result =
        run_active_set(problem, damping, is_warm, std::min(kMaxActiveSetSteps, max_steps), is_done);
  }
  if (result.is_done || (result.steps > 0 && is_done())) return result.steps;
  return result.steps + run_proximal_newton(problem, damping, max_steps - result.steps, is_done);
}

}  // namespace localsvm
