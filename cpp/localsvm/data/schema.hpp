// The columns of X. The core takes a table as a float64 matrix, with NaN for a missing value.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "localsvm/linalg/arrays.hpp"

namespace localsvm {

enum class ColumnType {
  kNumber,
  kDuration,  ///< In seconds.
  kDate,      ///< In seconds since 1970: UTC if the column has a time zone, else local time.
  kCategory,  ///< An index into the levels. The index after the last is an unseen level.
  kEmpty,     ///< It had no value in training, and is ignored.
};
inline constexpr std::array<const char*, 5> kColumnTypeNames{"number", "duration", "date",
                                                             "category", "empty"};

struct Column {
  std::string name;
  ColumnType type = ColumnType::kNumber;
  /// The text of each level, in UTF-8. The missing value is a level if training had it, and is
  /// last.
  std::vector<std::optional<std::string>> levels = {};
  bool has_text_levels = false;  ///< If not, "1.0" names the level "1".
  double new_level_rate = 1;     ///< The estimated probability that a new row's level is unseen.
  std::string time_zone = {};    ///< Empty for naive times.
  /// From `transitions[i - 1]` to `transitions[i]`, local time is UTC plus `utc_offsets[i]`.
  std::vector<double> transitions = {}, utc_offsets = {};
  /// Format 1 recorded no time zones or durations, so its columns take both naive and zone-aware
  /// times, and its number columns take durations and dates.
  bool is_lenient = false;

  Id get_unseen_code() const { return static_cast<Id>(levels.size()); }
  Id get_missing_code() const { return get_unseen_code() - (!levels.empty() && !levels.back()); }
  /// The name as messages show it: quoted, unless it is an index.
  std::string get_label() const;
  double to_local_time(double seconds) const;
};

struct Schema {
  std::vector<Column> columns;
  bool has_names = false;  ///< False after a fit on an array, where a name is the column's index.

  Index column_count() const { return std::ssize(columns); }
};

/// The schema of an array of numbers.
Schema make_numeric_schema(Index column_count);

/// Throws if `values` has the wrong width or an infinite entry. Returns whether it has a NaN.
bool validate_values(const Schema& schema, View<Matrix> values);

}  // namespace localsvm
