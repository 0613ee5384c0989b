#include "localsvm/training/shapes.hpp"

#include "localsvm/data/statistics.hpp"

namespace localsvm {
namespace {

/// Of the strongest effect's standard deviation.
constexpr double kMinRelativeEffect = 0.05;
constexpr Index kMaxShapes = 24;
/// The least sum of squares of an effect, in noise variances. The metric would overfit a weaker
/// one.
constexpr double kMinSignal = 10;
constexpr Index kEffectSampleSize = 4000;
/// With more functions, a level's effect reveals too much of each of its targets.
constexpr Index kMaxInSampleFunctions = 17;

/// Each point's level effect, estimated again from the points of the other folds.
Vector compute_out_of_fold_effects(const Dataset& dataset, const AdditivePoints& points,
                                   const ColumnBasis& basis, const Vector& partial_residuals,
                                   double ridge) {
  Matrix sums = Matrix::Zero(basis.count_functions(), kFoldCount), totals = sums;
  const auto for_each_point = [&](auto body) {
    for (Index i = 0; const Id row : points.sources)
      body(i++, basis.level_functions[static_cast<Index>(points.values(row, basis.column))],
           dataset.folds[row]);
  };
  for_each_point([&](Index i, Id function, Id fold) {
    sums(function, fold) += points.weights[i] * partial_residuals[i];
    totals(function, fold) += points.weights[i];
  });
  Vector effects(points.size());
  for_each_point([&](Index i, Id function, Id fold) {
    effects[i] = (sums.row(function).sum() - sums(function, fold)) /
                 (totals.row(function).sum() - totals(function, fold) + ridge);
  });
  return effects;
}

/// The terms of the strongest effects, ascending. A column of two values has no shape.
std::vector<Id> select_shape_terms(const AdditiveModel& model, const AdditivePoints& points,
                                   double noise) {
  const Vector deviations = compute_term_deviations(
      model, select_points(points, sample_evenly(points.size(), kEffectSampleSize)));
  const double threshold = std::max(kMinRelativeEffect * deviations.maxCoeff(),
                                    std::sqrt(kMinSignal * noise / points.row_counts.sum()));
  std::vector<Id> terms;
  for (const Id k : compute_sort_order(view(Vector(-deviations)))) {
    if (std::ssize(terms) == kMaxShapes || !(deviations[k] > threshold)) break;
    const ColumnBasis& basis = model.bases[model.terms[k].basis_indices.at(0)];
    if (basis.count_functions() - basis.is_category() > 2) terms.push_back(k);
  }
  std::ranges::sort(terms);
  return terms;
}

}  // namespace

std::optional<ShapeDataset> append_shapes(const Dataset& dataset, const AdditiveFit& main_effects,
                                          const AdditivePoints& points) {
  const AdditiveModel& model = main_effects.design.model;
  const std::vector<Id> terms =
      select_shape_terms(model, points, main_effects.posterior.variances.noise);
  if (terms.empty()) return std::nullopt;
  AdditiveModel shapes;
  for (const Id k : terms) {
    shapes.terms.push_back({{static_cast<Id>(shapes.bases.size())}, model.terms[k].coefficients});
    shapes.bases.push_back(model.bases[model.terms[k].basis_indices[0]]);
  }
  const TableValues table{dataset.schema, dataset.encoder, dataset.values};
  Matrix features = append_term_values(shapes, table, dataset.features);
  Vector residuals;
  double freedom = 0;
  for (Index k = 0; k < std::ssize(terms); ++k) {
    const ColumnBasis& basis = shapes.bases[k];
    if (!basis.is_category() || basis.count_functions() <= kMaxInSampleFunctions) {
      const std::vector<Index>& offsets = main_effects.design.offsets;
      freedom += main_effects.posterior.freedoms
                     .segment(offsets[terms[k]], offsets[terms[k] + 1] - offsets[terms[k]])
                     .sum();
      continue;
    }
    if (residuals.size() == 0)
      residuals =
          points.targets - take_rows(evaluate_additive(model, table), to_span(points.sources));
    const AdditiveVariances& variances = main_effects.posterior.variances;
    auto effects = features(points.sources, dataset.features.cols() + k);
    effects = compute_out_of_fold_effects(
        dataset, points, basis, residuals + effects,
        variances.noise / variances.compute_mixture(model, terms[k])[kRough]);
  }
  ShapeDataset result{std::move(shapes), dataset, freedom / static_cast<double>(points.size())};
  result.dataset.features = std::move(features);
  return result;
}

}  // namespace localsvm
