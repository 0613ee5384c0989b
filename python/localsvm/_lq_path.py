"""The Gaussian lq estimator along a path of regularizations."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from localsvm._base import fit_estimator
from localsvm._lq import GaussianLqRegressor
from localsvm._native import Floats
from localsvm._parameters import NumberChoice, check_count, check_number

# Pickles of format 1 name a path's estimator by this class.
_PathEstimator = GaussianLqRegressor


@dataclass(frozen=True)
class LqPath:
    """What `lq_path` returns.

    Attributes
    ----------
    regularizations : ndarray of shape (n_fits,)
        From the largest to the smallest.
    support : ndarray of shape (n_support,)
        The rows of X that are a center in any fit.
    coefs : ndarray of shape (n_support, n_fits)
    intercepts, optimality : ndarray of shape (n_fits,)
    bandwidth : float
    """

    regularizations: Floats
    support: NDArray[np.int32]
    coefs: Floats
    intercepts: Floats
    optimality: Floats
    bandwidth: float
    _estimator: GaussianLqRegressor = field(repr=False)

    @property
    def n_centers(self) -> NDArray[np.intp]:
        """The size of each fit."""
        return np.asarray(np.count_nonzero(self.coefs, axis=0))

    def predict(self, X: ArrayLike) -> Floats:
        """Every fit's predictions, of shape (n_rows, n_fits)."""
        return self._estimator.predict(X)


def lq_path(
    X: ArrayLike,
    y: ArrayLike,
    q: float = 1.0,
    *,
    regularizations: Sequence[float] | Floats | None = None,
    n_regularizations: int = 30,
    eps: float = 1e-4,
    sample_weight: ArrayLike | None = None,
    groups: ArrayLike | None = None,
    **parameters: Any,
) -> LqPath:
    """Fits `GaussianLqRegressor` for one regularization after another, each from the last.

    Parameters
    ----------
    X, y, sample_weight, groups
        As in `GaussianLqRegressor.fit`, with one output.
    q : float
    regularizations : sequence of float, optional
        By default they fall geometrically from the one at which the fit leaves zero.
    n_regularizations : int
        How many there are by default.
    eps : float
        The last default one over the first, for q = 1. Other q take it to the power
        ``max(q, 2 - q)``, which spans about as wide a range of fits.
    **parameters
        Others of `GaussianLqRegressor`. The bandwidth is tuned first, unless it is one number. The
        path ends before the first fit with more than `max_centers` centers.

    Examples
    --------
    >>> import numpy as np
    >>> from localsvm import lq_path
    >>> X = np.linspace(0, 1, 200)[:, None]
    >>> path = lq_path(X, np.sin(8 * X[:, 0]), q=0.5, bandwidth=0.2, n_regularizations=5)
    >>> path.predict(X).shape
    (200, 5)
    >>> print(path.n_centers[0], path.n_centers[-1] > 3)
    0 True
    """
    regularization: NumberChoice = "auto" if regularizations is None else regularizations
    estimator = GaussianLqRegressor(q, regularization=regularization, **parameters)
    count = check_count("n_regularizations", n_regularizations, 1)
    fractions = np.geomspace(1, check_number("eps", eps, 0, 1), count).tolist()
    fields = {"type": "lq_path", "levels": fractions}
    path = fit_estimator(estimator, X, y, sample_weight, groups, **fields)["global"]
    names = ("regularization", "support", "coefficients", "intercept", "path_gaps")
    return LqPath(*map(path.get, names), estimator.bandwidth_, estimator)  # type: ignore[call-arg]
