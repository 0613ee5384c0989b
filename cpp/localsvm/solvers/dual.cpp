#include "localsvm/solvers/dual.hpp"

namespace localsvm {

double Dual::compute_gap() const {
  double total = 0;
  for (Index i = 0; i < size(); ++i) {
    const double r = residual[i] - intercept, product = u[i] * r;
    const double rounding = 1e-15 * std::abs(product);
    total += cost[i] * std::max(loss.value(r) + loss.conjugate(u[i]) - product - rounding, 0.0);
  }
  return total;
}

double Dual::compute_winsorized_objective(const Vector& y) const {
  const Vector losses = residual.unaryExpr([&](double r) { return loss.value(r - intercept); }) +
                        (linear_term.array() * (residual.array() - intercept)).matrix();
  Vector sorted_losses = losses;
  // Labels have no outliers.
  const auto limit =
      sorted_losses.begin() + (linear_term.isZero(0) ? (size() - 1) * 9 / 10 : size() - 1);
  std::nth_element(sorted_losses.begin(), limit, sorted_losses.end());
  const double squared_norm = coefficients().dot(y - residual);
  const double winsorized = cost.dot(losses.cwiseMin(*limit)) + std::max(squared_norm, 0.0) / 2;
  // If the loss is nearly zero, residuals of 1e-4 in the targets' unit set the scale. Inside an
  // epsilon tube their loss is zero, and the few rows outside it get a larger factor.
  const double min_objective = cost.sum() * (loss.value(1e-4) + loss.value(-1e-4)) / 2;
  const double clipped_loss = cost.dot(losses.cwiseMin(loss.value(1) + loss.value(-1)));
  return std::max({winsorized, min_objective, (min_objective > 0 ? 1e-6 : 1e-2) * clipped_loss});
}

void Dual::estimate_intercept() {
  if (!fit_intercept) return;
  double sum = 0, weight = 0, lower_bound = -kInfinity, upper_bound = kInfinity;
  for (Index i = 0; i < size(); ++i) {
    const Piece up = loss.get_piece(u[i], 1), down = loss.get_piece(u[i], -1);
    lower_bound = std::max(lower_bound, residual[i] - up.slope);
    upper_bound = std::min(upper_bound, residual[i] - down.slope);
    if (up.slope != down.slope) continue;
    const double precision = cost[i] / (std::max(up.curvature, down.curvature) + 1e-9);
    sum += precision * (residual[i] - up.slope);
    weight += precision;
  }
  if (weight > 0) {
    intercept = sum / weight;
  } else if (std::isfinite(lower_bound + upper_bound)) {
    intercept = (lower_bound + upper_bound) / 2;
  }
}

void Dual::center_intercept() {
  if (!fit_intercept || !loss.is_piecewise()) return;
  Dual snapped = *this;
  for (Index i = 0; i < size(); ++i) {
    for (const double end : {loss.get_piece(u[i], 1).end, loss.get_piece(u[i], -1).end}) {
      if (std::abs(end - u[i]) < 1e-10) snapped.u[i] = end;
    }
    if (loss.get_piece(snapped.u[i], 1).slope == loss.get_piece(snapped.u[i], -1).slope) return;
  }
  snapped.estimate_intercept();
  if (snapped.compute_gap() <= compute_gap() + 1e-9 * cost.mean()) *this = std::move(snapped);
}

}  // namespace localsvm
