"""One check for each parameter, shared by all estimators."""

import math
import os
import warnings
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any, Literal, NamedTuple

import joblib
import numpy as np
from numpy.typing import ArrayLike
from sklearn.utils import check_random_state

from localsvm._native import Floats, core


@dataclass(frozen=True)
class PerRegion:
    """One `kernel`, `bandwidth` or `regularization` for each region, in their order.

    Each of `values` is what the parameter takes: a value, a list of candidates, or "auto".
    """

    values: Sequence[Any]

    def __post_init__(self) -> None:
        is_sequence = isinstance(self.values, Collection) and not isinstance(self.values, str)
        allowed = "a sequence with one entry for each region"
        require(is_sequence and len(self.values) > 0, "values", allowed, self.values)
        object.__setattr__(self, "values", tuple(self.values))


type KernelChoice = str | Sequence[str] | PerRegion
type NumberChoice = Literal["auto"] | float | Sequence[float] | Floats | PerRegion
type Clip = float | tuple[float, float] | None

TUNABLE = ("kernel", "bandwidth", "regularization")
METRICS = ("auto", "euclidean", "standardized", "diagonal", "full")
# The range of bandwidths and regularizations, in which squares and reciprocals are finite.
_SMALLEST, _LARGEST = 1e-300, 1e100
_MAX_CENTERS = 4096


class SearchSpace(NamedTuple):
    """The values that the user allows. An empty list leaves that hyperparameter to the search."""

    kernels: list[str]
    bandwidths: list[float]
    regularizations: list[float]


def warn_caller(message: str, category: type[Warning] = UserWarning) -> None:
    """Attributes the warning to the first frame outside this package."""
    warnings.warn(message, category, skip_file_prefixes=(os.path.dirname(__file__) + os.sep,))


def require(condition: object, name: str, allowed: str, value: object) -> None:
    if not condition:
        raise ValueError(f"{name} must be {allowed}; got {value!r}.")


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def is_auto(value: object) -> bool:
    return isinstance(value, str) and value == "auto"


def _is_integer(value: object) -> bool:
    return isinstance(value, Integral) and is_number(value)


def check_option(name: str, value: Any, options: Collection[str], others: str = "") -> str:
    allowed = f"one of {', '.join(map(repr, options))}{others}"
    require(isinstance(value, str) and value in options, name, allowed, value)
    return str(value)


def check_count(name: str, value: Any, minimum: int, others: str = "") -> int:
    allowed = f"an integer of at least {minimum}{others}"
    require(_is_integer(value) and value >= minimum, name, allowed, value)
    return min(int(value), 2**31 - 1)


def check_size(name: str, value: object) -> int | None:
    return None if is_auto(value) else check_count(name, value, 2, ", or 'auto'")


def check_number(name: str, value: Any, low: float, high: float, others: str = "") -> float:
    bounds = f"between {low} and {high}" if high < math.inf else f"above {low}"
    require(is_number(value) and low < value < high, name, f"a number {bounds}{others}", value)
    return float(value)


def check_flag(name: str, value: object, allows_integer: bool = False) -> bool:
    is_valid = isinstance(value, bool | np.bool_) or (allows_integer and _is_integer(value))
    require(is_valid, name, "True or False" + ", or an integer" * allows_integer, value)
    return bool(value)


def check_search_space(kernel: object, bandwidth: object, regularization: object) -> SearchSpace:
    def check_kernel(name: str, value: object) -> str:
        return check_option(name, value, core.KERNELS, ", a list of them, or 'auto'")

    def check_positive(name: str, value: Any) -> float:
        allowed = f"a positive number ({_SMALLEST} to {_LARGEST}), a list of them, or 'auto'"
        require(is_number(value) and _SMALLEST <= float(value) <= _LARGEST, name, allowed, value)
        return float(value)

    return SearchSpace(
        _check_list("kernel", kernel, check_kernel),
        _check_list("bandwidth", bandwidth, check_positive),
        _check_list("regularization", regularization, check_positive),
    )


def _check_list[T](name: str, value: object, check_one: Callable[[str, object], T]) -> list[T]:
    if is_auto(value):
        return []
    value = value.tolist() if isinstance(value, np.ndarray) else value
    values = value if isinstance(value, list | tuple | range) and len(value) > 0 else [value]
    return [check_one(name, each) for each in values]


def check_metric(metric: str | ArrayLike, has_bandwidths: bool) -> str | Floats:
    """A matrix or a name. It stays "auto" only if it is to be learned."""
    if isinstance(metric, str) or metric is None:
        name = check_option("metric", metric, METRICS, " or a matrix")
        return "euclidean" if name == "auto" and has_bandwidths else name
    matrix = to_float_array(metric)
    is_valid = matrix.ndim == 2 and matrix.size and np.isfinite(matrix).all()
    require(is_valid, "metric", "a name or a finite matrix", metric)
    return matrix


def to_float_array(value: object) -> Floats:
    """An empty array if `value` is no rectangular array of numbers."""
    with suppress(TypeError, ValueError):
        return np.array(value, float)
    return np.empty(0)


def get_column_index(column: Any, count: int, labels: Sequence[Any]) -> int:
    """From a name or an index among `count` columns, or -1 if there is no such column."""
    if isinstance(column, str):
        return list(labels).index(column) if column in labels else -1
    return int(column) % count if _is_integer(column) and -count <= column < count else -1


def check_lonlat(lonlat: Any, column_count: int, labels: Sequence[Any]) -> list[int]:
    given = lonlat if isinstance(lonlat, list | tuple) else []
    indices = [get_column_index(column, column_count, labels) for column in given]
    is_valid = lonlat is None or len(indices) == len(set(indices) - {-1}) == 2
    require(is_valid, "lonlat", "None, or the names or indices of two columns of X", lonlat)
    return indices


def check_penalty(q: object, max_centers: object) -> tuple[float, int | None]:
    power = check_number("q", q, 0, math.inf)
    if max_centers is None:
        return power, None
    limit = check_count("max_centers", max_centers, 1, ", or None")
    require(limit <= _MAX_CENTERS, "max_centers", f"at most {_MAX_CENTERS}", max_centers)
    require(power <= 1, "max_centers", "None for q > 1, where every point is a center", max_centers)
    return power, limit


def check_clip(clip: Any) -> tuple[float, float]:
    bounds = (-math.inf, math.inf) if clip is None else (-clip, clip) if is_number(clip) else clip
    is_pair = isinstance(bounds, list | tuple | np.ndarray) and np.size(bounds) == 2
    is_valid = is_pair and all(map(is_number, bounds)) and bounds[0] < bounds[1]
    require(is_valid, "clip", "None, a positive number, or (low, high) with low < high", clip)
    return float(bounds[0]), float(bounds[1])


def check_levels(quantiles: object) -> list[float]:
    levels = _check_list("quantiles", quantiles, lambda name, x: check_number(name, x, 0, 1))
    is_valid = 0 < len(levels) == len(set(levels))
    require(is_valid, "quantiles", "distinct levels between 0 and 1", quantiles)
    return levels


def draw_seed(random_state: Any) -> int:
    is_seed = random_state is None or (_is_integer(random_state) and 0 <= random_state < 2**32)
    is_valid = is_seed or isinstance(random_state, np.random.RandomState)
    require(is_valid, "random_state", "None, a RandomState or in [0, 2**32)", random_state)
    return int(check_random_state(random_state).randint(2**31 - 1))


def count_threads(n_jobs: Any) -> int:
    """As in joblib, None is one thread, -1 is every core, and -2 is all but one."""
    is_valid = n_jobs is None or (_is_integer(n_jobs) and 0 < abs(n_jobs) <= 4096)
    require(is_valid, "n_jobs", "None or a non-zero integer between -4096 and 4096", n_jobs)
    if n_jobs is None or n_jobs > 0:
        return int(n_jobs or 1)
    cores: int = joblib.cpu_count()
    # joblib sets this in its workers, so that nested parallel work shares the cores.
    allowed = os.environ.get("OMP_NUM_THREADS", "").split(",")[0].strip()
    if allowed.isdecimal():
        cores = min(cores, int(allowed))
    return max(1, cores + 1 + int(n_jobs))
