// One region's fit and its steps, compared with Eigen's factorization.
#include <Eigen/Cholesky>

#include "limits.hpp"
#include "localsvm/kernels/gram.hpp"
#include "localsvm/solvers/ridge.hpp"
#include "synthetic.hpp"

namespace localsvm::bench {
namespace {

double cube(Index size) { return std::pow(static_cast<double>(size), 3); }

void eigen_cholesky(benchmark::State& state) {
  const Index size = state.range(0);
  const Eigen::MatrixXd a = Eigen::MatrixXd::Identity(size, size).array() + 0.5;
  Eigen::LLT<Eigen::MatrixXd> factor(size);
  run_flops(state, cube(size) / 3, [&] { benchmark::DoNotOptimize(factor.compute(a)); });
}
BENCHMARK(eigen_cholesky)->Arg(240)->Arg(480)->Arg(2400);

/// With a second argument of 1, also the diagonal of the inverse.
void cholesky(benchmark::State& state) {
  const Index size = state.range(0);
  Panels a;
  a.assign(Matrix(Matrix::Identity(size, size).array() + 0.5));
  Cholesky factor;
  Vector diagonal;
  run_flops(state, cube(size) / 3 * static_cast<double>(1 + state.range(1)), [&] {
    Panels& matrix = factor.matrix(size);
    for (Index top = 0; top < size; top += kPanelRows) {
      std::copy_n(a.at(top, 0), (top + kPanelRows) * kPanelRows, matrix.at(top, 0));
    }
    if (!factor.factor(0)) state.SkipWithError("singular");
    if (state.range(1)) factor.compute_inverse_diagonal(0, diagonal);
  });
}
BENCHMARK(cholesky)->ArgNames({"", "inverse"})->ArgsProduct({{240, 480, 2400}, {0, 1}});

/// The Gram matrix, the solve and the leave-one-out errors of the core, for one set of
/// hyperparameters. With a second argument of 1 it is a probe in float32, but the reference GEMM
/// stays in float64.
void ridge_fit(benchmark::State& state) {
  const SyntheticData data(state.range(0), 8);
  RidgeSolver solver(true);
  solver.load(data.region());
  const auto call = state.range(1) ? &RidgeSolver::probe : &RidgeSolver::fit;
  run_flops(state, cube(state.range(0)) * (1.0 / 3 + 1.0 / 24), [&] {
    benchmark::DoNotOptimize((solver.*call)({Kernel::kMatern32, 1, 1e-4}, state.range(0) / 2));
  });
}
BENCHMARK(ridge_fit)->ArgNames({"", "float32"})->ArgsProduct({{240, 480, 2400}, {0, 1}});

}  // namespace
}  // namespace localsvm::bench
