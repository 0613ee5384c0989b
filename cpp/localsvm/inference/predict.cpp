#include "localsvm/inference/predict.hpp"

#include "localsvm/data/errors.hpp"
#include "localsvm/data/statistics.hpp"
#include "localsvm/inference/evaluate_regions.hpp"
#include "localsvm/inference/posterior.hpp"

namespace localsvm {
namespace {

/// Bounds the scratch memory of a prediction. Each region should still get many rows of a batch.
constexpr Index kValuesPerBatch = 1 << 22, kMinBatchRows = 256, kMinRowWidth = 16;

/// Calls `body(begin, batch)` for consecutive batches of `queries`.
template <class Body>
void for_each_batch(const Model& model, const Queries& queries, Index values_per_feature,
                    Body body) {
  if (model.is_router()) throw_invalid("The model is the manifest of a sharded model.");
  Index width = std::max(kMinRowWidth, model.output_count());
  for (const FeatureTransform& transform : model.transforms)
    width = std::max(width, transform.metric.feature_count() * values_per_feature);
  const Index step = std::max(kMinBatchRows, kValuesPerBatch / width),
              count = queries.values.rows();
  for (Index begin = 0; begin < count; begin += step) {
    const Index end = std::min(count, begin + step);
    Queries batch{slice_rows(queries.values, begin, end), {}, queries.first_row_number + begin};
    if (queries.external_weights) {
      std::vector<Id> rows(end - begin);
      std::iota(rows.begin(), rows.end(), static_cast<Id>(begin));
      batch.external_weights = select_points(*queries.external_weights, rows);
    }
    body(begin, batch);
  }
}

RegionWeights compute_partition_weights(const Model& model, const LocalizedModel& function,
                                        const Queries& queries, View<Matrix> points) {
  if (const auto* tree = std::get_if<TreePartition>(&function.partition))
    return compute_region_weights(*tree, points, function.max_overlap);
  const auto get_row_number = [&](Index i) { return queries.first_row_number + i; };
  if (const auto* boxes = std::get_if<BoxPartition>(&function.partition)) {
    const Matrix values = complete_values(
        model.schema, model.transforms[function.transform_index].encoder, queries.values);
    return compute_box_weights(*boxes, view(values), function.max_overlap, get_row_number);
  }
  if (!queries.external_weights)
    throw_invalid("The model needs the weights of its Custom regions.");
  return normalize_given_weights(*queries.external_weights, function.max_overlap, get_row_number);
}

Shared<Matrix> encode_queries(const Model& model, const LocalizedModel& function,
                              const Queries& queries, std::span<const Id> folds = {}) {
  const FeatureTransform& transform = model.transforms[function.transform_index];
  const Shared<Matrix> features =
      encode_features(model.schema, transform.encoder, {queries.values, nullptr}, folds);
  if (transform.shapes.terms.empty()) return features;
  return append_term_values(transform.shapes, {model.schema, transform.encoder, queries.values},
                            features);
}

TableValues get_additive_input(const Model& model, const Queries& queries) {
  return {model.schema, model.get_primary_transform().encoder, queries.values};
}

/// The sum of the components' shares of `output`.
Matrix sum_components(const Model& model, const Queries& queries, Output output) {
  if (output == Output::kDeviation) {
    const Component& component = model.components[*model.variance_component];
    return evaluate_component(component, route_rows(model, component.function, queries), output);
  }
  const LocalizedModel* previous = &model.get_primary();
  RoutedRows rows = route_rows(model, *previous, queries);
  Matrix sums = evaluate_component(model.components[0], rows, output);
  for (const Component& component : std::span(model.components).subspan(1)) {
    if (component.weight.isZero(0)) continue;
    if (component.function.transform_index == previous->transform_index) {
      rows.weights = compute_partition_weights(model, component.function, queries, rows.points);
    } else {
      rows = route_rows(model, component.function, queries);
    }
    sums += evaluate_component(component, rows, output);
    previous = &component.function;
  }
  if (!model.additive.terms.empty())
    sums += evaluate_additive(model.additive, get_additive_input(model, queries));
  return sums;
}

Matrix compute_scores(const Model& model, Matrix shares) {
  shares = (shares.rowwise() + model.intercept.transpose())
               .cwiseMax(model.clip[0])
               .cwiseMin(model.clip[1]);
  return shares;
}

/// Orders NaN last, so that a sort is well defined even if the scores overflowed.
bool is_less(double a, double b) { return a < b || (std::isnan(b) && !std::isnan(a)); }

void apply_link(const QuantileLink& link, Matrix& scores, Output output,
                Eigen::Ref<Matrix> results) {
  const std::span<const Id> ranks =
      output == Output::kQuantiles ? to_span(link.level_ranks) : std::span(&link.median_rank, 1);
  for (Index i = 0; i < scores.rows(); ++i) {
    std::sort(&scores(i, 0), &scores(i, 0) + scores.cols(), is_less);
    for (Index k = 0; k < std::ssize(ranks); ++k) results(i, k) = scores(i, ranks[k]);
  }
}

void apply_link(const SoftmaxLink& link, const Matrix& scores, Output output,
                Eigen::Ref<Matrix> results) {
  parallel_chunks(scores.rows(), ceil_div(1 << 14, link.class_count), [&](Index begin, Index end) {
    Eigen::ArrayXd values(link.class_count);
    for (Index i = begin; i < end; ++i) {
      for (Index k = 0; k < values.size(); ++k)
        values[k] = link.get_class_score(scores.row(i).data(), k);
      if (output == Output::kPrediction) {
        results(i, 0) =
            static_cast<double>(std::max_element(values.begin(), values.end()) - values.begin());
        continue;
      }
      for (double& value : values) value = link.calibration.dot(SoftmaxLink::compute_basis(value));
      values = (values - values.maxCoeff()).exp();
      results.row(i) = values / values.sum();
    }
  });
}

/// (rows x outputs) x columns, before the clip.
Matrix sum_component_gradients(const Model& model, const Queries& queries) {
  Matrix sums = Matrix::Zero(queries.values.rows() * model.output_count(), queries.values.cols());
  for (const auto& [function, weight] : model.components) {
    if (std::holds_alternative<ExternalPartition>(function.partition))
      throw_invalid("predict_gradient needs the weights' gradients, which Custom regions lack.");
    if (weight.isZero(0)) continue;
    const auto& [encoder, metric, shapes] = model.transforms[function.transform_index];
    const Shared<Matrix> features = encode_queries(model, function, queries);
    const Matrix points = apply_metric(metric, features);
    Matrix gradients = evaluate_region_gradients(
        function, view(points), compute_partition_weights(model, function, queries, view(points)));
    for (Index i = 0; i < gradients.rows(); ++i) gradients.row(i) *= weight[i % weight.size()];
    gradients = backpropagate_metric(metric, features, std::move(gradients));
    sums += backpropagate_encoder(model.schema, encoder, queries.values, gradients);
    if (!shapes.terms.empty())
      add_term_gradients(shapes, {model.schema, encoder, queries.values},
                         gradients.rightCols(std::ssize(shapes.terms)), sums);
  }
  if (const Index term_count = std::ssize(model.additive.terms); term_count > 0)
    add_term_gradients(model.additive, get_additive_input(model, queries),
                       Matrix::Ones(sums.rows(), term_count), sums);
  return sums;
}

}  // namespace

Index count_output_columns(const Model& model, Output output) {
  switch (output) {
    case Output::kPrediction:
      return std::holds_alternative<IdentityLink>(model.link) ? model.output_count() : 1;
    case Output::kScores:
      return model.output_count();
    case Output::kProbabilities:
      if (const auto* link = std::get_if<SoftmaxLink>(&model.link)) return link->class_count;
      throw_invalid("Probabilities need a classifier.");
    case Output::kQuantiles:
      if (const auto* link = std::get_if<QuantileLink>(&model.link))
        return std::ssize(link->level_ranks);
      throw_invalid("Quantiles need a LocalizedQuantileRegressor.");
    case Output::kDeviation:
      if (model.variance_component) return model.output_count();
      throw_invalid(
          "return_std needs a fit with loss='squared'. For a band around the median, use "
          "LocalizedQuantileRegressor.");
  }
  throw_invalid("output is ", static_cast<int>(output), ", which is not a kind of output.");
}

RoutedRows route_rows(const Model& model, const LocalizedModel& function, const Queries& queries,
                      std::span<const Id> folds) {
  const Shared<Matrix> points = apply_metric(model.transforms[function.transform_index].metric,
                                             encode_queries(model, function, queries, folds));
  return {points, compute_partition_weights(model, function, queries, points)};
}

Matrix evaluate_component(const Component& component, const RoutedRows& rows, Output output) {
  if (output == Output::kDeviation)
    return evaluate_deviations(component.function, rows.points, rows.weights);
  Matrix values = evaluate_regions(component.function, rows.points, rows.weights);
  values.array().rowwise() *= component.weight.transpose().array();
  return values;
}

void combine_scores(const Model& model, Matrix shares, Output output, Eigen::Ref<Matrix> results) {
  Matrix scores =
      output == Output::kDeviation ? std::move(shares) : compute_scores(model, std::move(shares));
  if (output == Output::kDeviation || output == Output::kScores ||
      std::holds_alternative<IdentityLink>(model.link)) {
    results = scores;
  } else if (const auto* link = std::get_if<QuantileLink>(&model.link)) {
    apply_link(*link, scores, output, results);
  } else {
    apply_link(std::get<SoftmaxLink>(model.link), scores, output, results);
  }
}

void predict_batch(const Model& model, const Queries& queries, Output output,
                   Eigen::Ref<Matrix> results) {
  count_output_columns(model, output);
  for_each_batch(model, queries, 1, [&](Index begin, const Queries& batch) {
    combine_scores(model, sum_components(model, batch, output), output,
                   results.middleRows(begin, batch.values.rows()));
  });
}

Matrix predict_gradients(const Model& model, const Queries& queries) {
  const auto* const quantiles = std::get_if<QuantileLink>(&model.link);
  const Index output_count = model.output_count(), kept_count = quantiles ? 1 : output_count;
  const bool is_clipped = model.clip[0] > -kInfinity || model.clip[1] < kInfinity;
  Matrix results(queries.values.rows() * kept_count, queries.values.cols());
  for_each_batch(model, queries, 4 * output_count, [&](Index begin, const Queries& batch) {
    Matrix gradients = sum_component_gradients(model, batch);
    if (is_clipped || quantiles) {
      const Matrix scores = compute_scores(model, sum_components(model, batch, Output::kScores));
      for (Index k = 0; k < scores.size(); ++k) {
        const double score = scores.data()[k];
        if (score == model.clip[0] || score == model.clip[1]) gradients.row(k) *= 0;  // Keeps NaN.
      }
      for (Index i = 0; quantiles && i < scores.rows(); ++i) {
        const Id median =
            compute_sort_order({scores.row(i).data(), output_count})[quantiles->median_rank];
        gradients.row(i) = gradients.row(i * output_count + median);
      }
    }
    const Index count = batch.values.rows() * kept_count;
    results.middleRows(begin * kept_count, count) = gradients.topRows(count);
  });
  return results;
}

}  // namespace localsvm
