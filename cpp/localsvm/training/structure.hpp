#pragma once

#include "localsvm/training/plan.hpp"

namespace localsvm {

/// Tries fewer axes, the Manhattan kernel and, for the squared loss, larger regions. Each change is
/// kept only if validation on a few regions supports it, and only where the user left it open.
LocalizedPlan select_structure(LocalizedPlan plan, const Dataset& dataset, bool has_squared_loss);

}  // namespace localsvm
