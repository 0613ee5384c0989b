#pragma once

#include "localsvm/tuning/region_set.hpp"

namespace localsvm {

struct LocalRanges {
  Matrix low, high;  ///< points x outputs
};

/// The quantiles at `share` and 1 - `share` of the 15 or more targets nearest to a point, its own
/// included. A target inside that range has so many neighbors that are as extreme, and belongs to
/// a peak or a step. Only points with a target beyond [-1, 1] are examined; the others get zeros.
LocalRanges compute_local_ranges(const RegionSet& data, double share);

}  // namespace localsvm
