#pragma once

#include "localsvm/linalg/cholesky.hpp"
#include "localsvm/lq/design.hpp"
#include "localsvm/lq/penalty.hpp"

namespace localsvm {

/// The working set of a sparse problem: the support, and centers that may enter it.
///
/// On these the problem is a small quadratic with the matrix G = A'A, so that no step reads the
/// rows. No step increases the objective. Centers are identified by their slots here.
class WorkingSet {
 public:
  explicit WorkingSet(Design& design) : design_(design), slot_(design.size(), -1) {}

  Index size() const { return std::ssize(centers); }
  std::vector<Id> support() const { return find_nonzeros(a); }
  /// The coefficient of each point of the design.
  Vector scatter_coefficients() const;
  double compute_objective(const Penalty& penalty) const;

  /// Assigns slots to `points`, and returns them. `negative_gradients` has one entry for each point
  /// of the design, and is current at `points`. Other centers outside the support may be removed,
  /// which changes all slots.
  std::vector<Id> add_centers(std::span<const Id> points, const Vector& negative_gradients);

  /// Adds `step` to the coefficients, unless that raises the objective by more than `max_increase`.
  bool try_step(const Vector& step, const Penalty& penalty, double max_increase);

  /// Coordinate descent, once over `slots`. Returns the largest change of the fit.
  double sweep_coordinates(std::span<const Id> slots, const Penalty& penalty);

  /// Minimizes the objective on the support and the `entering` slots, with the penalty replaced by
  /// its linear approximation, or with `uses_curvature` by its quadratic one. A coefficient that
  /// reaches zero stays there. For q = 1 that is exact. Returns whether a step was taken; the
  /// quadratic approximation may have no minimum.
  bool take_newton_step(const Penalty& penalty, std::span<const Id> entering, bool uses_curvature);

  /// Factors G on `slots`, with `diagonal_shift` added to its diagonal or, if that is empty, a
  /// small jitter.
  bool factor(std::span<const Id> slots, const Vector& diagonal_shift = {});

  std::vector<Id> centers;
  Matrix gram;  ///< With spare rows and columns.
  Vector a, negative_gradient;
  double error = 0;  ///< The objective without the penalty.
  Cholesky cholesky;
  bool is_approximate = false;  ///< Whether Newton steps are damped.

 private:
  void retain_slots(const std::vector<Id>& slots);

  Design& design_;
  std::vector<Id> slot_;  // For each point, or -1.
};

}  // namespace localsvm
