// The losses, in the form that the dual solver uses. A loss psi is convex with its minimum 0 at r =
// 0. Its dual variable u is a slope of psi, and psi* is its conjugate.
#pragma once

#include <algorithm>
#include <cmath>
#include <variant>

#include "localsvm/linalg/arrays.hpp"

namespace localsvm {

/// The coordinate step: the u that solves u = psi'(z - q u) for q > 0, and its derivative by z.
struct Step {
  double u, slope;
};

/// psi* at u in one direction: its derivative, its second derivative, and the u at which they next
/// change abruptly. The derivative is infinite where u is at its bound.
struct Piece {
  double slope, curvature, end;
};

/// psi*(u) = epsilon |u| + curvature u^2 / 2 for |u| <= bound, with one curvature and one bound on
/// each side. That covers the squared, absolute, pinball, expectile, Huber and insensitive losses.
struct PiecewiseQuadratic {
  struct Side {
    double curvature, bound;
  };
  double epsilon;
  Side negative, positive;

  const Side& side(bool is_positive) const { return is_positive ? positive : negative; }

  double value(double r) const {
    const auto [curvature, bound] = side(r >= 0);
    const double excess = std::max(std::abs(r) - epsilon, 0.0);
    const double u = excess < curvature * bound ? excess / curvature : bound;
    return u * (excess - curvature * u / 2);
  }
  double conjugate(double u) const {
    return epsilon * std::abs(u) + side(u >= 0).curvature * u * u / 2;
  }
  double min_curvature() const { return std::min(negative.curvature, positive.curvature); }

  Step step(double z, double q) const {
    const auto [curvature, bound] = side(z >= 0);
    const double slope = 1 / (q + curvature), u = (std::abs(z) - epsilon) * slope;
    return {std::copysign(std::clamp(u, 0.0, bound), z), u >= 0 && u < bound ? slope : 0};
  }

  Piece get_piece(double u, int direction) const {
    const bool is_outward = u * direction >= 0, is_positive = is_outward ? direction > 0 : u > 0;
    const auto [curvature, bound] = side(is_positive);
    if (is_outward && std::abs(u) >= bound) return {direction * kInfinity, curvature, u};
    const bool stops_at_zero =
        !is_outward && (epsilon > 0 || negative.curvature != positive.curvature);
    return {(is_positive ? epsilon : -epsilon) + curvature * u, curvature,
            stops_at_zero ? 0 : direction * side(direction > 0).bound};
  }
};

/// psi(r) = scale log cosh(r / scale).
struct LogCosh {
  double scale;

  double value(double r) const {
    const double t = std::abs(r) / scale;
    if (t > 20) return std::abs(r) - scale * std::log(2.0);
    const double half = std::sinh(t / 2);
    return scale * std::log1p(2 * half * half);
  }
  double conjugate(double u) const {
    const double magnitude = std::abs(u);
    if (magnitude >= 1) return scale * std::log(2.0);
    if (magnitude < 0.5)
      return scale * (magnitude * std::atanh(magnitude) + std::log1p(-magnitude * magnitude) / 2);
    return scale *
           ((1 + magnitude) * std::log1p(magnitude) + (1 - magnitude) * std::log1p(-magnitude)) / 2;
  }
  double min_curvature() const { return scale; }

  /// Newton's method on t + q tanh(t / scale) = |z|, which is concave, so from below it converges
  /// monotonically.
  Step step(double z, double q) const {
    double t = std::max(std::abs(z) - q, std::abs(z) / (1 + q / scale));
    for (int iteration = 0;; ++iteration) {
      const double u = std::tanh(t / scale), curvature = (1 - u * u) / scale;
      const double increment = (std::abs(z) - t - q * u) / (1 + q * curvature);
      if (increment <= 1e-8 * std::min(t, scale) || curvature == 0 || iteration == 100) {
        return {std::copysign(std::min(u + curvature * increment, 1.0), z),
                curvature / (1 + q * curvature)};
      }
      t += increment;
    }
  }

  Piece get_piece(double u, int direction) const {
    constexpr double kMaxMagnitude = 1 - 1e-12;
    const double clamped = std::clamp(u, -kMaxMagnitude, kMaxMagnitude),
                 distance_to_end = 1 - clamped * direction;
    // The curvature diverges only at the ends, and would stall a step away from one.
    const double curvature =
        scale / std::max(1 - clamped * clamped, distance_to_end > 1 ? 1e-2 : 0);
    if (clamped * direction >= kMaxMagnitude) return {direction * kInfinity, curvature, u};
    return {scale * std::atanh(clamped), curvature, clamped + 0.9 * distance_to_end * direction};
  }
};

/// psi(r) = |r|^p, for p > 1.
struct Power {
  double p;

  double value(double r) const { return std::pow(std::abs(r), p); }
  double conjugate(double u) const { return (p - 1) * std::pow(std::abs(u) / p, p / (p - 1)); }
  double min_curvature() const { return 0; }

  /// Newton's method on log(t + q p t^(p-1)) = log |z|, which is convex in log t, from above.
  Step step(double z, double q) const {
    if (std::abs(z) < 1e-200) return {0, p < 2 ? 1 / q : 0};
    const double log_z = std::log(std::abs(z));
    double log_t = std::min(log_z, (log_z - std::log(q * p)) / (p - 1));
    for (int iteration = 0;; ++iteration) {
      const double t = std::exp(log_t), u = p * std::exp((p - 1) * log_t);
      const double rate = t + (p - 1) * q * u;
      const double increment = (std::log(t + q * u) - log_z) * (t + q * u) / rate;
      if (!(increment * std::max(1.0, p - 1) > 1e-8) || iteration == 100) {
        return {std::copysign(u * (1 - (p - 1) * increment), z), (p - 1) * u / rate};
      }
      log_t -= increment;
    }
  }

  Piece get_piece(double u, int direction) const {
    const double magnitude = std::abs(u), r = std::pow(magnitude / p, 1 / (p - 1));
    return {std::copysign(r, u), magnitude > 0 ? r / ((p - 1) * magnitude) : 0,
            direction * kInfinity};
  }
};

class Loss {
 public:
  template <class Kind>
  explicit Loss(Kind kind) : kind_(kind) {}

  double value(double r) const {
    return std::visit([=](const auto& loss) { return loss.value(r); }, kind_);
  }
  double conjugate(double u) const {
    return std::visit([=](const auto& loss) { return loss.conjugate(u); }, kind_);
  }
  /// A lower bound on the second derivative of psi*. It is 0 if psi has a kink.
  double min_curvature() const {
    return std::visit([](const auto& loss) { return loss.min_curvature(); }, kind_);
  }
  Step step(double z, double q) const {
    return std::visit([=](const auto& loss) { return loss.step(z, q); }, kind_);
  }
  Piece get_piece(double u, int direction) const {
    return std::visit([=](const auto& loss) { return loss.get_piece(u, direction); }, kind_);
  }

  bool is_piecewise() const { return std::holds_alternative<PiecewiseQuadratic>(kind_); }

  bool is_quadratic() const {
    return is_piecewise() && get_piece(1, -1).end == -kInfinity &&
           get_piece(-1, 1).end == kInfinity;
  }

  /// r over the mean slope of psi at r and -r: the curvature of the equivalent squared loss.
  double compute_equivalent_curvature(double r) const {
    const double increase = value(2 * r) + value(-2 * r) - value(r) - value(-r);
    return increase > 0 || r == 0 ? 2 * r * r / increase : 2 * compute_equivalent_curvature(2 * r);
  }

 private:
  std::variant<PiecewiseQuadratic, LogCosh, Power> kind_;
};

}  // namespace localsvm
