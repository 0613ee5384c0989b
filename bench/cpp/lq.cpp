// Gaussian lq learning: the scalar prox, and a cold solve for each kind of q.
#include "localsvm/lq/penalty.hpp"
#include "localsvm/lq/problem.hpp"
#include "synthetic.hpp"

namespace localsvm::bench {
namespace {

double get_q(const benchmark::State& state) { return static_cast<double>(state.range(0)) / 10; }

void prox(benchmark::State& state) {
  const Penalty penalty(get_q(state), std::log(0.1));
  const Vector values = Vector::LinSpaced(1000, -3, 3);
  for (auto _ : state) {
    for (const double z : values) benchmark::DoNotOptimize(penalty.prox(z, 1));
  }
  report_rate(state, "steps", static_cast<double>(values.size()));
}
BENCHMARK(prox)->ArgName("10q")->Arg(3)->Arg(5)->Arg(10)->Arg(15)->Arg(80);

/// Ten levels below the lambda at which the fit becomes non-zero.
void lq_fit(benchmark::State& state) {
  const SyntheticData data(state.range(1), 4);
  const RegionRows rows(data.region());
  const LqOptions options{get_q(state), true, {1e-6, 1000, false}, rows.size(), Vector::Zero(1)};
  for (auto _ : state) {
    LqProblem problem(rows, rows.shares, 0.5, options);
    const RegionFit fit = problem.solve(
        problem.compute_max_log_lambda(false) - 10 * get_level_size(options.q), false);
    state.counters["centers"] = static_cast<double>(count_centers(fit));
    state.counters["iterations"] = static_cast<double>(fit.iterations);
  }
}
BENCHMARK(lq_fit)
    ->ArgNames({"10q", "points"})
    ->ArgsProduct({{5, 10, 15, 20, 30}, {480, 2000}})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace localsvm::bench
