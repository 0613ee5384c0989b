#include "localsvm/tuning/search.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace localsvm {
namespace {

/// Below this noise ratio, rounding errors affect the predictions; above the other, they are
/// constant.
constexpr double kMinNoiseRatio = 1e-9, kMaxNoiseRatio = 1e4;
/// Relative decreases of the loss that may be rounding errors, and that are too small to justify
/// another probe.
constexpr double kRounding = 1e-5, kMinGain = 5e-4;
/// Below the small noise ratio, a loss counts 0.7% more for each quartering of the ridge.
/// Validation covers neither gaps in the data nor new rows at a known x, and there a needlessly
/// small ridge overshoots.
constexpr double kSmallRidgePenalty = 0.005, kSmallNoiseRatio = 0.01;
constexpr int kMaxRounds = 3, kMaxStrides = 4, kMaxLocalSteps = 10;
/// The decrease of the loss, in standard errors, that a region needs to leave the shared search
/// point. A smaller value overfits the noise.
constexpr double kLocalStandardErrors = 0.75;

bool is_same(const SearchPoint& a, const SearchPoint& b) {
  return a.bandwidth == b.bandwidth && a.regularization == b.regularization;
}

}  // namespace

Search::LogStep Search::get_regularization_step() const { return {0, 2}; }

/// At short distances only the leading term of a kernel, -t^p, matters, so doubling the bandwidth
/// and dividing lambda by 2^p changes little. The loss is nearly flat in that direction.
Search::LogStep Search::get_bandwidth_step() const {
  constexpr double kLeadingPower[] = {1, 2.5, 3.5, 5, 1, 1};
  return {1, tunable_.regularization ? -kLeadingPower[static_cast<int>(best_.kernel)] : 0};
}

SearchPoint Search::apply_step(SearchPoint point, LogStep step) const {
  point.bandwidth *= std::exp2(step.bandwidth);
  if (tunable_.regularization) {
    point.regularization = std::clamp(point.regularization * std::exp2(step.regularization),
                                      kMinNoiseRatio, kMaxNoiseRatio);
  }
  return point;
}

/// Returns the search point's loss, and makes it the best if the loss decreases by more than both
/// margins.
double Search::accept_if_improved(const SearchPoint& point, double min_gain,
                                  double standard_errors) {
  Vector losses = probe_(point);
  if (tunable_.regularization)
    losses *= std::pow(1 + kSmallNoiseRatio / point.regularization, kSmallRidgePenalty);
  const double total = losses.sum();
  bool is_better = !has_best_ || (std::isfinite(total) && !std::isfinite(loss()));
  if (!is_better && losses.size() > 0) {
    const auto gains = losses_.array() - losses.array();
    const double standard_error = std::sqrt((gains - gains.mean()).square().sum());
    is_better = gains.sum() > std::max(min_gain * loss(), standard_errors * standard_error);
  }
  if (is_better) {
    has_best_ = true;
    best_ = point;
    losses_ = std::move(losses);
    if (on_accept_) on_accept_();
  }
  return total;
}

double Search::evaluate_candidate(const SearchPoint& point) {
  return accept_if_improved(point, kRounding, 0);
}

/// Returns whether the minimum lay a whole step or more away.
bool Search::minimize_along(LogStep step) {
  struct Sample {
    double position, loss;
  };
  const SearchPoint origin = best_;
  Sample middle{0, loss()}, previous{}, next{};
  const auto improves_at = [&](double position, Sample& sample) {
    const SearchPoint point = apply_step(origin, step * position);
    if (is_same(point, best_)) return sample = {position, loss()}, false;
    sample = {position, accept_if_improved(point, kMinGain, 0)};
    return is_same(point, best_);
  };

  double stride = -1;
  bool improves = improves_at(stride, next);
  if (!improves) {
    previous = next;
    stride = 1;
    improves = improves_at(stride, next);
  }
  for (int strides = 0; improves; ++strides) {
    if (strides == kMaxStrides) return true;
    previous = std::exchange(middle, next);
    if (strides > 0) stride = std::clamp(2 * stride, -2.0, 2.0);
    improves = improves_at(middle.position + stride, next);
  }

  // The vertex of the parabola through the three samples, rounded to a quarter step.
  const auto compute_slope_to = [&](Sample other) {
    return (other.loss - middle.loss) / (other.position - middle.position);
  };
  const double curvature =
      (compute_slope_to(next) - compute_slope_to(previous)) / (next.position - previous.position);
  const double slope = compute_slope_to(next) - curvature * (next.position - middle.position);
  const double shift = std::round(-2 * slope / curvature) / 4;
  if (curvature > 0 && std::abs(shift) < 2 && curvature * shift * shift > kMinGain * middle.loss) {
    improves_at(middle.position + shift, next);
  }
  return middle.position != 0;
}

void Search::minimize() {
  if (!(loss() > 0)) return;
  if (tunable_.regularization) minimize_along(get_regularization_step());
  for (int round = 0; round < kMaxRounds; ++round) {
    if (!tunable_.bandwidth || !minimize_along(get_bandwidth_step() * -1)) return;
    if (tunable_.regularization && !minimize_along(get_regularization_step())) return;
  }
}

void Search::adjust_along(LogStep step) {
  for (const double direction : {1.0, -1.0}) {
    const double start_loss = loss();
    for (int steps = 0; steps < kMaxLocalSteps; ++steps) {
      const SearchPoint point = apply_step(best_, step * direction);
      if (is_same(point, best_)) break;
      const double total = accept_if_improved(point, kMinGain, kLocalStandardErrors);
      // A decrease, even one too small to accept, implies that the other direction has none.
      if (!is_same(point, best_)) {
        if (total < start_loss) return;
        break;
      }
    }
    if (loss() < start_loss) return;
  }
}

void Search::adjust(bool lambda_first) {
  if (!(loss() > 0)) return;
  const SearchPoint shared = best_;
  const bool skips_bandwidth = lambda_first && tunable_.regularization;
  if (tunable_.bandwidth && !skips_bandwidth) adjust_along({1, 0});
  if (!tunable_.regularization) return;
  adjust_along(get_regularization_step());
  // A region that needs a far smaller ridge has structure that the other regions lack.
  if (tunable_.bandwidth && best_.regularization < shared.regularization / 8) {
    adjust_along({-1, 0});
    adjust_along(get_regularization_step() * -1);
  }
}

}  // namespace localsvm
