// Tuning of lq models, by k-fold cross-validation. A fit that selects its centers has no reliable
// leave-one-out formula.
#pragma once

#include "localsvm/lq/lq_solver.hpp"
#include "localsvm/tuning/tune.hpp"

namespace localsvm {

/// The bandwidth and regularization with the least error on held-out rows of a sample of regions.
///
/// Each bandwidth is validated by the best lambda along a warm-started path. A free one is searched
/// from `first_bandwidth`, with q = 1 or 2, whichever is closer, since those paths are fastest.
SearchPoint cross_validate(const RegionSet& data, const LqOptions& options,
                           const LqScaling& scaling, const SearchSpace& space,
                           double first_bandwidth);

}  // namespace localsvm
