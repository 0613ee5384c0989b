#pragma once

#include "localsvm/kernels/kernel.hpp"
#include "localsvm/linalg/panels.hpp"

namespace localsvm {

/// The Gram matrix K of some points. It is never stored: each product computes what it needs.
class KernelMatrix {
 public:
  KernelMatrix(Matrix points, Kernel kernel, double bandwidth);

  const Matrix& points() const { return points_; }
  Kernel kernel() const { return kernel_; }
  double bandwidth() const { return bandwidth_; }

  /// K weights. Zero weights cost nothing.
  Vector multiply(const Vector& weights) const;
  /// The entries of K weights at `indices`.
  Vector multiply(const Vector& weights, std::span<const Id> indices) const;

  /// K(centers, [first, first + count)), with columns of padding after those.
  Matrix block(std::span<const Id> centers, Index first, Index count) const;

 private:
  Vector evaluate_at_targets(const Vector& weights, const Panels& targets, Index count) const;
  Vector multiply_symmetric(const Vector& weights) const;

  Matrix points_;
  Kernel kernel_;
  double bandwidth_;
  Panels coordinates_;
};

}  // namespace localsvm
