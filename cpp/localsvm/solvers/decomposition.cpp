#include "localsvm/solvers/decomposition.hpp"

#include <utility>

#include "localsvm/kernels/column_cache.hpp"
#include "localsvm/kernels/expansion.hpp"
#include "localsvm/kernels/gram.hpp"
#include "localsvm/solvers/newton.hpp"
#include "localsvm/solvers/smo.hpp"
#include "localsvm/solvers/streamed_gram.hpp"
#include "localsvm/solvers/working_set.hpp"

namespace localsvm {
namespace {

/// A default working set has 1.5 times as many rows as are free, within these limits. The upper
/// limit keeps its Gram matrix near the cache size.
constexpr Index kMinSize = 512, kMaxSize = 2048;
/// The largest working set whose Gram matrix is stored. With its factor it takes 1.2 GiB.
constexpr Index kMaxDenseSize = 10'240;
/// For one Newton step, conjugate gradients lower the gap by this factor, in the time of about this
/// many products. Inexact steps do not locate the kinks of a loss, so only smooth losses take them.
constexpr double kStreamedReduction = 1e-4, kProductsPerStep = 25;
/// A working set is solved until its gap falls by this factor, or for this many steps for each row.
constexpr double kReduction = 0.1;
constexpr Index kSmoStepsPerRow = 10;
/// In fewer dimensions, computing a kernel value is about as fast as fetching it from memory.
constexpr Index kMinDimensionsToCache = 32;
/// Inactive rows are reactivated when the gap of the active rows has fallen by this factor.
constexpr double kUnshrinkFactor = 0.03;

/// The limit is higher for small working sets, whose steps are cheap: a large cost C may need many.
Index get_max_newton_steps(Index size) {
  return static_cast<Index>(
      std::clamp(std::pow(1.5e4 / static_cast<double>(size), 3), 25.0, 600.0));
}

/// A subset of the rows, with the coordinates needed to update their residuals.
struct RowSet {
  std::vector<Id> rows, points;  // Ascending.
  std::vector<Id>
      point_indices;  // For each row, the index of its point in `points` and `coordinates`.
  Panels coordinates;
};

class Decomposition {
 public:
  Decomposition(const Matrix& points, std::span<const Id> point_of_row,
                const Hyperparameters& hyperparameters, double tolerance, Dual& dual)
      : points_(points),
        point_of_row_(point_of_row),
        setting_(hyperparameters),
        tolerance_(tolerance),
        dual_(dual) {
    activate_all();
  }

  Dual get_active_problem() const { return dual_.select_subproblem(active_.rows); }
  bool is_shrunk() const { return std::ssize(active_.rows) < dual_.size(); }

  /// Updates the residuals of the inactive rows, and reactivates them.
  void activate_all() {
    std::vector<Id> all = make_index_range(dual_.size()), inactive;
    if (synced_u_.size() > 0) {
      std::ranges::set_difference(all, active_.rows, std::back_inserter(inactive));
      dual_.residual(inactive) = synced_residual_(inactive);
      update_residuals(all, dual_.u - synced_u_, make_row_set(inactive));
    }
    activate(std::move(all));
    reference_gap_ = kInfinity;
    synced_u_ = dual_.u;
    synced_residual_ = dual_.residual;
  }

  /// Optimizes one working set, at most until the gap is below `gap_tolerance`. Returns false if
  /// even Newton steps on all active rows stalled, which happens when float64 cannot resolve the
  /// problem.
  bool optimize_working_set(double gap, double gap_tolerance);

 private:
  void activate(std::vector<Id> rows) {
    active_ = make_row_set(std::move(rows));
    if (points_.cols() >= kMinDimensionsToCache) cache_.set_targets(active_.points);
  }

  RowSet make_row_set(std::vector<Id> rows) const {
    RowSet set{std::move(rows), {}, {}, {}};
    std::vector<Id>& points = set.points;
    for (const Id row : set.rows) {
      if (points.empty() || points.back() != point_of_row_[row])
        points.push_back(point_of_row_[row]);
      set.point_indices.push_back(static_cast<Id>(points.size()) - 1);
    }
    set.coordinates.assign(points_(std::span(points), Eigen::placeholders::all));
    return set;
  }

  /// Lowers the residuals of `targets` by the effect of changing u at the ascending `rows`.
  void update_residuals(std::span<const Id> rows, const Vector& change, const RowSet& targets) {
    std::vector<Id> centers;
    std::vector<double> coefficients;
    for (Index k = 0; k < change.size(); ++k) {
      if (change[k] == 0) continue;
      if (centers.empty() || centers.back() != point_of_row_[rows[k]]) {
        centers.push_back(point_of_row_[rows[k]]);
        coefficients.push_back(0);
      }
      coefficients.back() += dual_.cost[rows[k]] * change[k];
    }
    if (targets.rows.empty()) return;
    if (cache_.covers(targets.points)) {
      const Vector sums = cache_.take_terms(centers, coefficients, targets.points);
      dual_.residual(std::span(targets.rows)) -= sums(std::span(targets.point_indices));
    }
    const Expansion expansion{view(points_),
                              centers,
                              {coefficients.data(), std::ssize(centers), 1},
                              setting_.kernel,
                              setting_.bandwidth};
    evaluate_expansion(expansion, targets.coordinates, targets.point_indices.back() + 1, sums_);
    for (Index k = 0; k < std::ssize(targets.rows); ++k) {
      dual_.residual[targets.rows[k]] -= sums_(targets.point_indices[k], 0);
    }
  }

  /// Work is counted in kernel values, which take about as long as one row of an SMO step. These
  /// two are for one Newton step, and for each entry of the Gram matrix.
  static double estimate_dense_work(Index size) {
    return size <= kMaxDenseSize ? static_cast<double>(size) / 150 + 3 : kInfinity;
  }
  double estimate_streamed_work() const {
    if (dual_.loss.min_curvature() == 0) return kInfinity;
    return kProductsPerStep * std::max(1.0, static_cast<double>(points_.cols()) / 16);
  }
  double estimate_newton_work(Index size) const {
    const double steps = dual_.loss.min_curvature() > 0 ? 2 : 6, n = static_cast<double>(size);
    return steps * n * n * std::min(estimate_dense_work(size), estimate_streamed_work());
  }

  /// Optimizes `rows` until their gap is at most `target`. Returns the number of SMO steps.
  Index solve(const std::vector<Id>& rows, bool is_large, double target, Dual& block);

  const Matrix& points_;
  std::span<const Id> point_of_row_;
  const Hyperparameters& setting_;
  const double tolerance_;
  Dual& dual_;
  ColumnCache cache_{view(points_), setting_.kernel, setting_.bandwidth};
  RowSet active_;
  Vector synced_u_, synced_residual_;  // From when all rows were last active.
  WorkingSetSelector selector_{dual_};
  double reference_gap_ = kInfinity, work_ = 0;  // The gap when it last halved, and the work since.
  double work_per_halving_ = 0;
  Panels coordinates_, sums_;
  Matrix gram_;
  Cholesky workspace_;
};

Index Decomposition::solve(const std::vector<Id>& rows, bool is_large, double target, Dual& block) {
  const Index size = std::ssize(rows);
  const auto run_newton_on = [&](GramSystem&& gram, const Offsets& start) {
    const double damping = block.loss.compute_equivalent_curvature(
        std::max(0.1 * selector_.typical_violation(), 1e-12));
    run_newton({gram, start, block}, damping, false,
               get_max_newton_steps(is_large ? size : kMaxDenseSize),
               [&] { return block.compute_gap() <= target; });
  };
  if (estimate_streamed_work() < estimate_dense_work(size)) {
    const RowSet set = make_row_set(rows);
    Offsets start = Offsets::Zero(std::ssize(set.points) + 1);
    for (Index k = 0; k < size; ++k) start[set.point_indices[k] + 1] = k + 1;
    KernelMatrix matrix(points_(std::span(set.points), Eigen::placeholders::all), setting_.kernel,
                        setting_.bandwidth);
    // A quadratic loss needs only one Newton step, and restarting conjugate gradients would slow
    // it.
    const double reduction = block.loss.is_quadratic() ? 0 : kStreamedReduction;
    run_newton_on(StreamedGram(std::move(matrix), reduction, tolerance_ / 4), start);
    return 0;
  }

  std::vector<Id> point_indices;
  for (const Id row : rows) point_indices.push_back(point_of_row_[row]);
  if (!cache_.gather(point_indices, gram_)) {
    coordinates_.assign(points_(std::span(point_indices), Eigen::placeholders::all));
    compute_full_gram(coordinates_, points_.cols(), setting_.kernel, setting_.bandwidth, gram_);
  }
  NewtonResult smo{0, false};
  if (!is_large) smo = run_smo(gram_, block, target, kSmoStepsPerRow * size);
  const auto update_work = static_cast<double>(size * std::ssize(active_.rows));
  if (is_large || (!smo.is_done && estimate_newton_work(size) < 2 * update_work)) {
    run_newton_on(DenseGram(gram_, workspace_), Offsets::LinSpaced(size + 1, 0, size));
  }
  return smo.steps;
}

bool Decomposition::optimize_working_set(double gap, double gap_tolerance) {
  const Index active_count = std::ssize(active_.rows),
              free_count = selector_.update_violations(active_.rows);
  // Newton steps on a set with all free rows are expensive, but end the slow convergence of small
  // sets. They are taken if the estimated remaining work is higher still. One such set is the last
  // only if it contains every row.
  if (gap < reference_gap_ / 2) {
    reference_gap_ = gap;
    work_per_halving_ = (work_per_halving_ + std::exchange(work_, 0)) / 2;
  }
  const double remaining_work = std::max(work_per_halving_, work_) * std::log2(gap / gap_tolerance);
  const bool is_quadratic = dual_.loss.is_quadratic();
  const Index large_size = std::min(
      {active_count, std::isfinite(estimate_streamed_work()) ? active_count : kMaxDenseSize,
       active_count <= 3 * free_count || is_quadratic ? active_count
                                                      : std::max(2 * kMinSize, 2 * free_count)});
  const bool covers_active_rows = large_size == active_count;
  const bool is_large = is_quadratic || ((covers_active_rows || free_count < large_size) &&
                                         remaining_work > (covers_active_rows ? 0.5 : 30) *
                                                              estimate_newton_work(large_size));
  const Index default_size = std::clamp(free_count * 3 / 2, kMinSize, kMaxSize);
  const std::vector<Id>& rows =
      selector_.select_rows(active_.rows, is_large ? large_size : default_size);
  const Index size = std::ssize(rows);

  std::vector<Id> retained_rows = active_.rows;
  std::erase_if(retained_rows, [&](Id row) { return selector_.is_shrinkable(row); });
  if (std::ssize(retained_rows) < active_count * 4 / 5) activate(std::move(retained_rows));

  Dual block = dual_.select_subproblem(rows);
  const double first_gap = block.compute_gap();
  double target = kReduction * first_gap;
  if (is_large) target = std::min(target, std::max(gap_tolerance, 1e-3 * first_gap));
  const Index steps = solve(rows, is_large, target, block);
  work_ += static_cast<double>(size * (std::ssize(active_.rows) + size + steps));
  if (is_large) work_ = work_per_halving_ = 0;

  const Vector change = block.u - dual_.u(std::span(rows));
  dual_.u(std::span(rows)) = block.u;
  dual_.intercept = block.intercept;
  update_residuals(rows, change, active_);
  return !(is_large && covers_active_rows) || block.compute_gap() < first_gap / 2;
}

}  // namespace

SolverStatus solve_by_decomposition(const Matrix& points, std::span<const Id> point_of_row,
                                    const Hyperparameters& hyperparameters, const Vector& y,
                                    Dual& dual, double tolerance, Index max_iterations) {
  dual.estimate_intercept();
  Decomposition decomposition(points, point_of_row, hyperparameters, tolerance, dual);
  double objective = 0, full_gap = 0;
  bool is_stalled = false;
  for (Index iterations = 0;;) {
    const double gap = decomposition.get_active_problem().compute_gap();
    const bool is_exhausted = iterations >= max_iterations || is_stalled;
    if (!decomposition.is_shrunk()) {
      objective = dual.compute_winsorized_objective(y);
      full_gap = gap;
      if (gap <= tolerance * objective || is_exhausted) {
        return {iterations, gap > 0 ? gap / objective : 0};
      }
    } else if (gap <= std::max(0.7 * tolerance * objective, kUnshrinkFactor * full_gap) ||
               is_exhausted) {
      decomposition.activate_all();
      continue;
    }
    is_stalled = !decomposition.optimize_working_set(gap, tolerance * objective / 2);
    ++iterations;
  }
}

}  // namespace localsvm
