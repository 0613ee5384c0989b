#include "localsvm/inference/region_queries.hpp"

#include <numeric>

namespace localsvm {
namespace {

/// Kernel values in one task: enough to pay for gathering the centers, and few enough to answer
/// Ctrl-C promptly.
constexpr Index kKernelValuesPerTask = 1 << 18;
/// Kernel values that pay for starting a thread.
constexpr Index kKernelValuesPerThread = 1 << 16;

struct Task {
  Index region, begin, end;
};

struct Scratch {
  Panels queries, other;
};

}  // namespace

void for_each_query_batch(const KernelExpansions& expansions, View<Matrix> centers,
                          View<Matrix> queries, const RegionWeights& weights, Batching batching,
                          const std::function<void(const RegionQueryBatch&)>& body) {
  const Index regions = expansions.kernels.size(), count = weights.region.size();
  Offsets next = Offsets::Zero(regions + 1);
  for (const Id region : weights.region) ++next[region + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());

  std::vector<Task> tasks;
  Index kernel_values = 0;
  for (Index region = 0; region < regions; ++region) {
    if (next[region] == next[region + 1]) continue;
    const Index terms = std::max<Index>(expansions.count_terms(region), 1);
    const Index chunk = batching == Batching::kWholeRegions
                            ? count
                            : round_up(ceil_div(kKernelValuesPerTask, terms), kPanelRows);
    for (Index begin = next[region]; begin < next[region + 1]; begin += chunk) {
      tasks.push_back({region, begin, std::min<Index>(begin + chunk, next[region + 1])});
    }
    kernel_values += terms * (next[region + 1] - next[region]);
  }
  std::vector<Offset> entries(count);
  std::vector<Id> query_indices(count);
  for (Id query = 0; query < weights.point_count(); ++query) {
    for (Offset entry = weights.start[query]; entry < weights.start[query + 1]; ++entry) {
      const Offset position = next[weights.region[entry]]++;
      entries[position] = entry;
      query_indices[position] = query;
    }
  }

  const Index group_size = kernel_values < kKernelValuesPerThread ? std::ssize(tasks) + 1 : 1;
  parallel_for_with<Scratch>(
      ceil_div(std::ssize(tasks), group_size), [&](Index i, Scratch& scratch) {
        for (Index t = i * group_size; t < std::min(std::ssize(tasks), (i + 1) * group_size); ++t) {
          const auto [region, begin, end] = tasks[t];
          scratch.queries.assign(queries(std::span(query_indices).subspan(begin, end - begin),
                                         Eigen::placeholders::all));
          body({region, expansions.get_region(region, centers),
                std::span(entries).subspan(begin, end - begin), scratch.queries, scratch.other});
        }
      });
}

Matrix compute_weighted_sums(const RegionWeights& weights, const Matrix& values) {
  Matrix sums = Matrix::Zero(weights.point_count(), values.cols());
  parallel_chunks(sums.rows(), 1 << 14, [&](Index begin, Index end) {
    for (Index query = begin; query < end; ++query) {
      for (Offset entry = weights.start[query]; entry < weights.start[query + 1]; ++entry) {
        sums.row(query) += weights.weight[entry] * values.row(entry);
      }
    }
  });
  return sums;
}

}  // namespace localsvm
