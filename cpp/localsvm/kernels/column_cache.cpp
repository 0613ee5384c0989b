#include "localsvm/kernels/column_cache.hpp"

#include "localsvm/kernels/gram.hpp"

namespace localsvm {
namespace {

constexpr Index kMaxEntries = Index{1} << 26;

}  // namespace

bool ColumnCache::covers(std::span<const Id> targets) const {
  return !row_index_.empty() &&
         std::ranges::all_of(targets, [&](Id point) { return row_index_[point] >= 0; });
}

void ColumnCache::set_targets(std::span<const Id> targets) {
  const bool should_shrink =
      column_count_ == columns_.rows() && std::ssize(targets) < columns_.cols() * 3 / 5;
  if (covers(targets) && !should_shrink) return;
  row_index_.assign(points_.rows(), -1);
  slot_.assign(points_.rows(), -1);
  for (Id k = 0; k < std::ssize(targets); ++k) row_index_[targets[k]] = k;
  coordinates_.assign(points_(targets, Eigen::placeholders::all));
  columns_.resize(std::min(kMaxEntries / coordinates_.rows(), points_.rows() + 1),
                  coordinates_.rows());
  column_count_ = 0;
}

void ColumnCache::cache_columns(std::span<const Id> centers) {
  std::vector<Id> new_centers;
  for (const Id center : centers) {
    if (slot_[center] >= 0 || column_count_ == columns_.rows()) continue;
    slot_[center] = static_cast<Id>(column_count_++);
    new_centers.push_back(center);
  }
  compute_kernel_rows(
      points_, new_centers, coordinates_, 0, kernel_, bandwidth_,
      columns_.middleRows(column_count_ - std::ssize(new_centers), std::ssize(new_centers)));
}

bool ColumnCache::gather(std::span<const Id> indices, Matrix& gram) {
  if (!covers(indices)) return false;
  const auto is_missing = [&](Id point) { return slot_[point] < 0; };
  if (std::ranges::count_if(indices, is_missing) > columns_.rows() - column_count_) return false;
  cache_columns(indices);
  const Index size = std::ssize(indices);
  std::vector<Id> row_indices;
  for (const Id point : indices) row_indices.push_back(row_index_[point]);
  gram.resize(round_up(size, kPanelRows), round_up(size, kPanelRows));
  row_indices.resize(gram.cols(), 0);
  parallel_chunks(gram.rows(), 64, [&](Index begin, Index end) {
    for (Index i = begin; i < end; ++i) {
      const double* const from = columns_.row(slot_[indices[std::min(i, size - 1)]]).data();
      std::ranges::transform(row_indices, gram.row(i).data(),
                             [from](Id row_index) { return from[row_index]; });
    }
  });
  return true;
}

Vector ColumnCache::take_terms(std::vector<Id>& centers, std::vector<double>& coefficients,
                               std::span<const Id> targets) {
  cache_columns(centers);
  Vector weights = Vector::Zero(columns_.rows());
  std::size_t remaining_count = 0;
  for (std::size_t j = 0; j < centers.size(); ++j) {
    const Id slot = slot_[centers[j]];
    if (slot >= 0) {
      weights[slot] = coefficients[j];
    } else {
      centers[remaining_count] = centers[j];
      coefficients[remaining_count++] = coefficients[j];
    }
  }
  centers.resize(remaining_count);
  coefficients.resize(remaining_count);
  Vector sums = Vector::Zero(columns_.cols());
  add_columns(columns_, weights, sums);
  return Vector::NullaryExpr(std::ssize(targets),
                             [&](Index k) { return sums[row_index_[targets[k]]]; });
}

}  // namespace localsvm
