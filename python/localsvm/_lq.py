"""Gaussian lq learning, global and localized."""

from dataclasses import field

from sklearn.base import MultiOutputMixin, RegressorMixin

from localsvm._base import KernelEstimator, LocalizedEstimator, estimator_fields
from localsvm._parameters import Clip


@estimator_fields
class _LqRegressor(MultiOutputMixin, RegressorMixin, KernelEstimator):
    q: float = field(default=1.0, kw_only=False)
    max_centers: int | None = None
    clip: Clip = None
    tol: float = 1e-6
    max_iter: int = 1000


@estimator_fields
class GaussianLqRegressor(_LqRegressor):
    """A sum of Gaussians with an lq penalty on its coefficients (Lin et al. 2014).

    It minimises ``mean((y - f(x) - b)^2) + regularization * sum(|a_j|^q)``, where f has one term
    ``a_j exp(-|A (x - x_j)|^2 / bandwidth^2)`` for each distinct row x_j. For many rows, use
    `LocalizedLqRegressor`.

    Parameters
    ----------
    q : float
        Any positive number. Up to 1, few coefficients are non-zero. Below 1 the problem is not
        convex, and the fit is a coordinate-wise minimum, not a global one.
    bandwidth, regularization : "auto", float or list
        Chosen by cross-validation, freely or from the list.
    max_centers : int or None
        For q <= 1, the most rows with a non-zero coefficient, at most 4,096. The regularization
        is raised as far as that needs. A tuned one stops at 2,048 centers unless this is set.
    tol : float
        The `optimality_` at which the solver stops.
    max_iter : int
        The most Newton steps, or working sets, in one solve.
    metric, lonlat, fit_intercept, clip, effort, n_jobs, random_state, verbose
        As in `LocalizedSVR`.

    Attributes
    ----------
    support_ : ndarray of shape (n_support,)
        The rows of X that are centers. Of rows with equal x, the first stands for all.
    dual_coef_ : ndarray of shape (n_support,) or (n_support, n_outputs)
        Their coefficients a.
    intercept_ : float or ndarray of shape (n_outputs,)
    bandwidth_, regularization_
        The values used.
    optimality_ : float
        For q >= 1, the relative duality gap. For q < 1, the largest change of the fit that
        minimising over one coefficient would make, relative to the size of y.
    n_iter_, metric_, warped_features_, feature_importances_
        As in `LocalizedSVR`.

    Examples
    --------
    >>> import numpy as np
    >>> from localsvm import GaussianLqRegressor
    >>> rng = np.random.default_rng(0)
    >>> X = rng.uniform(size=(1000, 1))
    >>> y = np.sin(8 * X[:, 0]) + rng.normal(0, 0.1, 1000)
    >>> model = GaussianLqRegressor(q=0.5, max_centers=5).fit(X, y)
    >>> len(model.support_) <= 5, model.score(X, y) > 0.97
    (True, True)
    """


@estimator_fields
class LocalizedLqRegressor(_LqRegressor, LocalizedEstimator):
    """Gaussian lq models on overlapping regions, in time and memory linear in the rows.

    The regions are those of `LocalizedSVR`, and each holds a `GaussianLqRegressor` of its rows.
    They share one bandwidth. A tuned regularization follows each region's own noise.

    Parameters
    ----------
    q, bandwidth, regularization, tol, max_iter
        As in `GaussianLqRegressor`.
    max_centers : int or None
        For q <= 1, the most centers in each region.
    metric, lonlat, fit_intercept, clip, regions, region_size, max_overlap,
    effort, n_jobs, random_state, verbose
        As in `LocalizedSVR`.

    Attributes
    ----------
    n_regions_, region_summary_, n_iter_, metric_, warped_features_, feature_importances_
        As in `LocalizedSVR`. The regions are not validated one by one, so "validation_loss" is NaN.

    Examples
    --------
    >>> import numpy as np
    >>> from localsvm import LocalizedLqRegressor
    >>> rng = np.random.default_rng(0)
    >>> X = rng.uniform(size=(3000, 2))
    >>> y = np.sin(9 * X[:, 0]) * X[:, 1] + rng.normal(0, 0.05, 3000)
    >>> model = LocalizedLqRegressor(q=0.5).fit(X, y)
    >>> print(model.region_summary_["n_support"].sum() < 300, model.score(X, y) > 0.97)
    True True
    """
