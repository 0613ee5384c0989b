#include "localsvm/training/report.hpp"

#include "localsvm/data/statistics.hpp"

namespace localsvm {
namespace {

double compute_geometric_mean(const RowVector& values) {
  if (((values.array() - values[0]).abs() <= 1e-9 * values[0]).all()) return values[0];
  return std::exp(values.array().log().mean());
}

GlobalReport make_global_report(const LocalizedPlan& plan, const RegionResult& result) {
  const Ids sources = take_rows(plan.get_rows().source, result.centers);
  const std::vector<Id> order = compute_sort_order(view(Vector(sources.cast<double>())));
  const Index repeats = result.intercept.size() / plan.scaling.scale.size();
  const RowVector scale = plan.scaling.scale.replicate(1, repeats);
  return {take_rows(sources, order), take_rows(result.coefficients, order) * scale.asDiagonal(),
          result.intercept.cwiseProduct(scale) + plan.scaling.offset.replicate(1, repeats),
          result.regularization};
}

}  // namespace

FitReport make_report(const LocalizedPlan& plan, std::span<const RegionResults> terms) {
  const Index count = std::ssize(terms[0]);
  const Vector zeros = Vector::Zero(count);
  RegionReport regions{Offsets(count), Offsets(count), Ids(count),           zeros, zeros,
                       zeros,          zeros,          Offsets::Zero(count), zeros};
  for (Index j = 0; j < count; ++j) {
    const RegionResult& last = terms.back()[j];
    regions.size[j] = last.size;
    regions.support_count[j] = std::ssize(last.centers);
    regions.kernel[j] = static_cast<Id>(last.kernel);
    regions.bandwidth[j] = last.size > 0 ? last.bandwidth : kNaN;
    regions.regularization[j] = compute_geometric_mean(last.regularization);
    regions.validation_loss[j] = last.validation_loss.mean();
    for (const RegionResults& results : terms) {
      const RegionResult& result = results[j];
      if (result.was_singular) regions.raised_regularization[j] = result.regularization[0];
      regions.iterations[j] = std::max<Offset>(regions.iterations[j], result.iterations);
      if (result.relative_gap > regions.relative_gap[j] || std::isnan(result.relative_gap))
        regions.relative_gap[j] = result.relative_gap;
    }
  }
  FitReport report{std::move(regions)};
  if (plan.options.is_global()) report.global = make_global_report(plan, terms[0][0]);
  return report;
}

}  // namespace localsvm
