// A coarse model under the regions, which carries a field across the gaps in its data. A region
// sees only its nearest points, so far from them it falls back to its own constant.
#pragma once

#include "localsvm/model/model.hpp"
#include "localsvm/training/plan.hpp"

namespace localsvm {

struct TrendFit {
  LocalizedModel function;
  LocalizedPlan residual_plan;  ///< For the targets less the trend, with no intercepts.
};

/// Whether `plan` is a default one, in few dimensions, whose points leave gaps.
bool is_trend_applicable(const LocalizedPlan& plan);

/// The trend, if the field is rough or noisy and the trend does no harm near the data. `plan` has
/// been through `tune_pilot`.
std::optional<TrendFit> fit_trend(const LocalizedPlan& plan);

}  // namespace localsvm
