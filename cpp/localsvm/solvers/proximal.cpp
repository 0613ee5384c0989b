#include "localsvm/solvers/proximal.hpp"

#include <utility>

#include "localsvm/linalg/root.hpp"
#include "localsvm/solvers/active_set.hpp"

namespace localsvm {
namespace {

constexpr int kMaxStages = 30, kMaxStepsPerStage = 500;
constexpr double kDampingDecay = 0.15;
/// A stage is solved when beta and the proposals differ by this fraction. For a loss without kinks,
/// the first stages use the coarse tolerance, and often reach the solver's tolerance.
constexpr double kMismatchTolerance = 1e-4, kCoarseMismatchTolerance = 1e-2;
constexpr int kCoarseStages = 3;

class ProximalSolver {
 public:
  ProximalSolver(const NewtonProblem& problem, double damping)
      : start_(problem.start), dual_(problem.dual), step_(problem) {
    // For a loss without kinks, one undamped step is a far better start than the line search's.
    if (!dual_.loss.is_piecewise() && take_active_set_step(step_, dual_, start_, damping, true))
      dual_.u = step_.u;
  }

  /// Returns the number of steps.
  Index run_stage(double smoothing_width, double mismatch_tolerance, Index max_steps) {
    const double last_q = q_;
    q_ = std::max({smoothing_width - 2 * dual_.loss.min_curvature(), 1e-4 * smoothing_width,
                   1e-11 * dual_.cost.maxCoeff()});
    // A smaller `smoothing_width` would fix most rows spuriously, so the first step keeps the free
    // rows of the last stage.
    bool is_extrapolated = last_q > q_;
    if (is_extrapolated) {
      step_.slope =
          step_.slope.array() / (1 - (last_q - q_) * step_.slope.array()).max(q_ / last_q);
      step_.u += step_.slope.cwiseProduct(last_proximal_term_);
      step_.sum_proposals();
    } else {
      compute_proposals(0, 0);
    }
    Index steps = 0;
    bool is_solved = false;
    while (!is_solved && steps < max_steps) {
      if (step_.sum_hessian_weights() == 0) optimize_intercept();
      ++steps;
      if (!step_.solve()) break;
      if (is_extrapolated) compute_proposals(0, 0);
      const double at_zero = step_.compute_slope(0);
      if (std::exchange(is_extrapolated, false) && !(at_zero < 0)) continue;
      is_solved = !(at_zero < 0);
      if (is_solved) break;
      const auto compute_slope = [&](double length) {
        return compute_proposals(length, 0), step_.compute_slope(length);
      };
      const double at_one = compute_slope(1), tolerance = -at_zero / 20;
      const double length =
          at_one <= tolerance ? 1 : find_root(compute_slope, 0, at_zero, 1, at_one, tolerance);
      step_.advance(length);
      is_solved = length == 1 && step_.compute_mismatch() <= mismatch_tolerance;
    }
    if (!(is_solved && project_proposals())) {
      compute_proposals(0, 0);
      optimize_intercept();
    }
    last_proximal_term_ = q_ * (step_.u - dual_.u);
    step_.accept_proposals();
    return steps;
  }

 private:
  /// The coordinate steps at `length` along the Newton step, with the intercept shifted.
  void compute_proposals(double length, double shift) {
    for (Index j = 0; j + 1 < start_.size(); ++j) {
      const double offset =
          dual_.intercept + shift + (length != 0 ? length * step_.residual_decrease()[j] : 0);
      for (Offset i = start_[j]; i < start_[j + 1]; ++i) {
        const Step step = dual_.loss.step(dual_.residual[i] - offset + q_ * dual_.u[i], q_);
        step_.u[i] = step.u;
        step_.slope[i] = step.slope;
      }
    }
    step_.sum_proposals();
  }

  /// Minimizes over the intercept alone, after which the proposals satisfy the sum constraint.
  void optimize_intercept() {
    const double deficit = step_.compute_sum_deficit(),
                 tolerance = 1e-14 * dual_.cost.dot(step_.u.cwiseAbs());
    if (!dual_.fit_intercept || std::abs(deficit) <= tolerance) return;
    const double direction = deficit < 0 ? 1 : -1;
    const auto compute_deficit_at = [&](double distance) {
      return compute_proposals(0, direction * distance), direction * step_.compute_sum_deficit();
    };
    double low = 0, at_low = -std::abs(deficit);
    double high = std::min(1.1 * std::abs(deficit) / step_.sum_hessian_weights(), 1.0),
           at_high = compute_deficit_at(high);
    for (int doublings = 0; at_high < -tolerance && doublings < 500; ++doublings) {
      low = high, at_low = at_high;
      at_high = compute_deficit_at(high *= 4);
    }
    if (at_high > tolerance)
      high = find_root(compute_deficit_at, low, at_low, high, at_high, tolerance);
    dual_.intercept += direction * high;
  }

  /// Moves the proposals toward beta within their pieces, and distributes the remaining sum
  /// deficit. The Gram matrix would amplify any mismatch. Returns whether the sum constraint holds.
  bool project_proposals() {
    const Vector proposed = step_.u;
    const auto clamp_to_pieces = [&] {
      for (Index i = 0; i < proposed.size(); ++i) {
        const double u = std::clamp(step_.u[i], dual_.loss.get_piece(proposed[i], -1).end,
                                    dual_.loss.get_piece(proposed[i], 1).end);
        if (u != step_.u[i]) step_.slope[i] = 0;
        step_.u[i] = u;
      }
      step_.sum_proposals();
    };
    step_.match_proposals_to_beta();
    clamp_to_pieces();
    for (int pass = 0; pass < 3; ++pass) {
      const double deficit = dual_.fit_intercept ? step_.compute_sum_deficit() : 0;
      if (std::abs(deficit) <= 1e-14 * dual_.cost.dot(step_.u.cwiseAbs())) return true;
      if (step_.sum_hessian_weights() == 0) break;
      step_.u += step_.slope * (deficit / step_.sum_hessian_weights());
      clamp_to_pieces();
    }
    return false;
  }

  const Offsets& start_;
  Dual& dual_;
  NewtonStep step_;
  double q_ = 0;
  Vector last_proximal_term_;  // What the last stage's proximal term added to each residual.
};

}  // namespace

Index run_proximal_newton(const NewtonProblem& problem, double damping, Index max_steps,
                          const IsDone& is_done) {
  Dual& dual = problem.dual;
  Dual best = dual;
  double min_gap = dual.compute_gap();
  // A damping that is small relative to the costs makes the first line searches take tiny steps.
  if (dual.loss.is_piecewise()) damping = std::max(damping, 1e-3 * dual.cost.mean());
  ProximalSolver solver(problem, damping);
  Index steps = 0;
  for (int stage = 0; stage < kMaxStages && steps < max_steps; ++stage, damping *= kDampingDecay) {
    const bool is_coarse = stage < kCoarseStages && !dual.loss.is_piecewise();
    steps += solver.run_stage(damping, is_coarse ? kCoarseMismatchTolerance : kMismatchTolerance,
                              std::min<Index>(kMaxStepsPerStage, max_steps - steps));
    if (is_done()) return steps;
    if (const double gap = dual.compute_gap(); gap < min_gap) min_gap = gap, best = dual;
  }
  dual = best;
  is_done();
  return steps;
}

}  // namespace localsvm
