#include "localsvm/metric/learn.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <random>

#include "localsvm/kernels/gram.hpp"
#include "localsvm/linalg/products.hpp"
#include "localsvm/metric/neighborhood.hpp"
#include "localsvm/metric/principal_axes.hpp"

namespace localsvm {
namespace {

using Eigen::ArrayXd;

constexpr Index kNeighbors = 192;
/// Neighborhoods in one step. It is fixed, so that the thread count changes nothing.
constexpr Index kBatch = 2;
/// Steps whose neighborhoods are found together, in one pass over the sample.
constexpr Index kStepsPerRound = 10;
/// With fewer points, no metric is learned.
constexpr Index kMinPoints = 8;
constexpr double kLearningRate = 0.15;
/// The fraction of the steps in which the metric is diagonal.
constexpr double kDiagonalShare = 0.25;

// The priors, as gradients of a log-density. Larger values trade fit for robustness on small
// tables.
constexpr double kSparsity = 2, kNegligibleScale = 0.05, kIsotropy = 0.3;
constexpr double kMixingPrecision = 400, kMixingPriorScale = 0.1;

/// Axes are dropped while their variances sum to less than this fraction of the noise ratio.
constexpr double kNegligibleVariance = 0.003;

constexpr Index kMaxSample = 40'000;
/// The columns' scales come from at least this many points, so that rare values are included.
constexpr Index kMinScaledPoints = 8192;

/// The largest sample within the budget for one pass, which costs columns^2 for each point.
Index compute_sample_size(Index points, Index columns, bool full) {
  const Index budget = full ? 160'000'000 / (columns * columns) : 2'000'000 / columns;
  return std::min(points, std::clamp<Index>(budget, 2048, kMaxSample));
}

/// Larger data benefit from a more accurate metric, and their regions take longer than these steps
/// anyway, unless many columns make a step expensive.
Index compute_step_count(Index points, Index columns, double effort) {
  const Index budget = points / std::max<Index>(100, 3 * columns);
  const auto steps = static_cast<double>(std::clamp<Index>(budget, 160, 400));
  return round_up(static_cast<Index>(effort * steps), kStepsPerRound);
}

/// Unlike the standard distributions, this draws the same numbers on every platform.
Index draw_below(Index count, std::mt19937_64& random) {
  return static_cast<Index>(random() % static_cast<std::uint64_t>(count));
}

/// One point from each of `count` equal runs of the canonical order.
std::vector<Id> draw_points(Index points, Index count, std::mt19937_64& random) {
  std::vector<Id> sampled_points(count);
  for (Index i = 0; i < count; ++i) {
    const Index begin = i * points / count, end = (i + 1) * points / count;
    sampled_points[i] = static_cast<Id>(begin + draw_below(end - begin, random));
  }
  return sampled_points;
}

/// Values that follow Adam's rule (Kingma and Ba 2015).
struct Parameter {
  explicit Parameter(ArrayXd start)
      : value(std::move(start)), momentum(ArrayXd::Zero(value.size())), second_moment(momentum) {}

  /// Where only a prior acts, a normalized step would overshoot and amplify rounding errors to the
  /// size of `rate`. `prior_curvature` limits the step to the Newton step.
  void apply_gradient(const ArrayXd& gradient, double rate, double prior_curvature = 0) {
    ++steps;
    momentum += 0.2 * (gradient - momentum);
    second_moment += 0.05 * (gradient.square() - second_moment);
    const double unbiased_rate =
        rate * std::sqrt(1 - std::pow(0.95, steps)) / (1 - std::pow(0.8, steps));
    value -= unbiased_rate * momentum / (second_moment.sqrt() + (1e-6 + rate * prior_curvature));
  }

  ArrayXd value, momentum, second_moment;
  int steps = 0;
};

class MetricLearner {
 public:
  MetricLearner(const Sample& sample, Index points)
      : sample_(sample),
        columns_(sample.columns()),
        prior_weight_(1 / static_cast<double>(points)),
        log_scale_(
            ArrayXd::Constant(columns_, -0.5 * std::log(static_cast<double>(columns_)) - 0.3)),
        warp_logit_(ArrayXd::Ones(columns_)),
        log_variances_(ArrayXd::Constant(2, -3)),
        mixing_(ArrayXd()) {
    update_map();
  }

  void start_mixing() {
    mixing_ = Parameter(ArrayXd::Zero(columns_ * columns_));
    update_map();
  }

  /// The nearest points to each center in the current metric, nearest first.
  std::vector<std::vector<Id>> find_neighbors(const std::vector<Id>& centers) const;
  void take_step(std::span<const std::vector<Id>> batch, double rate);
  /// The `scaling` of the sample, followed by what was learned.
  MetricMap make_metric_map(MetricMap scaling) const;

 private:
  struct Gradients {
    ArrayXd log_scale, warp, mixing, log_variances;
  };

  bool is_mixing() const { return mixing_.value.size() > 0; }

  void update_map() {
    scale_ = log_scale_.value.exp();
    warp_ = 1 / (1 + (-warp_logit_.value).exp());
    if (!is_mixing()) return;
    mixing_matrix_ = View<Matrix>(mixing_.value.data(), columns_, columns_);
    mixing_matrix_.diagonal().setOnes();
    mixing_matrix_transposed_ = mixing_matrix_.transpose();
  }

  /// The warped and scaled columns of `points`.
  template <class Selection>
  Matrix compute_features(const Selection& points) const {
    Matrix result(points.size(), columns_);
    for (Index i = 0; i < result.rows(); ++i) {
      result.row(i) = (sample_.linear.row(points[i]).array() +
                       sample_.warp.row(points[i]).array() * warp_.transpose()) *
                      scale_.transpose();
    }
    return result;
  }

  Matrix apply_mixing(const Matrix& features) const {
    return is_mixing() ? multiply_transposed(features, mixing_matrix_) : features;
  }

  std::optional<Gradients> compute_gradients(const std::vector<Id>& members,
                                             Neighborhood& neighborhood) const;
  Neighborhood::Variances compute_running_mean(const Neighborhood::Variances& latest) const;

  const Sample& sample_;
  const Index columns_;
  const double prior_weight_;
  Parameter log_scale_, warp_logit_;
  Parameter log_variances_;  // The noise ratio and the group effect.
  Parameter mixing_;         // B, row by row.
  ArrayXd scale_, warp_;
  Matrix mixing_matrix_, mixing_matrix_transposed_;  // I + B
  Neighborhood::Variances running_mean_;
  std::array<Neighborhood, kBatch> neighborhoods_;
};

std::vector<std::vector<Id>> MetricLearner::find_neighbors(const std::vector<Id>& centers) const {
  const Index count = std::ssize(centers), size = sample_.size();
  Panels center_z;
  center_z.assign(apply_mixing(compute_features(centers)));
  // Narrowing to float preserves ties despite rounding errors, and the index then breaks them.
  Eigen::ArrayXXf distances(size, count);
  parallel_chunks(size, 40 * kPanelRows, [&](Index begin, Index end) {
    Panels z;
    z.assign(apply_mixing(compute_features(Eigen::seq(begin, end - 1))));
    Eigen::Array<double, kPanelRows, kTileColumns> block;
    for (Index top = begin; top < end; top += kPanelRows) {
      for (Index j = 0; j < count; j += kTileColumns) {
        compute_squared_distances(z.at(top - begin, 0), PanelRows{center_z.at(j, 0)}, columns_)
            .store(block.data());
        const Index rows = std::min(kPanelRows, end - top),
                    used = std::min<Index>(kTileColumns, count - j);
        distances.block(top, j, rows, used) = block.topLeftCorner(rows, used).cast<float>();
      }
    }
  });

  std::vector<std::vector<Id>> neighbors(count);
  const Index neighbor_count = std::min(kNeighbors, size);
  parallel_for(count, [&](Index j) {
    std::vector<std::pair<float, Id>> nearest;
    const auto truncate_nearest = [&] {
      std::ranges::nth_element(nearest, nearest.begin() + neighbor_count - 1);
      nearest.resize(neighbor_count);
      return nearest.back().first;
    };
    // Scanning outward from the center in the canonical order finds near points early.
    float bound = std::numeric_limits<float>::infinity();
    const auto visit_point = [&](Index i) {
      if (distances(i, j) > bound) return;
      nearest.emplace_back(distances(i, j), static_cast<Id>(i));
      if (std::ssize(nearest) == 2 * neighbor_count) bound = truncate_nearest();
    };
    for (Index i = centers[j]; i < size; ++i) visit_point(i);
    for (Index i = centers[j] - 1; i >= 0; --i) visit_point(i);
    truncate_nearest();
    std::ranges::sort(nearest);
    for (const auto& [distance, point] : nearest) neighbors[j].push_back(point);
  });
  return neighbors;
}

Neighborhood::Variances MetricLearner::compute_running_mean(
    const Neighborhood::Variances& latest) const {
  if (running_mean_.signal.size() == 0) return latest;
  return {0.9 * running_mean_.signal + 0.1 * latest.signal,
          0.9 * running_mean_.residual + 0.1 * latest.residual};
}

std::optional<MetricLearner::Gradients> MetricLearner::compute_gradients(
    const std::vector<Id>& members, Neighborhood& neighborhood) const {
  // Relative to the center point, a column that is constant here has a gradient of exactly zero.
  const Matrix f =
      compute_features(members).rowwise() - compute_features(std::span(members).first(1)).row(0);
  const Matrix z = apply_mixing(f);
  const ArrayXd variances = log_variances_.value.exp();
  if (!neighborhood.fit(sample_, members, z, variances[0], variances[1])) return std::nullopt;
  const auto local =
      neighborhood.compute_gradients(z, compute_running_mean(neighborhood.variances()));
  if (!local.z.allFinite()) return std::nullopt;

  Gradients gradients;
  const Matrix feature_gradient =
      is_mixing() ? multiply_transposed(local.z, mixing_matrix_transposed_) : local.z;
  gradients.log_scale = feature_gradient.cwiseProduct(f).colwise().sum();
  const auto warps = sample_.warp(members, Eigen::placeholders::all);
  gradients.warp =
      feature_gradient.cwiseProduct(warps.rowwise() - sample_.warp.row(members[0])).colwise().sum();
  gradients.log_variances = Eigen::Array2d(local.log_noise, local.log_group_effect);
  if (is_mixing()) {
    Matrix mixing_gradient =
        multiply_transposed(Matrix(local.z.transpose()), Matrix(f.transpose()));
    mixing_gradient.diagonal().setZero();
    gradients.mixing = View<ArrayXd>(mixing_gradient.data(), mixing_gradient.size());
  }
  return gradients;
}

void MetricLearner::take_step(std::span<const std::vector<Id>> batch, double rate) {
  std::array<std::optional<Gradients>, kBatch> batch_gradients;
  parallel_for(kBatch, [&](Index i) {
    batch_gradients[i] = compute_gradients(batch[i], neighborhoods_[i]);
  });
  for (Index i = 0; i < kBatch; ++i) {
    if (batch_gradients[i]) running_mean_ = compute_running_mean(neighborhoods_[i].variances());
  }
  const auto mean = [&](ArrayXd Gradients::* part, Index size) {
    ArrayXd sum = ArrayXd::Zero(size);
    for (const auto& gradients : batch_gradients) {
      if (gradients) sum += (*gradients).*part / kBatch;
    }
    return sum;
  };

  const ArrayXd& s = log_scale_.value;
  const ArrayXd scale_prior =
      kSparsity * scale_ / (scale_ + kNegligibleScale) + kIsotropy * (s - s.mean());
  log_scale_.apply_gradient(mean(&Gradients::log_scale, columns_) + prior_weight_ * scale_prior,
                            rate);
  warp_logit_.apply_gradient(mean(&Gradients::warp, columns_) * scale_ * warp_ * (1 - warp_),
                             2 * rate);
  log_variances_.apply_gradient(mean(&Gradients::log_variances, 2), rate);
  log_variances_.value = log_variances_.value.max(-14).min(4);
  if (is_mixing()) {
    // The more entries B has, the less each should move. Its prior is Cauchy's, which barely
    // shrinks the few large entries.
    const double width = std::sqrt(std::max(1.0, static_cast<double>(columns_) / 8));
    const double prior_curvature = prior_weight_ * kMixingPrecision * width;
    const ArrayXd& b = mixing_.value;
    const auto prior = prior_curvature * b / (1 + (b * (1 / kMixingPriorScale)).square());
    mixing_.apply_gradient(mean(&Gradients::mixing, b.size()) + prior, 0.3 * rate / width,
                           prior_curvature);
  }
  update_map();
}

MetricMap MetricLearner::make_metric_map(MetricMap scaling) const {
  MetricMap transform = std::move(scaling);
  const ArrayXd warp = (transform.asinh_weight.array() != 0).select(warp_, 0);
  transform.linear_weight.array() *= scale_ * (1 - warp);
  transform.asinh_weight.array() *= scale_ * warp;
  if (is_mixing()) {
    const double negligible = kNegligibleVariance * std::exp(log_variances_.value[0]);
    const Matrix axes = compute_principal_axes(
        apply_mixing(compute_features(Eigen::seqN(0, sample_.size()))), negligible);
    transform.matrix = multiply_transposed(axes, mixing_matrix_transposed_);
  }
  return transform;
}

}  // namespace

MetricMap learn_metric(View<Matrix> x, const Rows& rows, const MetricOptions& options) {
  std::mt19937_64 random(options.seed);
  const Index points = rows.point_count(),
              size = compute_sample_size(points, x.cols(), options.full);
  std::vector<Id> sampled_points =
      draw_points(points, std::min(points, std::max(size, kMinScaledPoints)), random);
  const MetricMap scaling = fit_robust_scaling(x, rows, sampled_points, options.allow_warping);
  if (size < std::ssize(sampled_points)) sampled_points = draw_points(points, size, random);
  Sample sample = make_sample(x, rows, sampled_points, scaling);
  MetricLearner learner(sample, points);

  const bool has_parameters = x.cols() > 1 || scaling.asinh_weight[0] != 0;
  const bool has_signal = (sample.targets.rowwise() - sample.targets.row(0)).any();
  const Index steps = points >= kMinPoints && has_parameters && has_signal
                          ? compute_step_count(points, x.cols(), options.effort)
                          : 0;
  const Index diagonal_steps = static_cast<Index>(kDiagonalShare * static_cast<double>(steps));
  std::vector<Id> centers(kStepsPerRound * kBatch);
  std::vector<std::vector<Id>> neighbors;
  for (Index step = 0; step < steps; ++step) {
    if (step == diagonal_steps && options.full && x.cols() > 1) learner.start_mixing();
    if (step % kStepsPerRound == 0) {
      // A wide table has many parameters and a small sample, which they would overfit.
      if (step > 0 && size < std::min(points, kMaxSample))
        sample = make_sample(x, rows, draw_points(points, size, random), scaling);
      for (Id& center : centers) center = static_cast<Id>(draw_below(size, random));
      neighbors = learner.find_neighbors(centers);
    }
    const double remaining = 1 - 0.95 * static_cast<double>(step) / static_cast<double>(steps);
    learner.take_step(std::span(neighbors).subspan(step % kStepsPerRound * kBatch, kBatch),
                      kLearningRate * remaining);
  }
  return learner.make_metric_map(scaling);
}

}  // namespace localsvm
