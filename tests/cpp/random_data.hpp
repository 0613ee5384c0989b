// Seeded test inputs. This is also the precompiled header of the unit tests.
#pragma once

#include <gtest/gtest.h>

#include <random>

#include "localsvm/linalg/arrays.hpp"

namespace localsvm {

class RandomData {
 public:
  explicit RandomData(std::uint64_t seed) : engine_(seed) {}

  double draw_normal() { return normal_(engine_); }
  double draw_uniform(double low, double high) {
    return std::uniform_real_distribution(low, high)(engine_);
  }
  /// Uniform in [0, count).
  Id draw_index(Index count) { return static_cast<Id>(engine_() % count); }

  /// Standard normal entries.
  Matrix draw_matrix(Index row_count, Index column_count) {
    Matrix matrix(row_count, column_count);
    std::generate_n(matrix.data(), matrix.size(), [&] { return draw_normal(); });
    return matrix;
  }
  /// Entries that are uniform in [low, high).
  Vector draw_vector(Index size, double low = -1, double high = 1) {
    Vector vector(size);
    std::generate_n(vector.data(), size, [&] { return draw_uniform(low, high); });
    return vector;
  }

 private:
  std::mt19937_64 engine_;
  std::normal_distribution<double> normal_;
};

}  // namespace localsvm
