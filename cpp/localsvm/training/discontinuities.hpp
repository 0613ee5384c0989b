#pragma once

#include "localsvm/tuning/region_set.hpp"

namespace localsvm {

/// The points in a region of the smooth fit, and in a patch that tests a split.
constexpr Index kPatchSize = 160;

/// A tree of hard splits across which the target jumps, or changes its roughness.
///
/// The residuals of a smooth fit on `regions` propose splits. One is kept if, on patches of points
/// around it, two separately tuned fits predict held-out targets clearly better than one.
TreePartition find_discontinuities(const RegionSet& regions);

}  // namespace localsvm
