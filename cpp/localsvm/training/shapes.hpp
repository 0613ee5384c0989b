// Appends the additive effects of the columns to a dataset's features.
#pragma once

#include "localsvm/additive/fit_additive.hpp"
#include "localsvm/training/dataset.hpp"

namespace localsvm {

struct ShapeDataset {
  AdditiveModel shapes;  ///< One term for each appended feature.
  Dataset dataset;
  /// The degrees of freedom for each point with which the features have fitted its own target.
  double leverage = 0;
};

/// `main_effects` has been fitted to `points`, which are those of `dataset`. Returns nullopt if no
/// effect adds anything to its column.
std::optional<ShapeDataset> append_shapes(const Dataset& dataset, const AdditiveFit& main_effects,
                                          const AdditivePoints& points);

}  // namespace localsvm
