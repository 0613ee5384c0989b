"""The estimators that the shared tests run on."""

from functools import partial

import pytest

from localsvm import (
    GaussianLqRegressor,
    KernelSVR,
    LocalizedLqRegressor,
    LocalizedQuantileRegressor,
    LocalizedSVR,
)

ESTIMATORS = {
    "LocalizedSVR": LocalizedSVR,
    "LocalizedSVR-absolute": partial(LocalizedSVR, loss="absolute"),
    "LocalizedSVR-log_cosh": partial(LocalizedSVR, loss="log_cosh"),
    "KernelSVR": KernelSVR,
    "KernelSVR-epsilon_insensitive": partial(KernelSVR, loss="epsilon_insensitive"),
    "LocalizedQuantileRegressor": LocalizedQuantileRegressor,
    "GaussianLqRegressor": GaussianLqRegressor,
    "GaussianLqRegressor-3": partial(GaussianLqRegressor, q=3),
    "LocalizedLqRegressor-0.5": partial(LocalizedLqRegressor, q=0.5),
}


@pytest.fixture(params=ESTIMATORS)
def make(request):
    """Returns a constructor for each regressor in ESTIMATORS."""
    return ESTIMATORS[request.param]
