#include "localsvm/training/solvers.hpp"

#include "localsvm/solvers/ridge.hpp"

namespace localsvm {

SolverFactory make_ridge_solver(bool fit_intercept) {
  return [=] { return std::make_unique<RidgeSolver>(fit_intercept); };
}

SolverFactory make_svm_solver(const SvmOptions& options) {
  if (options.outputs.empty()) return make_ridge_solver(options.fit_intercept);
  return [=] { return std::make_unique<SvmSolver>(options); };
}

double ValidationProblem::compute_loss(bool adjusts) const {
  double sum = 0;
  for (const RegionResult& result :
       fit_regions(regions, make_ridge_solver(fit_intercept), {point}, {.adjusts = adjusts})) {
    for (const double loss : result.validation_loss) sum += std::isnan(loss) ? 0 : loss;
  }
  return sum;
}

ValidationProblem tune_validation_problem(const RegionSet& regions, Kernel kernel,
                                          bool fit_intercept) {
  return {regions,
          tune_hyperparameters(sample_regions(regions, 2), make_ridge_solver(fit_intercept),
                               {{kernel}})[0],
          fit_intercept};
}

}  // namespace localsvm
