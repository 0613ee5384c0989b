// The interface between tuning and a region's solver. Each loss or penalty implements it.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "localsvm/data/rows.hpp"
#include "localsvm/kernels/kernel.hpp"

namespace localsvm {

struct Hyperparameters {
  Kernel kernel;
  double bandwidth;
  double regularization;  ///< lambda
};

/// A subset of the training points. Those from `core_start` on validate the hyperparameters.
struct Region {
  View<Matrix> points;  ///< All the points, in the metric's space.
  Rows rows;
  std::span<const Id> members;
  Index core_start;

  Index size() const { return std::ssize(members); }
  Index count_rows() const;
  /// The weight of the members from `first` on.
  double sum_weights_from(Index first) const;
};

/// A copy of a region's points and rows, numbered from 0.
struct RegionRows {
  RegionRows() = default;
  explicit RegionRows(const Region& region);

  Matrix points;
  Offsets start;
  std::vector<Id> point_of_row;
  Matrix targets;
  Vector shares;  ///< w_i / W
  Ids groups;     ///< Empty unless the region has several groups.

  Index size() const { return points.rows(); }
  Index rows() const { return shares.size(); }
  Index count_rows_at(Index point) const { return start[point + 1] - start[point]; }
};

struct RegionFit {
  Hyperparameters
      hyperparameters;  ///< Its regularization exceeds the requested one if that was singular.
  Matrix coefficients;  ///< points x outputs
  Eigen::RowVectorXd intercept;
  /// Validated points x outputs: the prediction at each when it is left out, and the loss of that,
  /// summed over the point's rows with their shares. Empty where nothing can be left out.
  Matrix held_out, losses;
  /// For each output, the part of the losses that was subtracted because no hyperparameters avoid
  /// it.
  Eigen::RowVectorXd unavoidable_loss;
  /// For the squared loss, the validated rows x outputs: each held-out residual over its predictive
  /// deviation in the kernel's units.
  Matrix standardized_residuals = {};
  Index iterations = 1;
  double relative_gap = 0;
  bool is_solved = true;
  bool is_approximate =
      false;  ///< If true, only the losses are usable, and only to compare hyperparameters.
};

class RegionSolver {
 public:
  virtual ~RegionSolver() = default;
  /// An iterative fit costs several factorizations, and is tuned with fewer probes.
  virtual bool is_iterative() const = 0;
  /// Precomputes what is independent of the hyperparameters. `region` is not empty.
  virtual void load(const Region& region) = 0;
  /// Fits, and validates on the points from `first_validated` on.
  virtual RegionFit fit(const Hyperparameters& hyperparameters, Index first_validated) = 0;
  /// Like `fit`, but the result may be approximate if that is faster.
  virtual RegionFit probe(const Hyperparameters& hyperparameters, Index first_validated) {
    return fit(hyperparameters, first_validated);
  }
};

using SolverFactory = std::function<std::unique_ptr<RegionSolver>()>;

}  // namespace localsvm
