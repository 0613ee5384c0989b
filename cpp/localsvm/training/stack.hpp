// Averages a localized model with further components, by their leave-one-out residuals.
#pragma once

#include "localsvm/training/fit_model.hpp"

namespace localsvm {

/// Whether a squared-loss fit with the user's `options` may have further components.
bool is_stack_applicable(const Dataset& dataset, const FitOptions& options);

/// `result` with an additive and a shape component, each where it earns a weight. `result` was
/// fitted on `plan`, from the user's `options`, and has `loo_residuals` at the dataset's rows.
FitResult stack_components(FitResult result, const Dataset& dataset, const FitOptions& options,
                           const LocalizedPlan& plan, const Matrix& loo_residuals);

}  // namespace localsvm
