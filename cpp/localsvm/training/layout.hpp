// Builds the regions, and assigns the points to them.
#pragma once

#include "localsvm/training/options.hpp"
#include "localsvm/tuning/region_set.hpp"

namespace localsvm {

/// Regions too large to validate, and larger global models, are tuned on regions of this size.
constexpr Index kTuningRegionSize = 960;

struct PartitionInput {
  Shared<Matrix> points;
  Rows rows;
  Index region_size;  ///< The most points in a region.
  Index max_overlap;

  /// The leaf size for that many points. Half of a region is reserved for its halo.
  Index get_cell_size(Index point_count) const {
    return max_overlap > 1 && point_count > region_size ? region_size / 2 : region_size;
  }
};

struct TreeRegions {
  TreePartition tree;
  RegionMembers members;
};

/// The default partition: a KD-tree with halos.
TreeRegions build_kd_regions(const PartitionInput& input);

struct RegionLayout {
  Partition partition;
  RegionSet regions;                 ///< Its rows may be those of the input, merged further.
  std::vector<Id> tuning_group_ids;  ///< Empty, or for each region.
  /// Regions that hold every point and are small enough to validate: `regions`, if they qualify.
  TreeRegions pilot;
  bool is_own_pilot;

  RegionSet get_pilot_regions() const { return {regions.points, regions.rows, pilot.members}; }
};

/// The largest region that is validated by leave-one-out.
Index get_max_validated_size(const FitOptions& options);

/// `given_weights` are those of `Dataset`. With `is_robust`, a response tree ignores outliers.
RegionLayout build_regions(PartitionInput input, const PartitionOptions& partition_options,
                           const RegionWeights& given_weights, Index max_validated_size,
                           bool is_robust);

}  // namespace localsvm
