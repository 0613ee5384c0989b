"""The columns recorded at `fit`, through which every later row is converted."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import narwhals as nw
import numpy as np
from numpy.typing import NDArray

from localsvm._inputs.columns import Column, Series, infer_column
from localsvm._inputs.targets import check_numbers
from localsvm._native import Floats, Ids
from localsvm._parameters import warn_caller

MAX_COLUMNS = 20_000
# Bounds the memory of a conversion. Each region should still get many rows of a batch.
_VALUES_PER_BATCH, _MIN_ROW_WIDTH = 2**22, 16
# Above this rate of levels with a single row or group, as in identifiers, new ones are expected.
_MAX_CLOSED_RATE = 0.1

# Both have a length, and take a slice or an array of row indices.
type Table = NDArray[Any] | nw.DataFrame[Any]


def check_table(X: Any) -> Table:
    """Makes no copy of an array, so that one batch at a time can be converted."""
    if type(X) is np.ndarray and X.dtype == float and X.ndim == 2 and X.size:
        table: Table = X  # The general check takes longer than predicting a few rows.
    elif isinstance(frame := nw.from_native(X, pass_through=True), nw.LazyFrame):
        raise ValueError("X is a lazy frame; collect it first, or use localsvm.dask.")
    elif isinstance(frame, nw.DataFrame):
        if 0 in frame.shape:
            raise ValueError(f"X must have at least one row and one column; got {frame.shape}.")
        table = frame
    else:
        table = check_numbers("X", X, None, finite=False)
        if table.dtype.kind in "SU":  # NumPy turns a list of numbers and text into text.
            table = np.array(table.astype(str) if isinstance(X, np.ndarray) else X, object)
    if table.shape[1] > MAX_COLUMNS:
        raise ValueError(f"X has {table.shape[1]:,} columns; the limit is {MAX_COLUMNS:,}.")
    return table


def get_labels(table: Table) -> list[Any] | None:
    return None if isinstance(table, np.ndarray) else table.columns


def _iterate_columns(table: Table) -> Iterable[Series]:
    return table.T if isinstance(table, np.ndarray) else table.iter_columns()


@dataclass(frozen=True)
class Schema:
    columns: Sequence[Column]
    has_names: bool

    @cached_property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @cached_property
    def is_numeric(self) -> bool:
        """Whether an array of numbers needs no conversion."""
        return all(column.type in ("number", "empty") for column in self.columns)

    def check_labels(self, labels: Sequence[Any] | None, column_count: int, owner: str) -> None:
        """Checks the labels of a frame, or None for an array, in scikit-learn's words."""
        names = self.names if labels is None or not self.has_names else list(map(str, labels))
        if names != self.names:
            differences = {
                "Feature names unseen at fit time": {*names} - {*self.names},
                "Feature names seen at fit time, yet now missing": {*self.names} - {*names},
            }
            lists = ("\n- ".join([f"{k}:", *sorted(v)[:5]]) for k, v in differences.items() if v)
            order = "Feature names must be in the same order as they were in fit."
            raise ValueError(
                "The feature names should match those that were passed during fit.\n"
                f"{'\n'.join(lists) or order}\nSelect the columns of X as in training."
            )
        if column_count != len(self.columns):
            raise ValueError(
                f"X has {column_count} features, but {owner} is expecting {len(self.columns)} "
                "features as input."
            )
        if labels is None and self.has_names and not self.names[0].isdigit():
            problem = f"does not have valid feature names, but {owner} was fitted with"
            warn_caller(f"X {problem} feature names")
        elif labels is not None and not self.has_names and isinstance(labels[0], str):
            problem = f"has feature names, but {owner} was fitted without"
            warn_caller(f"X {problem} feature names")

    def read_table(self, table: Table) -> Floats:
        """The rows of `table` in the encoding of `data/schema.hpp`."""
        if isinstance(table, np.ndarray) and table.dtype.kind in "biuf" and self.is_numeric:
            return np.asarray(table, float, order="C")
        values = np.empty((len(self.columns), len(table)))
        for index, series in enumerate(_iterate_columns(table)):
            values[index] = self.columns[index].read_series(series)
        return np.ascontiguousarray(values.T)

    def read_batches(self, table: Table) -> Iterator[tuple[int, Table, Floats]]:
        """For each batch of queries: the index of its first row, its rows, and their values."""
        step = _VALUES_PER_BATCH // max(_MIN_ROW_WIDTH, len(self.columns))
        for first in range(0, len(table), step):
            rows = table[first : first + step] if len(table) > step else table
            values = self.read_table(rows)
            for index, column in enumerate(() if first or self.is_numeric else self.columns):
                is_closed = column.new_level_rate < _MAX_CLOSED_RATE
                if is_closed and values[:, index].min() >= len(column.levels) - 1:
                    column.check_new_levels(table[:, index])
            yield first, rows, values

    def list_row(self, row: Any) -> Any:
        """The values of a mapping or a labeled series in the order of the columns, or `row`."""
        if hasattr(row, "_fields") and set(self.names) <= set(row._fields):
            row = row._asdict()
        if isinstance(row, Mapping) or (self.has_names and hasattr(row, "keys")):
            try:
                return [row[name] for name in self.names]
            except KeyError:
                by_name = {str(key): value for key, value in row.items()}
            if absent := [name for name in self.names if name not in by_name]:
                raise ValueError(f"row lacks the columns {absent}.")
            return [by_name[name] for name in self.names]
        shape = row.shape if hasattr(row, "shape") else np.array(row, object).shape
        if shape != (len(self.columns),):
            raise ValueError(f"row must have shape ({len(self.columns)},); got {shape}.")
        return row

    def read_row(self, values: Any) -> Floats:
        """Encodes the result of `list_row`."""
        if np.ma.is_masked(values):
            raise ValueError("row has masked entries; use NaN for a missing value.")
        if self.is_numeric and isinstance(values, np.ndarray) and values.dtype.kind in "biuf":
            return np.array(values, float)
        return np.array(list(map(Column.read_value, self.columns, values, strict=True)), float)


def infer_schema(table: Table, groups: Ids) -> Schema:
    """The schema of the rows with a positive weight."""
    labels = get_labels(table)
    names = list(map(str, labels or range(table.shape[1])))
    if len(set(names)) < len(names):
        raise ValueError(f"X has column labels that differ only in type; rename them: {labels}.")
    if isinstance(table, np.ndarray) and table.dtype.kind in "biuf":
        is_empty = np.isnan(table[0])
        is_empty[is_empty] = np.isnan(table[:, is_empty]).all(axis=0)
        types = np.where(is_empty, "empty", "number").tolist()
        return Schema(list(map(Column, names, types, strict=True)), False)
    pairs = zip(names, _iterate_columns(table), strict=True)
    return Schema([infer_column(name, series, groups) for name, series in pairs], bool(labels))
