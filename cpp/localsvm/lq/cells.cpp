#include "localsvm/lq/cells.hpp"

#include "localsvm/kernels/nearest.hpp"

namespace localsvm {

std::vector<Id> select_best_in_cells(const Matrix& points, std::span<const Id> centers,
                                     std::span<const Id> indices,
                                     const std::function<double(const CellMember&)>& score,
                                     Index limit) {
  const std::vector<NeighborSearch::Neighbor> nearest =
      find_nearest_centers(view(points), centers, indices);
  // Narrowing to float preserves ties despite rounding errors.
  std::vector<std::pair<float, Id>> best(2 * centers.size() + 2, {0.0f, -1});
  for (std::size_t k = 0; k < indices.size(); ++k) {
    const auto [distance, cell] = nearest[k];
    const double value = score({indices[k], centers.empty() ? -1 : centers[cell], distance});
    auto& cell_best = best[2 * cell + (value < 0)];
    cell_best = std::min(cell_best, {-static_cast<float>(std::abs(value)), indices[k]});
  }
  std::ranges::sort(best);
  std::vector<Id> selected;
  for (const auto& [value, point] : best) {
    if (point >= 0 && std::ssize(selected) < limit) selected.push_back(point);
  }
  return selected;
}

}  // namespace localsvm
