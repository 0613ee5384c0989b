#pragma once

#include "localsvm/kernels/kernel.hpp"
#include "localsvm/linalg/panels.hpp"

namespace localsvm {

/// The function sum_j coefficients(j, output) k(points.row(centers[j]), .).
struct Expansion {
  View<Matrix> points;
  std::span<const Id> centers;
  View<Matrix> coefficients;
  Kernel kernel;
  double bandwidth;
};

/// Sets `sums` to the expansion at the first `count` rows of `queries`, one column for each output.
/// Each query has a vector lane to itself, so its result has the same bits in any batch.
void evaluate_expansion(const Expansion& expansion, const Panels& queries, Index count,
                        Panels& sums);

/// Sets `gradients` to the gradients at the `queries`, as columns of outputs x dimensions.
void compute_expansion_gradients(const Expansion& expansion, const Panels& queries,
                                 Panels& gradients);

/// Sets `sums` to the outputs at one query, with the same bits as `evaluate_expansion`. The terms
/// share the vector lanes.
void evaluate_expansion_at(const Expansion& expansion, const double* query, double* sums);

}  // namespace localsvm
