#pragma once

#include "localsvm/lq/design.hpp"

namespace localsvm {

/// A design with as few rows as its numerical rank: |t - A a| = |targets - matrix a| for every a.
struct CompressedDesign {
  Matrix matrix;
  std::vector<Vector> targets;  ///< For each output.
};

/// Returns A unchanged unless compression halves the rows. Throws TooLarge above 512 MiB.
CompressedDesign compress_design(Design& design, const std::vector<LqTarget>& targets);

}  // namespace localsvm
