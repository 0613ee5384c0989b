#pragma once

#include "localsvm/io/document.hpp"

namespace localsvm {

/// Reads the bytes of a model file: an uncompressed ZIP archive of .npy arrays. Time and memory are
/// linear in `bytes.size()`. Throws std::invalid_argument for a damaged archive.
Document read_archive(std::string_view bytes);

}  // namespace localsvm
