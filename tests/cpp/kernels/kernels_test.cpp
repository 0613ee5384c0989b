#include <bit>

#include "localsvm/kernels/expansion.hpp"
#include "localsvm/kernels/gram.hpp"
#include "localsvm/kernels/kernel_matrix.hpp"
#include "random_data.hpp"
#include "reference.hpp"

namespace localsvm {
namespace {

constexpr double kBandwidth = 2.5;

class KernelTest : public testing::TestWithParam<Kernel> {
 protected:
  double evaluate_reference(const Matrix& left, Index i, const Matrix& right, Index j) const {
    return evaluate_reference_kernel(kernel_, kBandwidth, left, i, right, j);
  }

  const Kernel kernel_ = GetParam();
  RandomData random_{2};
};

TEST_P(KernelTest, GramMatricesMatchTheFormula) {
  constexpr Index kSize = 29;
  // From 32 dimensions on, `compute_kernel_rows` computes distances from inner products.
  for (const Index dimensions : {1, 5, 33}) {
    SCOPED_TRACE(dimensions);
    Matrix points = random_.draw_matrix(kSize, dimensions);
    for (Index k = 0; k < dimensions; ++k) {
      points(1, k) = points(0, k) + 1e-7;  // Inner products would cancel.
      points(2, k) = 1e4;                  // The exponential would underflow.
    }
    Panels panels, distances, lower;
    panels.assign(points);
    compute_lower_distances(panels, dimensions, get_norm(kernel_), distances);
    lower.resize_lower(kSize);
    compute_lower_gram(distances, kernel_, kBandwidth, lower);
    Matrix full;
    compute_full_gram(panels, dimensions, kernel_, kBandwidth, full);
    const Matrix block =
        KernelMatrix(points, kernel_, kBandwidth).block(make_index_range(kSize), 0, kSize);
    for (Index i = 0; i < kSize; ++i) {
      for (Index j = 0; j < kSize; ++j) {
        const double expected = evaluate_reference(points, i, points, j);
        ASSERT_NEAR(lower(std::max(i, j), std::min(i, j)), expected, 1e-14);
        ASSERT_NEAR(full(i, j), expected, 1e-14);
        ASSERT_NEAR(block(i, j), expected, 1e-13);
      }
    }
  }
}

TEST_P(KernelTest, MatrixProductMatchesTheFormulaForDenseAndSparseWeights) {
  constexpr Index kSize = 53;
  const Matrix points = random_.draw_matrix(kSize, 3);
  for (const Index stride : {1, 4}) {
    Vector weights = Vector::Zero(kSize);
    for (Index j = 0; j < kSize; j += stride) weights[j] = random_.draw_normal();
    const Vector actual = KernelMatrix(points, kernel_, kBandwidth).multiply(weights);
    for (Index i = 0; i < kSize; ++i) {
      double expected = 0;
      for (Index j = 0; j < kSize; ++j)
        expected += weights[j] * evaluate_reference(points, i, points, j);
      EXPECT_NEAR(actual[i], expected, 1e-13);
    }
  }
}

TEST_P(KernelTest, ExpansionMatchesTheFormulaWithTheSameBitsForOneQueryAndABatch) {
  // One full panel and one partial packet, which take different code paths.
  constexpr Index kQueryCount = kPanelRows + 1, kPointCount = 40;
  for (Index dimensions = 1; dimensions <= 13; ++dimensions) {
    const Matrix points = random_.draw_matrix(kPointCount, dimensions);
    const Matrix queries = random_.draw_matrix(kQueryCount, dimensions);
    Matrix kernel_values(kQueryCount, kPointCount);
    for (Index i = 0; i < kQueryCount; ++i) {
      for (Index j = 0; j < kPointCount; ++j)
        kernel_values(i, j) = evaluate_reference(queries, i, points, j);
    }
    Panels query_panels, batch_sums;
    query_panels.assign(queries);
    for (const Index output_count : {1, 3}) {
      for (const Index term_count : {0, 1, 63, 64, 65, 130}) {
        SCOPED_TRACE(testing::Message() << dimensions << " dimensions, " << output_count
                                        << " outputs, " << term_count << " terms");
        std::vector<Id> centers(term_count);
        for (Id& center : centers) center = random_.draw_index(kPointCount);
        const Matrix coefficients = random_.draw_matrix(term_count, output_count);
        const Expansion expansion{view(points), centers, view(coefficients), kernel_, kBandwidth};
        evaluate_expansion(expansion, query_panels, kQueryCount, batch_sums);
        for (Index i = 0; i < kQueryCount; ++i) {
          double sums[3];
          evaluate_expansion_at(expansion, &queries(i, 0), sums);
          for (Index output = 0; output < output_count; ++output) {
            ASSERT_EQ(std::bit_cast<std::uint64_t>(sums[output]),
                      std::bit_cast<std::uint64_t>(batch_sums(i, output)));
            double expected = 0;
            for (Index j = 0; j < term_count; ++j)
              expected += coefficients(j, output) * kernel_values(i, centers[j]);
            ASSERT_NEAR(sums[output], expected, 1e-12);
          }
        }
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(AllKernels, KernelTest, testing::ValuesIn(kAllKernels),
                         [](const auto& test) {
                           return kKernelNames[static_cast<int>(test.param)];
                         });

}  // namespace
}  // namespace localsvm
