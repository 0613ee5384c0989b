#include "localsvm/tuning/tune.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace localsvm {
namespace {

constexpr double kFirstNoiseRatio = 1.0 / 32;
/// Initial values of a free bandwidth, in units of a region's radius. The loss is flat where the
/// bandwidth is far too wide or too narrow, so a search from a single start could stall.
constexpr double kFirstBandwidths[] = {2, 1.0 / 2, 1.0 / 8, 1.0 / 32};

/// The Gaussian kernel degrades most in gaps, and where a region differs from the sample. The
/// rounded kernel is preferred unless it is better by this factor.
constexpr double kGaussianLossFactor = 1.1;

/// Matern 5/2 starts close to its optimum, and is pruned if its loss there is higher by this
/// factor.
constexpr double kPruningLossRatio = 1.01;

/// These kernels decay steeply near zero, and need a bandwidth that is wider by this factor.
double get_bandwidth_factor(Kernel kernel) {
  return kernel == Kernel::kManhattan || kernel == Kernel::kRounded ? 4 : 1;
}

/// The sample that tunes the shared search points has a sixth of the regions, or this many if that
/// is more, but no more entries in its Gram matrices than sixteen regions of the default size have.
constexpr Index kMinSampleRegions = 6, kSampleEntries = 16 * 480 * 480, kMaxSampleRegions = 48;

/// The median distance of a region's points from one in its core.
double compute_region_radius(const Region& region) {
  const auto middle =
      region.points.row(region.members[(region.core_start + region.size() - 1) / 2]);
  std::vector<double> distances;
  for (const Id member : region.members)
    distances.push_back((region.points.row(member) - middle).norm());
  std::ranges::nth_element(distances, distances.begin() + region.size() / 2);
  return distances[region.size() / 2];
}

/// The weighted mean distance of the core's targets from their mean, with the targets clipped to
/// bound the effect of an outlier.
double compute_target_variation(const Region& region) {
  const Rows& rows = region.rows;
  const auto compute_mean = [&](auto term) {
    Eigen::RowVectorXd sum = Eigen::RowVectorXd::Zero(rows.output_count());
    for (const Id j : region.members.subspan(region.core_start)) {
      for (Offset i = rows.start[j]; i < rows.start[j + 1]; ++i) sum += rows.weights[i] * term(i);
    }
    return Eigen::RowVectorXd(sum / region.sum_weights_from(region.core_start));
  };
  if (region.core_start == region.size()) return 0;
  const auto clip_targets = [&](Offset i) {
    return rows.targets.row(i).cwiseMax(-30).cwiseMin(30);
  };
  const Eigen::RowVectorXd mean = compute_mean(clip_targets);
  return compute_mean([&](Offset i) { return (clip_targets(i) - mean).cwiseAbs(); }).sum();
}

/// The regions on which the shared search points are validated, loaded once.
class RegionSample {
 public:
  RegionSample(const RegionSet& data, const SolverFactory& make_solver, TunableMask tunable)
      : tunable_(tunable), regions_(draw_tuning_regions(data)), solvers_(regions_.size()) {
    parallel_for(std::ssize(regions_),
                 [&](Index i) { (solvers_[i] = make_solver())->load(regions_[i].region); });
  }

  double compute_median_radius() const {
    std::vector<double> radii;
    for (const auto& [region, weight] : regions_) radii.push_back(compute_region_radius(region));
    std::ranges::sort(radii);
    return radii[radii.size() / 2] > 0 ? radii[radii.size() / 2] : 1;
  }

  Search make_search() {
    return Search([this](const SearchPoint& point) { return compute_losses(point); }, tunable_);
  }

 private:
  Vector compute_losses(const SearchPoint& point) {
    Vector totals(std::ssize(regions_));
    parallel_for(totals.size(), [&](Index i) {
      const Region& region = regions_[i].region;
      const RegionFit fit =
          solvers_[i]->probe(to_hyperparameters(point, tunable_, region), region.core_start);
      totals[i] = fit.losses.sum() * regions_[i].weight;
    });
    return totals;
  }

  TunableMask tunable_;
  std::vector<WeightedRegion> regions_;
  std::vector<std::unique_ptr<RegionSolver>> solvers_;
};

std::vector<SearchPoint> list_combinations(Kernel kernel, const SearchSpace& space) {
  const TunableMask tunable = space.get_tunable_mask();
  std::vector<SearchPoint> points;
  for (const double bandwidth : tunable.bandwidth ? std::vector{1.0} : space.bandwidths) {
    for (const double lambda :
         tunable.regularization ? std::vector{kFirstNoiseRatio} : space.regularizations) {
      points.push_back({kernel, bandwidth, lambda});
    }
  }
  return points;
}

struct TunedKernel {
  std::vector<SearchPoint> points;
  double loss = std::numeric_limits<double>::infinity();
};

/// Tunes the free parts of each search point, after a scan of the bandwidths unless they are close.
/// One that starts with a loss above `pruning_loss` stays as it is.
TunedKernel tune_points(RegionSample& sample, std::vector<SearchPoint> points, bool scan_bandwidths,
                        double pruning_loss = std::numeric_limits<double>::infinity()) {
  TunedKernel tuned;
  for (const SearchPoint& point : points) {
    Search search = sample.make_search();
    if (scan_bandwidths) {
      const double radius = sample.compute_median_radius() * get_bandwidth_factor(point.kernel);
      for (const double factor : kFirstBandwidths) {
        const double loss =
            search.evaluate_candidate({point.kernel, factor * radius, point.regularization});
        if (loss > 1.25 * search.loss()) break;
      }
    } else {
      search.evaluate_candidate(point);
    }
    if (!(search.loss() > pruning_loss)) search.minimize();
    tuned.points.push_back(search.best());
    tuned.loss = std::min(tuned.loss, search.loss());
  }
  return tuned;
}

/// Searches from Matern 3/2 toward smoother kernels, or else to the rougher one, while the loss
/// decreases. Unless that is the best, the rounded kernel is tried too.
std::vector<SearchPoint> select_kernel(RegionSample& sample, const SearchSpace& space) {
  const TunableMask tunable = space.get_tunable_mask();
  TunedKernel best =
      tune_points(sample, list_combinations(Kernel::kMatern32, space), tunable.bandwidth);
  // The factors turn the best search points of one kernel into a good start for another.
  const auto improves_with = [&](Kernel kernel, std::vector<SearchPoint> points,
                                 double bandwidth_factor, double noise_factor) {
    for (SearchPoint& point : points) {
      point.kernel = kernel;
      if (tunable.bandwidth) point.bandwidth *= bandwidth_factor;
      if (tunable.regularization) point.regularization *= noise_factor;
    }
    TunedKernel tuned = kernel == Kernel::kMatern52
                            ? tune_points(sample, points, false, kPruningLossRatio * best.loss)
                            : tune_points(sample, points, false);
    if (!(tuned.loss < best.loss * (1 - 1e-3))) return false;
    best = std::move(tuned);
    return true;
  };
  const std::vector<SearchPoint> first = best.points;
  if (improves_with(Kernel::kMatern52, first, 0.75, 1)) {
    if (improves_with(Kernel::kGaussian, best.points, 0.6, 4)) best.loss *= kGaussianLossFactor;
  } else if (improves_with(Kernel::kLaplace, first, 4, 0.25)) {
    return best.points;
  }
  if (tunable.bandwidth) improves_with(Kernel::kRounded, first, 3, 0.5);
  return best.points;
}

}  // namespace

std::vector<WeightedRegion> draw_tuning_regions(const RegionSet& regions) {
  // Where more than `max_overlap` regions tie at every point of a cell, its region can be empty.
  const std::vector<Id> ids = find_indices(
      regions.region_count(), [&](Id j) { return regions.members.count_points(j) > 0; });
  const Index total = std::ssize(ids), size = regions.members.point.size() / total;
  const Index max_count = std::max<Index>(1, kSampleEntries / (size * size));
  const Index count =
      std::min({total, max_count, kMaxSampleRegions, std::max(kMinSampleRegions, total / 12 * 2)});
  Eigen::ArrayXd probabilities(total);
  parallel_chunks(total, 256, [&](Index begin, Index end) {
    for (Index j = begin; j < end; ++j)
      probabilities[j] = compute_target_variation(regions.region(ids[j]));
  });
  probabilities += probabilities.mean() / 4 + 1e-12;
  // An inclusion probability cannot exceed 1. The excess is redistributed to the other regions.
  for (int pass = 0; pass < 20; ++pass)
    probabilities = (probabilities * (static_cast<double>(count) / probabilities.sum())).min(1);
  std::vector<WeightedRegion> sample;
  double position = 0.499;
  for (Index j = 0; j < total; ++j) {
    if ((position += probabilities[j]) < 1 && count < total) continue;
    position -= 1;
    sample.push_back({regions.region(ids[j]), regions.region(ids[j]).sum_weights_from(0) /
                                                  (count < total ? probabilities[j] : 1)});
  }
  return sample;
}

std::vector<SearchPoint> tune_hyperparameters(const RegionSet& data,
                                              const SolverFactory& make_solver,
                                              const SearchSpace& space) {
  const TunableMask tunable = space.get_tunable_mask();
  const bool is_listed = !tunable.bandwidth && !tunable.regularization;
  std::optional<RegionSample> sample;
  if (space.kernels.empty() || !is_listed) sample.emplace(data, make_solver, tunable);
  if (space.kernels.empty()) return select_kernel(*sample, space);

  std::vector<SearchPoint> all;
  for (const Kernel kernel : space.kernels) {
    std::vector<SearchPoint> points = list_combinations(kernel, space);
    if (!is_listed) points = tune_points(*sample, points, tunable.bandwidth).points;
    all.insert(all.end(), points.begin(), points.end());
  }
  return all;
}

std::vector<TunedPoint> refine_search_points(const RegionSet& data,
                                             const SolverFactory& make_solver,
                                             const std::vector<SearchPoint>& points,
                                             TunableMask tunable) {
  RegionSample sample(data, make_solver, tunable);
  std::vector<TunedPoint> refined;
  for (const SearchPoint& point : points) {
    const TunedKernel tuned = tune_points(sample, {point}, false);
    refined.push_back({tuned.points[0], tuned.loss});
  }
  return refined;
}

}  // namespace localsvm
