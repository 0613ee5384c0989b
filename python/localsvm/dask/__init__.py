"""The localized estimators on a Dask cluster, for more rows than one machine holds.

They need the `dask` extra. `docs/dask.md` shows how to use them.
"""

from localsvm.dask._estimators import (
    DaskLocalizedLqRegressor,
    DaskLocalizedQuantileRegressor,
    DaskLocalizedSVC,
    DaskLocalizedSVR,
    load,
)

__all__ = [
    "DaskLocalizedLqRegressor",
    "DaskLocalizedQuantileRegressor",
    "DaskLocalizedSVC",
    "DaskLocalizedSVR",
    "load",
]
