#include "localsvm/additive/selection.hpp"

#include "localsvm/data/statistics.hpp"

namespace localsvm {
namespace {

/// Relative to the highest score that noise would give among the candidates.
constexpr double kMinPairScore = 0.6;

/// For each basis, the function that is largest at each point.
std::vector<Ids> find_cells(std::span<const ColumnBasis> bases, const AdditivePoints& points) {
  std::vector<Ids> cells;
  for (const auto& positions : locate_points(bases, points, 0, points.size())) {
    // The margin decides a value halfway between two knots alike in any units.
    std::ranges::transform(
        positions, cells.emplace_back(points.size()).data(),
        [](const BasisPosition& p) { return p.functions[p.fraction > 0.5 + 1e-7]; });
  }
  return cells;
}

/// Each point's weight times its deviation from the mean, over the deviation of such products.
Vector standardize_residuals(const Vector& residuals, const Vector& weights) {
  const Eigen::ArrayXd centered = residuals.array() - residuals.dot(weights) / weights.sum();
  const Vector products = centered * weights.array();
  const double variance = products.squaredNorm() / static_cast<double>(products.size());
  return variance > 0 ? Vector(products / std::sqrt(variance)) : products;
}

/// The chi-square statistic of the cells' sums of `residuals`, standardized. One more point in each
/// cell shrinks the small ones.
double compute_cell_score(const Ids& cells, Index cell_count, const Vector& residuals) {
  Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(cell_count), counts = sums;
  for (Index i = 0; i < cells.size(); ++i) {
    sums[cells[i]] += residuals[i];
    ++counts[cells[i]];
  }
  const double expected = (counts / (counts + 1)).sum();
  return ((sums.square() / (counts + 1)).sum() - expected) / std::sqrt(2 * expected);
}

std::vector<Id> find_highest(const Vector& scores, Index max_count) {
  std::vector<Id> order = compute_sort_order(view(Vector(-scores)));
  order.resize(std::min(max_count, scores.size()));
  std::ranges::sort(order);
  return order;
}

}  // namespace

std::vector<Id> select_columns(std::span<const ColumnBasis> bases, const AdditivePoints& points,
                               Index max_count) {
  if (std::ssize(bases) <= max_count) return make_index_range(std::ssize(bases));
  const std::vector<Ids> cells = find_cells(bases, points);
  const Vector residuals = standardize_residuals(points.targets, points.weights);
  Vector scores(std::ssize(bases));
  parallel_for(scores.size(), [&](Index k) {
    scores[k] = compute_cell_score(cells[k], bases[k].count_functions(), residuals);
  });
  return find_highest(scores, max_count);
}

std::vector<std::array<Id, 2>> select_pairs(std::span<const ColumnBasis> bases,
                                            const AdditivePoints& points, const Vector& residuals,
                                            Index max_count) {
  const std::vector<Ids> cells = find_cells(bases, points);
  const Vector standardized = standardize_residuals(residuals, points.weights);
  std::vector<std::array<Id, 2>> candidates, pairs;
  for (Id a = 0; a < std::ssize(bases); ++a) {
    for (Id b = 0; b < a; ++b) candidates.push_back({b, a});
  }
  Vector scores(std::ssize(candidates));
  parallel_for(scores.size(), [&](Index k) {
    const auto [a, b] = candidates[k];
    const auto stride = static_cast<Id>(bases[b].count_functions());
    scores[k] = compute_cell_score(cells[a] * stride + cells[b],
                                   bases[a].count_functions() * stride, standardized);
  });
  for (const Id k : find_highest(scores, max_count)) {
    if (scores[k] >
        kMinPairScore * std::sqrt(2 * std::log(2.0 * static_cast<double>(scores.size()))))
      pairs.push_back(candidates[k]);
  }
  return pairs;
}

}  // namespace localsvm
