#include "localsvm/additive/variances.hpp"

#include "localsvm/data/statistics.hpp"
#include "localsvm/kernels/gram.hpp"
#include "localsvm/linalg/cholesky.hpp"

namespace localsvm {
namespace {

using Array = Eigen::ArrayXd;

/// A direction whose prior variance is below that share of its sampling variance is held at zero.
constexpr double kMinSignalRatio = 0.01;
/// Keeps the factorization accurate where directions are collinear.
constexpr double kMaxSignalRatio = 1e9;
constexpr double kMinVariance = 1e-10, kMaxVariance = 1e3, kMinNoise = 1e-7;
constexpr double kMaxStepFactor = 20;
/// The degrees of freedom that a term's own variance must pay for. Without them, the best of many
/// columns of noise would each get a variance.
constexpr double kOwnVariancePenalty = 1;

double update_variance(double variance, double fit, double trace) {
  const double ratio = fit / std::max(trace, 1e-12);
  return std::clamp(variance * std::clamp(ratio, 1 / kMaxStepFactor, kMaxStepFactor), kMinVariance,
                    kMaxVariance);
}

/// MacKay's update of the spectra's weights, from the `fits` and `traces` of the directions.
void update_mixtures(const AdditiveDesign& design, const Array& fits, const Array& traces,
                     AdditiveVariances& variances) {
  Array shared_fits = Array::Zero(kSpectrumCount), shared_traces = shared_fits;
  for (std::size_t term = 1; term < design.priors.size(); ++term) {
    const Matrix& spectra = design.priors[term].spectra;
    for (Index k = 0; k < spectra.rows(); ++k) {
      const auto sum_spectrum = [&](const Array& values) {
        return spectra.row(k).dot(values.segment(design.offsets[term], spectra.cols()).matrix());
      };
      const double fit = sum_spectrum(fits), trace = sum_spectrum(traces);
      double& variance = variances.own[term][k];
      variance = update_variance(variance, fit, trace + kOwnVariancePenalty / variance);
      if (design.model.terms[term].basis_indices.size() > 1) continue;
      shared_fits[k] += fit;
      shared_traces[k] += trace;
    }
  }
  for (Index k = 0; k < kSpectrumCount; ++k)
    variances.shared[k] = update_variance(variances.shared[k], shared_fits[k], shared_traces[k]);
}

Array compute_prior_variances(const AdditiveDesign& design, const AdditiveVariances& variances) {
  Array priors(design.offsets.back());
  for (std::size_t k = 0; k < design.priors.size(); ++k) {
    const Matrix& spectra = design.priors[k].spectra;
    priors.segment(design.offsets[k], spectra.cols()) =
        spectra.transpose().lazyProduct(variances.compute_mixture(design.model, k));
  }
  return priors;
}

/// Ascending.
std::vector<Id> select_directions(const Array& signal_ratios, Index max_count) {
  double threshold = kMinSignalRatio;
  if (const Index excess = signal_ratios.size() - max_count; excess > 0)
    threshold = std::max(threshold, select_rank(signal_ratios, excess - 1) * (1 + 1e-9));
  return find_indices(signal_ratios.size(),
                      [&](Id m) { return m == 0 || signal_ratios[m] > threshold; });
}

Matrix expand_covariance(const Cholesky& cholesky, std::span<const Id> active, Index size) {
  Panels root, inverse;
  cholesky.inverse(root, inverse);
  Matrix covariance = Matrix::Zero(size, size);
  parallel_chunks(std::ssize(active), kPanelRows, [&](Index begin, Index end) {
    for (Index i = begin; i < end; ++i) {
      for (Index j = 0; j < std::ssize(active); ++j)
        covariance(active[i], active[j]) = inverse(i, j);
    }
  });
  return covariance;
}

}  // namespace

std::optional<AdditivePosterior> fit_variances(const AdditiveDesign& design,
                                               const NormalEquations& equations,
                                               AdditiveVariances variances, int step_count,
                                               Index max_directions) {
  const Array diagonal = equations.gram.diagonal().cwiseMax(0);
  Cholesky cholesky;
  for (int step = 0;; ++step) {
    const double noise = variances.noise;
    const Array ridges =
        (noise / compute_prior_variances(design, variances)).max(diagonal / kMaxSignalRatio);
    const std::vector<Id> active = select_directions(diagonal / ridges, max_directions);
    Panels& system = cholesky.matrix(std::ssize(active));
    gather_lower(equations.gram, active, system);
    for (Index k = 0; k < std::ssize(active); ++k) system(k, k) += ridges[active[k]];
    if (!cholesky.factor(ridges(active).minCoeff() / 2)) return std::nullopt;
    Vector solution = take_rows(equations.right_side, active),
           factors = Vector::Zero(ridges.size());
    cholesky.solve(solution);
    factors(active) = solution;
    Vector gradient = equations.right_side, inverse_diagonal;
    Array freedoms = diagonal / (diagonal + ridges);
    cholesky.compute_inverse_diagonal(0, inverse_diagonal);
    double freedom = 0;
    for (Index k = 0; k < std::ssize(active); ++k)
      freedom += freedoms[active[k]] = std::max(0.0, 1 - ridges[active[k]] * inverse_diagonal[k]);
    if (step == step_count)
      return {{std::move(variances), factors, expand_covariance(cholesky, active, ridges.size()),
               freedoms}};

    // With the targets' covariance C and a direction's column x of the design, the derivative of
    // the log likelihood by its variance is ((x' C^-1 y)^2 - x' C^-1 x) / 2: its fit less its
    // trace.
    add_columns(equations.gram, -factors, gradient);
    const Array fits = (gradient / noise).array().square();
    update_mixtures(design, fits, freedoms * ridges / noise, variances);
    const double residual_square_sum =
        equations.target_square_sum - factors.dot(equations.right_side + gradient);
    variances.noise =
        std::max(kMinNoise, residual_square_sum / std::max(1.0, equations.row_count - freedom));
  }
}

}  // namespace localsvm
