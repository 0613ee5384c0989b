"""Calls the weight function of `regions.Custom`. The core checks R1, R2, W1 and W2."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from scipy import sparse

from localsvm._inputs.schema import Table

type WeightFunction = Callable[[Any], Any]

# Bounds a dense matrix of rows x regions.
_WEIGHTS_PER_BATCH = 2**22
_TOLERANCE = 1e-6


def call_weight_function(function: WeightFunction, rows: Table) -> sparse.csr_array:
    """Passes a frame of the user's own library, or a copy of an array with numbers as floats."""
    if isinstance(rows, np.ndarray):
        result = function(rows.astype(float if rows.dtype.kind in "biuf" else rows.dtype))
    else:
        result = function(rows.to_native())
    if not sparse.issparse(result):
        result = np.asarray(result, float)
    if result.ndim != 2 or result.shape[0] != len(rows) or result.shape[1] == 0:
        raise ValueError(
            f"regions' function must return a matrix of rows x regions; for {len(rows)} rows it "
            f"returned the shape {result.shape}."
        )
    matrix = sparse.csr_array(result, dtype=float, copy=True)
    matrix.check_format()
    matrix.sum_duplicates()
    matrix.eliminate_zeros()
    return matrix


def compute_custom_weights(
    function: WeightFunction, rows: Table, region_count: int, row_numbers: Sequence[int]
) -> sparse.csr_array:
    """The weights at `rows`, with W3 checked. Errors name a row by `row_numbers`."""
    step, blocks = max(64, _WEIGHTS_PER_BATCH // region_count), []
    for first in range(0, len(rows), step):
        last = min(first + step, len(rows)) - 1
        matrix = call_weight_function(function, rows[first : last + 1])
        alone = call_weight_function(function, rows[last : last + 1]) if last > first else matrix
        if {matrix.shape[1], alone.shape[1]} != {region_count}:
            raise ValueError(
                f"regions break W3: row {row_numbers[last]} of X has weights for another number "
                f"of regions than {region_count}. The regions must be the same in every call."
            )
        if abs(alone - matrix[[-1]]).max() > _TOLERANCE:
            raise ValueError(
                f"regions break W3: row {row_numbers[last]} of X has other weights alone than "
                "among other rows. A row's weights may depend on that row alone."
            )
        blocks.append(matrix)
    return sparse.vstack(blocks, format="csr")
