#include "localsvm/linalg/cholesky.hpp"

#include <cmath>

namespace localsvm {
namespace {

/// Columns factored together. Their rows of L stay in the second-level cache while each lower panel
/// is read once.
constexpr Index kBlockColumns = 48;
static_assert(kBlockColumns % kPanelRowsOf<float> == 0);

/// Solves X T' = tile, for the triangle T of L at `corner`.
template <class Real>
EIGEN_ALWAYS_INLINE void divide_by_triangle(Tile<kTilePackets, Real>& tile, const Real* corner,
                                            const Real* reciprocal_pivots) {
  using Packet = simd::PacketOf<Real>;
  tile.for_each([&](Packet& entry, int c, int r) LOCALSVM_INLINE_LAMBDA {
    unrolled<kTileColumns>([&](int k) LOCALSVM_INLINE_LAMBDA {
      if (k >= c) return;
      entry = simd::pnmadd(tile.entries[k][r / simd::kLanesOf<Real>],
                           simd::splat<Packet>(corner[k * kPanelRowsOf<Real> + c]), entry);
    });
    entry = simd::pmul(entry, simd::splat<Packet>(reciprocal_pivots[c]));
  });
}

}  // namespace

template <class Real>
PanelsOf<Real>& CholeskyOf<Real>::matrix(Index size) {
  size_ = size;
  factor_.resize_lower(size);
  reciprocal_pivots_.resize(padded_size());
  return factor_;
}

/// Solves X L' = B in place for the columns [begin, end) of one panel, whose columns before
/// `first_nonzero` are zero and whose columns before `begin` are solved.
template <class Real>
void CholeskyOf<Real>::solve_tiles(Real* panel, Index first_nonzero, Index begin, Index end) const {
  for (Index j = begin; j < end; j += kTileColumns) {
    Tile<kTilePackets, Real> tile;
    tile.load(panel + j * kRows);
    tile.accumulate(panel + first_nonzero * kRows, PanelRows{factor_.at(j, first_nonzero)},
                    j - first_nonzero, SubtractProduct());
    divide_by_triangle(tile, factor_.at(j, j), &reciprocal_pivots_[j]);
    tile.store(panel + j * kRows);
  }
}

template <class Real>
bool CholeskyOf<Real>::factor_diagonal_block(Index top, double min_pivot) {
  for (Index j = top; j < top + kRows; j += kTileColumns) {
    Tile<kTilePackets, Real> tile;
    tile.load(factor_.at(top, j));
    tile.accumulate(factor_.at(top, 0), PanelRows{factor_.at(j, 0)}, j, SubtractProduct());
    tile.store(factor_.at(top, j));
    for (Index c = j; c < j + kTileColumns; ++c) {
      Strip column = factor_.strip(top, c);
      for (Index k = j; k < c; ++k) column -= factor_.strip(top, k) * factor_(c, k);
      const Real pivot = column[c - top];
      if (c < size_ && !(pivot >= min_pivot)) return false;
      reciprocal_pivots_[c] = 1 / std::sqrt(pivot);
      factor_.strip(top, c) = column * reciprocal_pivots_[c];
      // With zeros on and above the diagonal, a substitution can work on whole strips.
      std::fill_n(factor_.at(top, c), c - top + 1, Real{0});
    }
  }
  return true;
}

template <class Real>
bool CholeskyOf<Real>::factor(double min_pivot) {
  const Index padded = padded_size();
  for (Index i = size_; i < padded; ++i) {
    for (Index j = 0; j <= i; ++j) factor_(i, j) = i == j ? 1 : 0;
  }
  for (Index begin = 0; begin < padded; begin += kBlockColumns) {
    const Index end = std::min(padded, begin + kBlockColumns);
    for (Index top = begin; top < end; top += kRows) {
      solve_tiles(factor_.at(top, 0), 0, begin, top);
      if (!factor_diagonal_block(top, min_pivot)) return false;
    }
    for_each_panel<Real>(end, padded, end * kBlockColumns,
                         [&](Index top) { solve_tiles(factor_.at(top, 0), 0, begin, end); });
  }
  return true;
}

template <class Real>
Eigen::VectorX<Real> CholeskyOf<Real>::pad_vector(const Vector& vector) const {
  Column padded = Column::Zero(padded_size());
  padded.head(size_) = vector.cast<Real>();
  return padded;
}

template <class Real>
void CholeskyOf<Real>::forward(Vector& vector, Index first_nonzero) const {
  Column padded = pad_vector(vector);
  Real* const b = padded.data();
  const Index first = first_nonzero / kRows * kRows;
  for (Index top = first; top < padded_size(); top += kRows) {
    const Real* column = factor_.at(top, first);
    Strip even = View<Strip>(b + top), odd = Strip::Zero();
    for (Index k = first; k < top; k += 2, column += 2 * kRows) {
      even -= View<Strip>(column) * b[k];
      odd -= View<Strip>(column + kRows) * b[k + 1];
    }
    even += odd;
    for (Index k = top; k < top + kRows; ++k, column += kRows) {
      b[k] = even[k - top] * reciprocal_pivots_[k];
      even -= View<Strip>(column) * b[k];
    }
  }
  vector = padded.head(size_).template cast<double>();
}

template <class Real>
void CholeskyOf<Real>::backward(Vector& vector) const {
  Column padded = pad_vector(vector);
  Real* const b = padded.data();
  for (Index top = padded_size() - kRows; top >= 0; top -= kRows) {
    const Real* const panel = factor_.at(top, 0);
    for (Index k = top + kRows - 1; k >= top; --k) {
      Real sum = b[k];
      // The latest entry comes last, so that the sums can overlap.
      for (Index i = kRows - 1; i > k - top; --i) sum -= panel[k * kRows + i] * b[top + i];
      b[k] = sum * reciprocal_pivots_[k];
    }
    const Strip solved = View<Strip>(b + top);
    for (Index k = 0; k < top; ++k) b[k] -= (View<Strip>(panel + k * kRows) * solved).sum();
  }
  vector = padded.head(size_).template cast<double>();
}

template <class Real>
void CholeskyOf<Real>::compute_inverse_root_panel(Index top, Real* panel) const {
  std::fill(panel + top * kRows, panel + padded_size() * kRows, Real{0});
  for (Index i = 0; i < kRows; ++i) panel[(top + i) * kRows + i] = 1;
  solve_tiles(panel, top, top, padded_size());
}

template <class Real>
void CholeskyOf<Real>::compute_inverse_diagonal(Index first, Vector& diagonal) const {
  const Index padded = padded_size(), begin = first / kRows * kRows;
  diagonal.resize(padded);
  for_each_panel<Real>(begin, padded, (padded - begin) * (padded - begin) / 6, [&](Index top) {
    Column panel(padded * kRows);
    compute_inverse_root_panel(top, panel.data());
    Strip squares = Strip::Zero();
    for (Index k = top; k < size_; ++k) squares += View<Strip>(&panel[k * kRows]).square();
    diagonal.segment(top, kRows) = squares.template cast<double>();
  });
}

template <class Real>
void CholeskyOf<Real>::compute_inverse_root(Panels& root) const {
  const Index padded = padded_size();
  root.resize(padded, padded);
  for_each_panel<Real>(0, padded, padded * padded / 6,
                       [&](Index top) { compute_inverse_root_panel(top, root.at(top, 0)); });
}

template <>
void Cholesky::inverse(Panels& root, Panels& inverse) const {
  const Index padded = padded_size();
  compute_inverse_root(root);
  inverse.resize(padded, padded);
  compute_lower_products(root, root, [](Index top) { return top; }, padded, inverse);
  for (Index top = 0; top < padded; top += kRows) inverse.mirror_panel(top);
}

template class CholeskyOf<float>;
template class CholeskyOf<double>;

}  // namespace localsvm
