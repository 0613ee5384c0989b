// Factories of the SVM solvers, and a cheap validation that compares ways to fit.
#pragma once

#include "localsvm/solvers/svm.hpp"
#include "localsvm/training/fit_regions.hpp"

namespace localsvm {

SolverFactory make_ridge_solver(bool fit_intercept);

/// The dual solver, or the ridge solver if `options.outputs` is empty.
SolverFactory make_svm_solver(const SvmOptions& options);

/// The squared loss of one search point on a few regions.
struct ValidationProblem {
  static constexpr Index kRegionCount = 8;

  RegionSet regions;
  SearchPoint point;
  bool fit_intercept;

  /// With `adjusts`, each region may move away from `point`.
  double compute_loss(bool adjusts = false) const;
};

/// The problem with `kernel`, tuned roughly on two of the `regions`.
ValidationProblem tune_validation_problem(const RegionSet& regions, Kernel kernel,
                                          bool fit_intercept);

}  // namespace localsvm
