// Tunes and fits Gaussian lq models on a plan's regions.
#pragma once

#include "localsvm/training/plan.hpp"

namespace localsvm {

RegionResults fit_lq(const LocalizedPlan& plan, const LqRegression& penalty);

struct LqPathFit {
  RegionResult result;  ///< With one output for each regularization.
  Vector relative_gaps;
};

/// For a global plan with one output.
LqPathFit fit_lq_path(const LocalizedPlan& plan, const LqPathRegression& path);

}  // namespace localsvm
