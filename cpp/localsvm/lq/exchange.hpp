#pragma once

#include "localsvm/lq/working_set.hpp"

namespace localsvm {

/// For q < 1: removes centers, swaps them for the `candidates` and adds those, wherever the
/// objective decreases once the other coefficients have been refitted.
///
/// Coordinate descent makes none of these moves. The columns are so nearly parallel that a move
/// lowers the objective only if the other coefficients are refitted.
void exchange_centers(WorkingSet& working_set, const Penalty& penalty,
                      std::span<const Id> candidates);

}  // namespace localsvm
