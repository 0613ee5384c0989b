// Distances and Gram blocks of one region.
#include "localsvm/kernels/gram.hpp"

#include "limits.hpp"
#include "synthetic.hpp"

namespace localsvm::bench {
namespace {

constexpr Index kSize = 480;
constexpr double kEntries = kSize * (kSize + kPanelRows) / 2;

void distances(benchmark::State& state) {
  Panels points, result;
  points.assign(SyntheticData(kSize, state.range(0)).points());
  // This can exceed the GEMM rate on processors that subtract and multiply in different units.
  run_flops(state, 3 * kEntries * static_cast<double>(state.range(0)),
            [&] { compute_lower_distances(points, state.range(0), Norm::kEuclidean, result); });
}
BENCHMARK(distances)->ArgName("columns")->Arg(2)->Arg(8)->Arg(128);

void gram(benchmark::State& state, Kernel kernel) {
  Panels points, pair_distances, result;
  points.assign(SyntheticData(kSize, 8).points());
  compute_lower_distances(points, 8, Norm::kEuclidean, pair_distances);
  result.resize(kSize, kSize);
  run_kernel_values(state, kEntries,
                    [&] { compute_lower_gram(pair_distances, kernel, 1, result); });
}
BENCHMARK_CAPTURE(gram, laplace, Kernel::kLaplace);
BENCHMARK_CAPTURE(gram, matern32, Kernel::kMatern32);
BENCHMARK_CAPTURE(gram, matern52, Kernel::kMatern52);
BENCHMARK_CAPTURE(gram, gaussian, Kernel::kGaussian);
BENCHMARK_CAPTURE(gram, rounded, Kernel::kRounded);

}  // namespace
}  // namespace localsvm::bench
