// Routing and evaluating a batch of queries with a model of 50,000 points.
#include "limits.hpp"
#include "localsvm/inference/evaluate_regions.hpp"
#include "synthetic.hpp"

namespace localsvm::bench {
namespace {

void predict(benchmark::State& state) {
  const Index count = state.range(0), columns = state.range(1);
  const SyntheticData data(50'000, columns), queries(count, columns);
  const TreePartition tree = add_default_halos(build_kd_tree(data.points(), 240), data.points());
  const Index regions = tree.region_count();
  const auto members =
      assign_region_members(compute_region_weights(tree, data.points(), 8), regions);
  const KernelExpansions expansions{members.start,
                                    members.point,
                                    Matrix(Matrix::Random(members.point.size(), 1)),
                                    Matrix(Matrix::Zero(regions, 1)),
                                    Ids(Ids::Constant(regions, static_cast<Id>(Kernel::kMatern32))),
                                    Vector(Vector::Ones(regions))};
  const LocalizedModel function{0, tree, 8, {data.points(), nullptr}, {expansions}};
  double value_count = 0;
  for (const auto weights = compute_region_weights(tree, queries.points(), 8);
       const Id region : weights.region)
    value_count += static_cast<double>(members.count_points(region));
  run_kernel_values(state, value_count, [&] {
    const auto weights = compute_region_weights(tree, queries.points(), 8);
    benchmark::DoNotOptimize(evaluate_regions(function, queries.points(), weights));
  });
}
BENCHMARK(predict)->ArgNames({"queries", "columns"})->ArgsProduct({{1, 1000, 100'000}, {2, 8, 32}});

}  // namespace
}  // namespace localsvm::bench
