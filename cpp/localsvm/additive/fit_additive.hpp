// The stages of an additive Gaussian process, for targets of about unit variance. Each returns
// nullopt if it has no term to fit, or if its equations are singular.
#pragma once

#include "localsvm/additive/variances.hpp"

namespace localsvm {

struct AdditiveFit {
  AdditiveDesign design;  ///< Its model has the coefficients.
  AdditivePosterior posterior;

  Vector compute_loo_residuals(const AdditivePoints& points) const {
    return localsvm::compute_loo_residuals(design, points, posterior.factors, posterior.covariance);
  }
};

/// One term for each column but those of `lonlat`, with knots and levels from `basis_points`.
/// `effort` scales the limits on the model's size.
std::optional<AdditiveFit> fit_main_effects(const AdditivePoints& points,
                                            const AdditivePoints& basis_points, double effort);

/// `fit` with terms for the pairs of columns that explain its leave-one-out `residuals`.
std::optional<AdditiveFit> add_pair_terms(const AdditiveFit& fit, const AdditivePoints& points,
                                          const Vector& residuals, double effort);

/// The terms of `fit`, fitted to other points.
std::optional<AdditiveFit> refit_terms(const AdditiveFit& fit, const AdditivePoints& points,
                                       double effort);

}  // namespace localsvm
