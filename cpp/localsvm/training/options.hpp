// An estimator's parameters, checked by the caller.
#pragma once

#include <optional>

#include "localsvm/features/metric_map.hpp"
#include "localsvm/regions/partition.hpp"
#include "localsvm/tuning/search_space.hpp"

namespace localsvm {

struct Effort {
  double region_size_factor, metric_step_factor;
  bool may_grow_regions;     ///< Whether regions may trade their own tuning for twice the size.
  bool tunes_lq_on_regions;  ///< Whether small regions may choose a global lq model's bandwidth.
};
constexpr Effort kFastEffort{0.5, 0.5, false, true}, kBalancedEffort{1, 1, true, true},
    kBestEffort{2.5, 3, false, false};

enum class MetricType {
  kAuto,
  kDiagonal,
  kFull,
  kEuclidean,
  kStandardized,
  kMatrix,  ///< `FitOptions::metric_map` has only the user's matrix.
  kFixed,   ///< `FitOptions::metric_map` is complete.
};

enum class PartitionType { kGlobal, kKdTree, kVoronoi, kResponseTree, kFixed };

struct PartitionOptions {
  PartitionType type = PartitionType::kKdTree;
  /// The share of the rows that only build the metric and the regions.
  double holdout = 0;
  /// For kFixed.
  Partition partition = {};
  /// For a fixed tree, optionally: regions with one id are tuned together, and -1 is not fitted.
  std::vector<Id> tuning_group_ids = {};
};

struct FitOptions {
  SearchSpace search_space = {};
  std::vector<SearchSpace> region_search_spaces = {};  ///< Empty, or one for each region.
  /// For all regions, if it was already tuned on smaller ones.
  std::optional<SearchPoint> fixed_search_point = {};
  MetricType metric_type = MetricType::kAuto;
  MetricMap metric_map = {};
  std::vector<Id> lonlat = {};
  bool fit_intercept = true;
  bool may_stack = false;  ///< Whether the model may have an additive component.
  Eigen::Vector2d clip{-kInfinity, kInfinity};
  PartitionOptions partition = {};
  std::optional<Index> region_size = {};
  Index max_overlap = 8;
  Effort effort = kBalancedEffort;
  double tolerance = 1e-3;
  Index max_iterations = 5000;
  std::uint64_t seed = 0;
  double available_bytes = kInfinity;
  Index shard_count = 1;  ///< How many such fits make one model.

  bool is_global() const { return partition.type == PartitionType::kGlobal; }
  bool learns_metric() const { return metric_type <= MetricType::kFull; }
  bool has_default_search_space() const {
    return search_space.is_free() && region_search_spaces.empty();
  }
  /// Whether the user gave no hyperparameter, and nothing about the regions.
  bool has_default_structure() const {
    return has_default_search_space() && partition.type == PartitionType::kKdTree &&
           partition.holdout == 0 && !region_size && max_overlap > 1;
  }

  /// A region's cost for each row grows with the square of its size. In few dimensions, near points
  /// screen off far ones, which then add nothing.
  Index get_region_size(Index dimension_count) const {
    constexpr double kDefaultSizes[] = {192, 240, 336, 480};
    return region_size.value_or(std::lrint(
        kDefaultSizes[std::clamp<Index>(dimension_count, 1, 4) - 1] * effort.region_size_factor));
  }
};

}  // namespace localsvm
