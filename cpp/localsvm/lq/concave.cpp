#include "localsvm/lq/concave.hpp"

#include <utility>

#include "localsvm/lq/cells.hpp"
#include "localsvm/lq/exchange.hpp"

namespace localsvm {
namespace {

/// The lasso path exceeds float64 precision after this many levels.
constexpr Index kMaxStarts = 30;
/// Exchanges end after this many rounds, or when three rounds decrease the objective by less than
/// `kMinRelativeDecrease`.
constexpr Index kMaxRounds = 12, kApproximateRounds = 3;
constexpr double kMinRelativeDecrease = 1e-3;

}  // namespace

double ConcaveMethod::compute_max_log_lambda(bool is_approximate) {
  const std::vector<Id> indices =
      is_approximate ? sample_points() : make_index_range(design_.size());
  const Vector negative_gradients = design_.compute_negative_gradient(target_.values, indices),
               norms = design_.compute_squared_norms(indices);
  double maximum = -kInfinity;
  for (Index k = 0; k < negative_gradients.size(); ++k) {
    if (norms[k] > 0)
      maximum = std::max(maximum, Penalty::compute_log_threshold_lambda(
                                      q_, negative_gradients[k] / (2 * norms[k]), norms[k]));
  }
  return maximum;
}

void ConcaveMethod::start_from_lasso(const Penalty& penalty, const LqAccuracy& accuracy) {
  Index level = 0;
  for (;; ++level) {
    if (level == std::ssize(starts_)) {
      Start start{(level == 0 ? lasso_.compute_max_log_lambda(true) : starts_.back().log_lambda) -
                      get_level_size(1),
                  0,
                  {},
                  {}};
      lasso_.solve(start.log_lambda, accuracy.to_approximate());
      const Vector a = lasso_.coefficients();
      start.centers = find_nonzeros(a);
      start.a = a(std::span(start.centers));
      start.log_typical_magnitude = std::log(start.a.squaredNorm() / start.a.lpNorm<1>());
      starts_.push_back(std::move(start));
    }
    const Start& start = starts_[level];
    // At this negative gradient, a coefficient of that magnitude lowers the error by exactly its
    // penalty.
    const double log_slope = penalty.log_lambda + (q_ - 1) * start.log_typical_magnitude;
    if (!(start.log_lambda > log_slope) || level == kMaxStarts) break;
  }
  const Start& start = starts_[level];
  const std::vector<Id> slots =
      working_set_.add_centers(start.centers, Vector::Zero(design_.size()));
  working_set_.a.setZero();
  working_set_.a(std::span(slots)) = start.a;
  update_gradient({});
}

/// Stops when no coordinate step on the support changes the fit by more than `change_tolerance`.
void ConcaveMethod::optimize_support(const Penalty& penalty, double change_tolerance,
                                     int max_steps) {
  for (int step = 0; step < max_steps; ++step) {
    if (!working_set_.take_newton_step(penalty, {}, true))
      working_set_.take_newton_step(penalty, {}, false);
    if (working_set_.sweep_coordinates(working_set_.support(), penalty) <= change_tolerance) return;
  }
}

/// For each center, a nearby point toward which its negative gradient increases. Depending on
/// `round`, it is at a medium distance, anywhere in the center's cell, or close.
std::vector<Id> ConcaveMethod::find_exchange_candidates(Index round) {
  std::vector<Id> indices = update_gradient(sample_points());
  const Vector a = working_set_.scatter_coefficients();
  std::erase_if(indices, [&](Id j) { return a[j] != 0; });
  const auto score = [&](const CellMember& member) {
    if (round % 3 == 1 || member.center < 0) return std::abs(negative_gradient_[member.point]);
    const double increase =
        (negative_gradient_[member.point] - negative_gradient_[member.center]) * a[member.center];
    const double distance =
        std::sqrt(member.squared_distance) / design_.kernel().bandwidth() + 1e-9;
    return std::max(increase, 0.0) / (round % 3 == 0 ? std::sqrt(distance) : distance);
  };
  return select_best_in_cells(design_.kernel().points(), get_support_points(), indices, score,
                              design_.size());
}

SolverStatus ConcaveMethod::solve(double log_lambda, const LqAccuracy& accuracy) {
  const Penalty penalty(q_, log_lambda);
  const double size = target_.values.norm(), change_tolerance = accuracy.tolerance * size / 4;
  if (size == 0) return {};
  start_from_lasso(penalty, accuracy);
  SolverStatus status;
  std::vector<double> objectives;
  const Index rounds =
      std::min(accuracy.is_approximate ? kApproximateRounds : kMaxRounds, accuracy.max_iterations);
  for (; status.iterations < rounds; ++status.iterations) {
    optimize_support(penalty, 1e-6 * size, 2);
    objectives.push_back(working_set_.compute_objective(penalty));
    if (objectives.size() > 3 &&
        objectives.back() >= (1 - kMinRelativeDecrease) * objectives.end()[-4])
      break;
    const std::vector<Id> candidates = find_exchange_candidates(status.iterations);
    exchange_centers(working_set_, penalty,
                     working_set_.add_centers(candidates, negative_gradient_));
  }

  for (double last = kInfinity;; ++status.iterations) {
    optimize_support(penalty, change_tolerance, 20);
    const std::vector<Id> evaluated = update_gradient(
        accuracy.is_approximate ? sample_points() : make_index_range(design_.size()));
    const Vector a = working_set_.scatter_coefficients(),
                 norms = design_.compute_squared_norms(evaluated);
    Vector changes = Vector::Zero(a.size());
    std::vector<Id> violators;
    for (Index k = 0; k < norms.size(); ++k) {
      const Id j = evaluated[k];
      if (!(norms[k] > 0)) continue;
      changes[j] = (penalty.prox(a[j] + negative_gradient_[j] / (2 * norms[k]), norms[k]) - a[j]) *
                   std::sqrt(norms[k]);
      if (a[j] == 0 && changes[j] != 0) violators.push_back(j);
    }
    status.relative_gap = changes.lpNorm<Eigen::Infinity>() / size;
    const double objective = working_set_.compute_objective(penalty);
    if (status.relative_gap <= accuracy.tolerance || status.iterations >= accuracy.max_iterations ||
        !(objective < std::exchange(last, objective))) {
      return status;
    }
    const std::vector<Id> entering = select_best_in_cells(
        design_.kernel().points(), get_support_points(), violators,
        [&](const CellMember& member) { return changes[member.point]; }, a.size());
    working_set_.sweep_coordinates(working_set_.add_centers(entering, negative_gradient_), penalty);
  }
}

}  // namespace localsvm
