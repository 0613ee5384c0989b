#include "localsvm/lq/exchange.hpp"

#include "localsvm/linalg/products.hpp"

namespace localsvm {
namespace {

/// A step must decrease the objective by this fraction, which exceeds its rounding error.
constexpr double kMinRelativeDecrease = 1e-8;
/// A swap is tried if its predicted cost is below this fraction of the old center's penalty.
constexpr double kSwapThreshold = 0.3;

/// The support has one index for each center, and M, the inverse of its part of G. An unused index
/// has a zero row. Steps are predicted with the other coefficients' penalties taken as linear, and
/// then checked.
class Exchange {
 public:
  Exchange(WorkingSet& working_set, const Penalty& penalty)
      : working_set_(working_set),
        penalty_(penalty),
        slots_(working_set.support()),
        min_decrease_(kMinRelativeDecrease * working_set.compute_objective(penalty)) {
    const Index count = std::ssize(slots_), capacity = count + count / 8 + 4;
    if (count > 0 && !working_set.factor(slots_)) {
      slots_.clear();
      return;
    }
    inverse_.setZero(capacity, capacity);
    slots_.resize(capacity, kEmpty);
    if (count == 0) return;
    Panels root, inverse;
    working_set.cholesky.inverse(root, inverse);
    inverse_.topLeftCorner(count, count) =
        Matrix::NullaryExpr(count, count, [&](Index i, Index j) { return inverse(j, i); });
  }

  /// In order of decreasing improvement.
  void remove_centers() {
    std::vector<char> is_rejected(slots_.size(), false);
    while (true) {
      Index best = kEmpty;
      double min_change = -min_decrease_;
      for (Index j = 0; j < inverse_.rows(); ++j) {
        if (!is_occupied(j) || is_rejected[j]) continue;
        if (const double change = predict_removal_change(j); change < min_change)
          min_change = change, best = j;
      }
      if (best == kEmpty) return;
      is_rejected[best] = true;
      if (working_set_.try_step(make_removal_step(best), penalty_, -min_decrease_))
        remove_index(best);
    }
  }

  /// Adds the candidate at `slot` to the support, or swaps it for a center, if the objective
  /// decreases.
  void evaluate_candidate(Id slot) {
    if (working_set_.a[slot] != 0 || slots_.empty()) return;
    const Vector products = Vector::NullaryExpr(inverse_.rows(), [&](Index j) {
      return slots_[j] == kEmpty ? 0 : working_set_.gram(slot, slots_[j]);
    });
    // The column's coordinates in the support, and the squared norm of its orthogonal component.
    Vector projection = multiply_vector(inverse_, products);
    const double schur_complement =
        std::max(working_set_.gram(slot, slot) - projection.dot(products),
                 1e-12 * working_set_.gram(slot, slot));
    if (!(schur_complement > 0)) return;

    const auto make_swap_entry = [&](Index j) {
      const double ratio = projection[j] / inverse_(j, j);
      return Entry{j, working_set_.negative_gradient[slot] + 2 * working_set_.a[slots_[j]] * ratio,
                   schur_complement + projection[j] * ratio};
    };
    Entry swap{kEmpty, 0, 1};
    double min_change = kInfinity;
    for (Index j = 0; j < inverse_.rows(); ++j) {
      if (!is_occupied(j)) continue;
      const Entry entry = make_swap_entry(j);
      const double a = working_set_.a[slots_[j]];
      const double excess = std::max(
          std::abs(entry.negative_gradient) - std::abs(working_set_.negative_gradient[slots_[j]]),
          0.0);
      const double change = a * a / inverse_(j, j) - excess * excess / (4 * entry.curvature);
      if (change < min_change) min_change = change, swap = entry;
    }
    const Entry addition{std::ranges::find(slots_, kEmpty) - slots_.begin(),
                         working_set_.negative_gradient[slot], schur_complement};
    const double addition_change =
        addition.index < inverse_.rows() ? predict_entry_change(addition) : 0;
    const double swap_change =
        swap.index == kEmpty ? 0 : predict_removal_change(swap.index) + predict_entry_change(swap);
    // A swap predicted to be slightly worse may merge two centers, which the prediction ignores.
    const bool adds = addition_change < std::min(swap_change, -min_decrease_);
    const bool swaps =
        !adds && swap.index != kEmpty &&
        swap_change < kSwapThreshold * penalty_.value(working_set_.a[slots_[swap.index]]);
    if (!adds && !swaps) return;

    const Entry& entry = swaps ? swap : addition;
    const Index j = entry.index;
    const double coefficient = compute_coefficient(entry);
    if (swaps) projection -= projection[j] / inverse_(j, j) * inverse_.row(j).transpose();
    projection[j] = 0;
    Vector step = scatter_to_slots(-coefficient * projection);
    if (swaps) step += make_removal_step(j);
    step[slot] = coefficient;
    if (coefficient == 0 || !working_set_.try_step(step, penalty_, -min_decrease_)) return;
    if (swaps) remove_index(j);
    slots_[j] = slot;
    projection[j] = -1;
    update_inverse(projection, 1 / entry.curvature);
  }

 private:
  static constexpr Id kEmpty = -1;

  /// The problem in a new center's coefficient, with the others refitted.
  struct Entry {
    Index index;
    double negative_gradient, curvature;
  };

  bool is_occupied(Index j) const { return slots_[j] != kEmpty && inverse_(j, j) > 0; }

  double compute_coefficient(const Entry& entry) const {
    return penalty_.prox(entry.negative_gradient / (2 * entry.curvature), entry.curvature);
  }
  double predict_entry_change(const Entry& entry) const {
    const double a = compute_coefficient(entry);
    return a * (entry.curvature * a - entry.negative_gradient) + penalty_.value(a);
  }
  double predict_removal_change(Index j) const {
    const double a = working_set_.a[slots_[j]];
    return a * (a / inverse_(j, j) + working_set_.negative_gradient[slots_[j]]) - penalty_.value(a);
  }

  Vector scatter_to_slots(const Vector& by_index) const {
    Vector step = Vector::Zero(working_set_.size());
    for (Index j = 0; j < by_index.size(); ++j) {
      if (slots_[j] != kEmpty) step[slots_[j]] = by_index[j];
    }
    return step;
  }

  Vector make_removal_step(Index j) const {
    const double a = working_set_.a[slots_[j]];
    Vector step = scatter_to_slots(-a / inverse_(j, j) * inverse_.row(j));
    step[slots_[j]] = -a;
    return step;
  }

  void remove_index(Index j) {
    update_inverse(inverse_.row(j), -1 / inverse_(j, j));
    inverse_.row(j).setZero();
    inverse_.col(j).setZero();
    slots_[j] = kEmpty;
  }

  void update_inverse(const Vector& vector, double factor) {
    parallel_chunks(vector.size(), ceil_div(1 << 17, vector.size()), [&](Index begin, Index end) {
      for (Index i = begin; i < end; ++i)
        inverse_.row(i) += factor * vector[i] * vector.transpose();
    });
  }

  WorkingSet& working_set_;
  const Penalty& penalty_;
  std::vector<Id> slots_;  // For each index.
  Matrix inverse_;
  const double min_decrease_;
};

}  // namespace

void exchange_centers(WorkingSet& working_set, const Penalty& penalty,
                      std::span<const Id> candidates) {
  Exchange exchange(working_set, penalty);
  exchange.remove_centers();
  for (const Id slot : candidates) exchange.evaluate_candidate(slot);
  exchange.remove_centers();
}

}  // namespace localsvm
