#include "localsvm/additive/fit_additive.hpp"
#include "localsvm/training/stack_weights.hpp"
#include "random_data.hpp"
#include "reference.hpp"

namespace localsvm {
namespace {

TEST(Additive, LeaveOneOutResidualsMatchRefits) {
  constexpr Index kCount = 90;
  std::srand(1);
  const Matrix values = Matrix::Random(kCount, 3);
  const Vector targets =
      values.col(0) + 2 * values.col(1).cwiseProduct(values.col(2)) + 0.2 * Vector::Random(kCount);
  const Schema schema = make_numeric_schema(3);
  const Encoder encoder{};
  const AdditivePoints points{{schema, encoder, view(values)},
                              to_array(make_index_range(kCount)),
                              targets,
                              Vector::Random(kCount).array() + 1.5,
                              Vector::Ones(kCount),
                              Vector::Zero(kCount)};
  const AdditiveFit main_effects = fit_main_effects(points, points, 1).value();
  const AdditiveFit fit =
      add_pair_terms(main_effects, points, main_effects.compute_loo_residuals(points), 1).value();
  const Vector residuals = fit.compute_loo_residuals(points);
  EXPECT_LT(residuals.norm(), 0.4 * targets.norm());

  // A refit holds the same directions at zero and has the same prior, so only its data differ.
  const NormalEquations complete = build_normal_equations(fit.design, points);
  const std::vector<Id> active = find_nonzeros(fit.posterior.factors);
  Vector ridges(complete.right_side.size());
  for (Index k = 0; k < std::ssize(fit.design.priors); ++k) {
    const Matrix& spectra = fit.design.priors[k].spectra;
    ridges.segment(fit.design.offsets[k], spectra.cols()) =
        fit.posterior.variances.noise /
        spectra.transpose()
            .lazyProduct(fit.posterior.variances.compute_mixture(fit.design.model, k))
            .array();
  }
  for (Id left_out = 0; left_out < kCount; left_out += 9) {
    const NormalEquations rest = build_normal_equations(
        fit.design,
        select_points(points, find_indices(kCount, [&](Id i) { return i != left_out; })));
    Matrix system = rest.gram(active, active);
    system.diagonal() += ridges(active);
    Vector factors = Vector::Zero(ridges.size());
    factors(active) =
        Vector(invert_by_elimination(system).lazyProduct(Vector(rest.right_side(active))));
    AdditiveModel refit = fit.design.model;
    for (Index k = 0; k < std::ssize(refit.terms); ++k)
      refit.terms[k].coefficients = fit.design.compute_coefficients(k, factors);
    EXPECT_NEAR(targets[left_out] - evaluate_additive(refit, points)[left_out], residuals[left_out],
                1e-7);
  }
}

TEST(StackWeights, AreInverseVariancesForUncorrelatedResiduals) {
  Matrix residuals = Matrix::Zero(100'000, 4);
  residuals(0, 0) = 1;
  residuals(1, 1) = 2;
  residuals(2, 2) = 100;
  residuals(3, 3) = kNaN;
  const Vector weights = fit_stack_weights(residuals, Vector::Ones(residuals.rows()), 0.05);
  EXPECT_NEAR(weights[0], 0.8, 1e-3);
  EXPECT_NEAR(weights[1], 0.2, 1e-3);
  EXPECT_EQ(weights[2], 0);
  EXPECT_EQ(weights[3], 0);
}

}  // namespace
}  // namespace localsvm
