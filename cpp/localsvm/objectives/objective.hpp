// What a fit minimizes, in the user's terms.
#pragma once

#include <optional>
#include <string>

#include "localsvm/objectives/loss.hpp"

namespace localsvm {

/// A loss of `localsvm.losses`, or the hinge loss max(0, 1 - y f(x)) for y of 1 or -1.
struct DistanceLoss {
  enum class Type {
    kSquared,
    kAbsolute,
    kPinball,
    kExpectile,
    kEpsilonInsensitive,
    kSquaredEpsilonInsensitive,
    kHuber,
    kLogCosh,
    kPower,
    kHinge
  };

  Type type = Type::kSquared;
  /// tau or p, or else epsilon, delta or scale in the units of y. Those three default to a multiple
  /// of the noise level.
  std::optional<double> parameter = {};

  bool is_squared() const { return type == Type::kSquared; }
  /// Whether the loss grows only linearly in a regression residual.
  bool is_robust() const;
  bool needs_noise_level() const;
  /// Scaling the residual and the loss's own length by c scales the loss by c to this power.
  double get_degree() const;
  /// The dual's linear term for each unit of the target, as in `solvers/dual.hpp`.
  double get_linear_term() const { return type == Type::kHinge ? 0.5 : 0; }
  /// The solver's form, for residuals and a `noise_level` that are measured in `unit`.
  Loss to_solver_loss(double unit, double noise_level) const;
};

struct Regression {
  DistanceLoss loss;
};

/// The targets are 1 and -1, with one output for each class, or one for the second of two.
struct Classification {
  DistanceLoss loss;
  std::vector<std::string> class_names;
};

struct QuantileRegression {
  std::vector<double> levels;  ///< In the user's order.
};

struct LqRegression {
  double q;
  std::optional<Index> max_centers;
};

/// One global lq fit for each regularization, as the outputs of one model.
struct LqPathRegression {
  LqRegression penalty;
  /// For q = 1, as fractions of the lambda at which the fit is zero. Given lambdas replace them.
  std::vector<double> relative_regularizations;
};

using Objective =
    std::variant<Regression, Classification, QuantileRegression, LqRegression, LqPathRegression>;

/// The loss for which the metric and the regions are planned.
DistanceLoss get_planning_loss(const Objective& objective);

}  // namespace localsvm
