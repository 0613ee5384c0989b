"""Ordered, calibrated quantiles."""

from collections.abc import Sequence
from dataclasses import field

from numpy.typing import ArrayLike
from sklearn.base import RegressorMixin

from localsvm._base import LocalizedEstimator, estimator_fields
from localsvm._native import Floats
from localsvm._parameters import Clip, KernelChoice


@estimator_fields
class LocalizedQuantileRegressor(RegressorMixin, LocalizedEstimator):
    """Conditional quantiles that never cross, calibrated out of sample.

    A localized fit of the squared loss gives the center. On the same metric and regions, one
    pinball SVM for each level is fitted to its leave-one-out residuals. Each level is then shifted
    so that the right share of held-out targets lies below it, and the levels are sorted.

    The coverage holds on average over new rows like the training rows. It is not promised at each
    x, nor in gaps of the data.

    Parameters
    ----------
    quantiles : float or sequence of float
        Distinct levels between 0 and 1.
    kernel, bandwidth, regularization, metric, lonlat, fit_intercept, clip, regions, region_size,
    max_overlap, effort, tol, max_iter, n_jobs, random_state, verbose
        As in `LocalizedSVR`. Given values apply to the center and to the residuals' SVMs.

    Attributes
    ----------
    n_regions_, region_summary_, n_iter_, metric_, warped_features_, feature_importances_
        As in `LocalizedSVR`. The summary is that of the residuals' SVMs.

    Examples
    --------
    >>> import numpy as np
    >>> from localsvm import LocalizedQuantileRegressor
    >>> rng = np.random.default_rng(0)
    >>> X = rng.uniform(size=(4000, 1))
    >>> y = np.sin(6 * X[:, 0]) + X[:, 0] * rng.normal(size=4000)
    >>> model = LocalizedQuantileRegressor().fit(X[:2000], y[:2000])
    >>> low, median, high = model.predict_quantiles(X[2000:]).T
    >>> print(np.mean((low < y[2000:]) & (y[2000:] < high)).round(1))
    0.9
    """

    quantiles: float | Sequence[float] = field(default=(0.05, 0.5, 0.95), kw_only=False)
    kernel: KernelChoice = "auto"
    clip: Clip = None

    def predict(self, X: ArrayLike) -> Floats:
        """Predicts the median, whether or not it is one of the `quantiles`."""
        return super().predict(X)

    def predict_quantiles(self, X: ArrayLike) -> Floats:
        """Predicts an array of shape (n_rows, n_levels), in the order of `quantiles`."""
        return self._predict_output(X, "quantiles")
