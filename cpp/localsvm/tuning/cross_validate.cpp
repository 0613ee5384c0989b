#include "localsvm/tuning/cross_validate.hpp"

#include <map>
#include <utility>

#include "localsvm/solvers/leave_out.hpp"

namespace localsvm {
namespace {

constexpr Index kFoldCount = 5;
/// More folds of each region are used until about this many rows are held out.
constexpr Index kValidatedRows = 1500;
/// float64 cannot resolve more than this many levels below the largest lambda.
constexpr int kMaxLevels = 26;
/// A lower lambda must decrease the loss by this fraction.
constexpr double kMinGain = 1e-3;

/// The vertex of the parabola through three equally spaced samples, relative to the middle one and
/// rounded to a quarter step.
double find_parabola_vertex(double before, double middle, double after) {
  const double curvature = before - 2 * middle + after;
  return curvature > 0 && std::isfinite(curvature)
             ? std::clamp(std::round(2 * (before - after) / curvature) / 4, -0.5, 0.5)
             : 0;
}

/// Samples a loss at whole steps from zero while it decreases, upward first, and then between the
/// lowest two if a parabola predicts a decrease.
template <class LossAt>
void search_line(LossAt compute_loss) {
  constexpr double kMaxSteps = 8, kMinPathGain = 0.01;
  double middle = compute_loss(0), next = compute_loss(1), previous = next, direction = 1,
         position = 0;
  const auto improves = [&] { return next < middle * (1 - kMinPathGain / 2); };
  if (!improves()) next = compute_loss(direction = -1);
  while (improves() && std::abs(position) < kMaxSteps) {
    previous = std::exchange(middle, next);
    position += direction;
    next = compute_loss(position + direction);
  }
  const double shift = find_parabola_vertex(previous, middle, next);
  if ((previous - 2 * middle + next) / 2 * shift * shift > kMinPathGain * middle)
    compute_loss(position + direction * shift);
}

/// The fold of each row. Rows are held out together as in `LeaveOut`.
std::vector<Index> assign_folds(const RegionRows& rows) {
  std::vector<Id> groups(rows.groups.begin(), rows.groups.end());
  std::ranges::sort(groups);
  groups.erase(std::ranges::unique(groups).begin(), groups.end());
  std::vector<Index> fold_indices;
  for (Index i = 0; i < rows.rows(); ++i) {
    const Id point = rows.point_of_row[i];
    Index unit = rows.count_rows_at(point) >= kRowsOfALevel ? i : point;
    if (!groups.empty()) unit = std::ranges::lower_bound(groups, rows.groups[i]) - groups.begin();
    fold_indices.push_back(compute_stratified_index(unit, kFoldCount));
  }
  return fold_indices;
}

/// One region with one fold of its rows held out.
struct Fold {
  std::shared_ptr<const RegionRows> rows;
  Index region;
  Vector shares;  // Zero where held out.
  std::vector<Id> validation_rows,
      validation_points;  // The held-out rows of the core, and their points.
  double weight;
};

/// The regularization path of one fold at one bandwidth.
class FoldPath {
 public:
  FoldPath(const Fold& fold, double bandwidth, const LqOptions& options, double offset)
      : fold_(fold),
        max_centers_(options.max_centers),
        offset_(offset),
        kernel_(fold.rows->points, Kernel::kGaussian, bandwidth),
        problem_(*fold.rows, fold.shares, bandwidth, options) {}

  double compute_max_log_lambda() { return problem_.compute_max_log_lambda(true) - offset_; }
  bool has_ended() const { return has_ended_; }

  /// Once it has too many centers, the loss stays at its estimate for the limit.
  double compute_loss(double log_factor) {
    if (has_ended_) return loss_;
    const RegionFit fit = problem_.solve(offset_ + log_factor, true);
    const std::span<const Id> validation_rows = fold_.validation_rows;
    double loss = 0;
    for (Index output = 0; output < fit.coefficients.cols(); ++output) {
      const Eigen::ArrayXd residuals =
          fold_.rows->targets.col(output)(validation_rows) -
          kernel_.multiply(fit.coefficients.col(output), fold_.validation_points);
      loss += fold_.weight * fold_.rows->shares(validation_rows)
                                 .dot((residuals - fit.intercept[output]).square().matrix());
    }
    const Index centers = count_centers(fit);
    has_ended_ = centers > max_centers_ || !fit.is_solved;
    if (centers > max_centers_ && last_center_count_ >= 0) {
      loss = std::lerp(loss_, loss,
                       static_cast<double>(max_centers_ - last_center_count_) /
                           static_cast<double>(centers - last_center_count_));
    }
    if (fit.is_solved || last_center_count_ < 0) loss_ = loss;
    last_center_count_ = centers;
    return loss_;
  }

 private:
  const Fold& fold_;
  const Index max_centers_;
  const double offset_;
  const KernelMatrix kernel_;
  LqProblem problem_;
  double loss_ = 0;
  Index last_center_count_ = -1;
  bool has_ended_ = false;
};

class Folds {
 public:
  Folds(const RegionSet& data, const LqScaling& scaling, const SearchSpace& space)
      : scaling_(scaling), lambdas_(space.regularizations) {
    std::ranges::sort(lambdas_, std::greater());
    const std::vector<WeightedRegion> sample = draw_tuning_regions(data);
    Index core_rows = 0;
    for (const auto& [region, weight] : sample) core_rows += region.size() - region.core_start;
    const Index folds_per_region =
        std::min(kFoldCount, ceil_div(kValidatedRows * kFoldCount, std::max<Index>(core_rows, 1)));
    for (const auto& [region, weight] : sample) {
      const auto rows = std::make_shared<const RegionRows>(region);
      const std::vector<Index> fold_indices = assign_folds(*rows);
      // With a few large groups, some folds are empty.
      for (Index fold_index = 0, taken = 0; fold_index < kFoldCount && taken < folds_per_region;
           ++fold_index) {
        Fold fold{rows, std::ssize(regions_), rows->shares, {}, {}, weight};
        for (Id i = 0; i < rows->rows(); ++i) {
          if (fold_indices[i] != fold_index) continue;
          fold.shares[i] = 0;
          if (rows->point_of_row[i] < region.core_start) continue;
          fold.validation_rows.push_back(i);
          fold.validation_points.push_back(rows->point_of_row[i]);
        }
        if (fold.validation_rows.empty() || fold.shares.isZero(0)) continue;
        folds_.push_back(std::move(fold));
        ++taken;
      }
      regions_.push_back(region);
    }
  }

  /// The best regularization for this bandwidth, and its loss.
  TunedPoint search_path(double bandwidth, const LqOptions& options) {
    std::vector<double>& offsets = offsets_[options.q];
    if (offsets.empty()) {
      offsets.resize(regions_.size());
      parallel_for(std::ssize(regions_),
                   [&](Index j) { offsets[j] = scaling_.compute_offset(regions_[j], options.q); });
    }
    const Index count = std::ssize(folds_);
    std::vector<std::unique_ptr<FoldPath>> paths(count);
    Vector values(count);
    parallel_for(count, [&](Index i) {
      paths[i] =
          std::make_unique<FoldPath>(folds_[i], bandwidth, options, offsets[folds_[i].region]);
      values[i] = paths[i]->compute_max_log_lambda();
    });
    double top_level = 0;
    if (count > 0 && std::isfinite(values.maxCoeff()))
      top_level = std::ceil(values.maxCoeff() / get_level_size(options.q));

    const bool is_free = lambdas_.empty();
    const auto regularization_at = [&](double step) {
      return is_free ? std::exp2(top_level - step) : lambdas_[static_cast<std::size_t>(step)];
    };
    std::vector<double> losses;
    Index best = 0;
    for (Index step = 0; step < (is_free ? kMaxLevels : std::ssize(lambdas_)); ++step) {
      const double log_factor =
          scaling_.compute_log_factor(regularization_at(static_cast<double>(step)), options.q);
      parallel_for(count, [&](Index i) { values[i] = paths[i]->compute_loss(log_factor); });
      losses.push_back(values.sum());
      if (losses[step] < losses[best] * (1 - kMinGain)) best = step;
      // The loss can plateau before the fit captures the signal, so a path ends only once the loss
      // has increased.
      const double relative_increase = losses[step] / losses[best] - 1;
      const auto steps_since_best = static_cast<double>(step - best);
      if (is_free && (relative_increase * steps_since_best * steps_since_best > 0.04 ||
                      (best > 0 && steps_since_best >= 5)))
        break;
      if (std::ranges::all_of(paths, &FoldPath::has_ended)) break;
    }

    double shift = 0, loss = losses[best];
    if (is_free && best > 0 && best + 1 < std::ssize(losses))
      shift = find_parabola_vertex(losses[best - 1], loss, losses[best + 1]);
    return {{Kernel::kGaussian, bandwidth, regularization_at(static_cast<double>(best) + shift)},
            loss};
  }

 private:
  const LqScaling scaling_;
  std::vector<double> lambdas_;
  std::vector<Region> regions_;
  std::vector<Fold> folds_;
  std::map<double, std::vector<double>> offsets_;  // By q, for each region.
};

}  // namespace

SearchPoint cross_validate(const RegionSet& data, const LqOptions& options,
                           const LqScaling& scaling, const SearchSpace& space,
                           double first_bandwidth) {
  Folds folds(data, scaling, space);
  const TunableMask tunable = space.get_tunable_mask();
  LqOptions search_options = options;
  if (tunable.bandwidth && tunable.regularization) search_options.q = options.q < 1.25 ? 1 : 2;

  std::optional<TunedPoint> best;
  const auto compute_loss = [&](double bandwidth) {
    try {
      const TunedPoint tuned = folds.search_path(bandwidth, search_options);
      if (!best || tuned.loss < best->loss * (1 - kMinGain)) best = tuned;
      return tuned.loss;
    } catch (const TooLarge&) {
      if (!best) throw;
      return kInfinity;
    }
  };
  for (const double bandwidth : space.bandwidths) compute_loss(bandwidth);
  // A fit with few centers needs a far wider bandwidth than the dense pilot fit.
  const bool has_few_centers =
      options.max_centers < data.members.point.size() / data.members.region_count() / 8;
  const double stride = has_few_centers ? 1 : 0.5;
  if (tunable.bandwidth)
    search_line(
        [&](double steps) { return compute_loss(first_bandwidth * std::exp2(stride * steps)); });
  return (search_options.q == options.q ? *best : folds.search_path(best->point.bandwidth, options))
      .point;
}

}  // namespace localsvm
