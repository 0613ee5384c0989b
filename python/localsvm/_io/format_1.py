"""Reads the estimator's part of format 1. `cpp/localsvm/io/format_1.cpp` reads its model."""

import json
from typing import Any

import numpy as np

from localsvm._io.values import decode_value
from localsvm._native import core

_SQUARED_LOSSES = ("'squared'", "Squared()", "Power(p=2)", "Power(p=2.0)")


def migrate_file(contents: Any, arrays: dict[str, Any]) -> dict[str, Any]:
    """The model and the "estimator" member of format 2, from an estimator, manifest or shard."""
    trees = dict(contents["dict"])
    if is_shard := "model" in trees:
        trees = {"estimator": "", "attributes": {"dict": [["_model", trees["model"]]]}}
    attribute_tree = trees.pop("attributes")
    old = {key: decode_value(tree, arrays) for key, tree in trees.items()}
    parameters = old.get("parameters", {})
    attributes, fields = migrate_entries(attribute_tree, arrays, parameters, is_shard)
    keys = {"token": "save_id", "first_regions": "shard_region_offsets"}
    extras = {keys.get(key, key): value for key, value in old.items()}
    fields["owner"] = old["estimator"]
    return {"parameters": parameters, "attributes": attributes, "fields": fields, "extras": extras}


def migrate_entries(
    tree: Any, arrays: dict[str, Any], parameters: dict[str, Any], is_shard: bool = False
) -> tuple[dict[str, Any], dict[str, Any]]:
    """An estimator's `vars` without those of its fit, and the fields of a FittedModel, if any."""
    trees = dict(tree["dict"])
    record = trees.pop("_model", None)
    entries = {key: decode_value(each, arrays) for key, each in trees.items()}
    if record is None:
        return entries, {}
    parameters, classes = entries | parameters, entries.get("classes_")
    names = np.ravel(parameters.get("quantiles", [])) if classes is None else classes
    attributes = {
        "column_names": list(entries.get("feature_names_in_", [])),
        "output_names": list(map(str, names)),
        "rises": entries.pop("_rises", []),
        "level_columns": entries.pop("_level_columns", []),
        "median_column": entries.pop("_median_column", 0),
        "has_squared_loss": classes is None and repr(parameters.get("loss")) in _SQUARED_LOSSES,
    }
    # A category's table had a leading axis of length 1.
    is_table = {name: getattr(each, "ndim", 0) == 3 for name, each in arrays.items()}
    tables = {name: each[0] if is_table[name] else each for name, each in arrays.items()}
    function = record["record"][1]["router"]["record"][1].get("function")
    return entries, {
        "model": core.migrate_format_1(json.dumps(record), tables, attributes, is_shard),
        "y_is_vector": entries.pop("_y_is_vector", False),
        "classes": classes,
        "weight_function": decode_value(function, arrays),
    }
