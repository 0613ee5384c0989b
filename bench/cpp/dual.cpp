// The dual solver on the epsilon-insensitive loss: SMO alone, a region, and a global problem.
#include "localsvm/kernels/gram.hpp"
#include "localsvm/solvers/smo.hpp"
#include "localsvm/solvers/svm.hpp"
#include "synthetic.hpp"

namespace localsvm::bench {
namespace {

const Loss kInsensitive(PiecewiseQuadratic{0.1, {0, 1}, {0, 1}});

void smo(benchmark::State& state) {
  const Index size = state.range(0);
  const SyntheticData data(size, 8);
  Panels points;
  points.assign(data.points());
  Matrix gram;
  compute_full_gram(points, 8, Kernel::kGaussian, 1, gram);
  Index steps = 0;
  for (auto _ : state) {
    Dual dual{kInsensitive, true, Vector::Constant(size, 100), Vector::Zero(size),
              data.rows().targets};
    steps = run_smo(gram, dual, 0, 4 * size).steps;
  }
  report_rate(state, "steps", static_cast<double>(steps));
}
BENCHMARK(smo)->Arg(512)->Arg(2048)->Unit(benchmark::kMillisecond);

/// A cold start. 480 points take Newton steps, and the larger sizes working sets.
void svm_fit(benchmark::State& state) {
  const Index size = state.range(0);
  const SyntheticData data(size, 8);
  SvmSolver solver({{{kInsensitive, 1, 0.1, true}}, true, 1e-3, 5000});
  const Hyperparameters hyperparameters{Kernel::kGaussian, 1,
                                        0.5 / static_cast<double>(state.range(1) * size)};
  for (auto _ : state) {
    solver.load(data.region());
    state.counters["iterations"] =
        static_cast<double>(solver.fit(hyperparameters, size).iterations);
  }
}
BENCHMARK(svm_fit)
    ->ArgNames({"points", "C"})
    ->ArgsProduct({{480, 2000, 8000}, {1, 100}})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace localsvm::bench
