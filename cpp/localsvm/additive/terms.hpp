// The bases of an additive model, and the Gaussian prior of each term's coefficients.
#pragma once

#include "localsvm/data/schema.hpp"
#include "localsvm/features/additive.hpp"

namespace localsvm {

/// The spectra of a numeric column's term. A category or a pair has only the first.
enum Spectrum { kRough, kSmooth, kLinear, kMissing, kSpectrumCount };

/// A term's coefficients are a sum of directions with independent normal factors. The factors'
/// variances are a mixture of fixed spectra.
struct TermPrior {
  Matrix directions;  ///< directions x functions, or empty for the identity.
  Matrix spectra;     ///< spectra x directions
};

/// A basis with what its priors need from the data.
struct FittedBasis {
  ColumnBasis basis;
  Vector ranks = {};         ///< Of each knot, from 0 to 1.
  Vector standardized = {};  ///< Each knot, in standard deviations from the mean.
};

/// Up to `max_knots` knots at the quantiles of `values`, or one function for each of the
/// `max_levels` most frequent levels and one for all others. Returns nullopt for a constant column.
std::optional<FittedBasis> fit_column_basis(const Schema& schema, Id column, const Vector& values,
                                            Index max_knots, Index max_levels);

TermPrior make_constant_prior();

/// Rough, smooth and linear effects and one for a missing value, or a category's random effects.
TermPrior make_main_prior(const FittedBasis& basis);

/// The product of a rough prior for each basis.
TermPrior make_pair_prior(const FittedBasis& first, const FittedBasis& second);

}  // namespace localsvm
