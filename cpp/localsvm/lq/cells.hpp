#pragma once

#include <functional>
#include <vector>

#include "localsvm/linalg/arrays.hpp"

namespace localsvm {

/// A point, the nearest center of the support (-1 if that is empty), and their squared distance.
struct CellMember {
  Id point, center;
  double squared_distance;
};

/// From the points nearest to each center, the one with the highest positive score, and the one
/// with the lowest negative score. At most `limit` in all, the most extreme first.
///
/// The best points overall cluster around a few peaks, with nearly equal columns. The selected ones
/// are separated, at the scale of the support itself, whatever the bandwidth.
std::vector<Id> select_best_in_cells(const Matrix& points, std::span<const Id> centers,
                                     std::span<const Id> indices,
                                     const std::function<double(const CellMember&)>& score,
                                     Index limit);

}  // namespace localsvm
