#include "localsvm/solvers/svm.hpp"

#include "localsvm/kernels/gram.hpp"
#include "localsvm/solvers/decomposition.hpp"
#include "localsvm/solvers/newton.hpp"

namespace localsvm {
namespace {

/// Without validation, a region of more points than this is faster through working sets.
constexpr Index kMaxDenseSize = 768;
/// In validation, a row's curvature is at least a typical one over `kMaxCurvatureRatio`, which
/// keeps the system definite, and the finite-difference step is at least the noise over
/// `kMaxNoiseToStepRatio`.
constexpr double kMaxCurvatureRatio = 300, kMaxNoiseToStepRatio = 300,
                 kInactiveHessianWeight = 1e-6;
/// Targets have a robust unit scale. Larger ones would dominate the differences between fits.
constexpr double kMaxTarget = 1e6;

double compute_lower_quantile(Vector values, double level) {
  const auto at =
      values.begin() + static_cast<Index>(level * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), at, values.end());
  return *at;
}

Vector sum_by_point(const RegionRows& rows, const Vector& by_row) {
  Vector sums = Vector::Zero(rows.size());
  for (Index i = 0; i < rows.rows(); ++i) sums[rows.point_of_row[i]] += by_row[i];
  return sums;
}

}  // namespace

void SvmSolver::load(const Region& region) {
  rows_ = RegionRows(region);
  coordinates_.assign(rows_.points);
  warm_starts_.assign(options_.outputs.size(), {});
  gram_hyperparameters_.bandwidth = 0;
}

SolverStatus SvmSolver::solve_dense(const Vector& y, double noise, const WarmStart& last,
                                    Dual& dual) {
  if (last.u.size() > 0) {
    dual.u = last.u;
    dual.intercept = last.intercept;
    dual.residual -= dense_gram_.multiply(sum_by_point(rows_, dual.coefficients()))(
        std::span(rows_.point_of_row));
  }
  SolverStatus status;
  const auto is_done = [&] {
    const double gap = dual.compute_gap();
    status.relative_gap = gap > 0 ? gap / dual.compute_winsorized_objective(y) : gap;
    return status.relative_gap <= options_.tolerance;
  };
  if (is_done()) return status;
  const NewtonProblem problem{dense_gram_, rows_.start, dual};
  const bool is_warm = last.u.size() > 0;
  const double size = is_warm ? std::max(last.residual_scale, noise / 30) / 2 : noise;
  status.iterations = run_newton(problem, dual.loss.compute_equivalent_curvature(size), is_warm,
                                 options_.max_iterations, is_done);
  return status;
}

RegionFit SvmSolver::fit(const Hyperparameters& hyperparameters, Index first_validated) {
  const Index outputs = rows_.targets.cols();
  const Eigen::RowVectorXd zeros = Eigen::RowVectorXd::Zero(outputs);
  RegionFit fit{hyperparameters, Matrix::Zero(rows_.size(), outputs), zeros, {}, {}, zeros};
  const bool validates = first_validated < rows_.size() && rows_.size() > 1;
  const bool is_dense = validates || rows_.size() <= kMaxDenseSize;

  for (Index output = 0; output < outputs; ++output) {
    const OutputLoss& loss = options_.outputs[output];
    const Vector y = rows_.targets.col(output);
    if ((y.array() == (options_.fit_intercept ? y[0] : 0)).all()) {
      fit.intercept[output] = y[0];
      const auto exact = [&](Offset) { return y[0]; };
      if (validates) record_validation(rows_, first_validated, output, exact, std::minus(), fit);
      continue;
    }
    if (is_dense && (hyperparameters.kernel != gram_hyperparameters_.kernel ||
                     hyperparameters.bandwidth != gram_hyperparameters_.bandwidth)) {
      compute_full_gram(coordinates_, rows_.points.cols(), hyperparameters.kernel,
                        hyperparameters.bandwidth, gram_);
      gram_hyperparameters_ = hyperparameters;
    }
    Dual dual{loss.loss,
              options_.fit_intercept,
              rows_.shares * (loss.loss_scale / (2 * hyperparameters.regularization)),
              -loss.linear_term * y,
              y,
              options_.fit_intercept ? compute_lower_quantile(y, 0.5) : 0,
              loss.linear_term * y};
    WarmStart& warm_start = warm_starts_[output];
    const Dual constant = dual;
    SolverStatus status =
        is_dense ? solve_dense(y, loss.noise, warm_start, dual)
                 : solve_by_decomposition(rows_.points, rows_.point_of_row, hyperparameters, y,
                                          dual, options_.tolerance, options_.max_iterations);
    const bool is_solved = status.relative_gap <= options_.tolerance;
    fit.is_solved = fit.is_solved && is_solved;
    // Far from the optimum, a dual point can be a much worse model than the constant.
    if (!is_solved &&
        !(dual.compute_winsorized_objective(y) <= constant.compute_winsorized_objective(y))) {
      dual = constant;
      status.relative_gap = 1;
    }
    dual.center_intercept();
    fit.iterations = std::max(fit.iterations, status.iterations);
    if (!(status.relative_gap <= fit.relative_gap)) fit.relative_gap = status.relative_gap;
    fit.coefficients.col(output) = sum_by_point(rows_, dual.coefficients());
    fit.intercept[output] = dual.intercept;
    // A failed fit would be a poor warm start.
    warm_start.u = is_solved ? dual.u : Vector();
    warm_start.residual_scale =
        compute_winsorized_magnitude(dual.residual.array() - dual.intercept);
    warm_start.intercept = dual.intercept;
    if (validates) validate(dual, output, first_validated, fit);
  }
  return fit;
}

void SvmSolver::validate(const Dual& dual, Index output, Index first_validated, RegionFit& fit) {
  const OutputLoss& loss = options_.outputs[output];
  // Leaving a row out moves the others on and off the loss's kinks, so their response follows its
  // mean curvature over a typical residual. The curvature at their exact residuals gives a far
  // noisier, and too high, estimate.
  const Eigen::ArrayXd residuals = dual.residual.array() - dual.intercept;
  const double h =
      std::max(0.7 * compute_winsorized_magnitude(residuals), loss.noise / kMaxNoiseToStepRatio);
  const double min_curvature =
      1 / (kMaxCurvatureRatio * loss.loss.compute_equivalent_curvature(std::max(h, loss.noise)));
  const Vector coefficients = dual.coefficients();
  Vector hessian_weights(dual.size());
  std::vector<Id> points;
  for (Id j = 0; j < rows_.size(); ++j) {
    bool is_included = j >= first_validated || rows_.groups.size() > 0;
    for (Offset i = rows_.start[j]; i < rows_.start[j + 1]; ++i) {
      const double r = std::clamp(residuals[i], -1e4 * h, 1e4 * h);
      const double curvature =
          (loss.loss.value(r + h) - 2 * loss.loss.value(r) + loss.loss.value(r - h)) / (h * h);
      // Labels beyond the margin do not constrain the fit. Otherwise every increase of the costs
      // would appear to improve a hard margin, although its fit does not change.
      const bool is_inactive = loss.linear_term != 0 && coefficients[i] == 0;
      hessian_weights[i] = is_inactive
                               ? kInactiveHessianWeight
                               : std::min(dual.cost[i] * std::max(curvature, min_curvature), 1e11);
      is_included = is_included || (curvature > min_curvature && !is_inactive);
    }
    if (is_included) points.push_back(j);
  }

  const Vector fitted = dense_gram_.multiply(fit.coefficients.col(output));
  Matrix corrections = Matrix::Constant(dual.size(), 1, kInfinity);
  const auto fill_gram = [&](Panels& matrix) { gather_lower(gram_, points, matrix); };
  if (leave_out_.factor(rows_, points, hessian_weights, dual.fit_intercept, fill_gram)) {
    // Among a few rows that are all fixed, one Newton step is unbounded. Classification scores can
    // lie far outside the range of the labels.
    const auto compute_range = [](const auto& values) {
      return values.maxCoeff() - values.minCoeff();
    };
    const double range = std::max(compute_range(rows_.targets.col(output)), compute_range(fitted));
    corrections = leave_out_.compute_loo_corrections(coefficients, first_validated);
    if (dual.fit_intercept) corrections = corrections.cwiseMax(-range).cwiseMin(range);
  }
  const auto held_out = [&](Offset i) {
    return fitted[rows_.point_of_row[i]] + dual.intercept - corrections(i, 0);
  };
  const auto compute_loss = [&](double target, double prediction) {
    const double r = std::clamp(target, -kMaxTarget, kMaxTarget) - prediction;
    return loss.loss_scale * (loss.loss.value(r) + loss.linear_term * target * r);
  };
  record_validation(rows_, first_validated, output, held_out, compute_loss, fit);

  // Outliers add a large constant to the loss of all hyperparameters, which would shrink their
  // relative differences.
  Vector& unavoidable = warm_starts_[output].unavoidable_loss;
  const Vector losses = fit.losses.col(output);
  if (unavoidable.size() != losses.size()) {
    const double limit = 3 * compute_lower_quantile(losses, 0.9);
    const bool has_limit = limit > 0 && losses.allFinite() && loss.is_robust;
    unavoidable = has_limit ? Vector((losses.array() - limit).max(0)) : Vector::Zero(losses.size());
  }
  fit.losses.col(output) -= unavoidable;
  fit.unavoidable_loss[output] = unavoidable.sum();
}

}  // namespace localsvm
