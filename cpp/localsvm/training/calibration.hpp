// Fits the calibration of a SoftmaxLink to held-out scores.
#pragma once

#include "localsvm/model/link.hpp"
#include "localsvm/training/plan.hpp"

namespace localsvm {

struct CalibrationSample {
  Matrix scores;  ///< rows x outputs
  Ids labels;     ///< The index of each row's class.
  Vector weights;
};

/// The leave-one-out scores of this plan's share of the rows that a calibration uses.
CalibrationSample draw_calibration_sample(const LocalizedPlan& plan, const RegionResults& results,
                                          Index class_count);

/// Maximizes the likelihood of `sample`, under a prior that counts as much as one row.
SoftmaxLink fit_calibration(const CalibrationSample& sample, Index class_count);

}  // namespace localsvm
