#include "localsvm/solvers/ridge.hpp"

#include "random_data.hpp"
#include "reference.hpp"

namespace localsvm {
namespace {

constexpr Index kPointCount = 17, kOutputCount = 2, kFirstValidated = 5;
constexpr Hyperparameters kHyperparameters{Kernel::kMatern32, 1.5, 0.01};

/// The parameters are `fit_intercept`, and whether the rows have groups.
class RidgeSolverTest : public testing::TestWithParam<std::tuple<bool, bool>> {
 protected:
  RidgeSolverTest() {
    Ids groups(has_groups_ ? kPointCount : 0);
    for (Id i = 0; i < groups.size(); ++i) groups[i] = i % 4;
    const Matrix x = random_.draw_matrix(kPointCount, 2),
                 y = random_.draw_matrix(kPointCount, kOutputCount);
    const Vector weights = random_.draw_vector(kPointCount, 0.5, 2);
    rows_ = make_canonical_rows(view(x), view(y), view(weights), view(groups));
    points_ = take_rows(x, to_span(rows_.source));
    solver_.load({view(points_), rows_, members_, kFirstValidated});
  }

  double evaluate_kernel(Index i, Index j) const {
    return evaluate_reference_kernel(kHyperparameters.kernel, kHyperparameters.bandwidth, points_,
                                     i, points_, j);
  }

  /// The prediction at point `query` of a fit on the points at `indices`, with unchanged ridges.
  double refit_and_predict(const std::vector<Id>& indices, Index query, Index output) const {
    const Index count = std::ssize(indices), size = count + fit_intercept_;
    // An intercept borders the system with ones, and a zero in the corner.
    Matrix system = Matrix::Ones(size, size);
    system(size - 1, size - 1) = 0;
    for (Index i = 0; i < count; ++i) {
      for (Index j = 0; j < count; ++j) system(i, j) = evaluate_kernel(indices[i], indices[j]);
      system(i, i) +=
          kHyperparameters.regularization * rows_.weights.sum() / rows_.weights[indices[i]];
    }
    const Matrix inverse = invert_by_elimination(system);
    double prediction = 0;
    for (Index i = 0; i < size; ++i) {
      const double basis = i < count ? evaluate_kernel(query, indices[i]) : 1;
      for (Index j = 0; j < count; ++j)
        prediction += basis * inverse(i, j) * rows_.targets(indices[j], output);
    }
    return prediction;
  }

  const bool fit_intercept_ = std::get<0>(GetParam()), has_groups_ = std::get<1>(GetParam());
  const std::vector<Id> members_ = make_index_range(kPointCount);
  RandomData random_{9};
  Matrix points_;
  Rows rows_;
  RidgeSolver solver_{fit_intercept_};
};

TEST_P(RidgeSolverTest, FitMatchesTheDirectSolution) {
  const RegionFit fit = solver_.fit(kHyperparameters, kPointCount);
  for (Index output = 0; output < kOutputCount; ++output) {
    for (Index i = 0; i < kPointCount; ++i) {
      double actual = fit.intercept[output];
      for (Index j = 0; j < kPointCount; ++j)
        actual += fit.coefficients(j, output) * evaluate_kernel(i, j);
      EXPECT_NEAR(actual, refit_and_predict(members_, i, output), 1e-11);
    }
  }
}

TEST_P(RidgeSolverTest, HeldOutPredictionsAndLossesMatchRefitting) {
  const RegionFit fit = solver_.fit(kHyperparameters, kFirstValidated);
  const RegionFit probe = solver_.probe(kHyperparameters, kFirstValidated);
  EXPECT_EQ(probe.is_approximate, !has_groups_);
  ASSERT_EQ(fit.held_out.rows(), kPointCount - kFirstValidated);
  for (Index i = kFirstValidated; i < kPointCount; ++i) {
    const auto training_points = find_indices(kPointCount, [&](Id j) {
      return has_groups_ ? rows_.groups[j] != rows_.groups[i] : j != i;
    });
    for (Index output = 0; output < kOutputCount; ++output) {
      const double expected = refit_and_predict(training_points, i, output);
      const double expected_loss =
          rows_.weights[i] / rows_.weights.sum() * std::pow(rows_.targets(i, output) - expected, 2);
      EXPECT_NEAR(fit.held_out(i - kFirstValidated, output), expected, 1e-11);
      EXPECT_NEAR(fit.losses(i - kFirstValidated, output), expected_loss, 1e-11);
      EXPECT_NEAR(probe.losses(i - kFirstValidated, output), expected_loss, 1e-4);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(InterceptAndGroups, RidgeSolverTest,
                         testing::Combine(testing::Bool(), testing::Bool()));

}  // namespace
}  // namespace localsvm
