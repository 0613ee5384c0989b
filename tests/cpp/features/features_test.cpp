#include <bit>

#include "localsvm/features/imputer.hpp"
#include "localsvm/features/metric_map.hpp"
#include "random_data.hpp"

namespace localsvm {
namespace {

TEST(MetricMapTest, MatchesTheFormulaWithTheSameBitsForOneRowAndABatch) {
  constexpr Index kRowCount = 37;
  RandomData random(5);
  for (const Index feature_count : {1, 3, 8, 13}) {
    // A dimension count of 0 is the identity matrix.
    for (const Index dimension_count : {Index{0}, (feature_count + 1) / 2, feature_count}) {
      SCOPED_TRACE(testing::Message()
                   << feature_count << " features, " << dimension_count << " dimensions");
      MetricMap metric{random.draw_vector(feature_count),
                       random.draw_vector(feature_count, 0.5, 2),
                       random.draw_vector(feature_count),
                       random.draw_vector(feature_count),
                       {}};
      for (Index j = 1; j < feature_count; j += 2) metric.asinh_weight[j] = 0;
      if (dimension_count > 0) metric.matrix = random.draw_matrix(dimension_count, feature_count);
      const Matrix features = random.draw_matrix(kRowCount, feature_count);
      const Matrix batch = apply_metric(metric, view(features));
      ASSERT_EQ(batch.cols(), metric.dimension_count());
      for (Id i = 0; i < kRowCount; ++i) {
        const Matrix single = apply_metric(metric, slice_rows(view(features), i, i + 1));
        const Matrix indexed = apply_metric(metric, view(features), std::span(&i, 1));
        for (Index k = 0; k < batch.cols(); ++k) {
          const auto expected_bits = std::bit_cast<std::uint64_t>(batch(i, k));
          ASSERT_EQ(std::bit_cast<std::uint64_t>(single(0, k)), expected_bits);
          ASSERT_EQ(std::bit_cast<std::uint64_t>(indexed(0, k)), expected_bits);
          double expected = 0;
          for (Index j = 0; j < feature_count; ++j) {
            const double u = (features(i, j) - metric.location[j]) / metric.scale[j];
            expected += (dimension_count > 0 ? metric.matrix(k, j) : j == k) *
                        (metric.linear_weight[j] * u + metric.asinh_weight[j] * std::asinh(u));
          }
          ASSERT_NEAR(batch(i, k), expected, 1e-13);
        }
      }
    }
  }
}

Matrix make_covariance() { return Matrix{{1, 0.8, -0.5}, {0.8, 1, -0.2}, {-0.5, -0.2, 1}}; }

/// E[x_0 | x_1, x_2] for a normal x with mean zero and `make_covariance()`, by Cramer's rule.
double compute_conditional_mean(double x1, double x2) { return (0.7 * x1 - 0.34 * x2) / 0.96; }

TEST(ImputerTest, ImputesTheConditionalMeanOfTheScores) {
  const Vector mean{{0.1, -0.2, 0.3}};
  const Imputer imputer{Vector::Constant(3, 5),
                        Vector::Constant(3, 2),
                        mean,
                        Vector::Constant(3, -3),
                        Vector::Constant(3, 3),
                        make_covariance(),
                        invert_covariance(make_covariance())};
  const auto to_value = [&](Index column, double deviation) {
    return 5 + 2 * std::sinh(mean[column] + deviation);
  };
  const double x1 = to_value(1, 0.7), x2 = to_value(2, -1.1);
  Matrix values{{kNaN, x1, x2}, {kNaN, x1, kNaN}, {kNaN, kNaN, kNaN}};
  const Matrix expected{{to_value(0, compute_conditional_mean(0.7, -1.1)), x1, x2},
                        {to_value(0, 0.8 * 0.7), x1, to_value(2, -0.2 * 0.7)},
                        {to_value(0, 0), to_value(1, 0), to_value(2, 0)}};
  impute_missing(imputer, values);
  for (Index i = 0; i < 3; ++i) {
    for (Index j = 0; j < 3; ++j) EXPECT_NEAR(values(i, j), expected(i, j), 1e-13);
  }
}

TEST(ImputerTest, FitApproximatesTheConditionalMeanOfANormalSample) {
  constexpr Index kRowCount = 2000, kMissingStride = 10;
  RandomData random(6);
  const double residual_deviation = std::sqrt(1 - compute_conditional_mean(0.8, -0.5));
  Matrix values(kRowCount, 3);
  for (Index i = 0; i < kRowCount; ++i) {
    values(i, 1) = random.draw_normal();
    values(i, 2) = -0.2 * values(i, 1) + std::sqrt(0.96) * random.draw_normal();
    values(i, 0) = i % kMissingStride == 0 ? kNaN
                                           : compute_conditional_mean(values(i, 1), values(i, 2)) +
                                                 residual_deviation * random.draw_normal();
  }
  impute_missing(fit_imputer(view(values), make_index_range(kRowCount), {}, {}), values);
  double squared_error = 0;
  for (Index i = 0; i < kRowCount; i += kMissingStride)
    squared_error +=
        std::pow(values(i, 0) - compute_conditional_mean(values(i, 1), values(i, 2)), 2);
  // The imputer models asinh(x) as normal, so it is not exact. The column mean has an RMSE of 0.87.
  EXPECT_LT(std::sqrt(squared_error / (kRowCount / kMissingStride)), 0.2);
}

TEST(ImputerTest, IndefiniteCovarianceThrows) {
  EXPECT_THROW(invert_covariance(Matrix{{1, 2}, {2, 1}}), std::invalid_argument);
}

}  // namespace
}  // namespace localsvm
