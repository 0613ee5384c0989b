"""An estimator's state in a file and in a pickle. `docs/format.md` describes both."""

import json
from typing import Any, NamedTuple

import numpy as np

from localsvm._fitted.attributes import is_fitted_attribute
from localsvm._fitted.model import FittedModel, get_fitted_model
from localsvm._io import format_1
from localsvm._io.archive import NewerFormatError, wrap_load_errors
from localsvm._io.values import decode_value, encode_value
from localsvm._native import core


class EstimatorState(NamedTuple):
    parameters: dict[str, Any]
    attributes: dict[str, Any]
    fitted: FittedModel  # Its `owner` is the estimator's class name.


def get_state(estimator: Any) -> EstimatorState:
    attributes = {k: v for k, v in vars(estimator).items() if is_fitted_attribute(k)}
    return EstimatorState(estimator.get_params(False), attributes, get_fitted_model(estimator))


def serialize_estimator(state: EstimatorState, **extras: Any) -> dict[str, Any]:
    """The members of an archive. `extras` are returned by `deserialize_estimator`."""
    header, arrays, fields = state.fitted.to_document()
    contents = {"parameters": state.parameters, "attributes": state.attributes, "fields": fields}
    text = json.dumps(encode_value(contents | {"extras": extras}, arrays))
    try:
        decode_value(json.loads(text), arrays)
    except Exception as error:
        raise ValueError(f"The estimator would not load again: {error}. Use pickle.") from error
    texts = {"header": header, "estimator": text.encode()}
    return {name: np.frombuffer(each, np.uint8) for name, each in texts.items()} | arrays


def deserialize_estimator(members: dict[str, Any]) -> tuple[EstimatorState, dict[str, Any]]:
    """Reads every released format, and checks the result."""
    header = json.loads(members["header"].tobytes())
    if _check_format(header["format"]) == 1:
        contents = format_1.migrate_file(header["contents"], members)
    else:
        contents = decode_value(json.loads(members["estimator"].tobytes()), members)
        contents["fields"]["model"] = core.Model(members["header"].tobytes(), members)
    fitted, attributes = FittedModel.from_model(**contents["fields"]), contents["attributes"]
    if not all(map(is_fitted_attribute, attributes)) or fitted.weight_function is not None:
        raise ValueError(f"it has other entries than fitted attributes: {list(attributes)}")
    _check_attributes(attributes, fitted)
    return EstimatorState(contents["parameters"], attributes, fitted), contents["extras"]


def make_pickle_state(estimator: object) -> dict[str, Any]:
    """The state names no private class."""
    entries = dict(vars(estimator))
    document = entries.pop("_fitted").to_document() if "_fitted" in entries else None
    return {"format": core.FORMAT_VERSION, "entries": entries, "document": document}


def read_pickle_state(state: dict[str, Any], owner: str) -> dict[str, Any]:
    """The estimator's `vars`, from a pickle of any released format."""
    with wrap_load_errors("The pickle"):
        if _check_format(state["format"]) == 1:
            entries, fields = format_1.migrate_entries(state["contents"], state["table"], {})
        else:
            entries, document = state["entries"], state["document"]
            fields = document and document[2] | {"model": core.Model(*document[:2])}
        if not fields:
            return entries
        fields["owner"] = owner
        fitted = FittedModel.from_model(**fields)
        _check_attributes(entries, fitted)
        return entries | {"_fitted": fitted}


def _check_format(version: int) -> int:
    if version > core.FORMAT_VERSION:
        raise NewerFormatError(f"has the newer format {version}. Upgrade localsvm.")
    return version


def _check_attributes(attributes: dict[str, Any], fitted: FittedModel) -> None:
    names = fitted.schema.names
    if attributes.get("n_features_in_", len(names)) != len(names):
        raise ValueError(f"n_features_in_ is {attributes['n_features_in_']}; expected {len(names)}")
    if list(attributes.get("feature_names_in_", names)) != names:
        raise ValueError("feature_names_in_ differs from the model's column names")
    class_shape = None if fitted.classes is None else fitted.classes.shape
    if class_shape and class_shape != (fitted.model.count_output_columns("probabilities"),):
        raise ValueError(f"classes_ has the shape {class_shape}; expected one label for each class")
