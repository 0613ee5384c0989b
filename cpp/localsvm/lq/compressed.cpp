#include "localsvm/lq/compressed.hpp"

#include "localsvm/linalg/pivoted.hpp"
#include "localsvm/linalg/products.hpp"

namespace localsvm {
namespace {

constexpr Index kMaxEntries = Index{1} << 26;
/// The error allowed in an entry of K, and in the cosine between two columns.
constexpr double kKernelError = 1e-13, kCosineError = 1e-14;

/// With K = Z'Z, A is U Z for U = P D Z'. Any R with R'R = [U t]'[U t] can replace [U t].
CompressedDesign compress_with_root(const Matrix& root, const Design& design,
                                    const std::vector<LqTarget>& targets) {
  const Index rank = root.rows(), count = rank + std::ssize(targets);
  Matrix cosines = Matrix::Zero(count, count);
  Vector norms(count);
  {
    Matrix columns(count, design.size());
    for (Index k = 0; k < count; ++k) {
      columns.row(k) = k < rank ? design.weight_and_center(root.row(k)) : targets[k - rank].values;
      norms[k] = columns.row(k).norm();
      if (norms[k] > 0) columns.row(k) /= norms[k];
    }
    add_product_transposed(columns, columns, cosines);
    cosines.diagonal().setOnes();
  }
  const auto get_rows = [&](std::span<const Id> indices) -> Matrix {
    return cosines(indices, Eigen::placeholders::all);
  };
  const Matrix reduced =
      *compute_pivoted_cholesky(count, get_rows, kCosineError, count) * norms.asDiagonal();
  CompressedDesign compressed{Matrix::Zero(reduced.rows(), design.size()), {}};
  add_product_transposed(reduced.leftCols(rank), root.transpose(), compressed.matrix);
  for (Index k = rank; k < count; ++k) compressed.targets.push_back(reduced.col(k));
  return compressed;
}

}  // namespace

CompressedDesign compress_design(Design& design, const std::vector<LqTarget>& targets) {
  const Index size = design.size(), max_rank = std::min(size / 2, kMaxEntries / size);
  const auto get_rows = [&](std::span<const Id> indices) {
    return design.kernel().block(indices, 0, size);
  };
  if (const auto root = compute_pivoted_cholesky(size, get_rows, kKernelError, max_rank)) {
    return compress_with_root(*root, design, targets);
  }
  if (size * size > kMaxEntries) {
    throw TooLarge("For q > 1, the kernel matrix of " + std::to_string(size) +
                   " points exceeds the maximum numerical rank of " + std::to_string(max_rank) +
                   " at this bandwidth. Use a larger bandwidth, q <= 1, or "
                   "LocalizedLqRegressor with region_size='auto'.");
  }
  CompressedDesign uncompressed{
      design.block(make_index_range(size), 0, size).leftCols(size).transpose(), {}};
  for (const LqTarget& target : targets) uncompressed.targets.push_back(target.values);
  return uncompressed;
}

}  // namespace localsvm
