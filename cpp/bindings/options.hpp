// Reads the Python layer's descriptions of a fit, field by field and by name.
#pragma once

#include <pybind11/stl.h>

#include "bindings/arrays.hpp"
#include "localsvm/objectives/objective.hpp"
#include "localsvm/training/dataset.hpp"

namespace localsvm::bindings {

template <class Value>
void read_field(py::handle owner, const char* name, Value& value) {
  value = owner.attr(name).cast<Value>();
}

/// The enumerator at the index of `name` in `names`.
template <class Enum, class Names = std::initializer_list<const char*>>
Enum parse_name(std::string_view name, const Names& names) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end())
    throw py::value_error("The core has no option named " + std::string(name));
  return static_cast<Enum>(found - names.begin());
}

template <class Enum, class Names = std::initializer_list<const char*>>
Enum read_name(py::handle owner, const char* field, const Names& names) {
  return parse_name<Enum>(owner.attr(field).cast<std::string>(), names);
}

/// Calls `visit(name, member)` for the fields of `localsvm._inputs.columns.Column` but its type.
void visit_column_fields(auto& column, auto visit) {
  visit("name", column.name);
  visit("levels", column.levels);
  visit("has_text_levels", column.has_text_levels);
  visit("new_level_rate", column.new_level_rate);
  visit("time_zone", column.time_zone);
  visit("transitions", column.transitions);
  visit("utc_offsets", column.utc_offsets);
  visit("is_lenient", column.is_lenient);
}

inline Column read_column(py::handle source) {
  Column column;
  column.type = read_name<ColumnType>(source, "type", kColumnTypeNames);
  visit_column_fields(column,
                      [&](const char* name, auto& member) { read_field(source, name, member); });
  return column;
}

inline Schema read_schema(py::handle source) {
  Schema schema;
  read_field(source, "has_names", schema.has_names);
  for (const py::handle column : source.attr("columns"))
    schema.columns.push_back(read_column(column));
  return schema;
}

inline SearchSpace read_search_space(py::handle source) {
  SearchSpace space;
  for (const py::handle name : source.attr("kernels"))
    space.kernels.push_back(parse_name<Kernel>(name.cast<std::string>(), kKernelNames));
  read_field(source, "bandwidths", space.bandwidths);
  read_field(source, "regularizations", space.regularizations);
  return space;
}

inline PartitionOptions read_partition(py::handle source) {
  PartitionOptions options;
  options.type =
      read_name<PartitionType>(source, "type", {"global", "kd", "voronoi", "response", "fixed"});
  read_field(source, "holdout", options.holdout);
  if (const py::object corners = source.attr("corners"); !corners.is_none()) {
    options.partition = BoxPartition{share_array<Matrix>(corners[py::int_(0)]),
                                     share_array<Matrix>(corners[py::int_(1)])};
  } else if (options.type == PartitionType::kFixed) {
    options.partition = ExternalPartition{source.attr("region_count").cast<Index>()};
  }
  return options;
}

inline FitOptions read_fit_options(py::handle source) {
  FitOptions options;
  options.search_space = read_search_space(source.attr("search_space"));
  for (const py::handle space : source.attr("region_search_spaces"))
    options.region_search_spaces.push_back(read_search_space(space));
  if (const py::object point = source.attr("fixed_search_point"); !point.is_none()) {
    options.fixed_search_point = {
        parse_name<Kernel>(point["kernel"].cast<std::string>(), kKernelNames),
        point["bandwidth"].cast<double>(), point["regularization"].cast<double>()};
  }
  if (py::isinstance<py::str>(source.attr("metric"))) {
    options.metric_type = read_name<MetricType>(
        source, "metric", {"auto", "diagonal", "full", "euclidean", "standardized"});
  } else {
    options.metric_type = MetricType::kMatrix;
    options.metric_map.matrix = share_array<Matrix>(source.attr("metric"));
  }
  options.partition = read_partition(source.attr("partition"));
  options.effort = std::array{
      kFastEffort, kBalancedEffort,
      kBestEffort}[read_name<std::size_t>(source, "effort", {"fast", "balanced", "best"})];
  std::tie(options.clip[0], options.clip[1]) =
      source.attr("clip").cast<std::pair<double, double>>();
  read_field(source, "lonlat", options.lonlat);
  read_field(source, "fit_intercept", options.fit_intercept);
  read_field(source, "may_stack", options.may_stack);
  read_field(source, "region_size", options.region_size);
  read_field(source, "max_overlap", options.max_overlap);
  read_field(source, "tol", options.tolerance);
  read_field(source, "max_iter", options.max_iterations);
  read_field(source, "seed", options.seed);
  read_field(source, "available_bytes", options.available_bytes);
  return options;
}

inline Objective read_objective(py::handle options) {
  const py::object source = options.attr("objective");
  DistanceLoss loss{read_name<DistanceLoss::Type>(
      source, "loss",
      {"Squared", "Absolute", "Pinball", "Expectile", "EpsilonInsensitive",
       "SquaredEpsilonInsensitive", "Huber", "LogCosh", "Power", "Hinge"})};
  read_field(source, "loss_parameter", loss.parameter);
  const LqRegression penalty{source.attr("q").cast<double>(),
                             source.attr("max_centers").cast<std::optional<Index>>()};
  const auto levels = source.attr("levels").cast<std::vector<double>>();
  const Objective objectives[] = {
      Regression{loss},
      Classification{loss, source.attr("class_names").cast<std::vector<std::string>>()},
      QuantileRegression{levels}, penalty, LqPathRegression{penalty, levels}};
  return objectives[read_name<std::size_t>(
      source, "type", {"regression", "classification", "quantiles", "lq", "lq_path"})];
}

}  // namespace localsvm::bindings
