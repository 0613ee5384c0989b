#pragma once

#include "localsvm/regions/kd_tree.hpp"

namespace localsvm {

/// `tree` with, for each cell, the widest halo that holds at most its capacity of points. Points at
/// equal distance from the cell are all inside or all outside. `leaf_indices` has each point's
/// cell.
///
/// In many dimensions a box touches most other boxes, so a search outward from each would cost
/// points x regions. Instead each point searches for the halos that hold it, in rounds of doubling
/// size, and after each round every halo shrinks to its capacity. A round finds about as many pairs
/// as the final halos hold, so the search is exact and costs points x log(regions).
TreePartition add_halos(const TreePartition& tree, View<Matrix> points, View<Ids> leaf_indices,
                        View<Offsets> capacities,
                        double max_squared_radius = std::numeric_limits<double>::max());

/// The points that each cell lacks of `region_size`, but at least an eighth of it: without a halo,
/// a region's weight is discontinuous.
Offsets compute_halo_capacities(View<Ids> leaf_indices, Index region_count, Index region_size);

}  // namespace localsvm
