#include "localsvm/lq/problem.hpp"

#include "localsvm/lq/concave.hpp"
#include "localsvm/lq/smooth.hpp"

namespace localsvm {
namespace {

/// The search for a given number of centers accepts this fraction of them.
constexpr double kTargetFillRatio = 0.97;
/// An exact lasso has more centers than an approximate one, so its approximate path stops at this
/// fraction.
constexpr double kApproximateFillRatio = 0.7;
constexpr int kMaxAttempts = 14;

}  // namespace

LqProblem::LqProblem(const RegionRows& rows, const Vector& shares, double bandwidth,
                     const LqOptions& options)
    : options_(options), point_count_(rows.size()) {
  const Index outputs = rows.targets.cols();
  const Vector weights = shares / shares.sum();
  Index max_weight_row;
  weights.maxCoeff(&max_weight_row);
  // Measuring from one of the targets keeps a constant target exact.
  origin_ = rows.targets.row(max_weight_row) * (options.fit_intercept ? 1.0 : 0.0);
  Vector point_shares(rows.size());
  means_.resize(rows.size(), outputs);
  Eigen::RowVectorXd within_point_variance = Eigen::RowVectorXd::Zero(outputs);
  for (Id j = 0; j < rows.size(); ++j) {
    const Offset begin = rows.start[j], end = rows.start[j + 1];
    const double share = weights.segment(begin, end - begin).sum();
    if (share == 0) continue;
    auto mean = means_.row(std::ssize(retained_points_));
    mean.setZero();
    for (Offset i = begin; i < end; ++i)
      mean += weights[i] / share * (rows.targets.row(i) - origin_);
    for (Offset i = begin; i < end; ++i)
      within_point_variance += weights[i] * (rows.targets.row(i) - origin_ - mean).cwiseAbs2();
    point_shares[std::ssize(retained_points_)] = share;
    retained_points_.push_back(j);
  }
  means_.conservativeResize(std::ssize(retained_points_), outputs);
  design_ =
      std::make_unique<Design>(rows.points(std::span(retained_points_), Eigen::placeholders::all),
                               point_shares.head(means_.rows()), bandwidth, options.fit_intercept);

  std::vector<LqTarget> targets;
  for (Index output = 0; output < outputs; ++output) {
    targets.push_back(
        {design_->weight_and_center(means_.col(output)), within_point_variance[output]});
  }
  if (options.q > 1) compressed_ = compress_design(*design_, targets);
  for (Index output = 0; output < outputs; ++output) {
    if (options.q < 1) {
      methods_.push_back(std::make_unique<ConcaveMethod>(*design_, targets[output], options.q));
    } else if (options.q == 1) {
      methods_.push_back(std::make_unique<LassoMethod>(*design_, targets[output]));
    } else {
      methods_.push_back(std::make_unique<SmoothMethod>(
          compressed_.matrix, LqTarget{compressed_.targets[output], within_point_variance[output]},
          options.q));
    }
  }
}

double LqProblem::compute_max_log_lambda(bool is_approximate) {
  double maximum = -kInfinity;
  for (Index output = 0; output < means_.cols(); ++output) {
    maximum = std::max(maximum, methods_[output]->compute_max_log_lambda(is_approximate) -
                                    options_.log_lambda_scales[output]);
  }
  return maximum;
}

RegionFit LqProblem::solve(double log_lambda, bool is_approximate) {
  const LqAccuracy accuracy =
      is_approximate ? options_.accuracy.to_approximate() : options_.accuracy;
  RegionFit fit{{Kernel::kGaussian, design_->kernel().bandwidth(), std::exp(log_lambda)},
                Matrix::Zero(point_count_, means_.cols()),
                origin_,
                {},
                {},
                0 * origin_};
  for (Index output = 0; output < means_.cols(); ++output) {
    const SolverStatus status =
        methods_[output]->solve(log_lambda + options_.log_lambda_scales[output], accuracy);
    const Vector a = methods_[output]->coefficients();
    fit.coefficients.col(output)(std::span(retained_points_)) = a;
    fit.intercept[output] += design_->compute_intercept(means_.col(output), a);
    fit.iterations = std::max(fit.iterations, status.iterations);
    if (!(status.relative_gap <= fit.relative_gap)) fit.relative_gap = status.relative_gap;
  }
  fit.is_solved = fit.relative_gap <= accuracy.tolerance;
  return fit;
}

RegionFit LqProblem::solve_within_limit(double log_lambda) {
  const Index limit = options_.max_centers;
  if (limit >= design_->size()) return solve(log_lambda, false);
  const double level = get_level_size(options_.q);
  const auto compute_fill_ratio = [&](const RegionFit& fit) {
    return static_cast<double>(count_centers(fit)) / static_cast<double>(limit);
  };
  double trial_log_lambda = compute_max_log_lambda(true);
  const double max_fill_ratio = options_.q < 1 ? 1 : kApproximateFillRatio;
  std::vector<double> fill_ratios{0};
  do {
    trial_log_lambda = std::max(log_lambda, trial_log_lambda - level);
  } while (trial_log_lambda > log_lambda && fill_ratios.emplace_back(compute_fill_ratio(
                                                solve(trial_log_lambda, true))) <= max_fill_ratio);
  // The centers double about every second level at first, and ever more slowly.
  double levels_per_doubling = 2;
  if (fill_ratios.size() > 4)
    levels_per_doubling =
        std::clamp(3 / std::log2(fill_ratios.back() / fill_ratios.end()[-4]), 2.0, 8.0);

  std::optional<RegionFit> best;
  double lower_bound = -kInfinity, upper_bound = kInfinity;
  for (int attempts = 0; attempts < kMaxAttempts && upper_bound - lower_bound > level / 100;
       ++attempts) {
    RegionFit fit = solve(trial_log_lambda, false);
    const double fill_ratio = compute_fill_ratio(fit);
    if (fill_ratio <= 1) {
      best = std::move(fit);
      if (trial_log_lambda == log_lambda || fill_ratio >= kTargetFillRatio) break;
    }
    (fill_ratio <= 1 ? upper_bound : lower_bound) = trial_log_lambda;
    // Growing steps guarantee a bracket.
    const double levels =
        (levels_per_doubling + attempts) * std::log2(fill_ratio * 2 / (1 + kTargetFillRatio));
    const double max_levels = levels_per_doubling / 2;
    trial_log_lambda = std::max(
        log_lambda, trial_log_lambda + level * std::clamp(levels, -max_levels, max_levels));
    if (!(lower_bound < trial_log_lambda && trial_log_lambda < upper_bound))
      trial_log_lambda = (lower_bound + upper_bound) / 2;
  }
  if (best) return *best;
  for (trial_log_lambda = compute_max_log_lambda(false);; trial_log_lambda += level) {
    if (RegionFit fit = solve(trial_log_lambda, false); count_centers(fit) <= limit) return fit;
  }
}

}  // namespace localsvm
