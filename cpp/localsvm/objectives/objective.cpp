#include "localsvm/objectives/objective.hpp"

namespace localsvm {
namespace {

using enum DistanceLoss::Type;

/// For normal noise, the most efficient tube (Smola et al. 1998), and the Huber threshold that
/// keeps 95% of the squared loss's efficiency, in standard deviations.
constexpr double kDefaultEpsilon = 0.6, kDefaultDelta = 1.345;

}  // namespace

bool DistanceLoss::is_robust() const {
  return type == kHuber || (type != kHinge && get_degree() == 1);
}

bool DistanceLoss::needs_noise_level() const {
  return !parameter && type != kSquared && type != kAbsolute && type != kHinge;
}

double DistanceLoss::get_degree() const {
  if (type == kPower) return *parameter;
  return type == kSquared || type == kExpectile || type == kSquaredEpsilonInsensitive ||
                 type == kHuber
             ? 2
             : 1;
}

Loss DistanceLoss::to_solver_loss(double unit, double noise_level) const {
  const auto get_length = [&](double factor) {
    return parameter ? *parameter / unit : factor * noise_level;
  };
  const auto make_symmetric = [](double epsilon, double curvature, double bound) {
    return Loss(PiecewiseQuadratic{epsilon, {curvature, bound}, {curvature, bound}});
  };
  switch (type) {
    case kSquared:
      return make_symmetric(0, 0.5, kInfinity);
    case kPinball:
      return Loss(PiecewiseQuadratic{0, {0, 1 - *parameter}, {0, *parameter}});
    case kExpectile:
      return Loss(PiecewiseQuadratic{
          0, {0.5 / (1 - *parameter), kInfinity}, {0.5 / *parameter, kInfinity}});
    case kEpsilonInsensitive:
      return make_symmetric(get_length(kDefaultEpsilon), 0, 1);
    case kSquaredEpsilonInsensitive:
      return make_symmetric(get_length(kDefaultEpsilon), 0.5, kInfinity);
    case kHuber:
      return make_symmetric(0, 1, get_length(kDefaultDelta));
    case kLogCosh:
      return Loss(LogCosh{get_length(1)});
    case kHinge:
      return make_symmetric(0, 0, 0.5);
    case kPower:
      if (*parameter > 1) return Loss(Power{*parameter});
      break;
    case kAbsolute:
      break;
  }
  return make_symmetric(0, 0, 1);
}

DistanceLoss get_planning_loss(const Objective& objective) {
  if (const auto* regression = std::get_if<Regression>(&objective)) return regression->loss;
  if (const auto* classification = std::get_if<Classification>(&objective))
    return classification->loss;
  return std::holds_alternative<QuantileRegression>(objective) ? DistanceLoss{kPinball, 0.5}
                                                               : DistanceLoss{};
}

}  // namespace localsvm
