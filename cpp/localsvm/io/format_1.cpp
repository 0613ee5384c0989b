// The released format 1 never changes, so its keys are spelled here as they were.
#include "localsvm/io/format_1.hpp"

#include <nlohmann/json.hpp>

#include "localsvm/data/errors.hpp"

namespace localsvm {
namespace {

using Json = nlohmann::json;

/// A value of format 1: {"record": [type, fields]}, {"tuple": items}, {"array": name}, or plain
/// JSON.
class Node {
 public:
  Node(const Json& json, const Document& document) : json_(json), document_(document) {}

  Node operator[](const char* field) const { return {get_fields().at(field), document_}; }
  /// The first files of format 1 lack the key "trend".
  bool has(const char* field) const {
    return get_fields().contains(field) && !get_fields().at(field).is_null();
  }
  bool is_null() const { return json_.is_null(); }

  std::vector<Node> list_items() const {
    const Json& items = json_.is_array() ? json_ : json_.at("tuple");
    std::vector<Node> nodes;
    for (const Json& item : items.get_ref<const Json::array_t&>())
      nodes.emplace_back(item, document_);
    return nodes;
  }
  template <class Value>
  Value get() const {
    return json_.get<Value>();
  }
  Id get_index() const {
    if (!json_.is_number_unsigned() || !std::in_range<Id>(get<std::uint64_t>()))
      throw_invalid("An index is out of range.");
    return get<Id>();
  }
  double get_float() const {
    return json_.is_number() ? get<double>() : std::stod(json_.at("float").get<std::string>());
  }
  template <class Array>
  operator Shared<Array>() const {
    return document_.get_array<Array>(json_.at("array").get<std::string>());
  }
  Vector to_vector() const { return operator Shared<Vector>(); }
  Matrix to_matrix() const { return operator Shared<Matrix>(); }
  std::vector<Id> to_indices() const {
    const Shared<Ids> indices = *this;
    return {indices.begin(), indices.end()};
  }

 private:
  const Json& get_fields() const { return json_.at("record").at(1); }

  const Json& json_;
  const Document& document_;
};

/// With no UTC offsets, the cycles of a date stay those of UTC.
Schema read_schema(const Node& encoder, const std::vector<std::string>& names) {
  Schema schema{{}, !names.empty()};
  for (const Node& node : encoder["columns"].list_items()) {
    const std::size_t index = schema.columns.size();
    const auto kind = node["kind"].get<std::string>();
    Column column{names.empty() ? std::to_string(index) : names.at(index),
                  kind == "category" ? ColumnType::kCategory
                  : kind == "date"   ? ColumnType::kDate
                                     : ColumnType::kNumber};
    for (const Node& level : node["levels"].list_items())
      column.levels.push_back(level.is_null() ? std::nullopt
                                              : std::optional(level.get<std::string>()));
    column.has_text_levels = column.is_lenient = true;
    schema.columns.push_back(std::move(column));
  }
  return schema;
}

FeatureTransform read_transform(const Node& model) {
  const Node old = model["encoder"], imputer = old["imputer"], metric = model["transform"];
  Encoder encoder{};
  encoder.imputer = {imputer["centre"].to_vector(), imputer["unit"].to_vector(),
                     imputer["mean"].to_vector(),   imputer["low"].to_vector(),
                     imputer["high"].to_vector(),   imputer["covariance"].to_matrix()};
  encoder.imputer.precision = invert_covariance(encoder.imputer.covariance);
  encoder.numeric_columns = old["plain"].to_indices();
  encoder.lonlat = old["lonlat"].to_indices();
  encoder.missing_indicator_columns = old["flagged"].to_indices();
  for (const Node& category : old["categories"].list_items()) {
    const std::vector<Node> pair = category.list_items();
    encoder.categories.push_back({pair.at(0).get_index(), {pair.at(1).operator Shared<Matrix>()}});
  }
  for (const Node& cycle : old["cycles"].list_items()) {
    const std::vector<Node> pair = cycle.list_items();
    encoder.periodic_features.push_back({pair.at(0).get_index(), pair.at(1).get_float()});
  }
  return {encoder,
          {metric["centre"].to_vector(), metric["unit"].to_vector(), metric["linear"].to_vector(),
           metric["curved"].to_vector(), metric["matrix"].to_matrix()}};
}

Partition read_partition(const Node& router) {
  if (router.has("axis"))
    return TreePartition{router["axis"],    router["child"], router["cut"],
                         router["is_wall"], router["reach"], router["sites"]};
  if (router.has("lower")) return BoxPartition{router["lower"], router["upper"]};
  return ExternalPartition{router["n_regions"].get_index()};
}

/// `part` is `model` itself, or its trend.
Component read_component(const Node& part, const Node& model, const std::vector<Node>& layers) {
  const Vector scale = model["target_scale"].to_vector();
  LocalizedModel function{
      0, read_partition(part["router"]), model["max_overlap"].get_index(), part["centres"], {}};
  for (const Node& layer : layers) {
    function.expansions.push_back({layer["start"], layer["centre"], layer["coefficients"],
                                   layer["intercept"], layer["kernel"], layer["bandwidth"]});
  }
  if (part.has("spreads")) {
    const Node spreads = part["spreads"];
    function.posterior = {spreads["point_weights"],
                          spreads["regularization"],
                          spreads["noise"],
                          spreads["scale"],
                          scale,
                          spreads["fit_intercept"].get<bool>()};
  }
  return {function, scale};
}

Model read_model(const Node& old, const Format1Attributes& attributes) {
  const std::vector<Node> clip = old["clip"].list_items();
  Model model{read_schema(old["encoder"], attributes.column_names),
              {read_transform(old)},
              {read_component(old, old, old["layers"].list_items())},
              old["target_offset"].to_vector(),
              {clip.at(0).get_float(), clip.at(1).get_float()}};
  if (old.has("trend"))
    model.components.push_back(read_component(old["trend"], old, {old["trend"]["expansions"]}));
  if (old.has("spreads") || (model.is_router() && attributes.has_squared_loss))
    model.variance_component = 0;
  if (old.has("stand_in")) {
    const Node stand_in = old["stand_in"];
    model.variance_component = static_cast<Id>(model.components.size());
    model.components.push_back(read_component(stand_in, stand_in, stand_in["layers"].list_items()));
    model.components.back().weight.setZero();
  }
  model.output_names = attributes.output_names;
  if (attributes.rises.size() == SoftmaxLink::kPieceCount) {
    model.link = SoftmaxLink{std::ssize(model.output_names), to_array(attributes.rises)};
  } else if (!attributes.level_columns.empty()) {
    model.link = QuantileLink{attributes.level_columns, attributes.median_column};
    // The levels are those of the parameter, which may have been set again since the fit.
    model.output_names.resize(attributes.level_columns.size());
  }
  return model;
}

}  // namespace

Model migrate_format_1(const Document& document, const Format1Attributes& attributes,
                       bool is_shard) {
  Model model = read_model(Node(Json::parse(document.header), document), attributes);
  if (LocalizedModel& function = model.components[0].function; is_shard)
    function.partition = ExternalPartition{function.expansions.at(0).kernels.size()};
  validate_model(model);
  return model;
}

}  // namespace localsvm
