#pragma once

#include "localsvm/regions/kd_tree.hpp"

namespace localsvm {

/// The Voronoi cells of k-means centers, each of about `cell_size` points, with no halos.
TreePartition build_voronoi_cells(View<Matrix> points, Index cell_size);

}  // namespace localsvm
