"""One column of X: its type at `fit`, and the conversion of its values from then on."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import narwhals as nw
import numpy as np
from numpy.typing import NDArray

from localsvm._inputs.levels import list_levels, make_text_key, spell_level
from localsvm._inputs.text import FEW_LEVELS, infer_value_type
from localsvm._inputs.values import convert_times, convert_value, get_array_type, list_utc_offsets
from localsvm._native import Floats, Ids, core
from localsvm._parameters import warn_caller

type Series = NDArray[Any] | nw.Series[Any]
_PLAIN_NUMBERS = (float, np.float64, np.float32, np.int64, bool)


class _NestedValueError(TypeError, ValueError):
    """scikit-learn expects a TypeError for it, and every other bad value is a ValueError."""


@dataclass(frozen=True)
class Column:
    """The fields of the core's `Column`, which `data/schema.hpp` defines."""

    name: str
    type: str = "number"
    levels: Sequence[str | None] = ()
    has_text_levels: bool = False
    new_level_rate: float = 1
    time_zone: str = ""
    transitions: Sequence[float] = ()
    utc_offsets: Sequence[float] = ()
    is_lenient: bool = False

    @cached_property
    def label(self) -> str:
        return self.name if self.name.isdigit() else repr(self.name)

    @cached_property
    def _level_index(self) -> core.LevelIndex:
        return core.LevelIndex(self, make_text_key)

    def read_value(self, value: Any) -> float:
        if self.type == "number" and type(value) in _PLAIN_NUMBERS:
            return float(value)
        if self.type == "category":
            return self._level_index.find_code(spell_level(value), isinstance(value, str))
        value_type, number, zone = convert_value(value)
        if value_type != "empty":
            self._check_type(value_type, zone, value)
        return number

    def read_series(self, series: Series) -> Floats:
        if self.type == "empty":
            return np.full(len(series), np.nan)
        if self.type != "category" and (converted := _convert_series(self.label, series)):
            value_type, numbers, zone = converted
            if (value_type, str(zone or "")) != (self.type, self.time_zone):
                for row in np.flatnonzero(~np.isnan(numbers))[:1].tolist():
                    self._check_type(value_type, zone, series[row])
            return numbers
        values = _list_values(series)
        by_value = {value: self.read_value(value) for value in _count_values(self.label, values)}
        return np.fromiter(map(by_value.__getitem__, values), float, len(values))

    def check_new_levels(self, series: Series) -> None:
        """Several levels, of which training had none, are more likely misspelled than new."""
        counts = _count_values(self.label, _list_values(series))
        values = [value for value in counts if spell_level(value).strip()]
        if len(values) < 2 or any(self.read_value(each) < len(self.levels) for each in values):
            return
        message = (
            f"X's column {self.label} has only levels that training did not have, such as "
            f"{values[0]!r} for {self.levels[0]!r}. Spell them as in training. If they are new, "
            "replace them all by one value, such as 'other', which predicts the same."
        )
        # With many levels, a batch of new ones is what a cross-validation by group gives.
        if len(self.levels) <= FEW_LEVELS or isinstance(values[0], str) != self.has_text_levels:
            raise ValueError(message)
        warn_caller(message)

    def _check_type(self, value_type: str, zone: dt.tzinfo | None, value: Any) -> None:
        is_tolerated = self.is_lenient and self.type in ("number", value_type)
        if self.type == "empty" or (is_tolerated and value_type != "category"):
            return
        if value_type != self.type:
            raise ValueError(
                f"X's column {self.label} held {self.type}s in training, but now has {value!r}. "
                f"Convert it to {self.type}s."
            )
        if bool(zone) != bool(self.time_zone):
            held = f"times in {self.time_zone}" if self.time_zone else "times without a time zone"
            raise ValueError(
                f"X's column {self.label} held {held} in training, but now has {value!r}. "
                f"{'Remove' if zone else 'Set'} the time zone, as with pandas' dt.tz_localize."
            )
        names = {str(zone), self.time_zone}
        if len(names) > 1 and all(name.startswith(("UTC+", "UTC-")) for name in names):
            raise _make_zone_error(self.label, names)


def infer_column(name: str, series: Series, groups: Ids) -> Column:
    """The column that `series`, the rows with a positive weight, defines."""
    column = Column(name)
    if converted := _convert_series(column.label, series):
        value_type, numbers, zone = converted
        return _make_column(name, "empty" if np.isnan(numbers).all() else value_type, zone)
    values = _list_values(series)
    counts = _count_values(column.label, values)
    is_declared = isinstance(series, nw.Series) and series.dtype in (nw.Categorical, nw.Enum)
    value_type = "category" if is_declared else infer_value_type(column.label, counts, len(values))
    if value_type == "date":
        converted_values = (each for each in map(convert_value, counts) if each[0] == "date")
        zones = {str(zone or "none"): zone for *_, zone in converted_values}
        if len(zones) > 1:
            raise _make_zone_error(column.label, set(zones))
        return _make_column(name, "date", *zones.values())
    levels = list_levels(counts, not is_declared) if value_type == "category" else []
    if not any(levels):
        return _make_column(name, "empty" if levels else value_type)
    if groups.size:
        counts = Counter(value for value, _ in set(zip(values, groups.tolist(), strict=True)))
    rate = sum(count == 1 for count in counts.values()) / counts.total()
    return Column(name, "category", levels, any(isinstance(each, str) for each in counts), rate)


def _make_column(name: str, value_type: str, zone: dt.tzinfo | None = None) -> Column:
    return Column(name, value_type, (), False, 1, str(zone or ""), *list_utc_offsets(zone))


def _make_zone_error(label: str, names: set[str]) -> ValueError:
    return ValueError(
        f"X's column {label} mixes the time zones {sorted(names)}, so its local time is unknown. "
        "Convert it to one named zone, as with pandas.to_datetime(utc=True) and dt.tz_convert."
    )


def _convert_series(label: str, series: Series) -> tuple[str, Floats, dt.tzinfo | None] | None:
    """As `convert_value`, for a whole series. None unless its dtype is numeric or temporal."""
    zone = None
    if isinstance(series, nw.Series):
        dtype = series.dtype
        if isinstance(dtype, nw.Datetime) and dtype.time_zone:
            zone = next((each.tzinfo for each in series.drop_nulls().head(1).to_list()), None)
            series = series.dt.convert_time_zone("UTC").dt.replace_time_zone(None)
        elif dtype in (nw.Boolean, nw.Decimal, nw.Int128, nw.UInt128):
            series = series.cast(nw.Float64)
        elif not (dtype.is_numeric() or dtype.is_temporal()):
            return None
        series = series.to_numpy()
    if series.dtype.kind not in "biufmM":
        return None
    if series.dtype in ("m8[M]", "m8[Y]"):
        raise ValueError(f"X's column {label} holds months or years; convert them to days.")
    numbers = convert_times(series) if series.dtype.kind in "mM" else np.asarray(series, float)
    return get_array_type(series.dtype), numbers, zone


def _list_values(series: Series) -> list[Any]:
    if isinstance(series, nw.Series):
        return series.to_list()
    return list(series if series.dtype.kind in "mM" else series.tolist())


def _count_values(label: str, values: list[Any]) -> Counter[Any]:
    try:
        counts = Counter(values)
    except TypeError:
        raise _NestedValueError(
            f"X's column {label} holds lists or other nested values; flatten or drop it. Each "
            "element of the argument must be a string, a number or a time."
        ) from None
    if isinstance(values[0], complex):
        raise ValueError(f"X's column {label} holds complex numbers; split it into two columns.")
    return counts
