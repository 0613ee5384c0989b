// Data for the benchmark binaries.
#pragma once

#include <benchmark/benchmark.h>

#include "localsvm/regions/halo.hpp"
#include "localsvm/regions/weights.hpp"
#include "localsvm/solvers/region_solver.hpp"

namespace localsvm::bench {

/// Uniform points with a smooth, noisy target, about one unit apart on average.
class SyntheticData {
 public:
  SyntheticData(Index count, Index dimensions) : members_(make_index_range(count)) {
    std::srand(0);
    const Matrix x = Matrix::Random(count, dimensions) * std::sqrt(1.5 / dimensions);
    const Matrix y = (3 * x.rowwise().sum().array()).sin() + 0.2 * Vector::Random(count).array();
    rows_ = make_canonical_rows(view(x), view(y), view(Vector(Vector::Ones(count))), view(Ids()));
    points_ = x(rows_.source, Eigen::placeholders::all);
  }

  View<Matrix> points() const { return view(points_); }
  const Rows& rows() const { return rows_; }
  /// All the points as one region, half of them in its core.
  Region region() const { return {points(), rows(), members_, std::ssize(members_) / 2}; }

 private:
  Matrix points_;
  Rows rows_;
  std::vector<Id> members_;
};

/// `tree` with a halo of 240 of the `points` around each cell.
inline TreePartition add_default_halos(const TreePartition& tree, View<Matrix> points) {
  const Offsets capacities = Offsets::Constant(tree.region_count(), 240);
  return add_halos(tree, points, find_leaves(tree, points), view(capacities));
}

/// Reports `count` for each iteration as a rate.
inline void report_rate(benchmark::State& state, const char* unit, double count) {
  state.counters[unit] = {count, benchmark::Counter::kIsIterationInvariantRate};
}

}  // namespace localsvm::bench
