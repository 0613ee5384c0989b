#pragma once

#include "localsvm/model/model.hpp"

namespace localsvm {

/// The weighted sum of the regions' predictive deviations, as points x outputs in the units of y.
///
/// A region's is scale sqrt(noise + v), where v is the posterior variance of the Gaussian process
/// whose mean is its fit. Each region with a positive weight is factored again.
Matrix evaluate_deviations(const LocalizedModel& function, View<Matrix> points,
                           const RegionWeights& weights);

}  // namespace localsvm
