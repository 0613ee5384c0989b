#include "localsvm/training/dataset.hpp"

#include "localsvm/training/memory.hpp"

namespace localsvm {
namespace {

/// Scaling by a power of two is exact, and keeps every sum finite.
Vector normalize_weights(View<Vector> weights) {
  int exponent = 0;
  std::frexp(weights.maxCoeff(), &exponent);
  if (std::abs(exponent) < 1000) return weights * std::ldexp(1.0, -exponent);
  return weights.unaryExpr([=](double weight) { return std::ldexp(weight, -exponent); });
}

/// Evaluates and checks the given regions at the distinct rows. Other rows get no weights.
RegionWeights compute_given_weights(const Dataset& dataset, const TrainingInput& input,
                                    const FitOptions& options) {
  std::vector<Id> sources(dataset.rows.source.begin(), dataset.rows.source.end());
  std::ranges::sort(sources);
  const auto get_row_number = [&](Index i) { return sources[i]; };
  RegionWeights weights;
  if (const auto* boxes = std::get_if<BoxPartition>(&options.partition.partition)) {
    const Matrix values =
        complete_values(dataset.schema, dataset.encoder, view(take_rows(input.values, sources)));
    weights = compute_box_weights(*boxes, view(values), options.max_overlap, get_row_number);
  } else {
    weights = normalize_given_weights(select_points(input.external_weights.value(), sources),
                                      options.max_overlap, get_row_number);
  }
  Offsets start = Offsets::Zero(input.values.rows() + 1);
  for (Index i = 0; i < std::ssize(sources); ++i)
    start[sources[i] + 1] = weights.start[i + 1] - weights.start[i];
  std::partial_sum(start.begin(), start.end(), start.begin());
  return {std::move(start), weights.region, weights.weight};
}

}  // namespace

Dataset make_dataset(Schema schema, const TrainingInput& input, const FitOptions& options) {
  validate_values(schema, input.values);
  const Rows rows = make_canonical_rows(input.values, input.targets,
                                        view(normalize_weights(input.weights)), input.groups);
  Encoder encoder =
      fit_encoder(schema, input.values, rows, options.lonlat, options.learns_metric());
  Dataset dataset{std::move(schema), std::move(encoder), {}, rows};
  dataset.values = input.values;
  if (!dataset.encoder.categories.empty()) {
    const std::vector<Id> row_folds = assign_folds(rows);
    dataset.folds.assign(input.values.rows(), kFoldCount);
    for (Index point = 0; point < rows.point_count(); ++point)
      dataset.folds[rows.source[point]] = row_folds[rows.start[point]];
  }
  compute_thread_limit({input.values.rows(), dataset.encoder.count_features(), rows.output_count()},
                       options.available_bytes);
  dataset.features = encode_features(dataset.schema, dataset.encoder, input.values, dataset.folds);
  if (!std::holds_alternative<TreePartition>(options.partition.partition))
    dataset.given_weights = compute_given_weights(dataset, input, options);
  return dataset;
}

}  // namespace localsvm
