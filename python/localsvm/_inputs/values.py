"""Converts single values and times to the numbers of the core's schema."""

import datetime as dt
import re
from bisect import bisect_left
from contextlib import suppress
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from localsvm._native import Floats, core

_EPOCH = dt.datetime(1970, 1, 1, tzinfo=dt.UTC)
_NUMBER = re.compile(r"[+-]?((\d+\.?\d*|\.\d+)(e[+-]?\d+)?|inf(inity)?)", re.I)
_ISO_START = re.compile(r"\d{4}-\d\d-\d\d|\d{8}T|\d\d:[\d:.]+$")
# The texts that CSV readers take for a boolean or a missing value.
_LITERALS = {"true": True, "false": False} | dict.fromkeys(core.MISSING_MARKERS)
_WEEK = 7 * 86_400
# From 1900 to 2200. Outside, the nearest UTC offset holds.
_SAMPLED_INSTANTS = range(-3652 * _WEEK, 12_000 * _WEEK, _WEEK)


def is_missing(value: Any) -> bool:
    """Whether `value` is None, or a marker that does not equal itself, such as NaN, NaT or NA."""
    equals_itself = value == value
    return value is None or not (equals_itself is True or equals_itself is np.True_)


def parse_text(text: str) -> Any:
    """The number, boolean, ISO date, ISO time or None that `text` spells, or else `text`."""
    stripped = text.strip()
    if _NUMBER.fullmatch(stripped):
        return float(stripped)
    if _ISO_START.match(stripped):
        with suppress(ValueError):
            return (dt.time if stripped[2] == ":" else dt.datetime).fromisoformat(stripped.upper())
    return _LITERALS.get(stripped.lower(), text)


def convert_value(value: Any) -> tuple[str, float, dt.tzinfo | None]:
    """The column type of `value`, its number and its time zone. Other text is a "category"."""
    value = parse_text(value) if isinstance(value, str) else value
    if not hasattr(value, "__len__") and is_missing(value):
        return "empty", np.nan, None
    if isinstance(value, np.datetime64 | np.timedelta64):
        return get_array_type(value.dtype), float(convert_times(np.array([value]))[0]), None
    if isinstance(value, Real | Decimal | np.bool_):
        return "number", float(Decimal(value) if isinstance(value, int) else value), None
    if isinstance(value, dt.time):
        value = dt.datetime.combine(_EPOCH, value, dt.UTC) - _EPOCH
    if isinstance(value, dt.timedelta):
        return "duration", _count_seconds(value), None
    value = getattr(value, "start_time", value)  # Of a pandas Period.
    if isinstance(value, dt.datetime):
        elapsed = (value if value.tzinfo else value.replace(tzinfo=dt.UTC)) - _EPOCH
        return "date", _count_seconds(elapsed), value.tzinfo
    if isinstance(value, dt.date):
        return "date", _count_seconds(value - _EPOCH.date()), None
    return "category", np.nan, None


def _count_seconds(duration: dt.timedelta) -> float:
    nanoseconds: int = 1000 * duration.microseconds + getattr(duration, "nanoseconds", 0)
    return 86_400 * duration.days + duration.seconds + nanoseconds / 1e9


def get_array_type(dtype: np.dtype[Any]) -> str:
    return {"M": "date", "m": "duration"}.get(dtype.kind, "number")


def convert_times(times: NDArray[Any]) -> Floats:
    """Seconds, with the same bits for every unit of `times`."""
    second = np.timedelta64(1, "s")
    with np.errstate(invalid="ignore"):
        elapsed = times - np.datetime64(0, "s") if times.dtype.kind == "M" else times
        whole, rest = np.divmod(elapsed, second)
    return np.asarray(whole + rest / second)


def list_utc_offsets(zone: dt.tzinfo | None) -> tuple[list[float], list[float]]:
    """The instants at which the UTC offset of `zone` changes, and the offsets around them."""
    if zone is None:
        return [], []

    def get_offset(instant: int) -> float:
        local = (_EPOCH + dt.timedelta(seconds=instant)).astimezone(zone)
        return (local.utcoffset() or dt.timedelta()).total_seconds()

    transitions: list[float] = []
    offsets = [get_offset(_SAMPLED_INSTANTS[0])]
    for instant in () if isinstance(zone, dt.timezone) else _SAMPLED_INSTANTS:
        if (offset := get_offset(instant)) != offsets[-1]:
            week = range(instant - _WEEK, instant + 1)
            transitions.append(week[bisect_left(week, True, key=lambda t: get_offset(t) == offset)])
            offsets.append(offset)
    return transitions, offsets
