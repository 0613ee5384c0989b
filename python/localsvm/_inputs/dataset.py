"""Converts the arguments of `fit` to the core's Dataset."""

from dataclasses import replace

import numpy as np

from localsvm._inputs.custom_regions import call_weight_function, compute_custom_weights
from localsvm._inputs.options import FitOptions
from localsvm._inputs.schema import Schema, Table, infer_schema
from localsvm._native import Floats, Ids, core


def make_dataset(
    table: Table, targets: Floats, weights: Floats, groups: Ids, options: FitOptions
) -> tuple[core.Dataset, Schema, FitOptions]:
    """Also returns `options` with the count of Custom regions. Rows of weight 0 are never read."""
    core.check_memory(len(table), table.shape[1], targets.shape[1], options.available_bytes)
    kept, partition, given = np.flatnonzero(weights), options.partition, None
    rows = table if len(kept) == len(weights) else table[kept]
    schema = infer_schema(rows, groups[kept] if groups.size else groups)
    is_category = [column.type == "category" for column in schema.columns]
    if partition.corners is not None and np.isfinite(partition.corners[..., is_category]).any():
        raise ValueError("bounds must be infinite for a category; use regions.Custom for it.")
    if rows is table:
        values = schema.read_table(table)
    else:  # The core reports rows by their indices in X.
        values = np.zeros(table.shape)
        values[kept] = schema.read_table(rows)
    if partition.function is not None:
        count = call_weight_function(partition.function, rows[:1]).shape[1]
        options = replace(options, partition=partition._replace(region_count=count))
        given = compute_custom_weights(partition.function, rows, count, kept.tolist())
        given = given[np.searchsorted(kept, np.arange(len(weights))) % len(kept)]
    arrays = {"values": values, "targets": targets, "weights": weights, "groups": groups}
    return core.Dataset(schema, arrays, options, external_weights=given), schema, options
