// Tunes and fits SVMs on a plan's regions. With `holds_out`, every member is also predicted without
// its own rows.
#pragma once

#include "localsvm/training/region_groups.hpp"

namespace localsvm {

/// The squared loss on one group. With `adjusts`, each region may refine the shared search point.
RegionResults fit_ridge_group(const LocalizedPlan& plan, const RegionGroup& group, bool holds_out,
                              bool adjusts);

/// The squared loss on the cleaned rows.
RegionResults fit_squared_loss(const LocalizedPlan& plan, bool holds_out);

struct OutputSpec {
  DistanceLoss loss;
  double unit;         ///< Of the standardized target, in the units of y.
  double noise_level;  ///< Of the standardized target.
};

/// One loss for each output of `rows`. `get_starts` gives search points that suit the squared loss
/// at those noise levels.
RegionResults fit_output_losses(
    const LocalizedPlan& plan, const Rows& rows, const std::vector<OutputSpec>& outputs,
    const std::function<std::vector<SearchPoint>(const RegionGroup&)>& get_starts, bool holds_out);

/// Any one loss for all outputs. `has_labels` says that the targets are 1 and -1.
RegionResults fit_loss(const LocalizedPlan& plan, const DistanceLoss& loss, bool has_labels,
                       bool holds_out);

}  // namespace localsvm
