"""Splits Dask's collections into partitions, and shuffles records between tasks."""

from collections.abc import Sequence
from typing import Any

import dask.array as da
import dask.dataframe as dd
import numpy as np
import pandas as pd
from dask import compute
from dask.delayed import Delayed, delayed
from numpy.typing import NDArray

from localsvm._parameters import require

_COLLECTIONS = (da.Array, dd.DataFrame, dd.Series)

# Named vectors and matrices of one length.
type Records = dict[str, NDArray[Any]]


def list_partitions(X: Any, **others: Any) -> list[list[Delayed | None]]:
    """For each partition of X, itself and the same rows of the others, which may be None."""
    for name, each in {"X": X, **others}.items():
        is_valid = isinstance(each, _COLLECTIONS) or (each is None and name not in ("X", "y"))
        require(is_valid, name, "a Dask array or data frame for a Dask estimator", type(each))
    require(X.ndim == 2, "X", "2-dimensional", X.ndim)
    first = _to_delayed(X)
    rest = [
        [None] * len(first) if each is None else _to_delayed(_align(name, each, X))
        for name, each in others.items()
    ]
    return list(map(list, zip(first, *rest, strict=True)))


def get_columns(X: Any) -> tuple[list[Any] | None, int]:
    """The labels of a frame, or None for an array, and the column count."""
    return (None, X.shape[1]) if isinstance(X, da.Array) else (list(X.columns), len(X.columns))


def get_known_lengths(collection: Any) -> tuple[int, ...] | None:
    is_known = isinstance(collection, da.Array) and not np.isnan(collection.shape[0])
    return collection.chunks[0] if is_known else None


def _compute_lengths(collection: Any) -> tuple[int, ...]:
    return get_known_lengths(collection) or compute(*map(delayed(len), _to_delayed(collection)))


def _align(name: str, other: Any, X: Any) -> Any:
    """Collections whose lengths would take a pass to learn are trusted to line up."""
    has_lengths = get_known_lengths(X) or get_known_lengths(other)
    if not has_lengths and len(_to_delayed(other)) == len(_to_delayed(X)):
        return other
    lengths = _compute_lengths(X)
    if not isinstance(other, da.Array):
        parts = zip(_to_delayed(other), _compute_lengths(other), strict=True)
        arrays = [(delayed(np.asarray)(part), (count, *other.shape[1:])) for part, count in parts]
        other = da.concatenate([da.from_delayed(*each, object) for each in arrays])
    elif not get_known_lengths(other):
        other = other.copy().compute_chunk_sizes()
    if len(other) != sum(lengths):
        raise ValueError(f"X has {sum(lengths)} rows but {name} has {len(other)}; they must match.")
    return other.rechunk({0: lengths}, method="tasks")


def _to_delayed(collection: Any) -> list[Delayed]:
    if isinstance(collection, da.Array):
        whole_rows = collection.rechunk(dict.fromkeys(range(1, collection.ndim), -1))
        return list(whole_rows.to_delayed().ravel())
    # A full optimisation merges small partitions, and those of X and y differently.
    return list(collection.simplify().to_delayed(optimize_graph=False))


def shuffle_records(parts: Sequence[Delayed], example: Records, output_count: int) -> list[Delayed]:
    """Each part gives records like the example. They go to the output that their "to" names."""
    frames = dd.from_delayed(list(map(delayed(_to_frame), parts)), meta=_to_frame(example).iloc[:0])
    moved = frames.set_index("to:0", divisions=[*range(output_count), output_count - 1])
    return [delayed(_from_frame)(part, example) for part in moved.to_delayed()]


def _to_frame(records: Records) -> pd.DataFrame:
    columns = {name: enumerate(np.atleast_2d(array.T)) for name, array in records.items()}
    return pd.DataFrame({f"{name}:{i}": each for name in columns for i, each in columns[name]})


def _from_frame(frame: pd.DataFrame, example: Records) -> Records:
    def read_field(name: str, like: NDArray[Any]) -> NDArray[Any]:
        columns = [f"{name}:{index}" for index in range(len(np.atleast_2d(like.T)))]
        matrix = np.ascontiguousarray(frame[columns].to_numpy(like.dtype))
        return matrix.reshape(len(frame), *like.shape[1:])

    return {name: read_field(name, like) for name, like in example.items() if name != "to"}
