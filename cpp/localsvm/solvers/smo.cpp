#include "localsvm/solvers/smo.hpp"

#include "localsvm/linalg/panels.hpp"

namespace localsvm {
namespace {

using simd::kLanes;
using simd::load;
using simd::Packet;
using simd::splat;

/// Replaces the zero curvature between two rows at one x.
constexpr double kMinCurvature = 1e-12;

struct Candidate {
  double score;
  Index row;
};

/// The first row with the highest score, where `scores(k)` gives those of the rows from k on.
template <class Scores>
EIGEN_ALWAYS_INLINE Candidate find_max_score(Index padded, Scores scores) {
  // Only the maximum of each panel is tracked, and the best panel is then searched again.
  Candidate best{-kInfinity, 0};
  double panel_scores[kPanelRows];
  for (Index top = 0; top < padded; top += kPanelRows) {
    Packet packets[kTilePackets], largest = splat(-kInfinity);
    unrolled<kTilePackets>([&](int p) LOCALSVM_INLINE_LAMBDA {
      largest = simd::pmax(largest, packets[p] = scores(top + p * kLanes));
    });
    if (!Eigen::internal::predux_any(Eigen::internal::pcmp_lt(splat(best.score), largest)))
      continue;
    best = {Eigen::internal::predux_max(largest), top};
    unrolled<kTilePackets>([&](int p) { simd::store(panel_scores + p * kLanes, packets[p]); });
  }
  if (best.score == -kInfinity) return best;
  best.row += std::find(panel_scores, panel_scores + kPanelRows - 1, best.score) - panel_scores;
  return best;
}

class Smo {
 public:
  Smo(const Matrix& gram, Dual& dual)
      : gram_(gram),
        dual_(dual),
        padded_(gram.cols()),
        zero_column_(Vector::Zero(padded_)),
        residual_(zero_column_),
        curvature_(zero_column_),
        tie_break_(zero_column_),
        thresholds_{Vector::Constant(padded_, kInfinity), Vector::Constant(padded_, -kInfinity)} {
    residual_.head(dual.size()) = dual.residual;
    // A step leaves its two rows exactly tied. A small offset by index breaks ties independently of
    // rounding.
    const double scale = (dual.residual.array() - dual.intercept).abs().min(1).mean();
    for (Index i = 0; i < dual.size(); ++i) {
      tie_break_[i] = 1e-11 * scale * static_cast<double>(i);
      update_thresholds(i);
    }
    update_residuals(kNoRow, kNoRow, 0);
  }

  /// Returns false if no pair decreases the objective.
  bool take_step() {
    const Candidate first =
        dual_.fit_intercept || max_violator_.score > 0 ? max_violator_ : Candidate{0, kNoRow};
    if (first.score == -kInfinity) return false;
    Candidate second = select_second_row(first);
    if (!dual_.fit_intercept && first.row != kNoRow) {
      const double decrease = first.score * first.score / (1 + curvature_[first.row]);
      if (decrease > second.score) second = {decrease, kNoRow};
    }
    return second.score > 0 && optimize_pair(first.row, second.row);
  }

  void write_back() {
    dual_.residual = residual_.head(dual_.size());
    dual_.estimate_intercept();
  }

 private:
  static constexpr Index kNoRow = -1;

  const double* get_column(Index i) const {
    return i == kNoRow ? zero_column_.data() : gram_.row(i).data();
  }

  void update_thresholds(Index i) {
    const Piece up = dual_.loss.get_piece(dual_.u[i], 1),
                down = dual_.loss.get_piece(dual_.u[i], -1);
    thresholds_[0][i] = up.slope + tie_break_[i];
    thresholds_[1][i] = down.slope;
    curvature_[i] = down.curvature / dual_.cost[i];
  }

  /// Applies a step to the residuals, and finds the row with the largest upward violation.
  void update_residuals(Index i, Index j, double amount) {
    const double *increased_column = get_column(i), *decreased_column = get_column(j),
                 *threshold = thresholds_[0].data();
    double* const residual = residual_.data();
    max_violator_ = find_max_score(padded_, [=](Index k) LOCALSVM_INLINE_LAMBDA {
      const Packet change = simd::psub(load(increased_column + k), load(decreased_column + k));
      const Packet updated = simd::pnmadd(splat(amount), change, load(residual + k));
      simd::store(residual + k, updated);
      return simd::psub(updated, load(threshold + k));
    });
  }

  Candidate select_second_row(Candidate first) const {
    const double first_curvature = first.row == kNoRow ? 1 : 2 + curvature_[first.row];
    const double *kernel = get_column(first.row), *threshold = thresholds_[1].data();
    const double *residual = residual_.data(), *curvature = curvature_.data();
    return find_max_score(padded_, [=](Index k) LOCALSVM_INLINE_LAMBDA {
      const Packet violation = simd::pmax(
          simd::padd(simd::psub(splat(first.score), load(residual + k)), load(threshold + k)),
          splat(0));
      const Packet pair_curvature =
          simd::pnmadd(splat(2), load(kernel + k),
                       simd::padd(splat(first_curvature + kMinCurvature), load(curvature + k)));
      return Eigen::internal::pdiv(simd::pmul(violation, violation), pair_curvature);
    });
  }

  /// One side of a step, in units of the coefficient C u.
  struct StepVariable {
    Index row;
    int direction;
    Piece piece;
    double cost, residual, max_amount;
  };

  StepVariable make_step_variable(Index row, int direction) const {
    if (row == kNoRow) return {row, direction, {}, 1, 0, kInfinity};
    const Piece piece = dual_.loss.get_piece(dual_.u[row], direction);
    const double cost = dual_.cost[row];
    return {row, direction, piece, cost, residual_[row], cost * std::abs(piece.end - dual_.u[row])};
  }

  /// A row counts as fixed only if u equals a bound or zero exactly, so this snaps to them.
  double compute_updated_u(const StepVariable& variable, double amount) const {
    return amount >= variable.max_amount * (1 - 1e-12)
               ? variable.piece.end
               : dual_.u[variable.row] + variable.direction * amount / variable.cost;
  }

  bool optimize_pair(Index i, Index j) {
    const StepVariable up = make_step_variable(i, 1), down = make_step_variable(j, -1);
    const double distance =
        i == kNoRow || j == kNoRow ? 1 : std::max(2 - 2 * gram_(i, j), kMinCurvature);
    const double violation = (up.residual - up.piece.slope) - (down.residual - down.piece.slope);
    double amount =
        violation / (distance + up.piece.curvature / up.cost + down.piece.curvature / down.cost);
    amount = std::min({amount, up.max_amount, down.max_amount});

    // That is exact for a piecewise quadratic loss. For the others, halve it while it overshoots.
    const auto compute_updated_slope = [&](const StepVariable& variable) {
      return variable.row == kNoRow
                 ? 0
                 : dual_.loss.get_piece(compute_updated_u(variable, amount), -variable.direction)
                       .slope;
    };
    for (int halvings = 0; halvings < 60 && !dual_.loss.is_piecewise(); ++halvings, amount /= 2) {
      const double remaining_violation = up.residual - down.residual - distance * amount -
                                         compute_updated_slope(up) + compute_updated_slope(down);
      if (remaining_violation >= -violation / 4) break;
    }
    if (!(amount > 0)) return false;

    for (const StepVariable& variable : {up, down}) {
      if (variable.row == kNoRow) continue;
      dual_.u[variable.row] = compute_updated_u(variable, amount);
      update_thresholds(variable.row);
    }
    update_residuals(i, j, amount);
    return true;
  }

  const Matrix& gram_;
  Dual& dual_;
  const Index padded_;
  const Vector zero_column_;
  Vector residual_, curvature_, tie_break_;
  Vector thresholds_[2];  // The residuals above which u should increase, and below which it should
                          // decrease.
  Candidate max_violator_{};
};

}  // namespace

NewtonResult run_smo(const Matrix& gram, Dual& dual, double target, Index max_steps) {
  // Computing the gap costs about as much as 30 steps.
  const Index steps_per_check = std::max<Index>(128, dual.size() / 8);
  Smo smo(gram, dual);
  for (Index steps = 0;;) {
    poll_cancellation();
    bool can_improve = true;
    for (Index k = 0; k < steps_per_check && can_improve; ++k, ++steps)
      can_improve = smo.take_step();
    smo.write_back();
    if (dual.compute_gap() <= target) return {steps, true};
    if (!can_improve || steps >= max_steps) return {steps, false};
  }
}

}  // namespace localsvm
