#include "localsvm/training/assemble.hpp"

namespace localsvm {
namespace {

/// In deviations of y. Even a constant region's band must cover the rounding of its prediction.
constexpr double kMinResidualScale = 1e-6;

KernelExpansions pack_expansions(const RegionResults& results,
                                 const std::vector<Id>& center_of_point) {
  const Index region_count = std::ssize(results), output_count = results[0].intercept.size();
  Offsets offsets = Offsets::Zero(region_count + 1);
  for (Index j = 0; j < region_count; ++j)
    offsets[j + 1] = offsets[j] + std::ssize(results[j].centers);
  Ids center_indices(offsets[region_count]), kernels(region_count);
  Matrix coefficients(center_indices.size(), output_count), intercepts(region_count, output_count);
  Vector bandwidths(region_count);
  parallel_chunks(region_count, 256, [&](Index begin, Index end) {
    for (Index j = begin; j < end; ++j) {
      const RegionResult& result = results[j];
      std::ranges::transform(result.centers, center_indices.data() + offsets[j],
                             [&](Id point) { return center_of_point[point]; });
      coefficients.middleRows(offsets[j], result.coefficients.rows()) = result.coefficients;
      intercepts.row(j) = result.intercept;
      kernels[j] = static_cast<Id>(result.kernel);
      bandwidths[j] = result.bandwidth;
    }
  });
  return {std::move(offsets),    std::move(center_indices), std::move(coefficients),
          std::move(intercepts), std::move(kernels),        std::move(bandwidths)};
}

/// A region that could not be validated is as uncertain as the targets are dispersed.
Posterior make_posterior(const RegionSet& regions, const RegionResults& results,
                         std::span<const Id> centers, const Vector& unit, bool fit_intercept) {
  Vector regularization = Vector::Ones(regions.region_count()), noise = regularization;
  Matrix scale = Matrix::Ones(regions.region_count(), unit.size());
  for (Index j = 0; j < regions.region_count(); ++j) {
    const RegionResult& result = results[j];
    if (result.size > 0) regularization[j] = result.regularization[0];
    if (!result.residual_scale.allFinite()) continue;
    noise[j] = regularization[j] * static_cast<double>(regions.region(j).count_rows());
    scale.row(j) = result.residual_scale.cwiseMax(kMinResidualScale);
  }
  return {take_rows(compute_point_shares(regions.rows), centers),
          std::move(regularization),
          std::move(noise),
          std::move(scale),
          unit,
          fit_intercept};
}

}  // namespace

LocalizedModel assemble_function(const RegionSet& regions, const Partition& partition,
                                 Index max_overlap, std::span<const RegionResults> terms,
                                 const std::optional<Vector>& posterior_unit, bool fit_intercept) {
  std::vector<Id> center_of_point(regions.points.rows(), -1);
  for (const RegionResults& results : terms) {
    for (const RegionResult& result : results) {
      for (const Id point : result.centers) center_of_point[point] = 0;
    }
  }
  const auto centers =
      find_indices(regions.points.rows(), [&](Id point) { return center_of_point[point] == 0; });
  for (Id k = 0; k < std::ssize(centers); ++k) center_of_point[centers[k]] = k;

  LocalizedModel function{0, partition, max_overlap, regions.points, {}};
  if (std::ssize(centers) < regions.points.rows())
    function.centers = take_rows(regions.points, centers);
  for (const RegionResults& results : terms)
    function.expansions.push_back(pack_expansions(results, center_of_point));
  if (posterior_unit)
    function.posterior = make_posterior(regions, terms[0], centers, *posterior_unit, fit_intercept);
  return function;
}

}  // namespace localsvm
