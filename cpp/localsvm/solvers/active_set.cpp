#include "localsvm/solvers/active_set.hpp"

namespace localsvm {
namespace {

/// Factors on `damping` after a step that clamped some rows, and after one that clamped none.
constexpr double kDampingDecay = 0.3, kFastDampingDecay = 0.1;

}  // namespace

std::optional<Index> take_active_set_step(NewtonStep& step, const Dual& dual, const Offsets& start,
                                          double damping, bool keep_fixed_rows) {
  const Index rows = dual.size();
  const double q = std::max(damping - 2 * dual.loss.min_curvature(), 1e-4 * damping);
  Vector low = step.u, high = step.u;
  for (Index i = 0; i < rows; ++i) {
    const double r = dual.residual[i] - dual.intercept;
    const Piece up = dual.loss.get_piece(step.u[i], 1), down = dual.loss.get_piece(step.u[i], -1);
    const bool is_interior = up.slope == down.slope;
    const bool may_increase = is_interior || (!keep_fixed_rows && r > up.slope);
    const bool may_decrease = is_interior || (!keep_fixed_rows && r < down.slope);
    step.slope[i] = 0;
    if (!may_increase && !may_decrease) continue;
    if (may_increase) high[i] = up.end;
    if (may_decrease) low[i] = down.end;
    const Piece& piece = r > up.slope ? up : down;
    step.slope[i] = 1 / (piece.curvature + std::max(q, 1e-12 * dual.cost[i]));
    step.u[i] += step.slope[i] * (r - piece.slope);
  }
  step.sum_proposals();
  if (!step.solve()) return std::nullopt;
  step.advance(1);
  for (Index j = 0; j + 1 < start.size(); ++j) {
    for (Offset i = start[j]; i < start[j + 1]; ++i)
      step.u[i] -= step.slope[i] * step.residual_decrease()[j];
  }
  step.sum_proposals();
  step.match_proposals_to_beta();
  // With no free row, the sum constraint cannot have been enforced.
  if (dual.fit_intercept && step.sum_hessian_weights() == 0) return std::nullopt;
  Index clamped_count = 0;
  for (Index i = 0; i < rows; ++i) {
    const double u = std::clamp(step.u[i], low[i], high[i]);
    // The sum constraint often puts the last free row on a bound. Snapping to it keeps the result
    // independent of rounding.
    const double rounding_error = 1e-11 * std::abs(u);
    clamped_count += std::abs(u - step.u[i]) > rounding_error;
    step.u[i] = u - low[i] < rounding_error ? low[i] : high[i] - u < rounding_error ? high[i] : u;
  }
  return clamped_count;
}

NewtonResult run_active_set(const NewtonProblem& problem, double damping, bool keep_fixed_rows,
                            Index max_steps, const IsDone& is_done) {
  Dual& dual = problem.dual;
  const Dual start = dual;
  NewtonStep step(problem);
  Index steps = 0;
  while (steps < max_steps) {
    const auto clamped_count =
        take_active_set_step(step, dual, problem.start, damping, keep_fixed_rows && steps == 0);
    ++steps;
    if (!clamped_count) break;
    if (*clamped_count == 0) {
      dual.u = step.u;
      if (is_done()) return {steps, true};
    }
    damping *= *clamped_count == 0 ? kFastDampingDecay : kDampingDecay;
  }
  dual = start;
  return {steps, false};
}

}  // namespace localsvm
