#pragma once

#include "localsvm/model/model.hpp"

namespace localsvm {

/// The weighted sum of the regions' expansions, as points x outputs. A point's result has the same
/// bits in any batch.
Matrix evaluate_regions(const LocalizedModel& function, View<Matrix> points,
                        const RegionWeights& weights);

/// The gradient of `evaluate_regions`, as (points x outputs) x dimensions. It includes the gradient
/// of a tree's weights; those of other partitions are taken as piecewise constant.
Matrix evaluate_region_gradients(const LocalizedModel& function, View<Matrix> points,
                                 const RegionWeights& weights);

}  // namespace localsvm
