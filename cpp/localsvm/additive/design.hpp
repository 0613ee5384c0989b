// The two passes over the points of an additive fit. Each works on one pair of terms at a time,
// whose block of the Gram or the covariance matrix stays in cache.
#pragma once

#include "localsvm/additive/terms.hpp"

namespace localsvm {

/// Points of a table, each with the weighted mean of its rows' targets.
struct AdditivePoints : TableValues {
  Ids sources;  ///< The row of `values` for each point.
  Vector targets, weights;
  Vector row_counts;
  Vector
      scatters;  ///< The weighted sum of the squared deviations of a point's rows from its target.

  Index size() const { return sources.size(); }
};

AdditivePoints select_points(const AdditivePoints& points, std::span<const Id> indices);

/// For each basis, its position at each of the points from `begin` up to `end`.
std::vector<std::vector<BasisPosition>> locate_points(std::span<const ColumnBasis> bases,
                                                      const AdditivePoints& points, Index begin,
                                                      Index end);

/// The standard deviation of each term over the points, which is 0 for the constant.
Vector compute_term_deviations(const AdditiveModel& model, const AdditivePoints& points);

/// The terms of a model and their priors. Vectors over the directions join the terms in order.
struct AdditiveDesign {
  AdditiveModel model;
  std::vector<TermPrior> priors;
  std::vector<Index> offsets{0};  ///< Term k has the directions from entry k up to entry k + 1.

  void add_term(std::vector<Id> basis_indices, TermPrior prior);
  /// The coefficients of the functions of `term`, from the `factors` of all directions.
  Vector compute_coefficients(Index term, const Vector& factors) const;
};

/// The weighted least squares problem for the factors of the directions.
struct NormalEquations {
  Matrix gram;
  Vector right_side;
  double target_square_sum, row_count;
};

NormalEquations build_normal_equations(const AdditiveDesign& design, const AdditivePoints& points);

/// The leave-one-out residual of each of `points`, which were among the fitted ones. `covariance`
/// is that of `factors`, over the noise variance.
Vector compute_loo_residuals(const AdditiveDesign& design, const AdditivePoints& points,
                             const Vector& factors, const Matrix& covariance);

}  // namespace localsvm
