#include "localsvm/kernels/kernel_matrix.hpp"

#include "localsvm/kernels/expansion.hpp"
#include "localsvm/kernels/gram.hpp"

namespace localsvm {
namespace {

/// A square block of this side stays in the first-level cache for its two products.
constexpr Index kBlockSize = 48;
/// Each task of a symmetric product sums into a vector of its own.
constexpr Index kMaxTasks = 64;

}  // namespace

KernelMatrix::KernelMatrix(Matrix points, Kernel kernel, double bandwidth)
    : points_(std::move(points)), kernel_(kernel), bandwidth_(bandwidth) {
  coordinates_.assign(points_);
}

Vector KernelMatrix::multiply(const Vector& weights) const {
  if (3 * (weights.array() != 0).count() > 2 * weights.size()) return multiply_symmetric(weights);
  return evaluate_at_targets(weights, coordinates_, weights.size());
}

Vector KernelMatrix::multiply(const Vector& weights, std::span<const Id> indices) const {
  if (3 * std::ssize(indices) > 2 * weights.size()) return multiply(weights)(indices);
  Panels targets;
  targets.assign(points_(indices, Eigen::placeholders::all));
  return evaluate_at_targets(weights, targets, std::ssize(indices));
}

Matrix KernelMatrix::block(std::span<const Id> centers, Index first, Index count) const {
  Matrix values(std::ssize(centers), round_up(count, kPanelRows));
  compute_kernel_rows(view(points_), centers, coordinates_, first, kernel_, bandwidth_, values);
  return values;
}

Vector KernelMatrix::evaluate_at_targets(const Vector& weights, const Panels& targets,
                                         Index count) const {
  const std::vector<Id> centers = find_nonzeros(weights);
  const Matrix coefficients = weights(std::span(centers));
  Panels sums;
  evaluate_expansion({view(points_), centers, view(coefficients), kernel_, bandwidth_}, targets,
                     count, sums);
  return Vector::NullaryExpr(count, [&](Index i) { return sums(i, 0); });
}

Vector KernelMatrix::multiply_symmetric(const Vector& weights) const {
  const Index size = weights.size(), blocks = ceil_div(size, kBlockSize);
  const Index tasks = std::min(kMaxTasks, ceil_div(blocks, 4));
  Vector padded = Vector::Zero(blocks * kBlockSize);
  padded.head(size) = weights;
  Matrix sums = Matrix::Zero(tasks, padded.size());
  parallel_for(tasks, [&](Index task) {
    Eigen::Matrix<double, kBlockSize, kBlockSize, Eigen::RowMajor> values;
    values.setZero();
    auto sum = sums.row(task).transpose();
    std::vector<Id> centers(kBlockSize);
    for (Index top = task * kBlockSize; top < size; top += tasks * kBlockSize) {
      for (Index i = 0; i < kBlockSize; ++i)
        centers[i] = static_cast<Id>(std::min(top + i, size - 1));
      for (Index left = 0; left <= top; left += kBlockSize) {
        compute_kernel_rows(view(points_), centers, coordinates_, left, kernel_, bandwidth_,
                            values.leftCols(std::min(kBlockSize, coordinates_.rows() - left)));
        sum.segment<kBlockSize>(top).noalias() += values * padded.segment<kBlockSize>(left);
        if (left == top) continue;
        sum.segment<kBlockSize>(left).noalias() +=
            values.transpose() * padded.segment<kBlockSize>(top);
      }
    }
  });
  return sums.leftCols(size).colwise().sum();
}

}  // namespace localsvm
