#include "localsvm/data/errors.hpp"
#include "localsvm/training/calibration.hpp"
#include "localsvm/training/memory.hpp"
#include "random_data.hpp"

namespace localsvm {
namespace {

using Pieces = SoftmaxLink::Pieces;

/// The negative log posterior of `calibration`, with the weights scaled to a mean of 1.
double compute_calibration_objective(const CalibrationSample& sample, Index class_count,
                                     const Pieces& calibration) {
  constexpr auto& kKnots = SoftmaxLink::kKnots;
  constexpr int kLastPiece = SoftmaxLink::kPieceCount - 1;
  const auto compute_logit = [&](double score) {
    if (score < kKnots[0]) return calibration[0] * (score - kKnots[0]);
    double logit = 0;
    for (int k = 1; k < kLastPiece; ++k) {
      if (score < kKnots[k])
        return logit + calibration[k] * (score - kKnots[k - 1]) / (kKnots[k] - kKnots[k - 1]);
      logit += calibration[k];
    }
    return logit + calibration[kLastPiece] * (score - kKnots.back());
  };
  double objective = 0;
  for (int k = 0; k <= kLastPiece; ++k) {
    const double prior_mean =
        k == 0 || k == kLastPiece ? 1 : std::log((kKnots[k] + 1.02) / (kKnots[k - 1] + 1.02));
    objective += std::pow(calibration[k] - prior_mean, 2) / 2;
  }
  const double mean_weight = sample.weights.mean();
  for (Index i = 0; i < sample.labels.size(); ++i) {
    const auto get_score = [&](Index k) {
      return class_count == 2 ? (k == 1 ? 1 : -1) * sample.scores(i, 0) : sample.scores(i, k);
    };
    double total = 0;
    for (Index k = 0; k < class_count; ++k) total += std::exp(compute_logit(get_score(k)));
    objective += sample.weights[i] / mean_weight *
                 (std::log(total) - compute_logit(get_score(sample.labels[i])));
  }
  return objective;
}

TEST(CalibrationTest, FitSatisfiesTheOptimalityConditionsByFiniteDifferences) {
  constexpr Index kRowCount = 300;
  constexpr double kLowerBound = 0.02, kStep = 1e-5, kTolerance = 1e-3;
  RandomData random(11);
  Index bound_count = 0;
  for (const Index class_count : {2, 4}) {
    // Scores without signal move parameters to their lower bound.
    for (const double signal : {0.8, 0.0}) {
      SCOPED_TRACE(testing::Message() << class_count << " classes, signal " << signal);
      CalibrationSample sample{random.draw_matrix(kRowCount, class_count == 2 ? 1 : class_count),
                               Ids(kRowCount), random.draw_vector(kRowCount, 1, 5)};
      for (Index i = 0; i < kRowCount; ++i) {
        const Id label = sample.labels[i] = random.draw_index(class_count);
        for (Index k = 0; k < sample.scores.cols(); ++k)
          sample.scores(i, k) += label == (class_count == 2 ? 1 : k) ? signal : -signal;
      }
      const Pieces calibration = fit_calibration(sample, class_count).calibration;
      for (int k = 0; k < SoftmaxLink::kPieceCount; ++k) {
        Pieces above = calibration, below = calibration;
        above[k] += kStep;
        below[k] -= kStep;
        const double derivative = (compute_calibration_objective(sample, class_count, above) -
                                   compute_calibration_objective(sample, class_count, below)) /
                                  (2 * kStep);
        EXPECT_GE(calibration[k], kLowerBound);
        if (calibration[k] > kLowerBound + 1e-8) {
          EXPECT_NEAR(derivative, 0, kTolerance) << "piece " << k;
        } else {
          EXPECT_GT(derivative, -kTolerance) << "piece " << k;
          ++bound_count;
        }
      }
    }
  }
  EXPECT_GT(bound_count, 0);
}

// 100,000 rows of 10 columns and 1 output take 32 MB, and a region of 1,000 points takes 12 MB.
constexpr ProblemSize kProblemSize{100'000, 10, 1, 1000};

TEST(ThreadLimitEstimateTest, CountsTheRegionsThatFitInMemory) {
  EXPECT_EQ(compute_thread_limit(kProblemSize, 45e6), 1);
  EXPECT_EQ(compute_thread_limit(kProblemSize, 91e6), 4);
  EXPECT_EQ(compute_thread_limit(kProblemSize, 93e6), 5);
  EXPECT_GE(compute_thread_limit(kProblemSize, kInfinity), 1024);
  EXPECT_GE(compute_thread_limit({100, 2, 1, 100}, 0), 1) << "A small fit is never refused.";
}

TEST(ThreadLimitEstimateTest, ThrowsTooLargeWithTheSizeThatExceedsTheLimit) {
  const auto get_message = [](const ProblemSize& size, double available_bytes) -> std::string {
    try {
      compute_thread_limit(size, available_bytes);
    } catch (const TooLarge& error) {
      return error.what();
    }
    return "no exception";
  };
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "100,000 rows", get_message(kProblemSize, 31e6));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "1,000 distinct points",
                      get_message(kProblemSize, 43e6));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "300,001 distinct points",
                      get_message({300'001, 1, 1, 300'001}, kInfinity));
}

}  // namespace
}  // namespace localsvm
