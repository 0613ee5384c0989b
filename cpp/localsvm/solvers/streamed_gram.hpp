#pragma once

#include "localsvm/kernels/kernel_matrix.hpp"
#include "localsvm/solvers/gram_system.hpp"

namespace localsvm {

/// A Gram matrix that is recomputed in each product, so that memory is linear in the points.
///
/// Systems are solved inexactly, by conjugate gradients; the next Newton step corrects the
/// remaining error. The preconditioner solves exactly for a scattered subset of landmarks, and
/// regresses each other point on the nearest of those before it (Vecchia 1988; Zhao, Xu, Huang,
/// Chow and Xi 2024).
class StreamedGram final : public GramSystem {
 public:
  /// A solve ends when its duality gap has fallen by `reduction`, or to `tolerance` times the
  /// decrease of the dual objective.
  StreamedGram(KernelMatrix matrix, double reduction, double tolerance)
      : matrix_(std::move(matrix)), reduction_(reduction), tolerance_(tolerance) {}

  Vector multiply(const Vector& weights) override { return matrix_.multiply(weights); }
  std::optional<double> solve(std::span<const Id> indices, const Vector& ridge,
                              std::optional<double> sum, Vector& b) override;

 private:
  const KernelMatrix matrix_;
  const double reduction_, tolerance_;
};

}  // namespace localsvm
