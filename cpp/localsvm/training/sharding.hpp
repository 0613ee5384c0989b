// The stages of a fit whose rows lie on several machines. A shard is a model of points, with the
// regions under one leaf of a top tree. A router is a model without expansions.
#pragma once

#include "localsvm/training/fit_model.hpp"

namespace localsvm {

struct ShardingOptions {
  Index row_count;                  ///< Of all partitions.
  bool is_sample_complete;          ///< Whether the sample holds every distinct row.
  std::optional<Index> shard_size;  ///< In rows, besides the halo.
};

struct ShardingPlan {
  Model router;        ///< Its regions are the shards, and its encoder has the fold tables.
  FitOptions options;  ///< With the structure that validation selected on the sample.
  Vector feature_importances;
};

ShardingPlan plan_shards(const Dataset& sample, const Objective& objective,
                         const FitOptions& options, const ShardingOptions& sharding);

/// Fits the rows that `router` routes to its region `shard_index`. `input.values` are their points.
/// The model has the router's units of y.
FitResult fit_shard(const Model& router, Index shard_index, const TrainingInput& input,
                    const Objective& objective, FitOptions options);

/// `model` without its expansions.
Model extract_router(Model model);

/// The router to the regions of all shards. A classifier is calibrated on their joint `sample`.
Model merge_routers(Model router, const std::vector<Model>& shard_routers,
                    const std::optional<CalibrationSample>& sample);

/// Throws unless `shard` has `region_count` regions, and the space and the outputs of `router`.
void validate_shard(const Model& router, const Model& shard, Index region_count);

/// The whole model, from the result of `merge_routers`.
Model merge_shards(Model router, const std::vector<Model>& shards);

}  // namespace localsvm
