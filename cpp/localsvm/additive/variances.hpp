// Fits the variances of an additive model's priors by the marginal likelihood (MacKay 1992).
#pragma once

#include "localsvm/additive/design.hpp"

namespace localsvm {

/// For targets of about unit variance. The weight of a spectrum in a term is the term's own, plus
/// one that all terms of a single column share, which can fit many weak effects without
/// overfitting.
struct AdditiveVariances {
  std::vector<Vector> own;  ///< For each term and spectrum.
  Vector shared;            ///< For each spectrum.
  double noise;

  Vector compute_mixture(const AdditiveModel& model, Index term) const {
    const bool is_main_effect = model.terms[term].basis_indices.size() == 1;
    return is_main_effect ? Vector(own[term] + shared.head(own[term].size())) : own[term];
  }
};

struct AdditivePosterior {
  AdditiveVariances variances;
  Vector factors;     ///< The mean, for each direction.
  Matrix covariance;  ///< Over the noise variance.
  Vector freedoms;    ///< The degrees of freedom of each direction, from 0 to 1.
};

/// The posterior after `step_count` updates of `variances`. The first term is the constant, whose
/// variance stays. A step factors only the `max_directions` with most signal, and holds the others
/// at zero. Returns nullopt if the equations are singular in float64.
std::optional<AdditivePosterior> fit_variances(const AdditiveDesign& design,
                                               const NormalEquations& equations,
                                               AdditiveVariances variances, int step_count,
                                               Index max_directions);

}  // namespace localsvm
