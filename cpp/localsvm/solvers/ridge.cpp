#include "localsvm/solvers/ridge.hpp"

#include <stdexcept>

#include "localsvm/kernels/gram.hpp"

namespace localsvm {
namespace {

/// Above this size, keeping the distances would double the memory and save negligible time.
constexpr Index kMaxSizeWithDistances = 4096;
/// In a region wider than this many bandwidths, float32 coordinates are too imprecise.
constexpr double kMaxFloat32Extent = 100;

}  // namespace

void RidgeSolver::load(const Region& region) {
  rows_ = RegionRows(region);
  // Measuring from one of the targets keeps a constant target exact.
  origin_ = rows_.targets.bottomRows<1>() * (fit_intercept_ ? 1.0 : 0.0);
  rows_.targets.rowwise() -= origin_;
  is_constant_ = rows_.targets.isZero(0);
  if (is_constant_) return;
  float64_.coordinates.assign(rows_.points);
  const auto centered = rows_.points.rowwise() - rows_.points.row(rows_.size() - 1);
  extent_ = centered.lpNorm<Eigen::Infinity>();
  float32_.coordinates.assign(centered * (1 / extent_));
  float64_.norm = float32_.norm = std::nullopt;
  means_.setZero(rows_.size(), origin_.size());
  for (Index j = 0; j < rows_.size(); ++j) {
    const double total = rows_.shares.segment(rows_.start[j], rows_.count_rows_at(j)).sum();
    for (Offset i = rows_.start[j]; i < rows_.start[j + 1]; ++i) {
      means_.row(j) += rows_.shares[i] / total * rows_.targets.row(i);
    }
  }
}

template <class Real>
bool RidgeSolver::factor(System<Real>& system, const Hyperparameters& hyperparameters) {
  const auto fill_gram = [&](PanelsOf<Real>& matrix) {
    const bool caches_distances = rows_.size() <= kMaxSizeWithDistances;
    PanelsOf<Real>& distances = caches_distances ? system.distances : matrix;
    const Norm norm = get_norm(hyperparameters.kernel);
    if (!caches_distances || system.norm != norm)
      compute_lower_distances(system.coordinates, rows_.points.cols(), norm, distances);
    system.norm = norm;
    compute_lower_gram(distances, hyperparameters.kernel, hyperparameters.bandwidth, matrix);
  };
  return system.leave_out.factor(rows_, make_index_range(rows_.size()),
                                 rows_.shares / hyperparameters.regularization, fit_intercept_,
                                 fill_gram);
}

RegionFit RidgeSolver::fit(const Hyperparameters& hyperparameters, Index first_validated) {
  for (Hyperparameters raised = hyperparameters; std::isfinite(raised.regularization);) {
    if (is_constant_ || factor(float64_, raised))
      return solve(float64_.leave_out, raised, first_validated);
    raised.regularization =
        10 * std::max(raised.regularization, 1e-14 / static_cast<double>(rows_.size()));
  }
  throw std::invalid_argument(
      "A region's kernel matrix is not finite: no finite regularization makes it positive "
      "definite.");
}

RegionFit RidgeSolver::probe(const Hyperparameters& hyperparameters, Index first_validated) {
  // Leaving out a group takes differences that float32 would lose.
  const bool allows_float32 = !is_constant_ && rows_.groups.size() == 0 && std::isnormal(extent_) &&
                              extent_ < kMaxFloat32Extent * hyperparameters.bandwidth;
  if (allows_float32 &&
      factor(float32_, {hyperparameters.kernel, hyperparameters.bandwidth / extent_,
                        hyperparameters.regularization})) {
    RegionFit approximate = solve(float32_.leave_out, hyperparameters, first_validated);
    approximate.is_approximate = true;
    if (approximate.losses.allFinite()) return approximate;
  }
  return fit(hyperparameters, first_validated);
}

template <class Real>
RegionFit RidgeSolver::solve(LeaveOut<Real>& system, const Hyperparameters& hyperparameters,
                             Index first_validated) {
  const Index outputs = origin_.size();
  RegionFit fit{hyperparameters, Matrix::Zero(rows_.size(), outputs), origin_, {}, {}, 0 * origin_};
  const bool validates = first_validated < rows_.size() && rows_.size() > 1;
  const Index validated_rows = validates ? rows_.rows() - rows_.start[first_validated] : 0;
  if (is_constant_) {
    fit.held_out = origin_.replicate(validates ? rows_.size() - first_validated : 0, 1);
    fit.losses.setZero(fit.held_out.rows(), outputs);
    fit.standardized_residuals.setZero(validated_rows, outputs);
    return fit;
  }
  const double lambda = hyperparameters.regularization;
  for (Index output = 0; output < outputs; ++output) {
    poll_cancellation();
    Vector alpha = means_.col(output);
    fit.intercept[output] += system.solve(alpha);
    fit.coefficients.col(output) = alpha;
  }
  if (!validates) return fit;

  Matrix residuals(rows_.rows(), outputs);
  for (Index i = 0; i < rows_.rows(); ++i) {
    const Id j = rows_.point_of_row[i];
    residuals.row(i) =
        (rows_.targets.row(i) - means_.row(j)) + system.ridge()[j] * fit.coefficients.row(j);
  }
  residuals += system.compute_loo_corrections((rows_.shares / lambda).asDiagonal() * residuals,
                                              first_validated);
  for (Index output = 0; output < outputs; ++output) {
    record_validation(
        rows_, first_validated, output,
        [&](Offset i) { return rows_.targets(i, output) - residuals(i, output); },
        [](double target, double held_out) { return (target - held_out) * (target - held_out); },
        fit);
  }
  fit.held_out.rowwise() += origin_;
  const double noise = lambda * static_cast<double>(rows_.rows());
  fit.standardized_residuals =
      residuals.bottomRows(validated_rows).array().colwise() /
      (system.variances().tail(validated_rows).array().max(0) + noise).sqrt();
  return fit;
}

}  // namespace localsvm
