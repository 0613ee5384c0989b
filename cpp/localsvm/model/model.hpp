// A fitted model: link(clip(intercept + sum_k weight_k * component_k(x) + additive(x))).
#pragma once

#include <variant>

#include "localsvm/features/additive.hpp"
#include "localsvm/features/metric_map.hpp"
#include "localsvm/kernels/expansion.hpp"
#include "localsvm/model/link.hpp"
#include "localsvm/regions/partition.hpp"

namespace localsvm {

/// The largest region that leave-one-out validation and the posterior factor in one piece.
constexpr Index kMaxValidatedRegionSize = 2048;

/// Maps a table's values to points.
struct FeatureTransform {
  Encoder encoder;
  MetricMap metric;
  AdditiveModel shapes = {};  ///< The value of each term is a feature, after the encoder's.
};

/// One kernel expansion for each region.
struct KernelExpansions {
  Shared<Offsets> region_offsets;  ///< Region j has the terms from entry j up to entry j + 1.
  Shared<Ids> center_indices;      ///< For each term.
  Shared<Matrix> coefficients;     ///< terms x outputs
  Shared<Matrix> intercepts;       ///< regions x outputs
  Shared<Ids> kernels;
  Shared<Vector> bandwidths;

  Index output_count() const { return intercepts.cols(); }
  Index count_terms(Index region) const {
    return region_offsets[region + 1] - region_offsets[region];
  }
  Expansion get_region(Index region, View<Matrix> centers) const {
    const Offset begin = region_offsets[region], end = region_offsets[region + 1];
    return {centers, std::span(center_indices.data() + begin, end - begin),
            slice_rows(coefficients, begin, end), static_cast<Kernel>(kernels[region]),
            bandwidths[region]};
  }
};

/// With the first expansions' centers, the Gaussian process whose mean is a region's fit.
struct Posterior {
  Shared<Vector> center_weights;  ///< The weight of the training rows at each center.
  Shared<Vector> regularization;  ///< Lambda, for each region.
  Shared<Vector> noise;           ///< For each region, the ridge of a row of mean weight.
  Shared<Matrix> scale;           ///< regions x outputs: from the kernel's units to `unit`.
  Vector unit;                    ///< For each output, in the units of y.
  bool fit_intercept;
};

/// sum_j w_j(x) f_j(x), for the regions j of a partition.
struct LocalizedModel {
  Id transform_index;
  Partition partition;
  Index max_overlap;
  Shared<Matrix> centers;  ///< In the metric's space. Overlapping regions share them.
  /// f_j is their sum. One with a single output adds to all outputs, and the last has them all.
  /// Empty in the router of a sharded model.
  std::vector<KernelExpansions> expansions;
  std::optional<Posterior> posterior = {};
};

struct Component {
  LocalizedModel function;
  Vector weight;  ///< For each output. If all are zero, predictions skip the component.
};

struct Model {
  Schema schema;
  std::vector<FeatureTransform> transforms;
  /// The first is the one that `metric_`, `region_weights` and `region_summary_` describe.
  std::vector<Component> components;
  Vector intercept;
  Eigen::Vector2d clip{-kInfinity, kInfinity};  ///< The lower and the upper limit of a score.
  Link link = {};
  /// The component whose posterior gives the predictive deviation.
  std::optional<Id> variance_component = {};
  /// The class labels or the quantile levels as text, for callers without Python.
  std::vector<std::string> output_names = {};
  /// In the units of y. The first transform imputes its missing values.
  AdditiveModel additive = {};

  Index output_count() const { return intercept.size(); }
  const LocalizedModel& get_primary() const { return components[0].function; }
  const FeatureTransform& get_primary_transform() const {
    return transforms[get_primary().transform_index];
  }
  /// Whether the model only routes rows to the regions of its shards.
  bool is_router() const { return get_primary().expansions.empty(); }
};

/// Throws std::invalid_argument, naming the field, unless every shape and index is in range and
/// every coefficient is finite. Inference relies on that.
void validate_model(const Model& model);

}  // namespace localsvm
