#include "localsvm/data/schema.hpp"

#include "localsvm/data/errors.hpp"

namespace localsvm {

std::string Column::get_label() const {
  return name.find_first_not_of("0123456789") == std::string::npos ? name
                                                                   : concatenate("'", name, "'");
}

double Column::to_local_time(double seconds) const {
  if (utc_offsets.empty()) return seconds;
  return seconds +
         utc_offsets[std::ranges::upper_bound(transitions, seconds) - transitions.begin()];
}

Schema make_numeric_schema(Index column_count) {
  Schema schema;
  for (Index j = 0; j < column_count; ++j) schema.columns.push_back({std::to_string(j)});
  return schema;
}

bool validate_values(const Schema& schema, View<Matrix> values) {
  if (values.cols() != schema.column_count())
    throw_invalid("X has ", values.cols(), " columns; expected ", schema.column_count(), ".");
  // Zero times a value is NaN unless the value is finite.
  if ((0 * View<Vector>(values.data(), values.size())).sum() == 0) return false;
  for (Index i = 0; i < values.size(); ++i) {
    if (!std::isinf(values.data()[i])) continue;
    throw_invalid("X contains infinity in column ", schema.columns[i % values.cols()].get_label(),
                  "; use NaN for a missing value.");
  }
  return true;
}

}  // namespace localsvm
