#include "localsvm/lq/smooth.hpp"

#include "localsvm/kernels/gram.hpp"
#include "localsvm/linalg/products.hpp"
#include "localsvm/linalg/root.hpp"

namespace localsvm {
namespace {

/// Newton's method is fast while q and its conjugate q / (q - 1) are at most this. Beyond it, each
/// stage multiplies the larger of the two by `kGrowth`.
constexpr double kFirstPower = 4, kGrowth = 3;
/// Levels between the lambdas of a solve that failed directly.
constexpr double kStride = 3;
/// After this many steps with almost no decrease of the gap, float64 precision is exhausted.
constexpr int kMaxStalledSteps = 25;

/// The minimum of a convex function along a step, from its slope.
template <class Slope>
double search_step_length(Slope compute_slope) {
  const double at_zero = compute_slope(0), tolerance = -at_zero / 100;
  if (!(at_zero < 0)) return 0;
  double low = 0, at_low = at_zero, high = 1, at_high = compute_slope(1);
  for (; at_high < -tolerance && high < 1e3; at_high = compute_slope(high *= 2))
    low = high, at_low = at_high;
  return at_high <= tolerance ? high
                              : find_root(compute_slope, low, at_low, high, at_high, tolerance);
}

}  // namespace

SmoothMethod::SmoothMethod(const Matrix& design, LqTarget target, double q)
    : design_(design), target_(std::move(target)), q_(q), a_(Vector::Zero(design.cols())) {}

Vector SmoothMethod::multiply_design_transposed(const Vector& u) const {
  Vector product = Vector::Zero(design_.cols());
  add_columns(design_, u, product);
  return product;
}

Vector SmoothMethod::compute_residual() const {
  return target_.values - multiply_vector(design_, a_);
}

/// The squared error of the fit that the rounding of the design may cause.
double SmoothMethod::estimate_rounding_error() const { return std::pow(3e-15 * a_.lpNorm<1>(), 2); }

/// For a large lambda, a is a multiple of one direction. This lambda gives a quarter of the optimal
/// multiple.
double SmoothMethod::compute_max_log_lambda(bool) {
  const Vector negative_gradients = multiply_design_transposed(2 * target_.values);
  const double largest = negative_gradients.lpNorm<Eigen::Infinity>();
  if (!(largest > 0)) return -kInfinity;
  const Vector direction =
      Penalty(q_, -std::log(q_)).invert_derivatives(negative_gradients / largest);
  const double best =
      negative_gradients.dot(direction) / (2 * multiply_vector(design_, direction).squaredNorm());
  return std::log(largest / q_) - (q_ - 1) * std::log(best / 4);
}

/// The penalty of another q with the same slope where the current solution is largest.
Penalty SmoothMethod::make_matching_penalty(const Penalty& penalty, double q) const {
  const double log_rate = penalty.log_lambda + std::log(penalty.q);
  const double log_size = q_ < 2 ? std::log(a_.lpNorm<Eigen::Infinity>())
                                 : (std::log(z_.lpNorm<Eigen::Infinity>()) - log_rate) / (q_ - 1);
  return {q, log_rate - std::log(q) + (penalty.q - q) * log_size};
}

/// Makes the last problem's solution a start for this one.
void SmoothMethod::warm_start(const Penalty& penalty) {
  if (q_ > 2) return sweep_coordinates(penalty);
  const double scale =
      penalty.compute_derivatives(a_).lpNorm<Eigen::Infinity>() / z_.lpNorm<Eigen::Infinity>();
  if (scale > 0 && std::isfinite(scale)) u_ *= scale, z_ *= scale;
  a_ = penalty.invert_derivatives(z_);
}

/// Coordinate descent, once over all coefficients.
void SmoothMethod::sweep_coordinates(const Penalty& penalty) {
  constexpr Index kColumns = 8;  // One cache line.
  Vector residual = compute_residual();
  for (Index first = 0; first < a_.size(); first += kColumns) {
    poll_cancellation();
    const Eigen::MatrixXd columns =
        design_.middleCols(first, std::min(kColumns, a_.size() - first));
    for (Index k = 0; k < columns.cols(); ++k) {
      const double curvature = columns.col(k).squaredNorm(), old = a_[first + k];
      if (!(curvature > 0)) continue;
      a_[first + k] = penalty.prox(old + columns.col(k).dot(residual) / curvature, curvature);
      residual -= (a_[first + k] - old) * columns.col(k);
    }
  }
}

/// g(a) = a g'(a) / q, and its conjugate is (1 - 1 / q) z a(z).
double SmoothMethod::compute_relative_gap(const Penalty& penalty) const {
  const Vector residual = compute_residual();
  const double cost = a_.dot(q_ > 2 ? penalty.compute_derivatives(a_) : z_) / penalty.q;
  double gap = (residual - u_ / 2).squaredNorm() + estimate_rounding_error();
  if (q_ > 2)
    gap += cost + (1 - 1 / penalty.q) * z_.dot(penalty.invert_derivatives(z_)) - a_.dot(z_);
  return gap <= 0 ? 0 : gap / (residual.squaredNorm() + target_.constant + cost);
}

bool SmoothMethod::factor(const Vector& inverse_curvatures) {
  constexpr Index kRowsPerTask = 96;
  const Index rank = design_.rows();
  if (q_ != 2 || outer_product_.rows() == 0) {
    outer_product_.resize_lower(rank);
    const Index tasks = ceil_div(rank, kRowsPerTask);
    parallel_for(tasks, [&](Index task) {
      const Index begin = (tasks - 1 - task) * kRowsPerTask,
                  end = std::min(rank, begin + kRowsPerTask);
      Matrix scaled = design_.middleRows(begin, end - begin);
      if (q_ != 2) scaled *= inverse_curvatures.asDiagonal();
      const Matrix products = multiply_transposed(design_.topRows(end), scaled);
      for (Index top = begin; top < end; top += kPanelRows) {
        const Index rows = std::min(kPanelRows, end - top);
        for (Index j = 0; j < top + kPanelRows; ++j) {
          outer_product_.strip(top, j).setZero();
          if (j < end) std::copy_n(&products(j, top - begin), rows, outer_product_.at(top, j));
        }
      }
    });
  }
  for (double jitter = 1e-15; jitter < 1e-6; jitter *= 100) {
    Panels& system = cholesky_.matrix(rank);
    for (Index top = 0; top < rank; top += kPanelRows) {
      const Index entries = (top + kPanelRows) * kPanelRows;
      Eigen::Map<Vector>(system.at(top, 0), entries) =
          (q_ == 2 ? inverse_curvatures[0] : 1) * View<Vector>(outer_product_.at(top, 0), entries);
    }
    for (Index k = 0; k < rank; ++k) system(k, k) += 0.5 + jitter * system(k, k);
    if (cholesky_.factor(0.25)) return true;
  }
  return false;
}

bool SmoothMethod::take_newton_step(const Penalty& penalty) {
  const Vector residual = compute_residual();
  Vector du = residual - u_ / 2, inverse_curvatures, slack;
  if (q_ == 2) {
    inverse_curvatures.setConstant(1, 0.5 / penalty.lambda);
  } else if (q_ < 2) {
    inverse_curvatures = (z_.array() != 0).select(a_.array() / ((penalty.q - 1) * z_.array()), 0);
  } else {
    // The tangent is far too flat near zero and too steep far out. The secant to the coefficient
    // whose derivative is z avoids both, and converges to the tangent.
    const Eigen::ArrayXd derivatives = penalty.compute_derivatives(a_),
                         target_coefficients = penalty.invert_derivatives(z_);
    slack = z_.array() - derivatives;
    inverse_curvatures = (slack.array().abs() > 1e-6 * derivatives.abs())
                             .select((target_coefficients - a_.array()) / slack.array(),
                                     a_.array() / ((penalty.q - 1) * derivatives));
    inverse_curvatures = inverse_curvatures.array().isFinite().select(inverse_curvatures, 0);
    du -= multiply_vector(design_, inverse_curvatures.cwiseProduct(slack));
  }
  if (!factor(inverse_curvatures)) return false;
  cholesky_.solve(du);
  const Vector dz = multiply_design_transposed(du);

  if (q_ > 2) {
    const Vector da = inverse_curvatures.cwiseProduct(slack + dz),
                 change = multiply_vector(design_, da);
    const double length = search_step_length([&](double s) {
      return 2 * change.dot(s * change - residual) +
             da.dot(penalty.compute_derivatives(a_ + s * da));
    });
    a_ += length * da, u_ += du, z_ += dz;
    return true;
  }
  const double length = search_step_length([&](double s) {
    return du.dot((u_ + s * du) / 2 - residual) +
           dz.dot(penalty.invert_derivatives(z_ + s * dz) - a_);
  });
  u_ += length * du, z_ += length * dz;
  a_ = penalty.invert_derivatives(z_);
  return length > 0;
}

SolverStatus SmoothMethod::run_to_tolerance(const Penalty& penalty, const LqAccuracy& accuracy) {
  warm_start(penalty);
  SolverStatus status;
  double min_gap = kInfinity;
  for (int stalled_steps = 0;; ++status.iterations, ++stalled_steps) {
    const double gap = status.relative_gap = compute_relative_gap(penalty);
    if (gap < 0.9 * min_gap) min_gap = gap, stalled_steps = 0;
    // For q = 2 the first step is never skipped, since it is exact.
    const bool is_done = gap <= accuracy.tolerance && (q_ != 2 || status.iterations > 0);
    if (is_done || status.iterations >= accuracy.max_iterations ||
        stalled_steps >= kMaxStalledSteps || !take_newton_step(penalty)) {
      return status;
    }
  }
}

void SmoothMethod::restart(double log_lambda) {
  const Penalty initial_penalty(q_, log_lambda);
  u_ = 2 * target_.values;
  z_ = multiply_design_transposed(u_);
  a_ = initial_penalty.invert_derivatives(z_);
  if (q_ < 2) sweep_coordinates(initial_penalty);
}

SolverStatus SmoothMethod::run_continuation(const Penalty& penalty, const LqAccuracy& accuracy) {
  const double power = std::max(q_, q_ / (q_ - 1));
  for (double stage = kFirstPower; stage * 1.25 < power; stage *= kGrowth) {
    run_to_tolerance(make_matching_penalty(penalty, q_ > 2 ? stage : stage / (stage - 1)),
                     {1 / (stage * stage), accuracy.max_iterations, true});
  }
  return run_to_tolerance(penalty, accuracy);
}

SolverStatus SmoothMethod::solve(double log_lambda, const LqAccuracy& accuracy) {
  const Penalty penalty(q_, log_lambda);
  const double first = std::max(compute_max_log_lambda(true), log_lambda);
  if (!(target_.values.norm() > 0)) return {};
  if (u_.size() == 0) restart(first);
  const SolverStatus direct = run_continuation(penalty, accuracy);
  if (direct.relative_gap <= accuracy.tolerance) return direct;

  // Follow the path down from the largest lambda while float64 resolves it, and keep the best
  // solution.
  Vector best = Vector::Zero(a_.size());
  double min_objective = target_.values.squaredNorm();
  const auto keep_if_best = [&] {
    const double objective = compute_residual().squaredNorm() + estimate_rounding_error() +
                             a_.dot(penalty.compute_derivatives(a_)) / q_;
    if (objective < min_objective) min_objective = objective, best = a_;
  };
  keep_if_best();
  restart(first);
  for (double at = first; at > log_lambda && direct.iterations < accuracy.max_iterations;) {
    at = std::max(log_lambda, at - kStride * get_level_size(q_));
    const LqAccuracy stage_accuracy = at > log_lambda ? accuracy.to_approximate() : accuracy;
    const SolverStatus status = run_continuation(Penalty(q_, at), stage_accuracy);
    keep_if_best();
    if (!(status.relative_gap <= stage_accuracy.tolerance)) break;
    if (at == log_lambda) return status;
  }
  a_ = best;
  u_.resize(0);
  return direct;
}

}  // namespace localsvm
