#pragma once

#include "localsvm/linalg/arrays.hpp"

namespace localsvm {

struct ProblemSize {
  Index row_count, column_count, output_count;
  Index region_size = 0;
};

/// How many regions of that size may be fitted at once, by an estimate made before the memory is
/// allocated. Throws TooLarge, with the size and a remedy, if none may.
int compute_thread_limit(const ProblemSize& size, double available_bytes);

}  // namespace localsvm
