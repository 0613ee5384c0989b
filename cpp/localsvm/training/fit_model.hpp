#pragma once

#include "localsvm/model/model.hpp"
#include "localsvm/training/report.hpp"

namespace localsvm {

struct FitResult {
  Model model;
  FitReport report;
};

/// Plans the regions, fits `objective` on them, and assembles the model.
FitResult run_fit_stages(const Dataset& dataset, const Objective& objective,
                         const FitOptions& options);

/// The same, for a model that has passed `validate_model`.
FitResult fit_model(const Dataset& dataset, const Objective& objective, const FitOptions& options);

}  // namespace localsvm
