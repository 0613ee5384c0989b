#include "localsvm/io/archive.hpp"

#include <bit>
#include <charconv>
#include <cstring>
#include <utility>

#include "localsvm/data/errors.hpp"

namespace localsvm {
namespace {

static_assert(std::endian::native == std::endian::little);

using Size = std::uint64_t;
constexpr Size kZip64Marker = 0xFFFFFFFF;

void require(bool condition, const char* problem) {
  if (!condition) throw_invalid("The archive ", problem, ".");
}

std::string_view slice(std::string_view bytes, Size offset, Size length) {
  require(offset <= bytes.size() && length <= bytes.size() - offset, "is truncated");
  return bytes.substr(offset, length);
}

Size read_integer(std::string_view bytes, Size offset, Size width) {
  Size value = 0;
  std::memcpy(&value, slice(bytes, offset, width).data(), width);
  return value;
}

/// CRC-32, eight bytes at a time.
std::uint32_t compute_checksum(std::string_view bytes) {
  static constexpr auto kTables = [] {
    std::array<std::array<std::uint32_t, 256>, 8> tables{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
      std::uint32_t remainder = byte;
      for (auto& table : tables) {
        for (int bit = 0; bit < 8; ++bit)
          remainder = remainder >> 1 ^ (remainder & 1 ? 0xEDB88320 : 0);
        table[byte] = remainder;
      }
    }
    return tables;
  }();
  std::uint32_t checksum = 0xFFFFFFFF;
  for (; bytes.size() >= 8; bytes.remove_prefix(8)) {
    const Size word = read_integer(bytes, 0, 8) ^ std::exchange(checksum, 0);
    for (int k = 0; k < 8; ++k) checksum ^= kTables[7 - k][word >> 8 * k & 255];
  }
  for (const char byte : bytes) checksum = checksum >> 8 ^ kTables[0][(checksum ^ byte) & 255];
  return ~checksum;
}

/// The stored members, by the central directory (APPNOTE 6.3, sections 4.3 and 4.5.3).
std::vector<std::pair<std::string_view, std::string_view>> list_members(std::string_view bytes) {
  const Size end = bytes.rfind("PK\5\6");
  require(end != std::string_view::npos, "has no directory");
  Size count = read_integer(bytes, end + 10, 2), entry = read_integer(bytes, end + 16, 4);
  if (end >= 20 && slice(bytes, end - 20, 4) == "PK\6\7") {
    const std::string_view record = slice(bytes, read_integer(bytes, end - 12, 8), 56);
    count = read_integer(record, 32, 8);
    entry = read_integer(record, 48, 8);
  }
  std::vector<std::pair<std::string_view, std::string_view>> members;
  for (Size unread_size = bytes.size(); members.size() < count;) {
    const std::string_view header = slice(bytes, entry, 46);
    require(header.starts_with("PK\1\2"), "has an invalid directory");
    require(read_integer(header, 10, 2) == 0, "is compressed");
    const std::string_view name = slice(bytes, entry + 46, read_integer(header, 28, 2));
    const std::string_view extra =
        slice(bytes, entry + 46 + name.size(), read_integer(header, 30, 2));
    entry += 46 + name.size() + extra.size() + read_integer(header, 32, 2);
    // The size, the compressed size and the offset. Those too large for 32 bits are in `extra`.
    std::array fields{read_integer(header, 24, 4), read_integer(header, 20, 4),
                      read_integer(header, 42, 4)};
    for (Size position = 4; Size& field : fields) {
      if (field == kZip64Marker)
        field = read_integer(extra, std::exchange(position, position + 8), 8);
    }
    const std::string_view local = slice(bytes, fields[2], 30);
    const std::string_view data = slice(
        bytes, fields[2] + 30 + read_integer(local, 26, 2) + read_integer(local, 28, 2), fields[0]);
    require(data.size() <= unread_size, "has overlapping members");
    unread_size -= data.size();
#ifndef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION  // A checksum would reject nearly every mutation.
    require(compute_checksum(data) == read_integer(header, 16, 4), "has a wrong checksum");
#else
    static_cast<void>(compute_checksum);
#endif
    members.emplace_back(name, data);
  }
  return members;
}

struct NpyArray {
  std::string_view type, data;
  std::vector<Index> shape;
};

/// Parses version 1.0 of the .npy format, as NumPy writes it for an array in C order.
NpyArray parse_npy(std::string_view bytes) {
  require(bytes.starts_with("\x93NUMPY\1"), "has a member that is not an array");
  const std::string_view header = slice(bytes, 10, read_integer(bytes, 8, 2));
  const auto find_value = [&](std::string_view opening, char closing) {
    const Size begin = header.find(opening);
    require(begin != std::string_view::npos, "has an array with an invalid header");
    const std::string_view rest = header.substr(begin + opening.size());
    return rest.substr(0, rest.find(closing));
  };
  NpyArray array{find_value("'descr': '", '\''), bytes.substr(10 + header.size()), {}};
  require(find_value("'fortran_order': ", ',') == "False", "has an array in Fortran order");
  for (std::string_view text = find_value("'shape': (", ')'); !text.empty();) {
    const auto [rest, error] =
        std::from_chars(text.data(), text.data() + text.size(), array.shape.emplace_back());
    require(error == std::errc() && array.shape.back() >= 0, "has an array with an invalid shape");
    text.remove_prefix(std::min(text.find_first_not_of(", ", rest - text.data()), text.size()));
  }
  return array;
}

template <class Array>
Shared<Array> copy_array(const NpyArray& source) {
  const Index rows = source.shape[0], columns = source.shape.size() > 1 ? source.shape[1] : 1;
  const Index size = std::ssize(source.data) / static_cast<Index>(sizeof(typename Array::Scalar));
  require(columns > 0 ? size % columns == 0 && size / columns == rows : size == 0,
          "has an array whose size differs from its shape");
  Array array(rows, columns);
  if (size > 0)
    std::memcpy(array.data(), source.data.data(), size * sizeof(typename Array::Scalar));
  return array;
}

}  // namespace

Document read_archive(std::string_view bytes) {
  Document document;
  for (const auto& [file_name, contents] : list_members(bytes)) {
    require(file_name.ends_with(".npy"), "has a member that is not an array");
    const std::string name(file_name.substr(0, file_name.size() - 4));
    if (name.starts_with("estimator")) continue;  // Python's parameters and attributes.
    const NpyArray array = parse_npy(contents);
    const auto has_type = [&](const char* type, Size rank) {
      return array.type == type && array.shape.size() == rank;
    };
    if (name == "header") document.header = array.data;
    if (has_type("<f8", 2)) document.arrays.emplace(name, copy_array<Matrix>(array));
    if (has_type("<f8", 1)) document.arrays.emplace(name, copy_array<Vector>(array));
    if (has_type("<i4", 1)) document.arrays.emplace(name, copy_array<Ids>(array));
    if (has_type("<i8", 1)) document.arrays.emplace(name, copy_array<Offsets>(array));
  }
  return document;
}

}  // namespace localsvm
