// The maps from a model's scores to what users ask for.
#pragma once

#include <array>
#include <variant>

#include "localsvm/linalg/arrays.hpp"

namespace localsvm {

struct IdentityLink {};

/// Sorts a row's scores, so that the quantiles never cross.
struct QuantileLink {
  std::vector<Id> level_ranks;  ///< The rank of each level that the user gave.
  Id median_rank;
};

/// The softmax of one increasing, piecewise linear function of each class's score. All classes
/// share the function, so the most probable class has the highest score. Two classes have one
/// score, which is that of the second.
struct SoftmaxLink {
  /// The squared loss's score is about 2 p - 1, so its logarithm has most curvature near -1.
  static constexpr std::array kKnots{-1.0, -0.96, -0.88, -0.7, -0.3, 0.3, 1.0};
  static constexpr int kPieceCount = kKnots.size() + 1;
  using Pieces = Eigen::Vector<double, kPieceCount>;

  Index class_count;
  /// The function's increase over each piece. The two unbounded pieces count as 1 wide.
  Pieces calibration;

  /// The basis in which the function is `calibration.dot(...)`, up to a constant.
  static Pieces compute_basis(double score) {
    Pieces basis;
    basis[0] = std::min(score - kKnots.front(), 0.0);
    basis[kPieceCount - 1] = std::max(score - kKnots.back(), 0.0);
    for (int k = 1; k < kPieceCount - 1; ++k)
      basis[k] = std::clamp((score - kKnots[k - 1]) / (kKnots[k] - kKnots[k - 1]), 0.0, 1.0);
    return basis;
  }

  double get_class_score(const double* scores, Index class_index) const {
    return class_count != 2 ? scores[class_index] : class_index == 1 ? scores[0] : -scores[0];
  }
};

using Link = std::variant<IdentityLink, QuantileLink, SoftmaxLink>;

}  // namespace localsvm
