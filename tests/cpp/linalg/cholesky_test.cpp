#include "localsvm/linalg/cholesky.hpp"

#include "random_data.hpp"
#include "reference.hpp"

namespace localsvm {
namespace {

template <class Real>
bool factor_matrix(const Matrix& matrix, double min_pivot, CholeskyOf<Real>& cholesky) {
  const Index size = matrix.rows();
  PanelsOf<Real>& panels = cholesky.matrix(size);
  constexpr Index kRows = kPanelRowsOf<Real>;
  for (Index i = 0; i < panels.rows(); ++i) {
    // The padding may hold any finite value.
    for (Index j = 0; j < round_up(i + 1, kRows); ++j)
      panels(i, j) = static_cast<Real>(i < size && j < size ? matrix(i, j) : 7);
  }
  return cholesky.factor(min_pivot);
}

/// `matrix_` is `lower_` times its transpose. The parameter is the size.
class CholeskyTest : public testing::TestWithParam<Index> {
 protected:
  void SetUp() override {
    for (Index i = 0; i < size_; ++i) {
      lower_(i, i) = random_.draw_uniform(1, 2);
      for (Index j = 0; j < i; ++j) lower_(i, j) = random_.draw_uniform(-1, 1) / std::sqrt(size_);
      for (Index j = 0; j <= i; ++j)
        matrix_(i, j) = matrix_(j, i) =
            std::inner_product(&lower_(i, 0), &lower_(i, 0) + j + 1, &lower_(j, 0), 0.0);
    }
    ASSERT_TRUE(factor_matrix(matrix_, 1e-12, cholesky_));
  }

  Vector multiply(const Matrix& matrix, const Vector& vector) const {
    Vector product(size_);
    for (Index i = 0; i < size_; ++i)
      product[i] = std::inner_product(vector.data(), vector.data() + size_, &matrix(i, 0), 0.0);
    return product;
  }

  const Index size_ = GetParam();
  RandomData random_{1};
  Matrix lower_ = Matrix::Zero(size_, size_), matrix_ = lower_;
  Cholesky cholesky_;
};

TEST_P(CholeskyTest, ForwardSubstitutionInvertsTheKnownFactor) {
  const Vector expected = random_.draw_vector(size_);
  Vector actual = multiply(lower_, expected);
  cholesky_.forward(actual);
  for (Index i = 0; i < size_; ++i) EXPECT_NEAR(actual[i], expected[i], 1e-13);
}

TEST_P(CholeskyTest, SolveRecoversTheKnownSolutionInBothPrecisions) {
  const Vector expected = random_.draw_vector(size_);
  Vector actual = multiply(matrix_, expected), actual_float32 = actual;
  cholesky_.solve(actual);
  CholeskyOf<float> float32;
  ASSERT_TRUE(factor_matrix(matrix_, 1e-3, float32));
  float32.solve(actual_float32);
  for (Index i = 0; i < size_; ++i) {
    EXPECT_NEAR(actual[i], expected[i], 1e-13);
    EXPECT_NEAR(actual_float32[i], expected[i], 1e-4);
  }
}

TEST_P(CholeskyTest, InverseAndItsDiagonalMatchElimination) {
  const Matrix expected = invert_by_elimination(matrix_);
  for (const Index first : {Index{0}, size_ / 2, size_ - 1}) {
    Vector diagonal;
    cholesky_.compute_inverse_diagonal(first, diagonal);
    for (Index i = first; i < size_; ++i) EXPECT_NEAR(diagonal[i], expected(i, i), 1e-13);
  }
  Panels root, inverse;
  cholesky_.inverse(root, inverse);
  for (Index i = 0; i < size_; ++i) {
    for (Index j = 0; j < size_; ++j) ASSERT_NEAR(inverse(i, j), expected(i, j), 1e-13);
  }
}

TEST_P(CholeskyTest, FactorRejectsSmallAndNanPivots) {
  const Index last = size_ - 1;
  matrix_(last, last) += 1e-6 - lower_(last, last) * lower_(last, last);
  EXPECT_TRUE(factor_matrix(matrix_, 0.9e-6, cholesky_));
  EXPECT_FALSE(factor_matrix(matrix_, 1.1e-6, cholesky_));
  matrix_(last, last) = kNaN;
  EXPECT_FALSE(factor_matrix(matrix_, 0, cholesky_));
}

// Around the panel height and the block width of 48.
INSTANTIATE_TEST_SUITE_P(Sizes, CholeskyTest,
                         testing::Values(1, 2, kPanelRows - 1, kPanelRows, kPanelRows + 1, 47, 48,
                                         49, 101));

}  // namespace
}  // namespace localsvm
