"""The kinds of region that a localized estimator takes as `regions=`.

Each covers the whole space (Köhler's R1), puts no row in more than `max_overlap` regions (R2), and
has weights in [0, 1] that sum to 1 and vanish outside their region (W1 to W3).

Examples
--------
>>> import numpy as np
>>> from localsvm import LocalizedSVR, regions
>>> X = np.linspace(0, 2, 200)[:, None]
>>> model = LocalizedSVR(
...     regions=regions.Boxes([(-np.inf, 1), (1, np.inf)]),
...     bandwidth=regions.PerRegion([2.0, 0.2]),
... ).fit(X, np.where(X[:, 0] < 1, 0, 2 + np.sin(9 * X[:, 0])))
>>> model.region_summary_["bandwidth"]
array([2. , 0.2])
>>> model.region_weights([[0.5], [1.0]]).toarray()
array([[1. , 0. ],
       [0.5, 0.5]])
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from localsvm._parameters import PerRegion, check_flag, check_number, require, to_float_array

__all__ = ["Boxes", "Custom", "KDTree", "PerRegion", "Regions", "ResponseTree", "Voronoi"]


class Regions:
    """The base of the kinds of region."""

    overlap: bool = True
    holdout: float = 0.0


@dataclass(frozen=True, kw_only=True)
class _FromData(Regions):
    overlap: bool = True
    holdout: float = 0.0

    def __post_init__(self) -> None:
        check_flag("overlap", self.overlap)
        if self.holdout != 0:
            check_number("holdout", self.holdout, 0, 1, ", or 0")


@dataclass(frozen=True, kw_only=True)
class KDTree(_FromData):
    """Boxes of equally many rows in the metric's space. This is the default.

    Parameters
    ----------
    overlap : bool
        Whether each cell has a halo, in which its weight falls smoothly to 0.
    holdout : float
        The share of the rows that only build the metric and the regions. The regions are then
        independent of the rows that they are fitted to (R3), and their sizes are approximate.
    """


@dataclass(frozen=True, kw_only=True)
class Voronoi(_FromData):
    """The cells of k-means centers in the metric's space. Their sizes are approximate.

    Parameters
    ----------
    overlap, holdout
        As in `KDTree`.
    """


@dataclass(frozen=True, kw_only=True)
class ResponseTree(_FromData):
    """Cuts where the target jumps or changes its roughness, and then as `KDTree` does.

    No halo crosses such a cut, so the prediction can jump there, and each side is tuned on its own.
    Cuts follow the axes of the metric's space, so ``metric="auto"`` is diagonal here.

    Parameters
    ----------
    overlap, holdout
        As in `KDTree`.
    """


@dataclass(frozen=True)
class Boxes(Regions):
    """Closed boxes in the units of X. They share equally the rows that several hold.

    Parameters
    ----------
    bounds : array-like of shape (n_regions, 2, n_features)
        ``bounds[j]`` is (lower corner, upper corner). Bounds may be infinite, and must be so for a
        category. Dates are in seconds since 1970. With one column, a corner may be a number.
    """

    bounds: ArrayLike

    def __post_init__(self) -> None:
        allowed = "(lower corner, upper corner) for each box, with lower <= upper"
        given = to_float_array(self.bounds)
        corners = np.atleast_3d(given)
        is_shaped = given.ndim in (2, 3) and corners.shape[1] == 2 and corners.size > 0
        is_valid = is_shaped and (corners[:, 0] <= corners[:, 1]).all()
        require(is_valid, "bounds", allowed, self.bounds)
        frozen = tuple(tuple(map(tuple, box)) for box in corners.tolist())
        object.__setattr__(self, "bounds", frozen)


@dataclass(frozen=True)
class Custom(Regions):
    """Any regions. Region j is the set of rows with a positive weight in column j.

    Parameters
    ----------
    weights : callable
        Takes some rows of X, as a frame if X is one and else as an array, and returns a dense or
        sparse matrix of rows x regions. Its results are checked in `fit` and in `predict`.
    """

    weights: Callable[[Any], Any]

    def __post_init__(self) -> None:
        require(callable(self.weights), "weights", "a function from rows to weights", self.weights)
