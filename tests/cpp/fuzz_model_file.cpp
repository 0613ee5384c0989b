// A libFuzzer target for the C API, which `.ci/fuzz` builds. Any input may only fail with a status.
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "capi/localsvm.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  localsvm_model* model = nullptr;
  if (const auto status = localsvm_load_buffer(bytes, size, &model); status != LOCALSVM_OK) {
    if (status != LOCALSVM_INVALID_MODEL && size > 0) std::abort();
    return 0;
  }
  std::size_t column_count = 0, result_count = 0;
  localsvm_get_column_count(model, &column_count);
  const std::vector<const char*> texts{"1", "0.5", nullptr, "red", "2021-01-09T10:30Z", "-1e300"};
  std::vector<double> values(texts.size() * column_count);
  for (std::size_t i = 0; i < values.size(); ++i)
    localsvm_parse_value(model, i % column_count, texts[i / column_count], &values[i]);
  for (int output = LOCALSVM_PREDICTION; output <= LOCALSVM_DEVIATION; ++output) {
    if (localsvm_get_output_count(model, output, &result_count) != LOCALSVM_OK) continue;
    std::vector<double> results(texts.size() * result_count);
    for (const std::size_t row_count : {std::size_t{1}, texts.size()})
      localsvm_predict(model, output, values.data(), row_count, 1, results.data());
  }
  localsvm_free(model);
  return 0;
}
