#pragma once

#include "localsvm/solvers/region_solver.hpp"

namespace localsvm {

/// Which hyperparameters the search may change.
struct TunableMask {
  bool bandwidth, regularization;
};

/// The values that the user allows. An empty list leaves that hyperparameter to the search.
struct SearchSpace {
  std::vector<Kernel> kernels = {};
  std::vector<double> bandwidths = {}, regularizations = {};

  TunableMask get_tunable_mask() const { return {bandwidths.empty(), regularizations.empty()}; }
  bool is_free() const { return kernels.empty() && bandwidths.empty() && regularizations.empty(); }
  bool has_given_scales() const { return !bandwidths.empty() && !regularizations.empty(); }
  bool is_fully_given() const { return !kernels.empty() && has_given_scales(); }
  auto operator<=>(const SearchSpace&) const = default;
};

/// A candidate of the search, which carries over between regions of different sizes.
struct SearchPoint {
  Kernel kernel;
  double bandwidth;
  /// Lambda if it is given. If it is tuned, lambda times the region's rows, which is the
  /// noise-to-signal ratio; or for lq, the level of `LqScaling`.
  double regularization;
};

/// What the solver of `region` takes for `point`.
inline Hyperparameters to_hyperparameters(SearchPoint point, TunableMask tunable,
                                          const Region& region) {
  const double divisor = tunable.regularization ? static_cast<double>(region.count_rows()) : 1;
  return {point.kernel, point.bandwidth, point.regularization / divisor};
}

}  // namespace localsvm
