#include "localsvm/lq/design.hpp"

#include "localsvm/kernels/gram.hpp"
#include "localsvm/linalg/products.hpp"

namespace localsvm {
namespace {

/// Beyond the cache, reading an entry is faster than computing it only in many dimensions.
constexpr Index kMaxCachedSize = 2048, kMaxCachedSizeHighDimensional = 4096,
                kHighDimensionCount = 16;
constexpr Index kRowsPerBlock = 480;
/// A tighter gap changes a validation loss by less than its own noise.
constexpr double kApproximateGap = 0.03;

}  // namespace

Design::Design(Matrix points, Vector shares, double bandwidth, bool fit_intercept)
    : kernel_(std::move(points), Kernel::kGaussian, bandwidth),
      shares_(std::move(shares)),
      sqrt_shares_(shares_.cwiseSqrt()),
      fit_intercept_(fit_intercept),
      means_(Vector::Constant(size(), fit_intercept ? -1 : 0)),
      norms_(Vector::Constant(size(), -1)) {
  if (size() > (kernel_.points().cols() < kHighDimensionCount ? kMaxCachedSize
                                                              : kMaxCachedSizeHighDimensional))
    return;
  columns_ = kernel_.block(make_index_range(size()), 0, size()).leftCols(size());
  for (Index j = 0; j < size(); ++j) {
    auto column = columns_.row(j).transpose();
    means_[j] = fit_intercept ? shares_.dot(column) : 0;
    column = sqrt_shares_.array() * (column.array() - means_[j]);
    norms_[j] = column.squaredNorm();
  }
}

Vector Design::multiply(const Vector& a) const {
  if (!is_cached()) return weight_and_center(kernel_.multiply(a));
  Vector product = Vector::Zero(size());
  add_columns(columns_, a, product);
  return product;
}

Vector Design::compute_negative_gradient(const Vector& residual,
                                         std::span<const Id> indices) const {
  if (is_cached()) return 2 * multiply_vector(columns_, residual)(indices);
  Vector weights = 2 * sqrt_shares_.cwiseProduct(residual);
  if (fit_intercept_) weights -= weights.sum() * shares_;
  return kernel_.multiply(weights, indices);
}

void Design::cache_means(std::span<const Id> indices) {
  std::vector<Id> uncached;
  std::ranges::copy_if(indices, std::back_inserter(uncached), [&](Id j) { return means_[j] < 0; });
  if (!uncached.empty()) means_(std::span(uncached)) = kernel_.multiply(shares_, uncached);
}

double Design::compute_intercept(const Vector& targets, const Vector& a) {
  cache_means(find_nonzeros(a));
  return compute_mean(targets) - means_.dot(a);
}

Vector Design::compute_squared_norms(std::span<const Id> indices) {
  std::vector<Id> uncached;
  std::ranges::copy_if(indices, std::back_inserter(uncached), [&](Id j) { return norms_[j] < 0; });
  if (!uncached.empty()) {
    const std::span<const Id> ids = uncached;
    cache_means(ids);
    // A Gaussian's square is a narrower Gaussian. The floor is the rounding of the difference.
    const KernelMatrix squares(kernel_.points(), Kernel::kGaussian,
                               kernel_.bandwidth() / std::numbers::sqrt2);
    const Vector mean_squares = squares.multiply(shares_, ids);
    norms_(ids) = (mean_squares - means_(ids).cwiseAbs2()).cwiseMax(1e-14 * mean_squares);
  }
  return norms_(indices);
}

Matrix Design::block(std::span<const Id> indices, Index first, Index count) {
  if (!is_cached()) cache_means(indices);
  Matrix values =
      is_cached() ? Matrix(std::ssize(indices), count) : kernel_.block(indices, first, count);
  parallel_chunks(values.rows(), 256, [&](Index begin, Index end) {
    for (Index k = begin; k < end; ++k) {
      auto row = values.row(k).head(count).transpose();
      if (is_cached()) {
        row = columns_.row(indices[k]).segment(first, count);
      } else {
        row = sqrt_shares_.segment(first, count).array() * (row.array() - means_[indices[k]]);
      }
    }
  });
  return values;
}

Matrix Design::compute_inner_products(std::span<const Id> indices, Index count) {
  Matrix sums = Matrix::Zero(count, std::ssize(indices));
  for (Index first = 0; first < size(); first += kRowsPerBlock) {
    const Index rows = std::min(kRowsPerBlock, size() - first);
    const Matrix values = block(indices, first, rows);
    add_product_transposed(values.bottomLeftCorner(count, rows), values.leftCols(rows), sums);
  }
  return sums;
}

LqAccuracy LqAccuracy::to_approximate() const {
  return {std::max(tolerance, kApproximateGap), max_iterations, true};
}

}  // namespace localsvm
