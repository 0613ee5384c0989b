// What a fit found, in the user's units.
#pragma once

#include "localsvm/training/calibration.hpp"

namespace localsvm {

/// One entry for each region of the first component.
struct RegionReport {
  Offsets size, support_count;
  Ids kernel;
  Vector bandwidth;
  Vector regularization;         ///< The geometric mean over the outputs.
  Vector validation_loss;        ///< The mean over the outputs.
  Vector raised_regularization;  ///< Where a given lambda was too small to solve, or else 0.
  Offsets iterations;
  Vector relative_gap;
};

/// The one expansion of a global model.
struct GlobalReport {
  Ids support;  ///< The input rows that are centers, ascending.
  Matrix coefficients;
  Vector intercept, regularization;  ///< For each output.
  Vector path_gaps = {};             ///< For each output of an lq path.
};

struct FitReport {
  RegionReport regions;
  Vector feature_importances = {};
  std::optional<GlobalReport> global = {};
  std::optional<CalibrationSample> calibration_sample = {};
  /// The share of each component that is stacked on the localized one, by name.
  std::vector<std::pair<std::string, double>> stacked_weights = {};
};

/// Describes the last of `terms`, with the worst convergence among all of them.
FitReport make_report(const LocalizedPlan& plan, std::span<const RegionResults> terms);

}  // namespace localsvm
