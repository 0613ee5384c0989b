"""The settings for which the papers prove their theorems, and how near a model comes to them.

Köhler (2023) proves that localized SVMs converge in Lp (Theorem 4.3) and in risk (Theorem 4.6) if,
for m regions with d_i rows each,

    (5)  max beta_i^2 lambda_i  ->  0,
    (6)  min lambda_i^p1 d_i / m^p2  ->  infinity,  for Lp,
    (7)  min lambda_j^p3 lambda_i^p1 d_i / m^p2  ->  infinity,  for the risk.

Examples
--------
>>> from localsvm import theory
>>> theory.exponents("squared", "lp")
Exponents(p1=3.0, p2=1.0, p3=0.0)
>>> theory.lq_schedule(m=1000, d=1, smoothness=1, q=2, bound=1).bandwidth
0.10000000000000002
"""

from math import inf
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from localsvm._fitted.model import get_fitted_model
from localsvm._inputs.options import make_fit_options
from localsvm._localized_svr import LocalizedSVR
from localsvm._native import Floats
from localsvm._parameters import check_count, check_number, check_option, require
from localsvm.losses import Loss, _check_loss
from localsvm.regions import KDTree

__all__ = [
    "Conditions",
    "Exponents",
    "LqSchedule",
    "Schedule",
    "conditions",
    "exponents",
    "gaussian_beta",
    "growth_type",
    "lq_schedule",
    "schedule",
]

# For growth type 1, the theorems allow any positive p2.
_FREE_P2 = 0.1
# Of the one power of n in (7), the regions and lambda take so much. The rest makes it grow.
_FOR_REGIONS, _FOR_LAMBDA = 0.6, 0.3
_REFERENCE_ROWS = 1000


class Exponents(NamedTuple):
    """The paper's p1*, p2* and p3*."""

    p1: float
    p2: float
    p3: float


class Schedule(NamedTuple):
    """Parameters of `LocalizedSVR`: pass them as ``**schedule._asdict()``."""

    loss: Loss
    bandwidth: float
    regularization: float
    region_size: int
    regions: KDTree
    kernel: str = "gaussian"
    fit_intercept: bool = False
    metric: str = "euclidean"


class Conditions(NamedTuple):
    """The values of (5), (6) and (7), and the settings that the theorems do not cover."""

    condition_5: float
    condition_6: float
    condition_7: float
    outside: list[str]


class LqSchedule(NamedTuple):
    """Parameters of `GaussianLqRegressor`: pass them as ``**schedule._asdict()``."""

    q: float
    bandwidth: float
    regularization: float
    clip: float
    fit_intercept: bool = False
    metric: str = "euclidean"


def growth_type(loss: str | Loss) -> float:
    """The p for which the loss grows like ``|r| ** p``."""
    return float(_check_loss(loss).growth_type)


def exponents(
    loss: str | Loss,
    consistency: Literal["lp", "risk"] = "risk",
    case: Literal["general", "partition", "unique"] = "general",
) -> Exponents:
    """The exponents of Theorem 4.3 ("lp") or 4.6 ("risk").

    Theorem 4.6 has special cases for disjoint regions ("partition") and for a Bayes function that
    is "unique". For growth type 1 any positive p2 will do, and this returns 0.1.
    """
    p = growth_type(loss)
    check_option("consistency", consistency, ("lp", "risk"))
    check_option("case", case, ("general", "partition", "unique"))
    p1, p2 = max(p + 1, p * (p + 1) / 2), max(2 * (p - 1) / p, p - 1) or _FREE_P2
    if consistency == "lp" or case == "unique":
        return Exponents(p1, p2, 0.0)
    if case == "partition":
        return Exponents(max(2 * p, p**2), p2, 0.0)
    return Exponents(p1, p2, max(p - 1, p * (p - 1) / 2))


def gaussian_beta(bandwidth: ArrayLike, d: int, widest: float | None = None) -> Floats:
    """Example 3.5's ``(widest / bandwidth) ** (d / 2)``, for Gaussian kernels in d dimensions.

    `widest` bounds the family's bandwidths, at every n. By default it is the largest given one.
    """
    given, d = np.asarray(bandwidth, float), check_count("d", d, 1)
    widest = given.max() if widest is None else check_number("widest", widest, 0, inf)
    is_valid = ((given > 0) & (given <= widest)).all()
    require(is_valid, "bandwidth", f"positive and at most widest={widest}", bandwidth)
    return np.asarray((widest / given) ** (d / 2))


def schedule(
    n: int,
    d: int,
    loss: str | Loss = "squared",
    *,
    bandwidth: float = 1.0,
    regularization: float = 1e-3,
    region_size: int = 200,
    holdout: float = 0.1,
) -> Schedule:
    """Regions, a bandwidth and a regularization for n rows that satisfy (5), (6) and (7).

    The regions grow in number like ``n ** (0.6 / (1 + p2))``, and lambda falls like
    ``n ** (-0.3 / (p1 + p3))``, so (7) grows like ``n ** 0.1``. The bandwidth falls so that (5)
    falls like the root of lambda.

    Parameters
    ----------
    n, d : int
        The rows and columns.
    loss : str or Loss
        Its `epsilon`, `delta` or `scale` must be given, if it has one.
    bandwidth, regularization, region_size
        Their values at 1,000 rows. The theorems hold for any.
    holdout : float
        The share of the rows that build the regions.
    """
    checked = _check_loss(loss)
    require(not _needs_noise_level(checked), "loss", "given its epsilon, delta or scale", loss)
    p1, p2, p3 = exponents(checked)
    growth, d = check_count("n", n, 1) / _REFERENCE_ROWS, check_count("d", d, 1)
    fall = growth ** (-_FOR_LAMBDA / (p1 + p3))
    size = check_count("region_size", region_size, 2) * growth ** (1 - _FOR_REGIONS / (1 + p2))
    return Schedule(
        checked,
        check_number("bandwidth", bandwidth, 0, inf) * fall ** (1 / (2 * d)),
        check_number("regularization", regularization, 0, inf) * fall,
        max(2, round(size)),
        KDTree(holdout=check_number("holdout", holdout, 0, 1)),
    )


def conditions(
    model: LocalizedSVR,
    widest: float | None = None,
    case: Literal["general", "partition", "unique"] = "general",
) -> Conditions:
    """The values of (5), (6) and (7) for a fitted `LocalizedSVR`.

    The conditions are limits, so compare fits at several n, with one `widest` as in
    `gaussian_beta`. Other kernels count with beta = 1, which needs them to be finitely many
    (Remark 4.5). A region's d_i is its distinct rows, and empty regions are left out.
    """
    require(isinstance(model, LocalizedSVR), "model", "a fitted LocalizedSVR", model)
    dimensions = get_fitted_model(model).model.dimension_count
    is_filled = model.region_summary_["size"] > 0
    summary = {name: values[is_filled] for name, values in model.region_summary_.items()}
    lambdas = summary["regularization"].reshape(is_filled.sum(), -1).T
    betas, is_gaussian = np.ones(is_filled.sum()), summary["kernel"] == "gaussian"
    if is_gaussian.any():
        betas[is_gaussian] = gaussian_beta(summary["bandwidth"][is_gaussian], dimensions, widest)

    def compute_minimum(p1: float, p2: float, p3: float) -> float:
        return float(lambdas.min() ** p3 * np.min(lambdas**p1 * summary["size"]) / len(betas) ** p2)

    return Conditions(
        float(np.max(betas**2 * lambdas)),
        compute_minimum(*exponents(model.loss, "lp")),
        compute_minimum(*exponents(model.loss, "risk", case)),
        _list_uncovered_settings(model),
    )


def _needs_noise_level(loss: Loss) -> bool:
    return None in vars(loss).values()


def _list_uncovered_settings(model: LocalizedSVR) -> list[str]:
    names = get_fitted_model(model).schema.names
    options = make_fit_options(model, names, len(names))
    is_given = options.partition.type == "fixed"
    choices = options.region_search_spaces or [options.search_space]
    is_fixed_metric = not isinstance(options.metric, str) or options.metric == "euclidean"
    violations = {
        "the intercept": options.fit_intercept,
        "a metric from the data": not is_fixed_metric,
        "validated settings": any(len(values) != 1 for each in choices for values in each),
        "a loss's length from the data": _needs_noise_level(_check_loss(model.loss)),
        "regions without holdout": not (is_given or options.partition.holdout),
        "a fixed region size": not is_given and options.region_size is None,
    }
    return [name for name, holds in violations.items() if holds]


def lq_schedule(m: int, d: int, smoothness: float, q: float, bound: float) -> LqSchedule:
    """The bandwidth and regularization of Theorem 1 in Lin et al. (2014).

    With them, the excess risk falls almost like ``m ** (-2 r / (2 r + d))``, for every q.

    Parameters
    ----------
    m, d : int
        The rows, which lie in the unit cube, and its dimensions.
    smoothness : float
        The r of the regression function.
    q : float
    bound : float
        The M with ``|y| <= M``.
    """
    m, d = check_count("m", m, 1), check_count("d", d, 1)
    r, q = check_number("smoothness", smoothness, 0, inf), check_number("q", q, 0, inf)
    bound = check_number("bound", bound, 0, inf)
    exponent = (-8 * r - 2 * d + (2 * r + d) * min(q, 2)) / (4 * r + 2 * d)
    return LqSchedule(q, m ** (-1 / (2 * r + d)), bound**2 * m**exponent, bound)
