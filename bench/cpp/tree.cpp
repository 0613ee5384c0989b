// Building regions and routing points to them. The rates fall only with log(points).
#include "synthetic.hpp"

namespace localsvm::bench {
namespace {

void set_sizes(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgNames({"points", "columns"})->ArgsProduct({{100'000, 1'000'000}, {2, 8, 32}});
  benchmark->Unit(benchmark::kMillisecond);
}

void partition(benchmark::State& state) {
  const SyntheticData data(state.range(0), state.range(1));
  for (auto _ : state) benchmark::DoNotOptimize(build_kd_tree(data.points(), 240));
  report_rate(state, "points", static_cast<double>(state.range(0)));
}
BENCHMARK(partition)->Apply(set_sizes);

void halos(benchmark::State& state) {
  const SyntheticData data(state.range(0), state.range(1));
  const TreePartition tree = build_kd_tree(data.points(), 240);
  for (auto _ : state) benchmark::DoNotOptimize(add_default_halos(tree, data.points()));
  report_rate(state, "points", static_cast<double>(state.range(0)));
}
BENCHMARK(halos)->Apply(set_sizes);

void routing(benchmark::State& state) {
  const SyntheticData data(state.range(0), state.range(1));
  const TreePartition tree = add_default_halos(build_kd_tree(data.points(), 240), data.points());
  for (auto _ : state) benchmark::DoNotOptimize(compute_region_weights(tree, data.points(), 8));
  report_rate(state, "points", static_cast<double>(state.range(0)));
}
BENCHMARK(routing)->Apply(set_sizes);

}  // namespace
}  // namespace localsvm::bench
