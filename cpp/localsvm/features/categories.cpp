#include "localsvm/features/categories.hpp"

#include "localsvm/data/statistics.hpp"

namespace localsvm {
namespace {

/// The limit on one-hot levels, and on the outputs whose means encode a level.
constexpr Index kMaxFeatureCount = 16;
constexpr double kWinsorizedShare = 0.005;

Vector standardize_target(Vector target, const Vector& weights) {
  const auto select_level = [&](double level) {
    return select_rank(target, std::lrint(level * static_cast<double>(target.size() - 1)));
  };
  const double low = select_level(kWinsorizedShare), high = select_level(1 - kWinsorizedShare);
  const double median = select_rank(target, (target.size() - 1) / 2);
  if (low < high) target = target.cwiseMax(low).cwiseMin(high);
  target.array() -= median;
  target /= compute_scales(target, view(weights))[0];
  return target.array() - target.dot(weights) / weights.sum();
}

/// Each level's mean, shrunk to the overall mean by the ratio of the variances within and between
/// the levels.
std::vector<Shared<Matrix>> compute_mean_targets(std::span<const Id> codes, Index code_count,
                                                 const Rows& rows) {
  const Vector weights = rows.weights / rows.weights.mean();
  const std::vector<Id> folds = assign_folds(rows);
  // Row k of the result leaves out fold k.
  const auto sum_by_level = [&](const Vector& terms) {
    Matrix by_fold = Matrix::Zero(kFoldCount + 1, code_count), sums = by_fold;
    for_each_row(rows,
                 [&](Id point, Offset row) { by_fold(folds[row], codes[point]) += terms[row]; });
    for (Id left_out = 0; left_out <= kFoldCount; ++left_out) {
      for (Id fold = 0; fold <= kFoldCount; ++fold) {
        if (fold != left_out || fold == kFoldCount) sums.row(left_out) += by_fold.row(fold);
      }
    }
    return sums;
  };
  const Matrix counts = sum_by_level(weights);
  const Index degrees_of_freedom = rows.row_count() - (counts.row(kFoldCount).array() > 0).count();
  const Index width = std::min(rows.output_count(), kMaxFeatureCount);
  std::vector<Matrix> tables(kFoldCount + 1, Matrix(code_count, width));
  for (Index output = 0; output < width; ++output) {
    poll_cancellation();
    const Vector target = standardize_target(rows.targets.col(output), weights);
    const Matrix sums = sum_by_level(weights.cwiseProduct(target));
    double squared_error = 1;
    for_each_row(rows, [&](Id point, Offset row) {
      const double residual =
          target[row] - sums(kFoldCount, codes[point]) / counts(kFoldCount, codes[point]);
      squared_error += weights[row] * residual * residual;
    });
    const double within = squared_error / static_cast<double>(degrees_of_freedom + 1);
    const double prior_count = within / std::max(1 - within, 0.01);
    for (Id fold = 0; fold <= kFoldCount; ++fold)
      tables[fold].col(output) = sums.row(fold).array() / (counts.row(fold).array() + prior_count);
  }
  return {std::move_iterator(tables.begin()), std::move_iterator(tables.end())};
}

}  // namespace

std::vector<Id> assign_folds(const Rows& rows) {
  std::vector<Id> folds(rows.row_count());
  for_each_row(rows, [&](Id point, Offset row) {
    folds[row] = rows.groups.size() > 0                      ? rows.groups[row] % kFoldCount
                 : rows.count_rows_at(point) < kRowsOfALevel ? point % kFoldCount
                                                             : kFoldCount;
  });
  return folds;
}

std::vector<Shared<Matrix>> fit_level_tables(std::span<const Id> codes, Index level_count,
                                             const Rows& rows) {
  Vector totals = Vector::Zero(level_count + 1);
  for_each_row(rows, [&](Id point, Offset row) { totals[codes[point]] += rows.weights[row]; });
  std::vector<Id> encoded = find_nonzeros(totals);
  if (std::ssize(encoded) > kMaxFeatureCount)
    return compute_mean_targets(codes, level_count + 1, rows);
  if (encoded.size() == 2) encoded.erase(encoded.begin());
  // The centroid of the levels may be far from every row, so an unseen level maps to the mode.
  const Index mode = std::max_element(totals.begin(), totals.end()) - totals.begin();
  Matrix table(level_count + 1, std::ssize(encoded));
  for (Index code = 0; code <= level_count; ++code) {
    for (Index k = 0; k < table.cols(); ++k)
      table(code, k) = (totals[code] > 0 ? code : mode) == encoded[k];
  }
  return {std::move(table)};
}

}  // namespace localsvm
