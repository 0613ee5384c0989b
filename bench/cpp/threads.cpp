// Each parallel stage, on one thread and on several. ThreadSanitizer runs this.
#include "localsvm/inference/evaluate_regions.hpp"
#include "localsvm/lq/problem.hpp"
#include "localsvm/metric/learn.hpp"
#include "localsvm/training/assemble.hpp"
#include "localsvm/training/solvers.hpp"
#include "synthetic.hpp"

namespace localsvm::bench {
namespace {

void set_thread_counts(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgName("threads")->Arg(1)->Arg(2)->Arg(4);
  benchmark->Unit(benchmark::kMillisecond)->UseRealTime();
}

template <class Body>
void run_on_thread_pool(benchmark::State& state, Body body) {
  for (auto _ : state) {
    const ThreadPool pool(static_cast<int>(state.range(0)));
    benchmark::DoNotOptimize(body());
  }
}

void metric(benchmark::State& state) {
  const SyntheticData data(5000, 8);
  run_on_thread_pool(
      state, [&] { return learn_metric(data.points(), data.rows(), {true, true, 0.2, 0}); });
}
BENCHMARK(metric)->Apply(set_thread_counts);

void regions_to_predictions(benchmark::State& state) {
  run_on_thread_pool(state, [] {
    const SyntheticData data(6000, 4);
    const TreePartition tree = add_default_halos(build_kd_tree(data.points(), 240), data.points());
    const auto weights = compute_region_weights(tree, data.points(), 8);
    const RegionSet regions{
        {data.points(), nullptr}, data.rows(), assign_region_members(weights, tree.region_count())};
    const SolverFactory make_solver = make_ridge_solver(true);
    const auto search_points = tune_hyperparameters(regions, make_solver, {{Kernel::kMatern32}});
    const RegionResults results =
        fit_regions(regions, make_solver, search_points, {.adjusts = true});
    return evaluate_regions(assemble_function(regions, tree, 8, std::span(&results, 1)),
                            data.points(), weights);
  });
}
BENCHMARK(regions_to_predictions)->Apply(set_thread_counts);

void global_svm(benchmark::State& state, Index columns, double curvature) {
  const SyntheticData data(2000, columns);
  const Loss loss(PiecewiseQuadratic{0.1, {curvature, 1}, {curvature, 1}});
  run_on_thread_pool(state, [&] {
    SvmSolver solver({{{loss, 1, 0.1, true}}, true, 1e-3, 5000});
    solver.load(data.region());
    return solver.fit({Kernel::kGaussian, 1, 1e-4}, 2000);
  });
}
BENCHMARK_CAPTURE(global_svm, narrow, 4, 0)->Apply(set_thread_counts);
BENCHMARK_CAPTURE(global_svm, wide, 32, 0)->Apply(set_thread_counts);
BENCHMARK_CAPTURE(global_svm, smooth, 4, 0.5)->Apply(set_thread_counts);

void global_lq(benchmark::State& state, double q) {
  const SyntheticData data(2100, 3);
  const RegionRows rows(data.region());
  run_on_thread_pool(state, [&] {
    LqProblem problem(rows, rows.shares, 0.5,
                      {q, true, {1e-6, 1000, false}, rows.size(), Vector::Zero(1)});
    return problem.solve(problem.compute_max_log_lambda(false) - 8 * get_level_size(q), false);
  });
}
BENCHMARK_CAPTURE(global_lq, concave, 0.5)->Apply(set_thread_counts);
BENCHMARK_CAPTURE(global_lq, smooth, 1.5)->Apply(set_thread_counts);

}  // namespace
}  // namespace localsvm::bench
