"""Convex losses of the residual r = y - f(x).

A number given for `epsilon`, `delta` or `scale` is in the units of y. Left out, it is set from a
robust estimate of the noise.

Examples
--------
>>> from localsvm import LocalizedSVR, losses
>>> LocalizedSVR(loss=losses.Huber(delta=0.5))
LocalizedSVR(loss=Huber(delta=0.5))
"""

from dataclasses import dataclass
from math import inf

from localsvm._parameters import check_number, check_option

__all__ = [
    "Absolute",
    "EpsilonInsensitive",
    "Expectile",
    "Huber",
    "LogCosh",
    "Loss",
    "Pinball",
    "Power",
    "Squared",
    "SquaredEpsilonInsensitive",
]


class Loss:
    """The base of the losses."""

    @property
    def growth_type(self) -> float:
        """The p for which the loss grows like |r|^p."""
        return 1


class _GrowsQuadratically(Loss):
    @property
    def growth_type(self) -> float:
        return 2


def _check_length(name: str, value: float | None, allow_zero: bool = False) -> None:
    if value is not None and not (allow_zero and value == 0):
        check_number(name, value, 0, inf, ", or 0" * allow_zero + ", or None")


@dataclass(frozen=True)
class Squared(_GrowsQuadratically):
    """r^2, for the mean."""


@dataclass(frozen=True)
class Absolute(Loss):
    """|r|, for the median."""


@dataclass(frozen=True)
class Pinball(Loss):
    """max(tau r, (tau - 1) r), for the quantile of level tau."""

    tau: float = 0.5

    def __post_init__(self) -> None:
        check_number("tau", self.tau, 0, 1)


@dataclass(frozen=True)
class Expectile(_GrowsQuadratically):
    """tau r^2 if r >= 0, else (1 - tau) r^2."""

    tau: float = 0.5

    def __post_init__(self) -> None:
        check_number("tau", self.tau, 0, 1)


@dataclass(frozen=True)
class _Insensitive(Loss):
    epsilon: float | None = None

    def __post_init__(self) -> None:
        _check_length("epsilon", self.epsilon, allow_zero=True)


@dataclass(frozen=True)
class EpsilonInsensitive(_Insensitive):
    """max(|r| - epsilon, 0), the loss of the classical SVR."""


@dataclass(frozen=True)
class SquaredEpsilonInsensitive(_Insensitive, _GrowsQuadratically):
    """max(|r| - epsilon, 0)^2."""


@dataclass(frozen=True)
class Huber(Loss):
    """r^2 / 2 if |r| <= delta, else delta (|r| - delta / 2)."""

    delta: float | None = None

    def __post_init__(self) -> None:
        _check_length("delta", self.delta)


@dataclass(frozen=True)
class LogCosh(Loss):
    """scale log cosh(r / scale)."""

    scale: float | None = None

    def __post_init__(self) -> None:
        _check_length("scale", self.scale)


@dataclass(frozen=True)
class Power(Loss):
    """|r|^p, for 1 <= p <= 16."""

    p: float = 1.5

    def __post_init__(self) -> None:
        if self.p not in (1, 16):
            check_number("p", self.p, 1, 16, ", or equal to either")

    @property
    def growth_type(self) -> float:
        return self.p


_BY_NAME: dict[str, Loss] = {
    "squared": Squared(),
    "absolute": Absolute(),
    "epsilon_insensitive": EpsilonInsensitive(),
    "huber": Huber(),
    "log_cosh": LogCosh(),
}


def _check_loss(loss: object) -> Loss:
    if not isinstance(loss, Loss) or type(loss) is Loss:
        return _BY_NAME[
            check_option("loss", loss, _BY_NAME, " or an instance from localsvm.losses")
        ]
    return Squared() if loss == Power(2) else loss
