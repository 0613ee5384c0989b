// Packs the regions' results into a model's function.
#pragma once

#include "localsvm/model/model.hpp"
#include "localsvm/training/fit_regions.hpp"

namespace localsvm {

/// The sum of `terms`, each of which has a result for every one of `regions`. It keeps only the
/// points on which some term is centered. With `posterior_unit`, the scale of y, it also has the
/// posterior of the first of `terms`, which must then be ridge fits.
LocalizedModel assemble_function(const RegionSet& regions, const Partition& partition,
                                 Index max_overlap, std::span<const RegionResults> terms,
                                 const std::optional<Vector>& posterior_unit = {},
                                 bool fit_intercept = true);

}  // namespace localsvm
