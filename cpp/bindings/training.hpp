// The bindings of the stage functions.
#pragma once

#include "bindings/model.hpp"
#include "localsvm/training/memory.hpp"
#include "localsvm/training/sharding.hpp"

namespace localsvm::bindings {

/// The report as the dictionaries "regions", and "global" and "calibration" if it has those.
inline std::pair<Model, py::dict> convert_result(FitResult result) {
  const FitReport& report = result.report;
  const RegionReport& regions = report.regions;
  py::dict tables(
      "feature_importances"_a = to_numpy(report.feature_importances),
      "stacked_weights"_a = report.stacked_weights,
      "regions"_a = py::dict(
          "size"_a = to_numpy(regions.size), "n_support"_a = to_numpy(regions.support_count),
          "kernel"_a = to_numpy(regions.kernel), "bandwidth"_a = to_numpy(regions.bandwidth),
          "regularization"_a = to_numpy(regions.regularization),
          "validation_loss"_a = to_numpy(regions.validation_loss),
          "raised_regularization"_a = to_numpy(regions.raised_regularization),
          "iterations"_a = to_numpy(regions.iterations),
          "relative_gap"_a = to_numpy(regions.relative_gap)));
  if (const auto& global = report.global) {
    tables["global"] = py::dict("support"_a = to_numpy(global->support),
                                "coefficients"_a = to_numpy(global->coefficients),
                                "intercept"_a = to_numpy(global->intercept),
                                "regularization"_a = to_numpy(global->regularization),
                                "path_gaps"_a = to_numpy(global->path_gaps));
  }
  if (const auto& sample = report.calibration_sample)
    tables["calibration"] =
        py::dict("scores"_a = to_numpy(sample->scores), "labels"_a = to_numpy(sample->labels),
                 "weights"_a = to_numpy(sample->weights));
  return {std::move(result.model), tables};
}

/// From a dictionary of the arrays "values", "targets", "weights" and "groups".
inline TrainingInput read_training_input(const py::dict& arrays) {
  return {share_array<Matrix>(arrays["values"]), share_array<Matrix>(arrays["targets"]),
          share_array<Vector>(arrays["weights"]), share_array<Ids>(arrays["groups"])};
}

/// Runs `stage(objective, fit_options)` on the threads of the Python FitOptions `options`.
template <class Stage>
auto run_stage(py::handle options, Stage stage, py::handle progress = Py_None) {
  return run_without_gil(options.attr("thread_count").cast<int>(),
                         std::bind_front(stage, read_objective(options), read_fit_options(options)),
                         progress);
}

/// The router, and the rest of the plan with the structure as fields of the Python FitOptions.
inline std::pair<Model, py::dict> convert_plan(const ShardingPlan& plan, const Dataset& sample) {
  const auto get_name = [](Kernel kernel) { return kKernelNames[static_cast<int>(kernel)]; };
  py::list kernels;
  for (const Kernel kernel : plan.options.search_space.kernels) kernels.append(get_name(kernel));
  py::object fixed_point = py::none();
  if (const auto& point = plan.options.fixed_search_point)
    fixed_point = py::dict("kernel"_a = get_name(point->kernel), "bandwidth"_a = point->bandwidth,
                           "regularization"_a = point->regularization);
  return {plan.router, py::dict("kernels"_a = kernels,
                                "structure"_a = py::dict("region_size"_a = plan.options.region_size,
                                                         "fixed_search_point"_a = fixed_point),
                                "importances"_a = to_numpy(plan.feature_importances),
                                "folds"_a = to_numpy(to_array(sample.folds)))};
}

inline void bind_training(py::module_& module) {
  py::class_<Dataset>(module, "Dataset", py::module_local())
      .def(py::init([](py::handle schema, const py::dict& arrays, py::handle options,
                       py::handle external_weights) {
             TrainingInput input = read_training_input(arrays);
             input.external_weights = read_region_weights(external_weights);
             return run_stage(options, [&, columns = read_schema(schema)](
                                           const Objective&, const FitOptions& parsed) {
               return make_dataset(columns, input, parsed);
             });
           }),
           "schema"_a, "arrays"_a, "options"_a, py::kw_only(), "external_weights"_a);
  module.def(
      "check_memory",
      [](Index row_count, Index column_count, Index output_count, double available_bytes) {
        compute_thread_limit({row_count, column_count, output_count}, available_bytes);
      },
      "row_count"_a, "column_count"_a, "output_count"_a, "available_bytes"_a);
  module.def(
      "fit_model",
      [](const Dataset& dataset, py::handle options, py::handle progress) {
        return convert_result(
            run_stage(options, std::bind_front(fit_model, std::cref(dataset)), progress));
      },
      "dataset"_a, "options"_a, py::kw_only(), "progress"_a);
  module.def(
      "plan_shards",
      [](const Dataset& sample, py::handle options, Index row_count, bool is_complete,
         std::optional<Index> size) {
        const auto stage = [&](const Objective& objective, const FitOptions& parsed) {
          return plan_shards(sample, objective, parsed, {row_count, is_complete, size});
        };
        return convert_plan(run_stage(options, stage), sample);
      },
      "sample"_a, "options"_a, py::kw_only(), "row_count"_a, "is_complete"_a, "size"_a);
  module.def(
      "fit_shard",
      [](const Model& router, const py::dict& arrays, py::handle options, Index shard_index) {
        return convert_result(
            run_stage(options, std::bind_front(fit_shard, std::cref(router), shard_index,
                                               read_training_input(arrays))));
      },
      "router"_a, "arrays"_a, "options"_a, py::kw_only(), "shard_index"_a);
  module.def("extract_router", &extract_router, "model"_a);
  module.def(
      "merge_routers",
      [](const Model& router, const std::vector<Model>& shard_routers,
         const std::optional<py::dict>& calibration) {
        std::optional<CalibrationSample> sample;
        if (calibration)
          sample = {share_array<Matrix>((*calibration)["scores"]),
                    share_array<Ids>((*calibration)["labels"]),
                    share_array<Vector>((*calibration)["weights"])};
        return run_without_gil(1, [&] { return merge_routers(router, shard_routers, sample); });
      },
      "router"_a, "shard_routers"_a, py::kw_only(), "calibration"_a);
  module.def("validate_shard", &validate_shard, "router"_a, py::kw_only(), "shard"_a,
             "region_count"_a);
  module.def("merge_shards", &merge_shards, "router"_a, py::kw_only(), "shards"_a);
}

}  // namespace localsvm::bindings
