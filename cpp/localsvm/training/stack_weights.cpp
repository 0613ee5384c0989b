#include "localsvm/training/stack_weights.hpp"

#include "localsvm/linalg/products.hpp"

namespace localsvm {
namespace {

/// The ridge, relative to the best column's loss, is the first plus the second over the points.
constexpr double kRidge = 0.001;
constexpr double kRidgePoints = 10;
constexpr int kSweepCount = 200;

/// Minimizes w' quadratic w on the simplex of `members`, by exact steps between two of them.
Vector minimize_on_simplex(const Matrix& quadratic, std::span<const Id> members) {
  Vector weights = Vector::Unit(quadratic.rows(), members[0]);
  for (int sweep = 0; sweep < kSweepCount; ++sweep) {
    for (const Id a : members) {
      for (const Id b : members) {
        const double curvature = quadratic(a, a) + quadratic(b, b) - 2 * quadratic(a, b);
        if (a <= b || !(curvature > 0)) continue;
        double slope = 0;
        for (const Id k : members) slope += (quadratic(b, k) - quadratic(a, k)) * weights[k];
        const double step = std::clamp(slope / curvature, -weights[a], weights[b]);
        weights[a] += step;
        weights[b] -= step;
      }
    }
  }
  return weights;
}

}  // namespace

Vector fit_stack_weights(const Matrix& residuals, const Vector& point_weights, double min_weight) {
  const Matrix scaled = residuals.transpose() * point_weights.cwiseSqrt().asDiagonal();
  Matrix quadratic = multiply_transposed(scaled, scaled);
  std::vector<Id> members = find_indices(
      quadratic.rows(), [&](Id k) { return k == 0 || std::isfinite(quadratic(k, k)); });
  quadratic.diagonal().array() += Vector(quadratic.diagonal())(members).minCoeff() *
                                  (kRidge + kRidgePoints / static_cast<double>(residuals.rows()));
  for (;;) {
    const Vector weights = minimize_on_simplex(quadratic, members);
    const auto lightest = std::ranges::min_element(members.begin() + 1, members.end(), {},
                                                   [&](Id k) { return weights[k]; });
    if (lightest == members.end() || weights[*lightest] >= min_weight) return weights;
    members.erase(lightest);
  }
}

}  // namespace localsvm
