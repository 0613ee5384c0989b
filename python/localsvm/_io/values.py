"""Parameters and fitted attributes as JSON values, beside a table of plain arrays."""

import datetime as dt
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from localsvm import losses, regions

# No other class is ever built from a file. Their names and fields are public.
_RECORDS: dict[str, Callable[..., Any]] = {
    name: getattr(module, name) for module in (losses, regions) for name in module.__all__
}
_BIT_GENERATORS = ("MT19937", "PCG64", "PCG64DXSM", "Philox", "SFC64")


def encode_value(value: Any, arrays: dict[str, Any]) -> Any:
    """Adds the arrays in `value` to `arrays`."""
    kind: Any = type(value)
    if value is None or kind in (bool, int, str):
        return value
    if kind is float:
        return value if math.isfinite(value) else {"float": str(value)}
    if isinstance(value, list | tuple | range):
        items = [encode_value(item, arrays) for item in value]
        return items if kind is list else {"tuple": items}
    if isinstance(value, dict):
        return {"dict": [encode_value(list(item), arrays) for item in value.items()]}
    if _RECORDS.get(name := kind.__name__) is kind:
        return {"record": [name, {k: encode_value(v, arrays) for k, v in vars(value).items()}]}
    if isinstance(value, np.random.RandomState):
        return {"random_state": encode_value(value.get_state(legacy=False), arrays)}
    if isinstance(value, dt.date):
        return {"datetime" if isinstance(value, dt.datetime) else "date": value.isoformat()}
    if not hasattr(value, "__array__"):
        raise ValueError(
            f"A model file holds no code or objects, so {value!r} cannot be saved. Use pickle."
        )
    if (array := np.asarray(value)).dtype.hasobject:
        return {"objects": encode_value(array.tolist(), arrays)}
    arrays[name := f"estimator/{len(arrays)}"] = array
    return {"scalar": {"array": name}} if isinstance(value, np.generic) else {"array": name}


def decode_value(tree: Any, arrays: dict[str, Any]) -> Any:
    if isinstance(tree, list):
        return [decode_value(item, arrays) for item in tree]
    if not isinstance(tree, dict):
        return tree
    [(tag, content)] = tree.items()
    if tag == "array":
        return arrays[content]
    if tag == "record":
        name, fields = content
        return _RECORDS[name](**{k: decode_value(v, arrays) for k, v in fields.items()})
    return _DECODERS[tag](decode_value(content, arrays))


def _decode_random_state(state: Any) -> np.random.RandomState:
    """`state` is a dict, or the tuple of an MT19937. NumPy checks no position that it reads at."""
    is_dict = isinstance(state, dict)
    name = state["bit_generator"] if is_dict else state[0]
    position = state["state"].get("pos", state.get("buffer_pos", 0)) if is_dict else state[2]
    if name not in _BIT_GENERATORS or not 0 <= position <= 624:
        raise ValueError(f"random_state has the generator {name!r} at position {position}")
    generator = np.random.RandomState(getattr(np.random, name)())
    generator.set_state(state)
    return generator


_DECODERS: dict[str, Callable[[Any], Any]] = {
    "float": float,
    "tuple": tuple,
    "dict": dict,
    "scalar": lambda array: array[()],
    "objects": lambda items: np.array(items, object),
    "date": dt.date.fromisoformat,
    "datetime": dt.datetime.fromisoformat,
    "random_state": _decode_random_state,
}
