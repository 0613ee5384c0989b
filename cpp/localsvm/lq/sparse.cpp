#include "localsvm/lq/sparse.hpp"

#include <utility>

#include "localsvm/lq/cells.hpp"

namespace localsvm {
namespace {

/// The size of a sample and of the candidate list, or three for each center if that is more.
constexpr Index kSampleSize = 1024;
/// The gradient is recomputed at all points when the candidates' gap reaches this value or, after a
/// full pass, this value times the cube of that pass's gap. The last passes then find few
/// violators.
constexpr double kFullPassGap = 0.03;
/// The gap stays large until the last few centers are found, long after the fit has converged. So
/// an approximate solve reports this multiple of a round's relative decrease as its gap, if that is
/// less.
constexpr double kGapPerDecrease = 10;
/// A distant lambda is approached in strides of this many levels, each solved to this gap.
constexpr double kStride = 1.5, kStrideGap = 0.3;
/// After this many rounds in which neither the objective nor the gap decreases, float64 precision
/// is exhausted.
constexpr int kMaxStalledRounds = 6;

}  // namespace

std::vector<Id> SparseMethod::update_gradient(const std::vector<Id>& indices) {
  const Vector residual = target_.values - design_.multiply(working_set_.scatter_coefficients());
  std::vector<Id> members = working_set_.centers, evaluated;
  std::ranges::sort(members);
  std::ranges::set_union(indices, members, std::back_inserter(evaluated));
  negative_gradient_(std::span(evaluated)) = design_.compute_negative_gradient(residual, evaluated);
  working_set_.negative_gradient = negative_gradient_(std::span(working_set_.centers));
  working_set_.error = residual.squaredNorm() + target_.constant;
  return evaluated;
}

std::vector<Id> SparseMethod::sample_points() {
  const Index parts =
      design_.size() / std::max(kSampleSize, 3 * std::ssize(working_set_.support()));
  std::vector<Id> points = make_index_range(design_.size());
  if (parts < 3) return points;
  const Index part = sample_count_++ % parts;
  std::erase_if(points, [&](Id j) { return compute_stratified_index(j, parts) != part; });
  return points;
}

std::vector<Id> SparseMethod::get_support_points() const {
  std::vector<Id> points = working_set_.support();
  for (Id& point : points) point = working_set_.centers[point];
  return points;
}

double LassoMethod::compute_max_log_lambda(bool is_approximate) {
  const Vector negative_gradients = design_.compute_negative_gradient(
      target_.values, is_approximate ? sample_points() : make_index_range(design_.size()));
  return std::log(negative_gradients.lpNorm<Eigen::Infinity>());
}

SolverStatus LassoMethod::solve(double log_lambda, const LqAccuracy& accuracy) {
  if (!log_lambda_) log_lambda_ = compute_max_log_lambda(true);
  const double stride = kStride * get_level_size(1);
  for (double stride_log_lambda = *log_lambda_ - stride;
       stride_log_lambda > log_lambda + stride / 4; stride_log_lambda -= stride) {
    const LqAccuracy stride_accuracy{kStrideGap, accuracy.max_iterations, true};
    if (!(run_to_tolerance(Penalty(1, stride_log_lambda), stride_accuracy).relative_gap <=
          stride_accuracy.tolerance))
      break;
  }
  log_lambda_ = log_lambda;
  return run_to_tolerance(Penalty(1, log_lambda), accuracy);
}

/// The dual point is the residual, scaled until no entry of the negative gradient exceeds lambda.
double LassoMethod::compute_relative_gap(const Penalty& penalty,
                                         std::span<const Id> evaluated) const {
  const double largest = negative_gradient_(evaluated).lpNorm<Eigen::Infinity>();
  const double scale = largest > penalty.lambda ? penalty.lambda / largest : 1;
  const double objective = working_set_.compute_objective(penalty);
  const double gap = (1 - scale) * (1 - scale) * (working_set_.error - target_.constant) +
                     (objective - working_set_.error) -
                     scale * working_set_.negative_gradient.dot(working_set_.a);
  return gap > 0 ? gap / objective : 0;
}

void LassoMethod::take_step(const Penalty& penalty, std::span<const Id> evaluated) {
  const Vector a = working_set_.scatter_coefficients();
  const std::vector<Id> centers = get_support_points();
  if (std::ssize(centers) > kMaxSupport) {
    throw TooLarge("The fit needs more than " + std::to_string(kMaxSupport) +
                   " centers, the limit for one model on " + std::to_string(design_.size()) +
                   " points. Increase regularization, set max_centers, or use LocalizedLqRegressor "
                   "with region_size='auto'.");
  }
  std::vector<Id> violators;
  std::ranges::copy_if(evaluated, std::back_inserter(violators), [&](Id j) {
    return a[j] == 0 && std::abs(negative_gradient_[j]) > penalty.lambda * (1 + 1e-11);
  });
  const std::vector<Id> entering = working_set_.add_centers(
      select_best_in_cells(
          design_.kernel().points(), centers, violators,
          [&](const CellMember& member) { return negative_gradient_[member.point]; },
          16 + std::ssize(centers) / 2),
      negative_gradient_);
  if (!working_set_.take_newton_step(penalty, entering, false))
    working_set_.sweep_coordinates(make_index_range(working_set_.size()), penalty);
}

SolverStatus LassoMethod::run_to_tolerance(const Penalty& penalty, const LqAccuracy& accuracy) {
  const Index size = design_.size();
  working_set_.is_approximate = accuracy.is_approximate;
  std::vector<Id> candidates = sample_points();
  double full_pass_gap = kFullPassGap;
  double last_objective = kInfinity, min_objective = kInfinity, min_gap = kInfinity;
  SolverStatus status;
  for (int stalled_rounds = 0;;) {
    const std::vector<Id> evaluated = update_gradient(candidates);
    const double gap = status.relative_gap = compute_relative_gap(penalty, evaluated);
    const double objective = working_set_.compute_objective(penalty);
    if (objective < min_objective * (1 - 1e-12) || gap < min_gap / 2) {
      stalled_rounds = 0, min_objective = objective, min_gap = gap;
    }
    const bool is_exhausted =
        status.iterations >= accuracy.max_iterations || stalled_rounds >= kMaxStalledRounds;
    const double relative_decrease = std::exchange(last_objective, objective) / objective - 1;
    const double distance = std::min(gap, kGapPerDecrease * relative_decrease);
    if (accuracy.is_approximate) {
      if (distance <= accuracy.tolerance || is_exhausted) return {status.iterations, distance};
    } else if (std::ssize(evaluated) == size) {
      if (gap <= accuracy.tolerance || is_exhausted) return status;
    } else if (gap <= accuracy.tolerance || distance <= full_pass_gap || is_exhausted) {
      candidates = make_index_range(size);
      continue;
    }

    take_step(penalty, evaluated);
    ++status.iterations, ++stalled_rounds;
    const Index count = std::max(kSampleSize, 3 * std::ssize(working_set_.support()));
    if (std::ssize(evaluated) == size && size >= 3 * count) {
      candidates = evaluated;
      std::ranges::nth_element(candidates, candidates.begin() + count, {}, [&](Id j) {
        return std::pair(-std::abs(negative_gradient_[j]), j);
      });
      candidates.resize(count);
      std::ranges::sort(candidates);
      full_pass_gap = kFullPassGap * gap * gap * gap;
    }
  }
}

}  // namespace localsvm
