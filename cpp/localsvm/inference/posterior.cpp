#include "localsvm/inference/posterior.hpp"

#include <stdexcept>

#include "localsvm/inference/region_queries.hpp"
#include "localsvm/kernels/gram.hpp"
#include "localsvm/linalg/cholesky.hpp"

namespace localsvm {
namespace {

/// A ridge at the limit of float64 precision may have to be raised, since it is rounded differently
/// here.
void factor_region(const Expansion& expansion, const Posterior& posterior, double lambda,
                   Panels& coordinates, Cholesky& factor) {
  const auto weights = posterior.center_weights(expansion.centers);
  const Vector shares = (weights / weights.sum()).cwiseMax(1e-40);
  coordinates.assign(expansion.points(expansion.centers, Eigen::placeholders::all));
  for (; std::isfinite(lambda); lambda = 10 * std::max(lambda, 1e-18)) {
    Panels& matrix = factor.matrix(shares.size());
    compute_lower_distances(coordinates, expansion.points.cols(), get_norm(expansion.kernel),
                            matrix);
    compute_lower_gram(matrix, expansion.kernel, expansion.bandwidth, matrix);
    for (Index j = 0; j < shares.size(); ++j) matrix(j, j) += lambda / shares[j];
    if (factor.factor(kMinGramPivot)) return;
  }
  throw std::invalid_argument("A region's Gram matrix has a non-finite entry.");
}

/// With L the factor, u = L^-1 k and m = L^-1 1, it is 1 - |u|^2 + (1 - m.u)^2 / |m|^2. The last
/// term is a free intercept's.
Eigen::ArrayXd compute_posterior_variances(const RegionQueryBatch& batch,
                                           const Posterior& posterior) {
  const Expansion& expansion = batch.expansion;
  const Index size = std::ssize(expansion.centers);
  Eigen::ArrayXd variances = Eigen::ArrayXd::Zero(batch.queries.rows());
  if (size == 0) return variances;
  Cholesky factor;
  factor_region(expansion, posterior, posterior.regularization[batch.region], batch.scratch,
                factor);
  Vector mean = Vector::Ones(size);
  factor.forward(mean);
  const double mean_variance = posterior.fit_intercept ? 1 / mean.squaredNorm() : 0;
  for_each_panel(0, batch.size(), size * size / 2, [&](Index top) {
    Matrix panel(factor.padded_size(), kPanelRows);
    panel.bottomRows(panel.rows() - size).setZero();
    compute_kernel_rows(expansion.points, expansion.centers, batch.queries, top, expansion.kernel,
                        expansion.bandwidth, panel.topRows(size));
    factor.forward_panel(panel.data());
    Panels::Strip unexplained = Panels::Strip::Ones(), mean_residual = unexplained;
    for (Index j = 0; j < size; ++j) {
      const View<Panels::Strip> u(panel.row(j).data());
      unexplained -= u.square();
      mean_residual -= mean[j] * u;
    }
    variances.segment<kPanelRows>(top) =
        (unexplained + mean_variance * mean_residual.square()).max(0);
  });
  return variances;
}

}  // namespace

Matrix evaluate_deviations(const LocalizedModel& function, View<Matrix> points,
                           const RegionWeights& weights) {
  const Posterior& posterior = *function.posterior;
  Matrix deviations(weights.region.size(), posterior.scale.cols());
  for_each_query_batch(
      function.expansions[0], function.centers, points, weights, Batching::kWholeRegions,
      [&](const RegionQueryBatch& batch) {
        const Eigen::ArrayXd roots =
            (compute_posterior_variances(batch, posterior) + posterior.noise[batch.region]).sqrt();
        for (Index i = 0; i < batch.size(); ++i)
          deviations.row(batch.entries[i]) = roots[i] * posterior.scale.row(batch.region);
      });
  return compute_weighted_sums(weights, deviations) * posterior.unit.asDiagonal();
}

}  // namespace localsvm
