#include "localsvm/training/outliers.hpp"

#include "localsvm/data/statistics.hpp"
#include "localsvm/training/local_range.hpp"

namespace localsvm {
namespace {

/// The threshold in multiples of the residual sizes' 90% quantile, which makes 5 standard
/// deviations of normal noise. Up to a tenth of the targets may thus be outliers.
constexpr double kThresholdFactor = 3;
/// Smaller residuals, in deviations of the targets, are more often hard cases than errors.
constexpr double kMinThreshold = 0.5;
constexpr double kOutlierWeight = 1e-6;

}  // namespace

RowVector compute_outlier_threshold(const Matrix& residuals) {
  const RowVector typical = compute_lower_quantiles(view(Matrix(residuals.cwiseAbs())), 0.9);
  return (typical.array() > 0).select(kThresholdFactor * typical, kInfinity);
}

Matrix compute_residuals(const Rows& rows, View<Matrix> predictions) {
  if (predictions.rows() == 1) return rows.targets.rowwise() - predictions.row(0);
  return rows.targets - predictions;
}

Rows replace_outliers(const Rows& rows, View<Matrix> predictions, const RegionSet* neighborhoods,
                      bool extreme_only) {
  Matrix residuals = compute_residuals(rows, predictions);
  const RowVector thresholds =
      ((extreme_only ? 2 : 1) * compute_outlier_threshold(residuals)).cwiseMax(kMinThreshold);
  residuals.array().rowwise() /= thresholds.array();
  Rows scaled = rows;
  scaled.targets = std::move(residuals);
  if (!(scaled.targets.array().abs() > 1).any()) return rows;
  // One outlier that is kept can distort a squared loss, so keeping it takes a majority of the
  // neighbors. In a robust loss it does little harm.
  LocalRanges ranges;
  if (neighborhoods)
    ranges = compute_local_ranges(neighborhoods->with_rows(scaled), extreme_only ? 0.25 : 0.5);

  Matrix targets = rows.targets;
  Vector weights = rows.weights;
  for_each_row(rows, [&](Id point, Offset row) {
    Index outlier_count = 0;
    for (Index output = 0; output < targets.cols(); ++output) {
      const double size = scaled.targets(row, output);
      if (!(std::abs(size) > 1)) continue;
      if (neighborhoods && !(size < 0 ? size < 3 * ranges.low(point, output)
                                      : size > 3 * ranges.high(point, output)))
        continue;
      targets(row, output) = predictions(predictions.rows() == 1 ? 0 : row, output);
      ++outlier_count;
    }
    if (outlier_count == targets.cols()) weights[row] *= kOutlierWeight;
  });
  return {rows.source, rows.start, std::move(targets), std::move(weights), rows.groups};
}

Vector estimate_noise_levels(const Matrix& residuals) {
  Vector levels(residuals.cols());
  for (Index output = 0; output < levels.size(); ++output) {
    // The larger of two estimates is positive also where most residuals are nearly zero.
    const Vector sizes = residuals.col(output).cwiseAbs();
    levels[output] = std::max(
        {compute_quantile(sizes, 0.5) / 0.6745, compute_quantile(sizes, 0.8) / 1.2816, 1e-6});
  }
  return levels;
}

}  // namespace localsvm
