// Fits each region on its own.
#pragma once

#include "localsvm/tuning/tune.hpp"

namespace localsvm {

struct RegionOptions {
  TunableMask tunable = {true, true};
  bool adjusts = false;           ///< Whether a region may move away from the shared search points.
  bool holds_out = false;         ///< Whether to predict every member without its own rows.
  bool reports_progress = false;  ///< One unit for each region.
};

struct RegionResult {
  Kernel kernel;
  double bandwidth;
  std::vector<Id> centers;  ///< The points with a non-zero coefficient.
  Matrix coefficients;      ///< centers x outputs
  RowVector intercept;
  Index size;                 ///< The region's point count.
  RowVector regularization;   ///< Lambda for each output.
  RowVector validation_loss;  ///< The mean over the validated points, or NaN.
  /// For each output, or NaN: the deviation of normal noise whose 90% band is that of the validated
  /// rows' standardized residuals.
  RowVector residual_scale;
  Matrix held_out = {};       ///< members x outputs, with `holds_out`.
  bool was_singular = false;  ///< Whether the regularization had to be raised.
  Index iterations = 0;
  double relative_gap = 0;
};
using RegionResults = std::vector<RegionResult>;

/// Fits each region with the best of `points`, adjusted as far as its own validation supports.
RegionResults fit_regions(const RegionSet& regions, const SolverFactory& make_solver,
                          const std::vector<SearchPoint>& points, const RegionOptions& options);

/// Sets the centers and the coefficients of `result` from coefficients for all of `points`.
void set_nonzero_terms(std::span<const Id> points, const Matrix& coefficients,
                       RegionResult& result);

/// At each point, the weighted mean of the regions' `held_out` predictions.
Matrix blend_held_out(const RegionSet& regions, const RegionResults& results);

/// The same at each row.
inline Matrix compute_loo_scores(const RegionSet& regions, const RegionResults& results) {
  return repeat_for_rows(regions.rows, view(blend_held_out(regions, results)));
}

}  // namespace localsvm
