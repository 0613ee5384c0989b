// Everything that is decided before the regions are fitted. Each function returns a new plan.
#pragma once

#include "localsvm/objectives/objective.hpp"
#include "localsvm/training/embedding.hpp"
#include "localsvm/training/layout.hpp"
#include "localsvm/training/solvers.hpp"

namespace localsvm {

/// y = offset + scale * standardized target, so that outputs count equally in the tuning.
struct TargetScaling {
  RowVector offset, scale;
  double weight_unit;
};

struct TunedSpace {
  SearchSpace space;
  std::vector<SearchPoint> points;
};

/// Every loss starts from a pilot: the squared loss, which is quick, on the cleaned rows.
struct LocalizedPlan {
  FitOptions options;  ///< With the structure that validation has selected.
  bool is_robust;      ///< Whether outliers are replaced in `cleaned_rows`.
  TargetScaling scaling;
  /// Scales the region size. Regions built from held-out rows will hold the other rows.
  double region_size_factor = 1;
  MetricMap metric = {};
  RegionLayout layout = {};  ///< Its rows are standardized.
  int thread_limit = 1;      ///< How many regions fit in memory at once.
  /// The pilot's held-out prediction for each row, or before that the medians in one row.
  Shared<Matrix> pilot_predictions = {};
  Rows cleaned_rows = {};
  /// The pilot's search points, if they have been tuned on this layout.
  std::optional<TunedSpace> tuned = {};

  const Rows& get_rows() const { return layout.regions.rows; }
};

/// Standardizes the targets, learns the metric, builds the regions and selects their structure.
LocalizedPlan plan_localized(const Dataset& dataset, const Objective& objective,
                             const FitOptions& options);

/// `plan` with regions built anew in `embedding`, which has the points of `plan.get_rows()`.
LocalizedPlan rebuild_regions(LocalizedPlan plan, const Dataset& dataset,
                              const Embedding& embedding);

/// The squared loss's search points for `space`, tuned on the cleaned rows in these regions.
std::vector<SearchPoint> tune_squared_loss(const LocalizedPlan& plan, const RegionMembers& members,
                                           const SearchSpace& space);

/// `plan` with `tuned` set for `space`.
LocalizedPlan tune_pilot(LocalizedPlan plan, const SearchSpace& space);

/// Each round renews `pilot_predictions` and `cleaned_rows`, and all but the last refine `tuned`.
LocalizedPlan fit_pilot(LocalizedPlan plan, const SearchSpace& space, int round_count);

/// The rows with the outliers replaced, or unchanged unless `plan.is_robust`.
Rows clean_rows(const LocalizedPlan& plan, bool extreme_only = false);

/// A few pilot regions, with the cleaned rows.
RegionSet select_validation_regions(const LocalizedPlan& plan);

/// Those regions with the one search point of a plan that has been through `tune_pilot`.
inline ValidationProblem make_validation_problem(const LocalizedPlan& plan) {
  return {select_validation_regions(plan), plan.tuned.value().points[0],
          plan.options.fit_intercept};
}

}  // namespace localsvm
