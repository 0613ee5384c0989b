// Converts text to the values of a column.
#pragma once

#include <unordered_map>

#include "localsvm/data/schema.hpp"

namespace localsvm {

/// The texts, in lower case, that CSV readers take for a missing value.
inline constexpr std::array<const char*, 9> kMissingMarkers{"",    "na",  "n/a",  "#n/a", "<na>",
                                                            "nan", "nat", "null", "none"};

/// Finds the code of a level: by exact spelling, then by spacing and case, or by value.
class LevelIndex {
 public:
  /// Maps text that is not ASCII to one case and one Unicode normal form.
  using FoldCase = std::function<std::string(std::string_view)>;

  /// Without `fold_unicode`, only ASCII letters match in another case.
  explicit LevelIndex(const Column& column, FoldCase fold_unicode = {});

  /// `text` spells a string if `is_text`, and else a number, a boolean or a time. Throws
  /// std::invalid_argument, naming the column, if it cannot be matched safely.
  Id find_code(std::string_view text, bool is_text) const;

 private:
  using Codes = std::unordered_map<std::string, Id>;  // -1 for a key of several levels.

  std::string make_text_key(std::string_view text) const;

  const Column column_;
  const FoldCase fold_unicode_;
  Id missing_code_;
  Codes by_spelling_, by_text_, by_value_;
};

/// For a column that is no category: a decimal number, "true", "false", or an ISO 8601 time. Blank
/// text is NaN. Throws std::invalid_argument, naming the column, if `text` does not suit its type.
double parse_value(const Column& column, std::string_view text);

}  // namespace localsvm
