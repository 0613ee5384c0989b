#pragma once

#include "localsvm/linalg/panels.hpp"

namespace localsvm {

/// The factorization M = L L' of a symmetric positive definite matrix, and the parts of H = M^-1 =
/// U U', with U = L^-T, that validation needs. Vectors are passed and returned in float64.
template <class Real>
class CholeskyOf {
 public:
  using Panels = PanelsOf<Real>;

  /// Sizes the matrix. The caller then fills every panel up to the end of its diagonal block, with
  /// any finite values in the padding.
  Panels& matrix(Index size);

  Index size() const { return size_; }
  Index padded_size() const { return factor_.rows(); }

  /// Factors in place, in n^3 / 3 flops. Returns false at the first pivot below `min_pivot`.
  bool factor(double min_pivot);

  /// Multiplies the vector by H.
  void solve(Vector& vector) const {
    forward(vector);
    backward(vector);
  }
  /// Multiplies it by L^-1. Its first `first_nonzero` entries are zero.
  void forward(Vector& vector, Index first_nonzero = 0) const;
  /// Multiplies each row of a panel with `padded_size()` columns by L^-1.
  void forward_panel(Real* panel) const { solve_tiles(panel, 0, 0, padded_size()); }
  /// Multiplies the vector by L^-T.
  void backward(Vector& vector) const;

  /// Sets diagonal[i] = H_ii for i >= first. That needs only the trailing block of L, so the last
  /// half of the diagonal costs an eighth of the factorization.
  void compute_inverse_diagonal(Index first, Vector& diagonal) const;

  /// Sets each panel of `root` to U from the panel's first row on; U is zero to the left of that.
  void compute_inverse_root(Panels& root) const;

  /// Sets `inverse` to H, both triangles of it. `root` is scratch space.
  void inverse(Panels& root, Panels& inverse) const;

 private:
  using Column = Eigen::VectorX<Real>;
  using Strip = Panels::Strip;
  static constexpr Index kRows = Panels::kRows;

  Column pad_vector(const Vector& vector) const;
  void solve_tiles(Real* panel, Index first_nonzero, Index begin, Index end) const;
  bool factor_diagonal_block(Index top, double min_pivot);
  void compute_inverse_root_panel(Index top, Real* panel) const;

  Index size_ = 0;
  Panels factor_;
  Column reciprocal_pivots_;  // 1 / L_ii
};

using Cholesky = CholeskyOf<double>;
template <>
void Cholesky::inverse(Panels& root, Panels& inverse) const;

}  // namespace localsvm
