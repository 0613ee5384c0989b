"""Pictures of fitted models, in the manner of scikit-learn's displays. They need the `plot` extra.

Each display is made by its `from_...` method and drawn by `plot(ax)`, which sets `ax_` and
`figure_`. A picture of one or two columns holds the others at a typical row of X.

Examples
--------
>>> import numpy as np
>>> from matplotlib.figure import Figure
>>> from localsvm import LocalizedSVR, plots
>>> X = np.linspace(0, 1, 200)[:, None]
>>> model = LocalizedSVR().fit(X, np.sin(8 * X[:, 0]))
>>> plots.FitDisplay.from_estimator(model, X, ax=Figure().subplots()).ax_.get_xlabel()
'x0'
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import LogNorm, Normalize
from matplotlib.ticker import FuncFormatter, PercentFormatter
from numpy.typing import ArrayLike, NDArray
from sklearn.base import is_regressor

from localsvm._base import KernelEstimator, LocalizedEstimator
from localsvm._fitted.model import get_fitted_model
from localsvm._inputs.targets import check_targets
from localsvm._lq_path import LqPath
from localsvm._native import Floats
from localsvm._parameters import check_option, require
from localsvm.plots._grid import Grid, get_column_names

__all__ = ["FitDisplay", "LqPathDisplay", "RegionMapDisplay", "RelevanceDisplay"]

_LINE_POINTS, _MAP_POINTS, _MAX_BARS = 1000, 400, 25
_COLORS = ("bandwidth", "validation_loss", "regularization", "size", "n_support")


class _Display(ABC):
    def plot(self, ax: Axes | None = None) -> Self:
        """Draws on those axes, or on a new figure."""
        self.ax_ = ax or pyplot.subplots(layout="constrained")[1]
        self.figure_ = self.ax_.figure
        self._draw(self.ax_)
        return self

    @abstractmethod
    def _draw(self, ax: Axes) -> None: ...


@dataclass(eq=False)
class FitDisplay(_Display):
    """A regressor's prediction along one column, with its band if it has one."""

    name: str
    grid: Floats
    prediction: Floats
    band: tuple[Floats, Floats, str] | None = None
    points: tuple[Floats, Floats] | None = None

    @classmethod
    def from_estimator(
        cls,
        estimator: Any,
        X: ArrayLike,
        y: ArrayLike | None = None,
        *,
        feature: int | str | None = None,
        ax: Axes | None = None,
    ) -> Self:
        """Draws along `feature`, by default the most relevant column of numbers.

        The band spans the outer quantiles, or 90% by `return_std`. With y, each row is drawn at
        its residual from the line, which for one column is y itself.
        """
        section = Grid(estimator, X, [feature], _LINE_POINTS)
        line = estimator.predict(section.rows)
        is_single = is_regressor(estimator) and line.ndim == 1
        require(is_single, "estimator", "a regressor with one output", estimator)
        [grid], band, points = section.grids, None, None
        if hasattr(estimator, "predict_quantiles"):
            levels, share = estimator.predict_quantiles(section.rows), np.ptp(estimator.quantiles)
            band = (levels.min(axis=1), levels.max(axis=1), f"{share:.0%} band") if share else None
        elif get_fitted_model(estimator).model.has_deviation:
            half = 1.645 * estimator.predict(section.rows, return_std=True)[1]
            band = line - half, line + half, "90% band"
        if y is not None:
            along = section.values[:, 0]
            residuals = check_targets(y, len(along), False) - estimator.predict(X)
            points = along, np.interp(along, grid, line) + residuals
        return cls(section.names[0], grid, line, band, points).plot(ax)

    def _draw(self, ax: Axes) -> None:
        if self.points:
            size = np.clip(3000 / len(self.points[0]), 0.3, 12)
            ax.scatter(*self.points, s=size, color="0.55", linewidths=0, label="rows")
        [line] = ax.plot(self.grid, self.prediction, label="prediction")
        if self.band:
            low, high, label = self.band
            ax.fill_between(self.grid, low, high, color=line.get_color(), alpha=0.2, label=label)
        ax.set_xlabel(self.name, parse_math=False)
        ax.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3, frameon=False)


@dataclass(eq=False)
class RegionMapDisplay(_Display):
    """The region that weighs most at each position, coloured by a value of `region_summary_`."""

    names: Sequence[str]
    grids: Sequence[Floats]
    regions: NDArray[np.intp]  # Along the second grid, and then the first.
    values: Floats
    label: str

    @classmethod
    def from_estimator(
        cls,
        estimator: LocalizedEstimator,
        X: ArrayLike,
        *,
        features: tuple[int | str | None, int | str | None] | None = None,
        color: str = "bandwidth",
        ax: Axes | None = None,
    ) -> Self:
        """Draws over two `features`, by default the most relevant columns of numbers.

        `color` is "bandwidth", "validation_loss", "regularization", "size" or "n_support".
        """
        require(hasattr(estimator, "region_weights"), "estimator", "a localized one", estimator)
        features = (None, None) if features is None else features
        require(np.array(features).shape == (2,), "features", "None or two columns", features)
        section = Grid(estimator, X, features, _MAP_POINTS)
        values = estimator.region_summary_[check_option("color", color, _COLORS)]
        regions = estimator.region_weights(section.rows).argmax(axis=1).reshape(_MAP_POINTS, -1)
        values = values.reshape(len(values), -1).mean(axis=1)  # Format 1 has one for each output.
        return cls(section.names, section.grids, regions, values, color.replace("_", " ")).plot(ax)

    def _draw(self, ax: Axes) -> None:
        (x, y), colors = self.grids, self.values[self.regions]
        is_wide = colors.max() > 10 * colors.min() > 0
        norm = LogNorm() if is_wide else Normalize()
        mesh = ax.pcolormesh(x, y, colors, norm=norm, rasterized=True)
        ax.figure.colorbar(mesh, ax=ax, label=self.label)
        row, column = np.nonzero(np.diff(self.regions, axis=1))
        vertical = np.stack([column + 0.5, row - 0.5, column + 0.5, row + 0.5], axis=1)
        row, column = np.nonzero(np.diff(self.regions, axis=0))
        horizontal = np.stack([column - 0.5, row + 0.5, column + 0.5, row + 0.5], axis=1)
        ends = np.vstack([vertical, horizontal]).reshape(-1, 2, 2) * [x[1] - x[0], y[1] - y[0]]
        ax.add_collection(LineCollection(list(ends + np.array([x[0], y[0]])), colors="w", lw=0.4))
        ax.set_xlabel(self.names[0], parse_math=False)
        ax.set_ylabel(self.names[1], parse_math=False)


@dataclass(eq=False)
class RelevanceDisplay(_Display):
    """The 25 largest `feature_importances_`: the columns' shares of the metric."""

    names: Sequence[str]
    importances: Floats

    @classmethod
    def from_estimator(cls, estimator: KernelEstimator, *, ax: Axes | None = None) -> Self:
        return cls(get_column_names(estimator), estimator.feature_importances_).plot(ax)

    def _draw(self, ax: Axes) -> None:
        order = np.argsort(self.importances)[-_MAX_BARS:]
        ax.barh(range(len(order)), self.importances[order])
        ax.set_yticks(range(len(order)), [self.names[i] for i in order], parse_math=False)
        ax.xaxis.set_major_formatter(PercentFormatter(1))
        ax.set_xlabel("share of the distance between rows")


@dataclass(eq=False)
class LqPathDisplay(_Display):
    """Each center's coefficient along `lq_path`, with the number of centers on top."""

    path: LqPath

    @classmethod
    def from_path(cls, path: LqPath, *, ax: Axes | None = None) -> Self:
        return cls(path).plot(ax)

    def _draw(self, ax: Axes) -> None:
        path = self.path
        if path.coefs.size:
            ax.plot(path.regularizations, path.coefs.T, linewidth=0.8)
        ax.set(xscale="log", xlabel="regularization", ylabel="coefficient")
        ax.xaxis.set_inverted(True)
        sizes = dict(zip(path.regularizations, path.n_centers, strict=True))
        top = ax.secondary_xaxis("top", xlabel="centers")
        top.set_xticks(path.regularizations[:: 1 + len(sizes) // 10])
        top.xaxis.set_major_formatter(FuncFormatter(lambda lam, _: str(sizes.get(lam, ""))))
        top.minorticks_off()
