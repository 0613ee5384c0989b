#include "localsvm/lq/penalty.hpp"

#include <numbers>

namespace localsvm {
namespace {

// With a = t z and m = lambda |z|^(q - 2) / (2 curvature), the prox minimizes
// (t - 1)^2 / 2 + m t^q. Away from zero, its t solves t + m q t^(q - 1) = 1.

/// Keeps powers, and sums of their products, finite.
constexpr double kMaxExponent = 300;

/// The m from which t = 0 is best, for q <= 1.
double compute_log_threshold_weight(double q) {
  return q == 1 ? 0 : (2 - q) * std::log(2 * (1 - q) / (2 - q)) - std::log(2 * (1 - q));
}

/// Newton's method on a convex function of log t. From above the root, it converges monotonically.
double solve_shrinkage(double q, double log_m) {
  const double log_mq = log_m + std::log(q);
  double log_t = q > 1 ? std::min(0.0, -log_mq / (q - 1)) : 0;
  for (int iteration = 0; iteration < 100; ++iteration) {
    const double t = std::exp(log_t), penalty_term = std::exp(log_mq + (q - 1) * log_t);
    const double step =
        std::log(t + penalty_term) * (t + penalty_term) / (t + (q - 1) * penalty_term);
    log_t -= step;
    if (!(step * std::max(1.0, q) > 1e-8)) break;
  }
  return std::exp(log_t);
}

double compute_shrinkage(double q, double log_m) {
  if (q <= 1 && log_m >= compute_log_threshold_weight(q)) return 0;
  if (std::abs(log_m) > kMaxExponent) return solve_shrinkage(q, log_m);
  const double m = std::exp(log_m);
  if (q == 1) return 1 - m;
  if (q == 2) return 1 / (1 + 2 * m);
  if (q == 3) return 2 / (1 + std::sqrt(1 + 12 * m));
  if (q == 1.5) return std::pow(2 / (1.5 * m + std::hypot(1.5 * m, 2)), 2);
  if (q == 4) return std::sinh(std::asinh(std::sqrt(27 * m)) / 3) / std::sqrt(3 * m);
  if (q == 0.5) {
    return 2 * (1 + std::cos(2 * (std::numbers::pi - std::acos(m * std::sqrt(27.0) / 4)) / 3)) / 3;
  }
  return solve_shrinkage(q, log_m);
}

/// sign(x) exp(power (log |x| + inner) + outer).
Vector compute_signed_power(const Vector& x, double power, double inner, double outer) {
  const Eigen::ArrayXd exponents = power * (x.array().abs().log() + inner) + outer;
  return x.array().sign() * exponents.min(kMaxExponent).max(-kMaxExponent).exp();
}

}  // namespace

double Penalty::prox(double z, double curvature) const {
  if (z == 0) return 0;
  return z * compute_shrinkage(
                 q, log_lambda + (q - 2) * std::log(std::abs(z)) - std::log(2 * curvature));
}

double Penalty::compute_log_threshold_lambda(double q, double z, double curvature) {
  return compute_log_threshold_weight(q) + (2 - q) * std::log(std::abs(z)) +
         std::log(2 * curvature);
}

Vector Penalty::compute_derivatives(const Vector& a) const {
  return compute_signed_power(a, q - 1, 0, log_lambda + std::log(q));
}

Vector Penalty::invert_derivatives(const Vector& derivatives) const {
  return compute_signed_power(derivatives, 1 / (q - 1), -log_lambda - std::log(q), 0);
}

}  // namespace localsvm
