#include "localsvm/solvers/newton_step.hpp"

#include <vector>

namespace localsvm {
namespace {

/// Keeps the linear system positive definite in float64.
constexpr double kMinRidge = 1e-12;
/// A point is treated as fixed if its Hessian weight is below this fraction of the largest, or of 1
/// if that is smaller.
constexpr double kNegligibleHessianWeight = 1e-9;

}  // namespace

NewtonStep::NewtonStep(const NewtonProblem& problem)
    : u(problem.dual.u),
      slope(Vector::Zero(u.size())),
      problem_(problem),
      dual_(problem.dual),
      point_count_(problem.start.size() - 1),
      proposed_beta_(point_count_),
      hessian_weights_(point_count_) {
  sum_proposals();
  beta_ = proposed_beta_;
  total_ = beta_.sum();
}

void NewtonStep::sum_proposals() {
  for (Index j = 0; j < point_count_; ++j) {
    double sum = 0, hessian_weight = 0;
    for (Offset i = problem_.start[j]; i < problem_.start[j + 1]; ++i) {
      sum += dual_.cost[i] * u[i];
      hessian_weight += dual_.cost[i] * slope[i];
    }
    proposed_beta_[j] = sum;
    hessian_weights_[j] = hessian_weight;
  }
}

/// Solves delta = proposed_beta - beta - hessian_weights (K delta + shift), keeping the sum of
/// beta.
bool NewtonStep::solve() {
  const double min_hessian_weight =
      kNegligibleHessianWeight * std::min(hessian_weights_.maxCoeff(), 1.0);
  std::vector<Id> free_points;
  for (Id j = 0; j < point_count_; ++j) {
    if (hessian_weights_[j] > min_hessian_weight) free_points.push_back(j);
  }
  const std::span<const Id> free = free_points;

  delta_ = proposed_beta_ - beta_;
  const Vector ridge = hessian_weights_(free).cwiseInverse();
  Vector solution = delta_(free).cwiseProduct(ridge);
  delta_(free).setZero();
  Vector change = problem_.gram.multiply(delta_);
  shift_ = 0;
  if (!free.empty()) {
    solution -= change(free);
    std::optional<double> sum;
    if (dual_.fit_intercept) sum = (total_ - beta_.sum()) - delta_.sum();
    const auto shift = problem_.gram.solve(free, ridge.cwiseMax(kMinRidge), sum, solution);
    if (!shift) return false;
    shift_ = *shift;
    Vector free_delta = Vector::Zero(point_count_);
    free_delta(free) = solution;
    change += problem_.gram.multiply(free_delta);
    delta_ += free_delta;
  }
  residual_decrease_ = change.array() + shift_;
  return residual_decrease_.allFinite();
}

void NewtonStep::update_beta(const Vector& delta, const Vector& change) {
  beta_ += delta;
  for (Index j = 0; j < point_count_; ++j) {
    for (Offset i = problem_.start[j]; i < problem_.start[j + 1]; ++i)
      dual_.residual[i] -= change[j];
  }
}

void NewtonStep::advance(double length) {
  update_beta(length * delta_, length * (residual_decrease_.array() - shift_));
  dual_.intercept += length * shift_;
}

double NewtonStep::compute_mismatch() const {
  const double distance = (beta_ - proposed_beta_).lpNorm<1>();
  return distance > 0 ? distance / dual_.cost.dot(u.cwiseAbs()) : 0;
}

void NewtonStep::match_proposals_to_beta() {
  for (Index j = 0; j < point_count_; ++j) {
    if (hessian_weights_[j] == 0) continue;
    const double change = (beta_[j] - proposed_beta_[j]) / hessian_weights_[j];
    for (Offset i = problem_.start[j]; i < problem_.start[j + 1]; ++i) u[i] += slope[i] * change;
  }
}

void NewtonStep::accept_proposals() {
  sum_proposals();
  // Differences within rounding would cost a product and change nothing.
  const Vector delta = ((proposed_beta_ - beta_).array().abs() > 1e-15 * beta_.array().abs())
                           .select(proposed_beta_ - beta_, 0);
  update_beta(delta, problem_.gram.multiply(delta));
  dual_.u = u;
}

double compute_winsorized_magnitude(Eigen::ArrayXd values) {
  values = values.abs();
  const auto limit = values.begin() + (values.size() - 1) * 9 / 10;
  std::nth_element(values.begin(), limit, values.end());
  const double winsorized = values.min(*limit).mean();
  return winsorized > 0 ? winsorized : std::min(values.mean(), 1.0);
}

}  // namespace localsvm
