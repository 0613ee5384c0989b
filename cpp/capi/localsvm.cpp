#include "capi/localsvm.h"

#include <filesystem>
#include <fstream>

#include "localsvm/data/errors.hpp"
#include "localsvm/data/text.hpp"
#include "localsvm/inference/predict.hpp"
#include "localsvm/io/archive.hpp"

using namespace localsvm;

struct localsvm_model {
  const Model model;
  std::vector<LevelIndex> level_indices;  // For each column.
};

namespace {

thread_local char last_error[1024];

struct InvalidModel : std::runtime_error {
  using runtime_error::runtime_error;
};

localsvm_status record_error(localsvm_status status, const std::exception& error) {
  std::snprintf(last_error, sizeof last_error, "%s", error.what());
  return status;
}

/// Runs `body` if no pointer is null, and converts its exception to a status.
template <class Body>
localsvm_status call_guarded(std::initializer_list<const void*> pointers, Body body) noexcept {
  try {
    if (std::ranges::count(pointers, nullptr) > 0) throw_invalid("A pointer argument is NULL.");
    body();
    return LOCALSVM_OK;
  } catch (const InvalidModel& error) {
    return record_error(LOCALSVM_INVALID_MODEL, error);
  } catch (const std::invalid_argument& error) {
    return record_error(LOCALSVM_INVALID_ARGUMENT, error);
  } catch (const std::filesystem::filesystem_error& error) {
    return record_error(LOCALSVM_IO_ERROR, error);
  } catch (const std::bad_alloc& error) {
    return record_error(LOCALSVM_OUT_OF_MEMORY, error);
  } catch (const std::exception& error) {
    return record_error(LOCALSVM_INTERNAL_ERROR, error);
  }
}

const auto& get_element(const auto& elements, size_t index, const char* parameter) {
  if (index >= elements.size())
    throw_invalid(parameter, " is ", index, "; expected less than ", elements.size(), ".");
  return elements[index];
}

localsvm_model* open_model(std::string_view bytes) try {
  std::unique_ptr<localsvm_model> handle(
      new localsvm_model{deserialize_model(read_archive(bytes)), {}});
  if (handle->model.is_router() ||
      std::holds_alternative<ExternalPartition>(handle->model.get_primary().partition))
    throw_invalid("It is part of a sharded model. Save the result of to_local() in Python.");
  for (const Column& column : handle->model.schema.columns)
    handle->level_indices.emplace_back(column);
  return handle.release();
} catch (const std::invalid_argument& error) {
  throw InvalidModel(concatenate("The file cannot be opened as a localsvm model. ", error.what()));
}

std::string read_file(const std::filesystem::path& path) {
  std::string bytes(std::filesystem::file_size(path), '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
    throw std::filesystem::filesystem_error("cannot read", path, {errno, std::generic_category()});
  return bytes;
}

}  // namespace

const char* localsvm_get_last_error(void) { return last_error; }

localsvm_status localsvm_load(const char* path, localsvm_model** model) {
  if (model != nullptr) *model = nullptr;
  return call_guarded({path, model}, [&] { *model = open_model(read_file(path)); });
}

localsvm_status localsvm_load_buffer(const void* bytes, size_t size, localsvm_model** model) {
  if (model != nullptr) *model = nullptr;
  return call_guarded({bytes, model},
                      [&] { *model = open_model({static_cast<const char*>(bytes), size}); });
}

void localsvm_free(localsvm_model* model) { delete model; }

localsvm_status localsvm_get_column_count(const localsvm_model* model, size_t* count) {
  return call_guarded({model, count}, [&] { *count = model->model.schema.columns.size(); });
}

localsvm_status localsvm_get_column(const localsvm_model* model, size_t column_index,
                                    localsvm_column* column) {
  return call_guarded({model, column}, [&] {
    const Column& source = get_element(model->model.schema.columns, column_index, "column_index");
    *column = {source.name.c_str(), static_cast<localsvm_column_type>(source.type),
               source.levels.size(), source.time_zone.c_str()};
  });
}

localsvm_status localsvm_get_level(const localsvm_model* model, size_t column_index,
                                   size_t level_index, const char** text) {
  return call_guarded({model, text}, [&] {
    const Column& column = get_element(model->model.schema.columns, column_index, "column_index");
    const auto& level = get_element(column.levels, level_index, "level_index");
    *text = level ? level->c_str() : nullptr;
  });
}

localsvm_status localsvm_parse_value(const localsvm_model* model, size_t column_index,
                                     const char* text, double* value) {
  return call_guarded({model, value}, [&] {
    const Column& column = get_element(model->model.schema.columns, column_index, "column_index");
    const std::string_view given = text != nullptr ? text : "";
    *value = column.type == ColumnType::kCategory
                 ? model->level_indices[column_index].find_code(given, true)
                 : parse_value(column, given);
  });
}

localsvm_status localsvm_get_output_count(const localsvm_model* model, int output, size_t* count) {
  return call_guarded({model, count}, [&] {
    *count = count_output_columns(model->model, static_cast<Output>(output));
  });
}

localsvm_status localsvm_get_output_name(const localsvm_model* model, size_t index,
                                         const char** name) {
  return call_guarded({model, name}, [&] {
    *name = get_element(model->model.output_names, index, "index").c_str();
  });
}

localsvm_status localsvm_predict(const localsvm_model* model, int output, const double* values,
                                 size_t row_count, int thread_count, double* results) {
  return call_guarded({model, values, results}, [&] {
    if (thread_count < 1) throw_invalid("thread_count is ", thread_count, "; expected at least 1.");
    if (row_count > std::numeric_limits<Id>::max())
      throw_invalid("row_count is ", row_count, "; expected less than 2^31.");
    const auto rows = static_cast<Index>(row_count);
    const auto kind = static_cast<Output>(output);
    const ThreadPool pool(thread_count);
    predict_batch(model->model, {{values, rows, model->model.schema.column_count()}}, kind,
                  Eigen::Map<Matrix>(results, rows, count_output_columns(model->model, kind)));
  });
}
