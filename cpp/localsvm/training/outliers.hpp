// Keeps outliers in y from distorting what the squared loss learns on behalf of a robust loss.
#pragma once

#include "localsvm/tuning/region_set.hpp"

namespace localsvm {

/// For each output, the residual size beyond which a target is an outlier. It is infinite where
/// nine tenths of the residuals are zero.
RowVector compute_outlier_threshold(const Matrix& residuals);

/// `rows.targets` less `predictions`, which has one row for each of them or one for all.
Matrix compute_residuals(const Rows& rows, View<Matrix> predictions);

/// Replaces each outlier in `rows.targets` with its entry in `predictions`. If all outputs of a row
/// are outliers, its weight is multiplied by 1e-6.
///
/// With `neighborhoods`, regions on the same points, a target is kept if its neighbors have similar
/// residuals. `extreme_only` doubles the threshold, and needs fewer such neighbors.
Rows replace_outliers(const Rows& rows, View<Matrix> predictions,
                      const RegionSet* neighborhoods = nullptr, bool extreme_only = false);

/// For each output, the standard deviation of normal noise with the quantiles of `residuals`.
Vector estimate_noise_levels(const Matrix& residuals);

}  // namespace localsvm
