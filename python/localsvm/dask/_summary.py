"""One pass that checks every partition, counts it, and samples it.

The sample is the distinct rows with the least hashes, so the partitioning cannot change it.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from dask.delayed import Delayed, delayed
from numpy.typing import NDArray

from localsvm._inputs.options import FitOptions
from localsvm._inputs.targets import check_class_labels, check_targets, check_weights, encode_labels
from localsvm._native import Floats, Ids

_MIN_SAMPLE_ROWS, _MAX_SAMPLE_ROWS, _MAX_SAMPLE_VALUES = 2048, 2**17, 2**22
_MERGE_FAN_IN = 4


class Block(NamedTuple):
    """Checked rows with a positive weight."""

    X: Any
    y: NDArray[Any]
    weights: Floats
    groups: Ids  # The hashes of the labels, or zeros.

    def take(self, rows: NDArray[np.intp]) -> Block:
        return Block._make(each.take(rows, axis=0) for each in self)

    def compute_sample_size(self) -> int:
        size = _MAX_SAMPLE_VALUES // (int(self.X.shape[1]) + self.y[:1].size)
        return min(max(size, _MIN_SAMPLE_ROWS), _MAX_SAMPLE_ROWS)


class DatasetSummary(NamedTuple):
    sample: Block  # Equal rows are one, with their weights summed.
    hashes: NDArray[np.uint64]
    row_count: int
    max_weight: float
    # For a classifier, the distinct labels and their total weights.
    labels: NDArray[Any]
    totals: NDArray[Any]


def hash_rows(*tables: Any) -> NDArray[np.uint64]:
    """One hash for each row of the tables, side by side."""
    frames = [pd.DataFrame(table).reset_index(drop=True) for table in tables]
    return np.asarray(pd.util.hash_pandas_object(pd.concat(frames, axis=1), index=False))


def read_block(options: FitOptions, X: Any, y: Any, weights: Any, groups: Any) -> Block | None:
    if len(X) == len(y) == 0:
        return None
    for name, each in [("y", y), ("sample_weight", weights), ("groups", groups)]:
        if each is not None and len(each) != len(X):
            raise ValueError(
                f"A partition of X has {len(X)} rows but that of {name} has {len(each)}; "
                "partition them alike."
            )
    weights = check_weights(weights, len(X))
    if options.objective.type == "classification":
        y = np.take(*check_class_labels(y, len(X)))
    else:
        y = check_targets(y, len(X), options.allows_columns)
    group_ids = np.zeros(len(X), np.int32)
    if groups is not None:
        labels, codes = encode_labels("groups", np.asarray(groups))
        group_ids[:] = (pd.util.hash_array(labels.astype(object)) >> 33)[codes]
    block = Block(X, y, weights, group_ids)
    return block if weights.all() else block.take(weights.nonzero()[0]) if weights.any() else None


def summarize_partitions(options: Delayed, partitions: Sequence[Sequence[Any]]) -> Delayed:
    parts = [delayed(_summarize)(options, index, *each) for index, each in enumerate(partitions)]
    while len(parts) > 1:
        starts = range(0, len(parts), _MERGE_FAN_IN)
        parts = [delayed(_merge)(*parts[first : first + _MERGE_FAN_IN]) for first in starts]
    return parts[0]


def _summarize(options: FitOptions, index: int, *partition: Any) -> DatasetSummary | None:
    try:
        if (block := read_block(options, *partition)) is None:
            return None
    except ValueError as error:
        raise ValueError(f"In partition {index}: {error}") from None
    X, y, weights, groups = block
    labeled = slice(None if options.objective.type == "classification" else 0)
    counts = len(weights), weights.max(), y[labeled].ravel(), weights[labeled]
    return _merge(DatasetSummary(block, hash_rows(X, y, groups), *counts))


def _concatenate_tables(tables: Sequence[Any]) -> Any:
    if isinstance(tables[0], np.ndarray):
        return np.concatenate(tables)
    # pandas drops the categorical dtype of a column whose parts list different categories.
    categorical = tables[0].select_dtypes("category").columns
    return pd.concat(tables).astype(dict.fromkeys(categorical, "category"))


def _merge(*given: DatasetSummary | None) -> DatasetSummary | None:
    if not (parts := [part for part in given if part is not None]):
        return None
    samples, hashes, row_counts, max_weights, labels, totals = zip(*parts, strict=True)
    tables, *others = zip(*samples, strict=True)
    block = Block(_concatenate_tables(tables), *map(np.concatenate, others))
    distinct, first, inverse = np.unique(np.concatenate(hashes), True, True)
    kept = slice(block.compute_sample_size())
    classes, codes = encode_labels("y", np.concatenate(labels))
    sample = block.take(first[kept])._replace(weights=np.bincount(inverse, block.weights)[kept])
    counts = sum(row_counts), max(max_weights), classes, np.bincount(codes, np.concatenate(totals))
    return DatasetSummary(sample, distinct[kept].copy(), *counts)
