#include "localsvm/additive/fit_additive.hpp"

#include "localsvm/additive/selection.hpp"
#include "localsvm/data/statistics.hpp"

namespace localsvm {
namespace {

/// The knots, and the levels, that all columns share, and the limits for one column.
constexpr Index kKnotBudget = 900, kMaxKnots = 64, kLevelBudget = 1000, kMaxLevels = 400;
/// The knots of a column in a pair, which are also the fewest in its own term, and its levels
/// there.
constexpr Index kCoarseSize = 8, kMaxPairLevels = 12;
constexpr Index kMaxPairs = 16, kMaxPairedColumns = 24;
/// A pass takes time in columns^2 * points, which this bounds.
constexpr double kMaxPassCost = 6e7;
constexpr Index kMaxColumns = 256;
constexpr double kMaxDirections = 700;
constexpr int kMainSteps = 8;
constexpr int kPairSteps = 5;
constexpr int kRefitSteps = 2;
constexpr double kConstantVariance = 100, kInitialVariance = 0.3, kInitialSharedVariance = 0.03;

Index scale_limit(double limit, double factor) { return std::lrint(limit * factor); }

/// The bases of those of `columns` that are not constant.
std::vector<FittedBasis> fit_bases(const AdditivePoints& points, std::span<const Id> columns,
                                   Index max_knots, Index max_levels) {
  std::vector<std::optional<FittedBasis>> results(columns.size());
  parallel_for(std::ssize(columns), [&](Index k) {
    results[k] = fit_column_basis(points.schema, columns[k],
                                  points.values(points.sources, columns[k]), max_knots, max_levels);
  });
  std::vector<FittedBasis> bases;
  for (auto& result : results) {
    if (result) bases.push_back(std::move(*result));
  }
  return bases;
}

std::vector<ColumnBasis> list_column_bases(std::span<const FittedBasis> fitted) {
  std::vector<ColumnBasis> bases;
  for (const FittedBasis& each : fitted) bases.push_back(each.basis);
  return bases;
}

std::vector<Id> choose_columns(const AdditivePoints& points, double effort) {
  const std::vector<Id> columns = find_indices(points.schema.column_count(), [&](Id column) {
    return std::ranges::count(points.encoder.lonlat, column) == 0;
  });
  const Index limit = std::min(
      kMaxColumns,
      scale_limit(1, std::sqrt(effort * kMaxPassCost / static_cast<double>(points.size()))));
  if (std::ssize(columns) <= limit) return columns;
  const auto bases = list_column_bases(fit_bases(points, columns, kCoarseSize, kMaxLevels));
  std::vector<Id> chosen = select_columns(bases, points, limit);
  for (Id& index : chosen) index = bases[index].column;
  return chosen;
}

/// The terms that `variances` lacks start with an equal share of `new_variance`.
std::optional<AdditiveFit> fit_design(AdditiveDesign design, const AdditivePoints& points,
                                      AdditiveVariances variances, double new_variance,
                                      int step_count, double effort) {
  const auto new_priors = std::span(design.priors).subspan(variances.own.size());
  for (const TermPrior& prior : new_priors)
    variances.own.push_back(Vector::Constant(
        prior.spectra.rows(), new_variance / static_cast<double>(new_priors.size())));
  auto posterior =
      fit_variances(design, build_normal_equations(design, points), std::move(variances),
                    step_count, scale_limit(kMaxDirections, std::sqrt(effort)));
  if (!posterior || !posterior->factors.allFinite()) return std::nullopt;
  for (Index k = 0; k < std::ssize(design.priors); ++k)
    design.model.terms[k].coefficients = design.compute_coefficients(k, posterior->factors);
  return {{std::move(design), std::move(*posterior)}};
}

/// The columns whose own terms vary most over `points`, ascending.
std::vector<Id> find_strongest_columns(const AdditiveModel& model, const AdditivePoints& points) {
  std::vector<Id> order = make_index_range(std::ssize(model.bases));
  if (std::ssize(order) > kMaxPairedColumns) {
    order = compute_sort_order(
        view(Vector(-compute_term_deviations(model, points).tail(std::ssize(order)))));
    order.resize(kMaxPairedColumns);
    std::ranges::sort(order);
  }
  for (Id& index : order) index = model.bases[index].column;
  return order;
}

}  // namespace

std::optional<AdditiveFit> fit_main_effects(const AdditivePoints& points,
                                            const AdditivePoints& basis_points, double effort) {
  const std::vector<Id> columns = choose_columns(points, effort);
  if (columns.empty()) return std::nullopt;
  const Index large_category_count = std::ranges::count_if(columns, [&](Id column) {
    return std::ssize(points.schema.columns[column].levels) > 2 * kCoarseSize;
  });
  const Index max_knots =
                  std::clamp(kKnotBudget / std::ssize(columns) / 2 * 2, kCoarseSize, kMaxKnots),
              max_levels = std::clamp(kLevelBudget / std::max<Index>(1, large_category_count),
                                      2 * kCoarseSize, kMaxLevels);
  const std::vector<FittedBasis> bases = fit_bases(basis_points, columns, max_knots, max_levels);
  if (bases.empty()) return std::nullopt;
  AdditiveDesign design{{list_column_bases(bases), {}}, {}};
  design.add_term({}, make_constant_prior());
  for (Id k = 0; k < std::ssize(bases); ++k) design.add_term({k}, make_main_prior(bases[k]));
  return fit_design(
      std::move(design), points,
      {{Vector::Constant(1, kConstantVariance)},
       Vector::Constant(kSpectrumCount, kInitialSharedVariance / static_cast<double>(bases.size())),
       kInitialVariance},
      kInitialVariance, kMainSteps, effort);
}

std::optional<AdditiveFit> add_pair_terms(const AdditiveFit& fit, const AdditivePoints& points,
                                          const Vector& residuals, double effort) {
  const std::vector<FittedBasis> coarse = fit_bases(
      points, find_strongest_columns(fit.design.model, points), kCoarseSize, kMaxPairLevels);
  const auto pairs = select_pairs(list_column_bases(coarse), points, residuals,
                                  scale_limit(kMaxPairs, std::sqrt(effort)));
  if (pairs.empty()) return std::nullopt;
  AdditiveDesign design = fit.design;
  std::vector<Id> basis_indices(coarse.size(), -1);
  for (const auto& [a, b] : pairs) {
    for (const Id k : {a, b}) {
      if (basis_indices[k] >= 0) continue;
      basis_indices[k] = static_cast<Id>(design.model.bases.size());
      design.model.bases.push_back(coarse[k].basis);
    }
    design.add_term({basis_indices[a], basis_indices[b]}, make_pair_prior(coarse[a], coarse[b]));
  }
  const AdditiveVariances& variances = fit.posterior.variances;
  return fit_design(std::move(design), points, variances, variances.noise, kPairSteps, effort);
}

std::optional<AdditiveFit> refit_terms(const AdditiveFit& fit, const AdditivePoints& points,
                                       double effort) {
  return fit_design(fit.design, points, fit.posterior.variances, 0, kRefitSteps, effort);
}

}  // namespace localsvm
