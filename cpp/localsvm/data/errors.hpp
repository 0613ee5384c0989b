// The core's exceptions. Invalid input is a std::invalid_argument, which Python sees as ValueError.
#pragma once

#include <cstdint>
#include <sstream>
#include <stdexcept>
#include <string>

namespace localsvm {

/// A problem that exceeds the available memory or a stated size limit. Python sees MemoryError.
struct TooLarge : std::bad_alloc {
  explicit TooLarge(std::string text) : message(std::move(text)) {}
  const char* what() const noexcept override { return message.c_str(); }
  std::string message;
};

template <class... Parts>
std::string concatenate(const Parts&... parts) {
  std::ostringstream text;
  text.imbue(std::locale::classic());
  (text << ... << parts);
  return std::move(text).str();
}

template <class... Parts>
[[noreturn]] void throw_invalid(const Parts&... parts) {
  throw std::invalid_argument(concatenate(parts...));
}

/// A non-negative count with thousands separators.
inline std::string format_count(std::int64_t count) {
  std::string digits = std::to_string(count);
  for (auto end = std::ssize(digits) - 3; end > 0; end -= 3)
    digits.insert(digits.begin() + end, ',');
  return digits;
}

}  // namespace localsvm
