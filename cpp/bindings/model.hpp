// The binding of a fitted model.
#pragma once

#include "bindings/options.hpp"
#include "bindings/run.hpp"
#include "localsvm/data/text.hpp"
#include "localsvm/inference/predict.hpp"
#include "localsvm/inference/region_queries.hpp"
#include "localsvm/io/format_1.hpp"

namespace localsvm::bindings {

using namespace pybind11::literals;

inline Output parse_output(std::string_view name) {
  return parse_name<Output>(name,
                            {"prediction", "scores", "probabilities", "quantiles", "deviation"});
}

inline Document read_document(std::string header, const py::dict& arrays) {
  Document document{std::move(header), {}};
  for (const auto [key, value] : arrays) {
    const auto add_if_stored_as = [&, &key = key, &value = value]<class Array>(Array) {
      if (py::isinstance<py::array_t<typename Array::Scalar>>(value) &&
          py::cast<py::array>(value).ndim() == (Array::IsVectorAtCompileTime ? 1 : 2))
        document.arrays.emplace(py::cast<std::string>(key), share_array<Array>(value));
    };
    add_if_stored_as(Matrix()), add_if_stored_as(Vector()), add_if_stored_as(Ids()),
        add_if_stored_as(Offsets());
  }
  return document;
}

/// `attributes` has the fields of Format1Attributes.
inline Model read_format_1(std::string record, const py::dict& arrays, const py::dict& attributes,
                           bool is_shard) {
  Format1Attributes parsed{};
  const auto read = [&]<class Value>(const char* name, Value& member) {
    member = attributes[name].cast<Value>();
  };
  read("column_names", parsed.column_names);
  read("output_names", parsed.output_names);
  read("rises", parsed.rises);
  read("level_columns", parsed.level_columns);
  read("median_column", parsed.median_column);
  read("has_squared_loss", parsed.has_squared_loss);
  return migrate_format_1(read_document(std::move(record), arrays), parsed, is_shard);
}

inline std::pair<py::bytes, py::dict> write_document(const Model& model) {
  const Document document = serialize_model(model);
  py::dict arrays;
  for (const auto& [name, array] : document.arrays)
    arrays[py::str(name)] =
        std::visit([](const auto& each) -> py::object { return to_numpy(each); }, array);
  return {document.header, arrays};
}

inline py::list describe_columns(const Model& model) {
  py::list columns;
  for (const Column& column : model.schema.columns) {
    py::dict fields("type"_a = kColumnTypeNames[static_cast<int>(column.type)]);
    visit_column_fields(column,
                        [&](const char* name, const auto& member) { fields[name] = member; });
    columns.append(fields);
  }
  return columns;
}

/// A function of (row, is_encoded) that starts no threads. It returns None unless the row is a
/// contiguous float64 vector of the right length, and either encoded or allowed by
/// `accepts_arrays`.
inline py::cpp_function make_row_predictor(const std::shared_ptr<Model>& model, bool is_scalar,
                                           bool accepts_arrays) {
  const Index width = count_output_columns(*model, Output::kPrediction);
  return py::cpp_function([=](py::handle row, bool is_encoded) -> py::object {
    using Row = py::array_t<double, py::array::c_style>;
    // A subclass, such as a masked array, may give its elements another meaning.
    const bool is_plain = Py_TYPE(row.ptr()) == py::detail::npy_api::get().PyArray_Type_;
    if (!(is_encoded || accepts_arrays) || !is_plain || !Row::check_(row)) return py::none();
    const auto array = py::reinterpret_borrow<Row>(row);
    if (array.ndim() != 1 || array.size() != model->schema.column_count()) return py::none();
    Vector buffer(width + array.size());  // The result, and then an aligned copy of the row.
    std::memcpy(buffer.data() + width, array.data(), sizeof(double) * array.size());
    const Queries queries{{buffer.data() + width, 1, array.size()}};
    {
      const py::gil_scoped_release release;
      const ThreadPool pool(1);
      predict_batch(*model, queries, Output::kPrediction,
                    Eigen::Map<Matrix>(buffer.data(), 1, width));
    }
    if (is_scalar) return py::float_(buffer[0]);
    return Floats(width, buffer.data());
  });
}

inline void bind_model(py::module_& module) {
  py::class_<LevelIndex>(module, "LevelIndex", py::module_local())
      .def(py::init([](py::handle column, const py::function& fold_unicode) {
             return LevelIndex(read_column(column), [=](std::string_view text) {
               return fold_unicode(text).cast<std::string>();
             });
           }),
           "column"_a, "fold_unicode"_a)
      .def("find_code", &LevelIndex::find_code, "text"_a, "is_text"_a);
  py::class_<Model, std::shared_ptr<Model>>(module, "Model", py::module_local())
      .def(py::init([](std::string header, const py::dict& arrays) {
             return run_without_gil(
                 1, std::bind_front(deserialize_model, read_document(std::move(header), arrays)));
           }),
           "header"_a, "arrays"_a)
      .def("to_document", &write_document)
      .def("describe_columns", &describe_columns)
      .def_property_readonly("has_names", [](const Model& model) { return model.schema.has_names; })
      .def_property_readonly(
          "has_deviation", [](const Model& model) { return model.variance_component.has_value(); })
      .def_property_readonly(
          "has_external_regions",
          [](const Model& model) {
            return std::holds_alternative<ExternalPartition>(model.get_primary().partition);
          })
      .def_property_readonly("is_router", &Model::is_router)
      .def_property_readonly(
          "region_count",
          [](const Model& model) { return count_regions(model.get_primary().partition); })
      .def_property_readonly("dimension_count",
                             [](const Model& model) { return model.get_primary().centers.cols(); })
      .def(
          "count_output_columns",
          [](const Model& model, std::string_view output) {
            return count_output_columns(model, parse_output(output));
          },
          "output"_a)
      .def("compute_metric_matrix",
           [](const Model& model) {
             return to_numpy(compute_metric_matrix(model.get_primary_transform().metric));
           })
      .def("find_warped_features",
           [](const Model& model) {
             return find_nonzeros(model.get_primary_transform().metric.asinh_weight);
           })
      .def("make_row_predictor", &make_row_predictor, "is_scalar"_a, "accepts_arrays"_a)
      .def(
          "complete_values",
          [](const Model& model, const Floats& values) {
            validate_values(model.schema, view_array<Matrix>(values));
            return to_numpy(complete_values(model.schema, model.get_primary_transform().encoder,
                                            view_array<Matrix>(values)));
          },
          "values"_a)
      .def(
          "predict",
          [](const Model& model, const Floats& values, std::string_view output, int thread_count,
             py::handle external_weights, Index first_row_number) {
            const Queries queries{view_array<Matrix>(values), read_region_weights(external_weights),
                                  first_row_number};
            const Output kind = parse_output(output);
            Floats results({queries.values.rows(), count_output_columns(model, kind)});
            const Eigen::Map<Matrix> target(results.mutable_data(), results.shape(0),
                                            results.shape(1));
            run_without_gil(thread_count, [&] {
              predict_batch(model, queries, kind, Eigen::Map<Matrix>(target));
            });
            return results;
          },
          "values"_a, py::kw_only(), "output"_a, "thread_count"_a = 1, "weights"_a = py::none(),
          "first_row_number"_a = 0)
      .def(
          "predict_gradients",
          [](const Model& model, const Floats& values, int thread_count,
             py::handle external_weights, Index first_row_number) {
            const Queries queries{view_array<Matrix>(values), read_region_weights(external_weights),
                                  first_row_number};
            return to_numpy(
                run_without_gil(thread_count, [&] { return predict_gradients(model, queries); }));
          },
          "values"_a, py::kw_only(), "thread_count"_a = 1, "weights"_a = py::none(),
          "first_row_number"_a = 0)
      .def(
          "route_rows",
          [](const Model& model, const Floats& values, int thread_count,
             py::handle external_weights, Index first_row_number,
             const std::optional<NumpyArray<Id>>& folds) {
            const Queries queries{view_array<Matrix>(values), read_region_weights(external_weights),
                                  first_row_number};
            const std::span<const Id> fold_span =
                folds ? to_span(view_array<Ids>(*folds)) : std::span<const Id>();
            const auto [points, weights] = run_without_gil(thread_count, [&] {
              return route_rows(model, model.get_primary(), queries, fold_span);
            });
            return py::dict(
                "points"_a = to_numpy(points, true), "start"_a = to_numpy(weights.start),
                "region"_a = to_numpy(weights.region), "weight"_a = to_numpy(weights.weight));
          },
          "values"_a, py::kw_only(), "thread_count"_a = 1, "weights"_a = py::none(),
          "first_row_number"_a = 0, "folds"_a = py::none())
      .def(
          "evaluate_regions",
          [](const Model& model, const py::dict& queries, std::string_view output) {
            const Shared<Ids> region_ids = share_array<Ids>(queries["shard_region"]);
            const RoutedRows rows{
                share_array<Matrix>(queries["points"]),
                {Offsets(to_array(make_index_range(region_ids.size() + 1)).cast<Offset>()),
                 region_ids, share_array<Vector>(queries["weight"])}};
            return to_numpy(run_without_gil(1, [&] {
              return evaluate_component(model.components[0], rows, parse_output(output));
            }));
          },
          "queries"_a, py::kw_only(), "output"_a, "One share for each point, in its one region.")
      .def(
          "combine_scores",
          [](const Model& model, const Floats& shares, py::handle start, std::string_view output) {
            const RegionWeights ranges{
                share_array<Offsets>(start), {}, Vector(Vector::Ones(shares.shape(0)))};
            Matrix results(ranges.point_count(), count_output_columns(model, parse_output(output)));
            combine_scores(model, compute_weighted_sums(ranges, view_array<Matrix>(shares)),
                           parse_output(output), results);
            return to_numpy(std::move(results));
          },
          "shares"_a, py::kw_only(), "start"_a, "output"_a,
          "Row i has the shares from start[i] up to start[i + 1].");
  module.def("migrate_format_1", &read_format_1, "record"_a, "arrays"_a, "attributes"_a,
             "is_shard"_a);
}

}  // namespace localsvm::bindings
