#include "localsvm/linalg/pivoted.hpp"

#include <vector>

#include "localsvm/linalg/products.hpp"

namespace localsvm {
namespace {

constexpr Index kBlock = 48;
/// A pivot is at least this fraction of the largest diagonal entry. Smaller pivots amplify rounding
/// errors.
constexpr double kMinPivotRatio = 0.05;

/// The indices of large entries of `diagonal`. A pseudorandom factor keeps them from clustering.
std::vector<Id> select_pivot_candidates(const Vector& diagonal, Index round) {
  const Vector scores = Vector::NullaryExpr(diagonal.size(), [&](Index i) {
    return diagonal[i] *
           static_cast<double>(compute_stratified_index(i * (2 * round + 1), 900) + 100);
  });
  std::vector<Id> order = make_index_range(diagonal.size());
  const Index count = std::min(kBlock, diagonal.size());
  std::ranges::partial_sort(order, order.begin() + count, {},
                            [&](Id i) { return std::pair(-scores[i], i); });
  order.resize(count);
  return order;
}

}  // namespace

std::optional<Matrix> compute_pivoted_cholesky(
    Index size, const std::function<Matrix(std::span<const Id>)>& get_rows, double tolerance,
    Index max_rank) {
  Vector diagonal = Vector::Ones(size);
  Matrix columns(size, 0);  // Z', in the layout that the products read.
  Index rank = 0;
  for (Index round = 0; diagonal.maxCoeff() > tolerance; ++round) {
    const std::vector<Id> candidates = select_pivot_candidates(diagonal, round);
    const std::span<const Id> indices = candidates;
    Matrix rows = get_rows(indices).leftCols(size), new_rows(rows.rows(), size);
    if (rank > 0) {
      add_product_transposed(-columns(indices, Eigen::seqN(0, rank)), columns.leftCols(rank), rows);
    }
    Index count = 0;
    for (Index best; count < rows.rows(); ++count) {
      const double pivot = diagonal(indices).maxCoeff(&best);
      if (pivot <= tolerance || pivot < kMinPivotRatio * diagonal.maxCoeff()) break;
      const Vector projection = new_rows.col(indices[best]).head(count);
      rows.row(best).noalias() -= projection.transpose() * new_rows.topRows(count);
      new_rows.row(count) = rows.row(best) / std::sqrt(pivot);
      diagonal -= new_rows.row(count).transpose().cwiseAbs2();
      diagonal[indices[best]] = 0;
    }
    if (rank + count > max_rank) return std::nullopt;
    if (rank + count > columns.cols()) {
      columns.conservativeResize(size, std::min(max_rank, 2 * (rank + count)));
    }
    columns.middleCols(rank, count) = new_rows.topRows(count).transpose();
    rank += count;
  }
  return Matrix(columns.leftCols(rank).transpose());
}

}  // namespace localsvm
