// Matrices stored the way the vector registers read them, and the one inner loop that products,
// factorizations and distances share. A general GEMM repacks its operands on every call, which at
// the size of a region costs as much as the arithmetic.
#pragma once

#include <utility>

#include "localsvm/linalg/simd.hpp"

namespace localsvm {

constexpr int kTileColumns = 4;
/// Packets in a tile's column. 3 x 4 accumulators and their operands fill 16 registers.
constexpr int kTilePackets = simd::kLanes >= 4 ? 3 : 2;
template <class Real>
constexpr Index kPanelRowsOf = kTilePackets * simd::kLanesOf<Real>;
constexpr Index kPanelRows = kPanelRowsOf<double>;
static_assert(kPanelRows % kTileColumns == 0);

/// A matrix cut into panels of kRows rows, each contiguous and column-major. Rows are padded
/// to whole panels and columns to whole tiles.
template <class Real>
class PanelsOf {
 public:
  static constexpr Index kRows = kPanelRowsOf<Real>;
  /// The entries of one column within one panel.
  using Strip = Eigen::Array<Real, kRows, 1>;

  /// Leaves the entries unset, and keeps the memory if it is large enough.
  void resize(Index rows, Index columns) { reshape(rows, round_up(columns, kTileColumns), 0); }

  /// A square matrix whose panels end with their diagonal blocks, in half the memory.
  void resize_lower(Index size) { reshape(size, kRows / 2, 1); }

  /// Copies an Eigen matrix, and pads it with zeros.
  template <class Source>
  void assign(const Source& source) {
    resize(source.rows(), source.cols());
    storage_.head(offset(rows_, 0)).setZero();
    for (Index i = 0; i < source.rows(); ++i) {
      Real* const row = at(i, 0);
      for (Index j = 0; j < source.cols(); ++j) row[j * kRows] = static_cast<Real>(source(i, j));
    }
  }

  Index rows() const { return rows_; }

  /// The next column of the same row lies kRows entries further.
  Real* at(Index i, Index j) { return storage_.data() + offset(i, j); }
  const Real* at(Index i, Index j) const { return storage_.data() + offset(i, j); }
  Real& operator()(Index i, Index j) { return *at(i, j); }
  Real operator()(Index i, Index j) const { return *at(i, j); }

  /// `top` is the first row of a panel.
  Eigen::Map<Strip> strip(Index top, Index j) { return Eigen::Map<Strip>(at(top, j)); }
  View<Strip> strip(Index top, Index j) const { return View<Strip>(at(top, j)); }

  /// Copies what lies left of a panel's diagonal block to its mirror image above the diagonal.
  void mirror_panel(Index top) {
    using Block = Eigen::Matrix<Real, kRows, kRows>;
    for (Index left = 0; left < top; left += kRows) {
      Eigen::Map<Block>(at(left, top)) = View<Block>(at(top, left)).transpose();
    }
  }

  /// The product of the first `right.rows()` columns with `right`. It has the padding's rows too.
  Eigen::ArrayXXd multiply(const Eigen::ArrayXXd& right) const;

 private:
  void reshape(Index rows, Index width, Index width_growth) {
    rows_ = round_up(rows, kRows);
    width_ = width;
    width_growth_ = width_growth;
    if (storage_.size() < offset(rows_, 0)) storage_.resize(offset(rows_, 0));
  }

  Index offset(Index i, Index j) const {
    const Index lane = static_cast<Index>(static_cast<std::size_t>(i) % kRows), top = i - lane;
    return top * (width_ + width_growth_ * (top >> 1)) + j * kRows + lane;
  }

  /// The panels above row `top` have width + widening top / 2 columns on average.
  Index rows_ = 0, width_ = 0, width_growth_ = 0;
  Eigen::VectorX<Real> storage_;
};

using Panels = PanelsOf<double>;
template <>
Eigen::ArrayXXd Panels::multiply(const Eigen::ArrayXXd& right) const;

/// Calls `body(0)` to `body(Count - 1)` with no loop, so that arrays can stay in registers.
template <int Count, class Body>
EIGEN_ALWAYS_INLINE void unrolled(Body&& body) {
  [&]<int... I>(std::integer_sequence<int, I...>)
      LOCALSVM_INLINE_LAMBDA { (body(I), ...); }(std::make_integer_sequence<int, Count>());
}

/// kTileColumns columns of the first `Packets` packets of a panel, held in registers.
template <int Packets = kTilePackets, class Real = double>
struct Tile {
  using Packet = simd::PacketOf<Real>;
  static constexpr int kLanes = simd::kLanesOf<Real>;

  Packet entries[kTileColumns][Packets];

  /// Calls `body(entry, column, row)` for each packet.
  template <class Body>
  EIGEN_ALWAYS_INLINE void for_each(Body body) {
    unrolled<kTileColumns * Packets>([&](int i) LOCALSVM_INLINE_LAMBDA {
      body(entries[i / Packets][i % Packets], i / Packets, i % Packets * kLanes);
    });
  }

  EIGEN_ALWAYS_INLINE void set_zero() {
    for_each([](Packet& entry, int, int) { entry = simd::splat<Packet>(0); });
  }
  EIGEN_ALWAYS_INLINE void load(const Real* from) {
    for_each([=](Packet& entry, int c, int r) {
      entry = simd::load(from + c * kPanelRowsOf<Real> + r);
    });
  }
  EIGEN_ALWAYS_INLINE void store(Real* to) {
    for_each(
        [=](Packet& entry, int c, int r) { simd::store(to + c * kPanelRowsOf<Real> + r, entry); });
  }

  /// entry(r, c) = step(left(r, k), right(c, k), entry(r, c)) for k in [0, depth), where `left`
  /// points into a panel. Each entry is summed in order and independently of the others, so its
  /// value depends neither on its position in the tile nor on the width of a packet.
  template <class Right, class Step>
  EIGEN_ALWAYS_INLINE void accumulate(const Real* left, Right right, Index depth, Step step) {
    for (Index k = 0; k < depth; ++k, left += kPanelRowsOf<Real>) {
      Packet column[Packets];
      unrolled<Packets>([&](int p)
                            LOCALSVM_INLINE_LAMBDA { column[p] = simd::load(left + p * kLanes); });
      for_each([&](Packet& entry, int c, int r) LOCALSVM_INLINE_LAMBDA {
        entry = step(column[r / kLanes], simd::splat<Packet>(right(c, k)), entry);
      });
    }
  }
};

/// The right operand of `Tile::accumulate`: the rows of a Panels from the entry `first` on.
template <class Real>
struct PanelRows {
  const Real* first;
  EIGEN_ALWAYS_INLINE Real operator()(int c, Index k) const {
    return first[k * kPanelRowsOf<Real> + c];
  }
};
template <class Real>
PanelRows(const Real*) -> PanelRows<Real>;

struct AddProduct {
  template <class P>
  EIGEN_ALWAYS_INLINE P operator()(P a, P b, P sum) const {
    return simd::pmadd(a, b, sum);
  }
};

struct SubtractProduct {
  template <class P>
  EIGEN_ALWAYS_INLINE P operator()(P a, P b, P sum) const {
    return simd::pnmadd(a, b, sum);
  }
};

/// Calls `body(top)` with the first row of each panel in [begin, end), on several threads if each
/// call reads about `reads` entries and that outweighs the threading overhead.
template <class Real = double, class Body>
void for_each_panel(Index begin, Index end, Index reads, Body&& body) {
  constexpr Index kMinReadsPerTask = 1 << 15;
  const Index panels_per_task = ceil_div(kMinReadsPerTask, std::max<Index>(reads, 1));
  parallel_chunks(ceil_div(end - begin, kPanelRowsOf<Real>), panels_per_task,
                  [&](Index first, Index last) {
                    for (Index panel = first; panel < last; ++panel)
                      body(begin + panel * kPanelRowsOf<Real>);
                  });
}

/// left right', in each panel up to the end of its diagonal block. The panel of `left` at `top` has
/// its non-zeros in the columns [zeros(top), depth). `products` has its size already.
template <class FirstNonzero>
void compute_lower_products(const Panels& left, const Panels& right, FirstNonzero get_first_nonzero,
                            Index depth, Panels& products) {
  for_each_panel(0, left.rows(), left.rows() * depth / 4, [&](Index top) {
    const Index first = get_first_nonzero(top);
    for (Index j = 0; j < top + kPanelRows; j += kTileColumns) {
      Tile<> tile;
      tile.set_zero();
      tile.accumulate(left.at(top, first), PanelRows{right.at(j, first)}, depth - first,
                      AddProduct());
      tile.store(products.at(top, j));
    }
  });
}

}  // namespace localsvm
