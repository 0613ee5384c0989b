#include "localsvm/inference/evaluate_regions.hpp"

#include "localsvm/inference/region_queries.hpp"

namespace localsvm {
namespace {

/// Kernel values in one task of the single-query kernel.
constexpr Index kKernelValuesPerTask = 1 << 16;

/// For each entry of `weights`, the value of one expansion of its region at its point.
Matrix evaluate_entries(const KernelExpansions& expansions, View<Matrix> centers,
                        View<Matrix> points, const RegionWeights& weights) {
  const Index entry_count = weights.region.size(), region_count = expansions.kernels.size();
  Matrix values(entry_count, expansions.output_count());
  // With about one query in a region, a panel of queries would leave most vector lanes empty.
  if (points.rows() <= 2 || entry_count <= region_count) {
    const Index terms_per_point = 1 + expansions.center_indices.size() / region_count *
                                          ceil_div(entry_count, std::max<Index>(points.rows(), 1));
    parallel_chunks(points.rows(), ceil_div(kKernelValuesPerTask, terms_per_point),
                    [&](Index begin, Index end) {
                      for (Index i = begin; i < end; ++i) {
                        for (Offset entry = weights.start[i]; entry < weights.start[i + 1];
                             ++entry) {
                          const Id region = weights.region[entry];
                          evaluate_expansion_at(expansions.get_region(region, centers),
                                                points.row(i).data(), values.row(entry).data());
                          values.row(entry) += expansions.intercepts.row(region);
                        }
                      }
                    });
    return values;
  }
  for_each_query_batch(
      expansions, centers, points, weights, Batching::kBoundedWork,
      [&](const RegionQueryBatch& batch) {
        evaluate_expansion(batch.expansion, batch.queries, batch.size(), batch.scratch);
        for (Index i = 0; i < batch.size(); ++i) {
          for (Index output = 0; output < values.cols(); ++output)
            values(batch.entries[i], output) =
                batch.scratch(i, output) + expansions.intercepts(batch.region, output);
        }
      });
  return values;
}

/// The same for the gradients, with outputs x dimensions columns.
Matrix differentiate_entries(const KernelExpansions& expansions, View<Matrix> centers,
                             View<Matrix> points, const RegionWeights& weights) {
  Matrix gradients(weights.region.size(), expansions.output_count() * points.cols());
  for_each_query_batch(expansions, centers, points, weights, Batching::kBoundedWork,
                       [&](const RegionQueryBatch& batch) {
                         compute_expansion_gradients(batch.expansion, batch.queries, batch.scratch);
                         for (Index i = 0; i < batch.size(); ++i) {
                           for (Index k = 0; k < gradients.cols(); ++k)
                             gradients(batch.entries[i], k) = batch.scratch(i, k);
                         }
                       });
  return gradients;
}

/// Sums `evaluate` over the expansions of `function`, broadcasting those with one output.
Matrix sum_expansions(const LocalizedModel& function, View<Matrix> points,
                      const RegionWeights& weights, decltype(evaluate_entries) evaluate) {
  Matrix sums = evaluate(function.expansions.back(), function.centers, points, weights);
  for (const KernelExpansions& expansions :
       std::span(function.expansions).first(function.expansions.size() - 1)) {
    const Matrix terms = evaluate(expansions, function.centers, points, weights);
    sums += terms.replicate(1, sums.cols() / terms.cols());
  }
  return sums;
}

}  // namespace

Matrix evaluate_regions(const LocalizedModel& function, View<Matrix> points,
                        const RegionWeights& weights) {
  return compute_weighted_sums(weights,
                               sum_expansions(function, points, weights, evaluate_entries));
}

Matrix evaluate_region_gradients(const LocalizedModel& function, View<Matrix> points,
                                 const RegionWeights& weights) {
  const Index output_count = function.expansions.back().output_count();
  Matrix gradients = compute_weighted_sums(
      weights, sum_expansions(function, points, weights, differentiate_entries));
  gradients.resize(points.rows() * output_count, points.cols());  // Keeps the row-major elements.
  const auto* const tree = std::get_if<TreePartition>(&function.partition);
  if (tree == nullptr || tree->region_count() == 1) return gradients;

  const Matrix weight_gradients =
      compute_weight_gradients(*tree, points, function.max_overlap, weights);
  const Matrix values = sum_expansions(function, points, weights, evaluate_entries);
  for (Index i = 0; i < points.rows(); ++i) {
    for (Offset entry = weights.start[i]; entry < weights.start[i + 1]; ++entry) {
      for (Index output = 0; output < output_count; ++output)
        gradients.row(i * output_count + output) +=
            values(entry, output) * weight_gradients.row(entry);
    }
  }
  return gradients;
}

}  // namespace localsvm
