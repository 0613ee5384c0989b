#pragma once

#include <optional>

#include "localsvm/linalg/cholesky.hpp"

namespace localsvm {

/// The Gram matrix K of some points, as Newton steps use it.
class GramSystem {
 public:
  virtual ~GramSystem() = default;

  /// K weights. Zero weights cost nothing.
  virtual Vector multiply(const Vector& weights) = 0;

  /// Solves (K + diag(ridge)) x + shift = b on the points at `indices`, and overwrites `b` with x.
  /// The shift makes x add up to `sum`, and is zero without one. Returns the shift, or nullopt if
  /// the system is singular.
  virtual std::optional<double> solve(std::span<const Id> indices, const Vector& ridge,
                                      std::optional<double> sum, Vector& b) = 0;
};

/// Factors submatrices of a Gram matrix that is stored in full.
class DenseGram final : public GramSystem {
 public:
  DenseGram(const Matrix& gram, Cholesky& workspace) : gram_(gram), cholesky_(workspace) {}

  Vector multiply(const Vector& weights) override;
  std::optional<double> solve(std::span<const Id> indices, const Vector& ridge,
                              std::optional<double> sum, Vector& b) override;

 private:
  const Matrix& gram_;
  Cholesky& cholesky_;
};

}  // namespace localsvm
