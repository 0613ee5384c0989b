// The penalty lambda |a|^q of one coefficient, for any q > 0.
#pragma once

#include "localsvm/linalg/arrays.hpp"

namespace localsvm {

/// Lambda is stored as its logarithm, since it scales with the q-th power of the targets' unit.
class Penalty {
 public:
  Penalty(double power, double logarithm)
      : q(power), log_lambda(logarithm), lambda(std::exp(logarithm)) {}

  double value(double a) const {
    return a == 0   ? 0
           : q == 1 ? lambda * std::abs(a)
                    : std::exp(log_lambda + q * std::log(std::abs(a)));
  }

  /// The global minimizer of curvature (a - z)^2 + lambda |a|^q.
  double prox(double z, double curvature) const;

  /// For q <= 1, the logarithm of the smallest lambda at which `prox` is zero.
  static double compute_log_threshold_lambda(double q, double z, double curvature);

  /// For q > 1, the derivative at each coefficient, and the coefficients with these derivatives.
  Vector compute_derivatives(const Vector& a) const;
  Vector invert_derivatives(const Vector& derivatives) const;

  double q, log_lambda, lambda;
};

}  // namespace localsvm
