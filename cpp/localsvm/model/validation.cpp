#include "localsvm/data/errors.hpp"
#include "localsvm/model/model.hpp"

namespace localsvm {
namespace {

/// The region search recurses. One-hot columns give the deepest trees, one level for each column.
constexpr Index kMaxTreeDepth = 20'100;

void require(bool condition, const std::string& field, const char* expectation) {
  if (!condition) throw_invalid(field, " is invalid; expected ", expectation, ".");
}

template <class Array>
void require_shape(const Array& array, const std::string& field, Index rows, Index columns = 1) {
  if (array.rows() != rows || array.cols() != columns) {
    throw_invalid(field, " has the shape (", array.rows(), ", ", array.cols(), "); expected (",
                  rows, ", ", columns, ").");
  }
}

template <class Values, class Predicate>
void require_all(const Values& values, const std::string& field, Predicate predicate,
                 const std::string& expectation) {
  const auto elements = to_span(values);
  const auto invalid = std::ranges::find_if_not(elements, predicate);
  if (invalid != elements.end())
    throw_invalid(field, "[", invalid - elements.begin(), "] is ", *invalid, "; expected ",
                  expectation, ".");
}

template <class Array>
void require_finite(const Array& array, const std::string& field, Index rows, Index columns = 1) {
  require_shape(array, field, rows, columns);
  require_all(array, field, [](double value) { return std::isfinite(value); }, "a finite number");
}

template <class Array>
void require_positive(const Array& array, const std::string& field, Index rows) {
  require_shape(array, field, rows);
  require_all(array, field, [](double value) { return value > 0; }, "a positive number");
}

template <class Indices>
void require_indices(const Indices& indices, const std::string& field, Index limit,
                     Index first = 0) {
  require_all(
      indices, field, [=](Id index) { return first <= index && index < limit; },
      concatenate(first, " <= index < ", limit));
}

void require_index(Id index, const std::string& field, Index limit) {
  if (index < 0 || index >= limit)
    throw_invalid(field, " is ", index, "; expected 0 <= index < ", limit, ".");
}

void validate_schema(const Schema& schema) {
  require(schema.column_count() > 0, "schema.columns", "at least one column");
  for (const Column& column : schema.columns) {
    if (column.type == ColumnType::kNumber && column.utc_offsets.empty() && column.levels.empty())
      continue;
    const std::string field = "schema.columns['" + column.name + "']";
    require(
        column.utc_offsets.empty() || column.utc_offsets.size() == column.transitions.size() + 1,
        field + ".utc_offsets", "one more than the transitions");
    require(std::ranges::is_sorted(column.transitions), field + ".transitions", "ascending times");
    std::vector<std::string_view> texts;
    for (const auto& level : column.levels) {
      if (level) texts.push_back(*level);
    }
    std::ranges::sort(texts);
    require(std::ranges::adjacent_find(texts) == texts.end() &&
                std::ssize(texts) == column.get_missing_code(),
            field + ".levels", "distinct levels, with the missing one last");
  }
}

void validate_encoder(const Encoder& encoder, const Schema& schema, const std::string& field) {
  const Index column_count = schema.column_count();
  const Imputer& imputer = encoder.imputer;
  require_finite(imputer.location, field + ".imputer.location", column_count);
  require_positive(imputer.scale, field + ".imputer.scale", column_count);
  require_finite(imputer.mean, field + ".imputer.mean", column_count);
  require_finite(imputer.low, field + ".imputer.low", column_count);
  require_finite(imputer.high, field + ".imputer.high", column_count);
  const Index correlated_count = imputer.covariance.size() > 0 ? column_count : 0;
  require_finite(imputer.covariance, field + ".imputer.covariance", correlated_count,
                 correlated_count);
  require_finite(imputer.precision, field + ".imputer.precision", correlated_count,
                 correlated_count);
  require_indices(encoder.numeric_columns, field + ".numeric_columns", column_count);
  require_indices(encoder.lonlat, field + ".lonlat", column_count);
  require(encoder.lonlat.empty() || encoder.lonlat.size() == 2, field + ".lonlat",
          "0 or 2 columns");
  require_indices(encoder.missing_indicator_columns, field + ".missing_indicator_columns",
                  column_count);
  for (const auto& [column, tables] : encoder.categories) {
    require_index(column, field + ".categories.column", column_count);
    require(schema.columns[column].type == ColumnType::kCategory && !tables.empty(),
            field + ".categories", "a category column with a table");
    for (const Shared<Matrix>& table : tables)
      require_finite(table, field + ".categories.tables",
                     schema.columns[column].get_unseen_code() + 1, tables[0].cols());
  }
  for (const auto& [column, period] : encoder.periodic_features) {
    require_index(column, field + ".periodic_features.column", column_count);
    require(period >= 1 && period < kInfinity, field + ".periodic_features.period",
            "at least 1 second");
  }
}

void validate_metric(const MetricMap& metric, Index feature_count, const std::string& field) {
  require(feature_count > 0, field, "at least one feature");
  require_finite(metric.location, field + ".location", feature_count);
  require_positive(metric.scale, field + ".scale", feature_count);
  require_finite(metric.linear_weight, field + ".linear_weight", feature_count);
  require_finite(metric.asinh_weight, field + ".asinh_weight", feature_count);
  require_finite(metric.matrix, field + ".matrix", metric.matrix.rows(),
                 metric.matrix.size() > 0 ? feature_count : 0);
  require(metric.matrix.size() > 0 || metric.matrix.rows() == 0, field + ".matrix",
          "no rows, or no empty ones");
}

void validate_tree(const TreePartition& tree, Index dimension_count, const std::string& field) {
  const Index node_count = tree.axis.size();
  require(node_count % 2 == 1, field + ".axis", "an odd number of nodes");
  require_indices(tree.axis, field + ".axis", dimension_count, -1);
  require_shape(tree.child, field + ".child", node_count);
  require_indices(tree.child, field + ".child", node_count);
  require_shape(tree.is_hard_split, field + ".is_hard_split", node_count);
  require_finite(tree.threshold, field + ".threshold", node_count);
  require_shape(tree.squared_halo_radius, field + ".squared_halo_radius", node_count);
  require_all(
      tree.squared_halo_radius, field + ".squared_halo_radius",
      [](double value) { return value >= 0; }, "at least 0");
  if (tree.sites.size() > 0)
    require_finite(tree.sites, field + ".sites", tree.region_count(), dimension_count);

  std::vector<Id> depths(node_count, -1);
  std::vector<bool> has_leaf(tree.region_count());
  depths[0] = 0;
  const std::string child_field = field + ".child";
  for (Index node = 0; node < node_count; ++node) {
    const Id child = tree.child[node];
    require(depths[node] >= 0 && depths[node] <= kMaxTreeDepth, child_field,
            "one tree of bounded depth");
    if (tree.axis[node] < 0) {
      require(child < tree.region_count() && !has_leaf[child], child_field,
              "one leaf for each region");
      has_leaf[child] = true;
    } else {
      require(child > node && child + 1 < node_count && depths[child] < 0 && depths[child + 1] < 0,
              child_field, "two children that follow their only parent");
      depths[child] = depths[child + 1] = depths[node] + 1;
    }
  }
}

void validate_expansions(const KernelExpansions& expansions, const LocalizedModel& function,
                         Index output_count, const std::string& field) {
  const Index region_count = count_regions(function.partition),
              term_count = expansions.center_indices.size();
  const auto& offsets = expansions.region_offsets;
  require_shape(offsets, field + ".region_offsets", region_count + 1);
  require(offsets[0] == 0 && offsets[region_count] == term_count &&
              std::ranges::is_sorted(to_span(offsets)),
          field + ".region_offsets", "ascending offsets from 0 to the term count");
  require_indices(expansions.center_indices, field + ".center_indices", function.centers.rows());
  const bool is_broadcast =
      expansions.output_count() == 1 && &expansions != &function.expansions.back();
  const Index width = is_broadcast ? 1 : output_count;
  require_finite(expansions.coefficients, field + ".coefficients", term_count, width);
  require_finite(expansions.intercepts, field + ".intercepts", region_count, width);
  require_shape(expansions.kernels, field + ".kernels", region_count);
  require_indices(expansions.kernels, field + ".kernels", std::ssize(kKernelNames));
  require_positive(expansions.bandwidths, field + ".bandwidths", region_count);
}

void validate_posterior(const LocalizedModel& function, Index output_count,
                        const std::string& field) {
  const Posterior& posterior = *function.posterior;
  const Index region_count = count_regions(function.partition);
  require(!function.expansions.empty(), field, "expansions beside it");
  require_finite(posterior.center_weights, field + ".center_weights", function.centers.rows());
  require_finite(posterior.regularization, field + ".regularization", region_count);
  require_finite(posterior.noise, field + ".noise", region_count);
  require_finite(posterior.scale, field + ".scale", region_count, output_count);
  require_finite(posterior.unit, field + ".unit", output_count);
  for (Index region = 0; region < region_count; ++region)
    require(function.expansions[0].count_terms(region) <= kMaxValidatedRegionSize, field,
            "regions of at most 2,048 terms");
}

void validate_component(const Component& component, const Model& model, const std::string& field) {
  const LocalizedModel& function = component.function;
  require_finite(component.weight, field + ".weight", model.output_count());
  require_index(function.transform_index, field + ".transform_index", std::ssize(model.transforms));
  const Index dimension_count = model.transforms[function.transform_index].metric.dimension_count();
  const Index region_count = count_regions(function.partition);
  constexpr Index kMaxCount = std::numeric_limits<Id>::max();
  require(region_count > 0 && region_count <= kMaxCount, field + ".partition",
          "1 to 2^31 - 1 regions");
  require(function.max_overlap > 0 && function.max_overlap <= kMaxCount, field + ".max_overlap",
          "1 to 2^31 - 1");
  if (const auto* tree = std::get_if<TreePartition>(&function.partition)) {
    validate_tree(*tree, dimension_count, field + ".partition");
  } else if (const auto* boxes = std::get_if<BoxPartition>(&function.partition)) {
    require_shape(boxes->lower, field + ".partition.lower", region_count,
                  model.schema.column_count());
    require_shape(boxes->upper, field + ".partition.upper", region_count,
                  model.schema.column_count());
    require((boxes->lower.array() <= boxes->upper.array()).all(), field + ".partition",
            "lower <= upper");
  } else {
    require(region_count == count_regions(model.get_primary().partition), field + ".partition",
            "the first component's region count");
  }
  require_finite(function.centers, field + ".centers", function.centers.rows(), dimension_count);
  require(function.expansions.empty() == model.is_router(), field + ".expansions", "at least one");
  for (Index k = 0; k < std::ssize(function.expansions); ++k)
    validate_expansions(function.expansions[k], function, model.output_count(),
                        concatenate(field, ".expansions[", k, "]"));
  if (function.posterior) validate_posterior(function, model.output_count(), field + ".posterior");
}

void validate_basis(const ColumnBasis& basis, const Schema& schema, const Encoder& encoder,
                    const std::string& field) {
  require_index(basis.column, field + ".column", schema.column_count());
  const Column& column = schema.columns[basis.column];
  require(basis.is_category() == (column.type == ColumnType::kCategory), field + ".knots",
          "knots unless the column is a category");
  require_finite(basis.knots, field + ".knots", basis.knots.size());
  require(std::ranges::is_sorted(to_span(basis.knots)), field + ".knots", "ascending values");
  if (!basis.is_category()) return;
  // An encoder that only copies its columns does not check level indices.
  require(std::ssize(encoder.numeric_columns) < schema.column_count(), field + ".column",
          "a category of the encoder");
  require_shape(basis.level_functions, field + ".level_functions", column.get_unseen_code() + 1);
  require_indices(basis.level_functions, field + ".level_functions", basis.level_functions.size());
  require_indices(basis.level_functions, field + ".level_functions", basis.count_functions());
}

void validate_additive(const AdditiveModel& additive, const Model& model, const Encoder& encoder,
                       const std::string& field) {
  require(additive.terms.empty() || (model.output_count() == 1 && !model.is_router()), field,
          "one output, and no shards");
  for (Index k = 0; k < std::ssize(additive.bases); ++k)
    validate_basis(additive.bases[k], model.schema, encoder, concatenate(field, ".bases[", k, "]"));
  for (Index k = 0; const AdditiveTerm& term : additive.terms) {
    const std::string name = concatenate(field, ".terms[", k++, "]");
    require(term.basis_indices.size() <= 2, name + ".basis_indices", "at most two");
    require_indices(term.basis_indices, name + ".basis_indices", std::ssize(additive.bases));
    const auto shape = additive.get_shape(term);
    require_finite(term.coefficients, name + ".coefficients", shape[0] * shape[1]);
  }
}

void validate_link(const Model& model) {
  Index name_count = 0;
  if (const auto* quantiles = std::get_if<QuantileLink>(&model.link)) {
    require_indices(quantiles->level_ranks, "link.level_ranks", model.output_count());
    require_index(quantiles->median_rank, "link.median_rank", model.output_count());
    name_count = std::ssize(quantiles->level_ranks);
  } else if (const auto* softmax = std::get_if<SoftmaxLink>(&model.link)) {
    name_count = softmax->class_count;
    require((name_count == 2 ? 1 : name_count) == model.output_count(), "link.class_count",
            "one output for each class, or one for two classes");
    require_finite(softmax->calibration, "link.calibration", SoftmaxLink::kPieceCount);
  }
  require(std::ssize(model.output_names) == name_count, "output_names",
          "one for each class or level");
}

}  // namespace

void validate_model(const Model& model) {
  validate_schema(model.schema);
  require(model.output_count() > 0, "intercept", "at least one output");
  require_finite(model.intercept, "intercept", model.output_count());
  require(model.clip[0] < model.clip[1], "clip", "low < high");
  require(!model.components.empty(), "components", "at least one");
  for (Index k = 0; k < std::ssize(model.transforms); ++k) {
    const auto& [encoder, metric, shapes] = model.transforms[k];
    validate_encoder(encoder, model.schema, concatenate("transforms[", k, "].encoder"));
    validate_additive(shapes, model, encoder, concatenate("transforms[", k, "].shapes"));
    validate_metric(metric, encoder.count_features() + std::ssize(shapes.terms),
                    concatenate("transforms[", k, "].metric"));
  }
  for (Index k = 0; k < std::ssize(model.components); ++k)
    validate_component(model.components[k], model, concatenate("components[", k, "]"));
  validate_additive(model.additive, model, model.get_primary_transform().encoder, "additive");
  validate_link(model);
  if (const auto index = model.variance_component) {
    require_index(*index, "variance_component", std::ssize(model.components));
    require(model.is_router() || model.components[*index].function.posterior, "variance_component",
            "a component with a posterior");
  }
}

}  // namespace localsvm
