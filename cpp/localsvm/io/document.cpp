// One function for each type lists its keys, and both the writer and the reader run it, so the two
// cannot disagree. The keys are the format: renaming a member changes none of them.
#include "localsvm/io/document.hpp"

#include <nlohmann/json.hpp>

namespace localsvm {
namespace {

using Json = nlohmann::json;

/// The `type` tags of each variant, in the order of its alternatives.
constexpr std::array kPartitionTags{"tree", "boxes", "external"};
constexpr std::array kLinkTags{"identity", "quantiles", "softmax"};
constexpr std::array kComponentTags{"localized"};

// `Node` is Writer or Reader. For a Writer, the described object is const.

void describe_column(auto& node, auto& column) {
  node.value("name", column.name);
  node.tag("type", column.type, kColumnTypeNames);
  node.value("levels", column.levels);
  node.value("has_text_levels", column.has_text_levels);
  node.value("new_level_rate", column.new_level_rate);
  node.value("time_zone", column.time_zone);
  node.value("transitions", column.transitions);
  node.value("utc_offsets", column.utc_offsets);
  node.value("is_lenient", column.is_lenient);
}

void describe_encoder(auto& node, auto& encoder) {
  node.object("imputer", [&](auto& child) {
    child.array("location", encoder.imputer.location);
    child.array("scale", encoder.imputer.scale);
    child.array("mean", encoder.imputer.mean);
    child.array("low", encoder.imputer.low);
    child.array("high", encoder.imputer.high);
    child.array("covariance", encoder.imputer.covariance);
  });
  node.value("numeric_columns", encoder.numeric_columns);
  node.value("lonlat", encoder.lonlat);
  node.list("categories", encoder.categories, [](auto& child, auto& category) {
    child.value("column", category.column);
    child.list("tables", category.tables,
               [](auto& item, auto& table) { item.array("features", table); });
  });
  node.list("periodic_features", encoder.periodic_features, [](auto& child, auto& feature) {
    child.value("column", feature.column);
    child.value("period", feature.period);
  });
  node.value("missing_indicator_columns", encoder.missing_indicator_columns);
}

void describe_metric(auto& node, auto& metric) {
  node.array("location", metric.location);
  node.array("scale", metric.scale);
  node.array("linear_weight", metric.linear_weight);
  node.array("asinh_weight", metric.asinh_weight);
  node.array("matrix", metric.matrix);
}

void describe_partition(auto& node, auto& partition) {
  node.alternative(partition, kPartitionTags);
  if (auto* const tree = std::get_if<TreePartition>(&partition)) {
    node.array("axis", tree->axis);
    node.array("child", tree->child);
    node.array("threshold", tree->threshold);
    node.array("is_hard_split", tree->is_hard_split);
    node.array("squared_halo_radius", tree->squared_halo_radius);
    node.array("sites", tree->sites);
  } else if (auto* const boxes = std::get_if<BoxPartition>(&partition)) {
    node.array("lower", boxes->lower);
    node.array("upper", boxes->upper);
  } else {
    node.value("region_count", std::get<ExternalPartition>(partition).count);
  }
}

void describe_component(auto& node, auto& component) {
  auto& function = component.function;
  int type = 0;
  node.tag("type", type, kComponentTags);
  node.array("weight", component.weight);
  node.value("transform_index", function.transform_index);
  node.object("partition", [&](auto& child) { describe_partition(child, function.partition); });
  node.value("max_overlap", function.max_overlap);
  node.array("centers", function.centers);
  node.list("expansions", function.expansions, [](auto& child, auto& expansions) {
    child.array("region_offsets", expansions.region_offsets);
    child.array("center_indices", expansions.center_indices);
    child.array("coefficients", expansions.coefficients);
    child.array("intercepts", expansions.intercepts);
    child.array("kernels", expansions.kernels);
    child.array("bandwidths", expansions.bandwidths);
  });
  node.optional("posterior", function.posterior, [](auto& child, auto& posterior) {
    child.array("center_weights", posterior.center_weights);
    child.array("regularization", posterior.regularization);
    child.array("noise", posterior.noise);
    child.array("scale", posterior.scale);
    child.array("unit", posterior.unit);
    child.value("fit_intercept", posterior.fit_intercept);
  });
}

void describe_additive(auto& node, auto& additive) {
  node.list("bases", additive.bases, [](auto& child, auto& basis) {
    child.value("column", basis.column);
    child.array("knots", basis.knots);
    child.value("has_missing_function", basis.has_missing_function);
    child.array("level_functions", basis.level_functions);
  });
  node.list("terms", additive.terms, [](auto& child, auto& term) {
    child.value("basis_indices", term.basis_indices);
    child.array("coefficients", term.coefficients);
  });
}

void describe_link(auto& node, auto& link) {
  node.alternative(link, kLinkTags);
  if (auto* const quantiles = std::get_if<QuantileLink>(&link)) {
    node.value("level_ranks", quantiles->level_ranks);
    node.value("median_rank", quantiles->median_rank);
  } else if (auto* const softmax = std::get_if<SoftmaxLink>(&link)) {
    node.value("class_count", softmax->class_count);
    node.array("calibration", softmax->calibration);
  }
}

void describe_model(auto& node, auto& model) {
  node.value("has_names", model.schema.has_names);
  node.list("columns", model.schema.columns,
            [](auto& child, auto& column) { describe_column(child, column); });
  node.list("transforms", model.transforms, [](auto& item, auto& transform) {
    item.object("encoder", [&](auto& child) { describe_encoder(child, transform.encoder); });
    item.object("metric", [&](auto& child) { describe_metric(child, transform.metric); });
    item.object("shapes", [&](auto& child) { describe_additive(child, transform.shapes); });
  });
  node.list("components", model.components,
            [](auto& child, auto& component) { describe_component(child, component); });
  node.object("additive", [&](auto& child) { describe_additive(child, model.additive); });
  node.array("intercept", model.intercept);
  node.array("clip", model.clip);
  node.object("link", [&](auto& child) { describe_link(child, model.link); });
  node.value("variance_component", model.variance_component);
  node.value("output_names", model.output_names);
}

/// The array type that stores a member of that type.
template <class Array>
using StoredArray = std::conditional_t<Array::IsVectorAtCompileTime,
                                       Eigen::VectorX<typename Array::Scalar>, Matrix>;

template <class Value>
constexpr bool kIsOptional = requires(Value value) { value.has_value(); };
template <class Value>
constexpr bool kIsList = requires(Value value) { value.emplace_back(); };

/// A JSON object, and the path of its arrays.
class Writer {
 public:
  Writer(Json& json, std::string path, Document& document)
      : json_(json = Json::object()), path_(std::move(path)), document_(document) {}

  void value(const char* key, const auto& member) { json_[key] = to_json(member); }
  void tag(const char* key, auto index, const auto& tags) {
    json_[key] = tags[static_cast<std::size_t>(index)];
  }
  void alternative(const auto& variant, const auto& tags) { tag("type", variant.index(), tags); }
  template <class Array>
  void array(const char* key, const Shared<Array>& member) {
    document_.arrays.emplace(path_ + key, member);
  }
  template <class Array>
  void array(const char* key, const Array& member) {
    array(key, Shared(StoredArray<Array>(member)));
  }
  void object(const char* key, auto describe) {
    Writer child(json_[key], path_ + key + "/", document_);
    describe(child);
  }
  void optional(const char* key, const auto& member, auto describe) {
    json_[key] = nullptr;
    if (member) object(key, [&](Writer& child) { describe(child, *member); });
  }
  void list(const char* key, const auto& members, auto describe) {
    Json& items = json_[key] = Json::array();
    for (std::size_t i = 0; i < members.size(); ++i) {
      Writer child(items.emplace_back(), path_ + key + "/" + std::to_string(i) + "/", document_);
      describe(child, members[i]);
    }
  }

 private:
  template <class Value>
  static Json to_json(const Value& member) {
    if constexpr (kIsOptional<Value>) {
      return member ? to_json(*member) : Json();
    } else if constexpr (kIsList<Value>) {
      Json items = Json::array();
      for (const auto& item : member) items.push_back(to_json(item));
      return items;
    } else {
      return member;
    }
  }

  Json& json_;
  const std::string path_;
  Document& document_;
};

class Reader {
 public:
  Reader(const Json& json, std::string path, const Document& document)
      : json_(json), path_(std::move(path)), document_(document) {}

  void value(const char* key, auto& member) { from_json(find(key), key, member); }
  template <class Value>
  void tag(const char* key, Value& index, const auto& tags) {
    std::string text;
    value(key, text);
    const auto found = std::ranges::find(tags, text);
    if (found == tags.end())
      throw_invalid(path_, key, " is '", text,
                    "', which this localsvm does not know. Upgrade localsvm.");
    index = static_cast<Value>(found - tags.begin());
  }
  template <class... Types>
  void alternative(std::variant<Types...>& variant, const auto& tags) {
    std::size_t index = 0;
    tag("type", index, tags);
    variant = std::array{std::variant<Types...>(Types{})...}[index];
  }
  template <class Array>
  void array(const char* key, Shared<Array>& member) {
    member = document_.get_array<Array>(path_ + key);
  }
  template <class Array>
  void array(const char* key, Array& member) {
    Shared<StoredArray<Array>> stored;
    array(key, stored);
    if (Array::SizeAtCompileTime != Eigen::Dynamic && stored.size() != Array::SizeAtCompileTime)
      throw_invalid("The array ", path_, key, " has the wrong length.");
    member = stored;
  }
  void object(const char* key, auto describe) {
    Reader child(find(key), path_ + key + "/", document_);
    describe(child);
  }
  template <class Value>
  void optional(const char* key, std::optional<Value>& member, auto describe) {
    if (!find(key).is_null())
      object(key, [&](Reader& child) { describe(child, member.emplace()); });
  }
  void list(const char* key, auto& members, auto describe) {
    const Json& items = find(key);
    require_type(items.is_array(), key);
    for (const Json& item : items) {
      Reader child(item, path_ + key + "/" + std::to_string(members.size()) + "/", document_);
      describe(child, members.emplace_back());
    }
  }

 private:
  const Json& find(const char* key) const {
    const auto found = json_.find(key);
    if (found == json_.end()) throw_invalid("The key ", path_, key, " is missing.");
    return *found;
  }
  void require_type(bool condition, const char* key) const {
    if (!condition) throw_invalid("The value of ", path_, key, " has the wrong type or range.");
  }
  template <class Value>
  void from_json(const Json& json, const char* key, Value& member) const {
    if constexpr (kIsOptional<Value>) {
      if (!json.is_null()) from_json(json, key, member.emplace());
    } else if constexpr (kIsList<Value>) {
      require_type(json.is_array(), key);
      for (const Json& item : json) from_json(item, key, member.emplace_back());
    } else {
      if constexpr (std::is_integral_v<Value> && !std::is_same_v<Value, bool>)
        require_type(json.is_number_unsigned() && std::in_range<Value>(json.get<std::uint64_t>()),
                     key);
      json.get_to(member);
    }
  }

  const Json& json_;
  const std::string path_;
  const Document& document_;
};

}  // namespace

Document serialize_model(const Model& model) {
  Document document;
  Json header{{"format", kFormatVersion}};
  Writer writer(header["model"], "", document);
  describe_model(writer, model);
  document.header = header.dump();
  return document;
}

Model deserialize_model(const Document& document) {
  Model model;
  try {
    const Json header = Json::parse(document.header);
    Reader root(header, "", document);
    int format = 0;
    root.value("format", format);
    if (format > kFormatVersion)
      throw_invalid("It has the newer format ", format, ". Upgrade localsvm.");
    if (format < kFormatVersion)
      throw_invalid("It has format ", format,
                    ". Convert it in Python: localsvm.load(path).save(path).");
    Reader reader(header.at("model"), "", document);
    describe_model(reader, model);
  } catch (const Json::exception& error) {
    throw_invalid("The header is invalid: ", error.what());
  }
  for (FeatureTransform& transform : model.transforms)
    transform.encoder.imputer.precision = invert_covariance(transform.encoder.imputer.covariance);
  validate_model(model);
  return model;
}

}  // namespace localsvm
