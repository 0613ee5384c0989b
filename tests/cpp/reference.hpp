// Reference implementations in plain loops, which share no arithmetic with the core.
#pragma once

#include <utility>

#include "localsvm/kernels/kernel.hpp"

namespace localsvm {

inline constexpr Kernel kAllKernels[] = {Kernel::kLaplace,  Kernel::kMatern32,  Kernel::kMatern52,
                                         Kernel::kGaussian, Kernel::kManhattan, Kernel::kRounded};

/// The kernel between row `i` of `left` and row `j` of `right`.
inline double evaluate_reference_kernel(Kernel kernel, double bandwidth, const Matrix& left,
                                        Index i, const Matrix& right, Index j) {
  double squared_distance = 0, manhattan_distance = 0;
  for (Index k = 0; k < left.cols(); ++k) {
    const double difference = (left(i, k) - right(j, k)) / bandwidth;
    squared_distance += difference * difference;
    manhattan_distance += std::abs(difference);
  }
  const double t = std::sqrt(squared_distance);
  switch (kernel) {
    case Kernel::kLaplace:
      return std::exp(-t);
    case Kernel::kMatern32:
      return (1 + std::sqrt(3.0) * t) * std::exp(-std::sqrt(3.0) * t);
    case Kernel::kMatern52:
      return (1 + std::sqrt(5.0) * t + 5 * t * t / 3) * std::exp(-std::sqrt(5.0) * t);
    case Kernel::kGaussian:
      return std::exp(-t * t);
    case Kernel::kManhattan:
      return std::exp(-manhattan_distance);
    case Kernel::kRounded:
      return std::exp(1.0 / 16 - std::hypot(t, 1.0 / 16));
  }
  return kNaN;
}

/// The inverse by Gauss-Jordan elimination without pivoting. No leading minor may be zero.
inline Matrix invert_by_elimination(Matrix matrix) {
  const Index size = matrix.rows();
  for (Index k = 0; k < size; ++k) {
    double* const pivot_row = &matrix(k, 0);
    const double pivot = std::exchange(pivot_row[k], 1);
    for (Index j = 0; j < size; ++j) pivot_row[j] /= pivot;
    for (Index i = 0; i < size; ++i) {
      if (i == k) continue;
      double* const row = &matrix(i, 0);
      const double factor = std::exchange(row[k], 0);
      for (Index j = 0; j < size; ++j) row[j] -= factor * pivot_row[j];
    }
  }
  return matrix;
}

}  // namespace localsvm
