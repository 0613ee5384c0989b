#pragma once

#include "localsvm/training/plan.hpp"

namespace localsvm {

struct QuantileFit {
  RegionResults center;   ///< The squared loss, with one output.
  RegionResults offsets;  ///< One pinball SVM of its leave-one-out residuals for each level.
};

/// `levels` ascend. Each is shifted so that its share of the held-out targets lies below it.
QuantileFit fit_quantiles(const LocalizedPlan& plan, const std::vector<double>& levels);

}  // namespace localsvm
