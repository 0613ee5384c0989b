"""A grid over one or two columns of X, with the others held at a typical row."""

from collections.abc import Sequence
from typing import Any

import narwhals as nw
import numpy as np

from localsvm._base import KernelEstimator
from localsvm._fitted.model import get_fitted_model
from localsvm._parameters import get_column_index, require


def get_column_names(estimator: KernelEstimator) -> list[str]:
    return [f"x{n}" if n.isdigit() else n for n in get_fitted_model(estimator).schema.names]


class Grid:
    """A feature that is None stands for the most important one that is left."""

    def __init__(
        self, estimator: KernelEstimator, X: Any, features: Sequence[int | str | None], steps: int
    ) -> None:
        fitted, names = get_fitted_model(estimator), get_column_names(estimator)
        table, columns = fitted.check_queries(X), fitted.schema.columns
        values = fitted.model.complete_values(fitted.schema.read_table(table))
        is_number = np.array([column.type in ("number", "duration") for column in columns])
        ranked = np.argsort(-estimator.feature_importances_, kind="stable").tolist()
        usable = [index for index in ranked if is_number[index] and np.ptp(values[:, index])]
        if len(usable) < len(features):
            raise ValueError(f"This picture needs {len(features)} columns of numbers that vary.")
        given = [get_column_index(each, len(names), names) for each in features if each is not None]
        others = iter(sorted([i for i in usable if i not in given][: len(features) - len(given)]))
        indices = [next(others) if feature is None else given.pop(0) for feature in features]
        is_valid = len(set(indices) & set(usable)) == len(features)
        require(is_valid, "features", "distinct columns of numbers that vary", features)

        self.names, self.values = [names[index] for index in indices], values[:, indices]
        self.grids = [np.linspace(column.min(), column.max(), steps) for column in self.values.T]
        ranks = values[:, is_number].argsort(axis=0).argsort(axis=0)
        typical = np.abs(ranks - len(ranks) / 2).sum(axis=1).argmin()
        rows = table[np.full(steps ** len(indices), typical)]
        if isinstance(rows, np.ndarray) and rows.dtype.kind in "biuf":
            rows = rows.astype(float)
        for index, mesh in zip(indices, np.meshgrid(*self.grids), strict=True):
            is_duration = columns[index].type == "duration"
            column = (1e6 * mesh.ravel()).astype("m8[us]") if is_duration else mesh.ravel()
            if isinstance(rows, np.ndarray):
                rows[:, index] = column
            else:
                series = nw.new_series(rows.columns[index], column, backend=rows.implementation)
                rows = rows.with_columns(series)
        self.rows: Any = rows if isinstance(rows, np.ndarray) else rows.to_native()
