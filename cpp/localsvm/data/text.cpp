#include "localsvm/data/text.hpp"

#include <charconv>
#include <chrono>

#include "localsvm/data/errors.hpp"

namespace localsvm {
namespace {

/// With each run of white space as one space, and none at the ends.
std::string normalize_spacing(std::string_view text) {
  std::string normalized;
  for (const char character : text) {
    if (character != ' ' && (character < '\t' || character > '\r')) {
      normalized += character;
    } else if (!normalized.empty() && normalized.back() != ' ') {
      normalized += ' ';
    }
  }
  if (normalized.ends_with(' ')) normalized.pop_back();
  return normalized;
}

std::string fold_case(std::string text) {
  for (char& character : text) {
    if (character >= 'A' && character <= 'Z') character = static_cast<char>(character - 'A' + 'a');
  }
  return text;
}

std::optional<double> parse_number(std::string_view text) {
  if (text == "true" || text == "false") return text == "true";
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(value)
                                                                  : std::nullopt;
}

struct Timestamp {
  double seconds;  ///< Since 1970.
  bool has_offset;
};

/// Parses yyyy-mm-dd[(t| )hh:mm[:ss[.f]][z|(+|-)hh:mm]].
std::optional<Timestamp> parse_timestamp(std::string_view text) {
  bool is_valid = true;
  const auto accept = [&](std::string_view characters) {
    const bool is_match = !text.empty() && characters.find(text[0]) != std::string_view::npos;
    text.remove_prefix(is_match);
    return is_match;
  };
  const auto read_field = [&](int digit_count, int limit, std::string_view separator = {}) {
    int value = 0;
    for (int k = 0; k < digit_count; ++k) {
      const int digit = text.empty() ? 0 : text[0] - '0';
      is_valid &= accept("0123456789");
      value = 10 * value + digit;
    }
    is_valid &= value <= limit && (separator.empty() || accept(separator));
    return is_valid ? value : 0;
  };
  const std::chrono::year year(read_field(4, 9999, "-"));
  const std::chrono::month month(read_field(2, 12, "-"));
  const std::chrono::year_month_day date(year, month, std::chrono::day(read_field(2, 31)));
  if (!date.ok()) return std::nullopt;
  Timestamp time{
      86'400.0 * static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count()),
      false};
  if (accept("t ")) {
    time.seconds += 3600 * read_field(2, 23, ":");
    time.seconds += 60 * read_field(2, 59);
    if (accept(":")) time.seconds += read_field(2, 59);
    double fraction = 0;
    if (text.starts_with('.')) {
      const auto end = std::from_chars(text.data(), text.data() + text.size(), fraction,
                                       std::chars_format::fixed)
                           .ptr;
      text.remove_prefix(end - text.data());
    }
    const int sign = accept("+") ? 1 : accept("-") ? -1 : 0;
    if (sign != 0) {
      time.seconds -= sign * 3600 * read_field(2, 23, ":");
      time.seconds -= sign * 60 * read_field(2, 59);
    }
    time.has_offset = sign != 0 || accept("z");
    time.seconds += fraction;
  }
  return is_valid && text.empty() ? std::optional(time) : std::nullopt;
}

bool is_missing_marker(std::string_view normalized) {
  return std::ranges::count(kMissingMarkers, normalized) > 0;
}

/// Equal for the spellings of one number, boolean or time in any dtype. Empty for other text.
std::string make_value_key(const std::string& normalized) {
  char digits[400];  // Enough for any double below 2^53 without an exponent.
  const auto spell = [&](auto value) {
    return std::string(
        digits, std::to_chars(digits, std::end(digits), value, std::chars_format::fixed).ptr);
  };
  if (const auto number = parse_number(normalized)) {
    // Integers beyond 2^53 stay distinct, and a widened float32 matches the decimal that it rounds.
    if (!(std::abs(*number) < 0x1p53)) return normalized;
    const auto narrowed = static_cast<float>(*number);
    return narrowed == *number && *number != std::floor(*number) ? spell(narrowed)
                                                                 : spell(*number + 0.0);
  }
  const auto time = parse_timestamp(normalized);
  return time ? spell(time->seconds) + (time->has_offset ? " UTC" : " local") : "";
}

}  // namespace

LevelIndex::LevelIndex(const Column& column, FoldCase fold_unicode)
    : column_(column),
      fold_unicode_(std::move(fold_unicode)),
      missing_code_(column.get_missing_code()) {
  for (Id code = 0; code < column.get_missing_code(); ++code) {
    const auto insert = [=](Codes& codes, const std::string& key) {
      if (const auto [entry, is_new] = codes.emplace(key, code); !is_new) entry->second = -1;
    };
    const std::string text_key = make_text_key(*column.levels[code]),
                      value_key = make_value_key(text_key);
    insert(by_spelling_, *column.levels[code]);
    insert(by_text_, text_key);
    // One CSV reader leaves as text what another reads as missing.
    if (missing_code_ == column.get_unseen_code() && is_missing_marker(text_key) &&
        !column.is_lenient)
      missing_code_ = code;
    if (!value_key.empty()) insert(by_value_, value_key);
  }
}

std::string LevelIndex::make_text_key(std::string_view text) const {
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; });
  return fold_case(
      normalize_spacing(is_ascii || !fold_unicode_ ? std::string(text) : fold_unicode_(text)));
}

Id LevelIndex::find_code(std::string_view text, bool is_text) const {
  // The number 3.1 may have been "3.1" or "3.10" in a file, so it has no exact spelling.
  const bool is_converted = !is_text && column_.has_text_levels && !column_.is_lenient;
  if (!is_converted) {
    auto exact = by_spelling_.find(std::string(text));
    if (exact == by_spelling_.end()) exact = by_spelling_.find(normalize_spacing(text));
    if (exact != by_spelling_.end()) return exact->second;
  }
  const std::string text_key = make_text_key(text);
  if (text_key.empty()) return missing_code_;
  std::string value_key = make_value_key(text_key);
  // Text matches text by value only for a whole number, since "3.10" need not be "3.1".
  const bool is_whole = value_key.find_first_not_of("-0123456789") == std::string::npos;
  if (is_text && column_.has_text_levels && (!is_whole || column_.is_lenient)) value_key.clear();
  const Codes& codes = value_key.empty() ? by_text_ : by_value_;
  const auto similar = codes.find(value_key.empty() ? text_key : value_key);
  if (similar != codes.end() && similar->second >= 0) return similar->second;
  if (similar != codes.end()) {
    throw_invalid("X's column ", column_.get_label(), " has ", text,
                  ", which may be any of several levels. Pass text in the spelling of training.");
  }
  if (is_missing_marker(text_key) && !column_.is_lenient) return missing_code_;
  if (is_converted && by_value_.empty()) {
    throw_invalid("X's column ", column_.get_label(), " held text such as '",
                  column_.levels.at(0).value_or(""), "' in training, but now has ", text,
                  ". Pass the levels, not their codes.");
  }
  return column_.get_unseen_code();
}

double parse_value(const Column& column, std::string_view text) {
  const std::string normalized = fold_case(normalize_spacing(text));
  if (column.type == ColumnType::kEmpty || is_missing_marker(normalized)) return kNaN;
  if (column.type != ColumnType::kDate) {
    if (const auto number = parse_number(normalized)) return *number;
    throw_invalid("X's column ", column.get_label(), " takes decimal numbers; got '", text, "'.");
  }
  const auto time = parse_timestamp(normalized);
  if (!time)
    throw_invalid("X's column ", column.get_label(), " takes ISO 8601 dates; got '", text, "'.");
  if (time->has_offset == column.time_zone.empty() && !column.is_lenient) {
    throw_invalid("X's column ", column.get_label(), " takes times ",
                  time->has_offset ? "without" : "with", " a UTC offset, as in training; got '",
                  text, "'.");
  }
  return time->seconds;
}

}  // namespace localsvm
