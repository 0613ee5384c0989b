"""Kernel regression that tunes itself and grows linearly with the rows."""

from importlib import import_module
from types import ModuleType

from localsvm import losses, regions, theory
from localsvm._kernel_svr import KernelSVR
from localsvm._loading import load
from localsvm._localized_svr import LocalizedSVR
from localsvm._lq import GaussianLqRegressor, LocalizedLqRegressor
from localsvm._lq_path import lq_path
from localsvm._native import ISA
from localsvm._quantiles import LocalizedQuantileRegressor
from localsvm._svc import LocalizedSVC

__version__ = "0.1.0"
__all__ = [
    "ISA",
    "GaussianLqRegressor",
    "KernelSVR",
    "LocalizedLqRegressor",
    "LocalizedQuantileRegressor",
    "LocalizedSVC",
    "LocalizedSVR",
    "load",
    "losses",
    "lq_path",
    "regions",
    "theory",
]


def __getattr__(name: str) -> ModuleType:
    """These submodules need an extra, and are imported on first use."""
    if name in ("dask", "plots"):
        return import_module(f"localsvm.{name}")
    raise AttributeError(f"module 'localsvm' has no attribute {name!r}")
