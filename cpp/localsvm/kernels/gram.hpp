// Distances and Gram matrices. Distances come from differences, wherever |a|^2 + |b|^2 - 2 a.b
// would lose close pairs to cancellation.
#pragma once

#include "localsvm/kernels/kernel.hpp"
#include "localsvm/linalg/panels.hpp"

namespace localsvm {

/// A Gram matrix has a unit diagonal, so a smaller pivot is rounding error.
constexpr double kMinGramPivot = 1e-14;

/// The squared distances from the points of a panel to the kTileColumns points `right`.
template <int Packets = kTilePackets, class Real, class Right>
EIGEN_ALWAYS_INLINE Tile<Packets, Real> compute_squared_distances(const Real* panel, Right right,
                                                                  Index dimensions) {
  Tile<Packets, Real> tile;
  tile.set_zero();
  tile.accumulate(panel, right, dimensions, [](auto a, auto b, auto sum) {
    const auto difference = simd::psub(a, b);
    return simd::pmadd(difference, difference, sum);
  });
  return tile;
}

/// The same, or the 1-norms, which need no root.
template <Norm InNorm, int Packets = kTilePackets, class Real, class Right>
EIGEN_ALWAYS_INLINE Tile<Packets, Real> compute_distance_tile(const Real* panel, Right right,
                                                              Index dimensions) {
  if constexpr (InNorm == Norm::kEuclidean) {
    return compute_squared_distances<Packets>(panel, right, dimensions);
  } else {
    Tile<Packets, Real> tile;
    tile.set_zero();
    tile.accumulate(panel, right, dimensions, [](auto a, auto b, auto sum) {
      return simd::padd(sum, simd::pabs(simd::psub(a, b)));
    });
    return tile;
  }
}

/// A right operand: the rows of `points` at `indices`, from `first` on. The last repeats past the
/// end.
struct IndexedRows {
  IndexedRows(const View<Matrix>& points, std::span<const Id> indices, Index first) {
    for (int c = 0; c < kTileColumns; ++c) {
      rows[c] = points.row(indices[std::min(first + c, std::ssize(indices) - 1)]).data();
    }
  }
  EIGEN_ALWAYS_INLINE double operator()(int c, Index k) const { return rows[c][k]; }

  const double* rows[kTileColumns];
};

/// The distances between the rows of `points`, in each panel up to the end of its diagonal block.
template <class Real>
void compute_lower_distances(const PanelsOf<Real>& points, Index dimensions, Norm norm,
                             PanelsOf<Real>& distances);

/// The kernel of each entry of `compute_lower_distances`. `gram` has its size already.
template <class Real>
void compute_lower_gram(const PanelsOf<Real>& distances, Kernel kernel, double bandwidth,
                        PanelsOf<Real>& gram);

/// The whole Gram matrix of `points`, with its padding, as plain rows.
void compute_full_gram(const Panels& points, Index dimensions, Kernel kernel, double bandwidth,
                       Matrix& gram);

/// Sets values(j, i) to the kernel between `points.row(centers[j])` and row `first + i` of
/// `targets`. Those rows are whole panels.
void compute_kernel_rows(View<Matrix> points, std::span<const Id> centers, const Panels& targets,
                         Index first, Kernel kernel, double bandwidth, Eigen::Ref<Matrix> values);

/// Copies the rows and columns at `indices` of a full Gram matrix to the lower panels of `block`.
void gather_lower(const Matrix& gram, std::span<const Id> indices, Panels& block);

/// Adds the product of a full Gram matrix with `weights` to `sum`, skipping the zero weights.
void add_columns(const Matrix& gram, const Vector& weights, Vector& sum);

}  // namespace localsvm
