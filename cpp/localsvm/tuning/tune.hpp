// The search points that all regions share, tuned on a sample of the regions.
#pragma once

#include "localsvm/tuning/region_set.hpp"
#include "localsvm/tuning/search.hpp"

namespace localsvm {

struct WeightedRegion {
  Region region;
  double weight;
};

/// The regions on which shared search points are validated. They are drawn in proportion to the
/// variation of their targets, with inverse-probability weights, so that a rare feature counts.
std::vector<WeightedRegion> draw_tuning_regions(const RegionSet& regions);

/// One search point for each combination of the listed values, with its free hyperparameters tuned
/// on a sample of the regions. A free kernel is chosen here, once for all regions.
std::vector<SearchPoint> tune_hyperparameters(const RegionSet& data,
                                              const SolverFactory& make_solver,
                                              const SearchSpace& space);

struct TunedPoint {
  SearchPoint point;
  double loss;
};

/// Moves each of `points`, which is near its optimum, to the least loss on the sample.
std::vector<TunedPoint> refine_search_points(const RegionSet& data,
                                             const SolverFactory& make_solver,
                                             const std::vector<SearchPoint>& points,
                                             TunableMask tunable);

}  // namespace localsvm
