"""Builds an estimator from a saved state."""

from os import PathLike
from typing import Any

from localsvm._base import KernelEstimator, publish_fit
from localsvm._io.archive import open_archive
from localsvm._io.state import EstimatorState, deserialize_estimator
from localsvm._kernel_svr import KernelSVR
from localsvm._localized_svr import LocalizedSVR
from localsvm._lq import GaussianLqRegressor, LocalizedLqRegressor
from localsvm._quantiles import LocalizedQuantileRegressor
from localsvm._svc import LocalizedSVC

_GLOBAL_CLASSES = (GaussianLqRegressor, KernelSVR)
_LOCALIZED_CLASSES = (LocalizedLqRegressor, LocalizedQuantileRegressor, LocalizedSVC, LocalizedSVR)
_ESTIMATORS = {each.__name__: each for each in (*_GLOBAL_CLASSES, *_LOCALIZED_CLASSES)}


def load(path: str | PathLike[str]) -> Any:
    """Reads an estimator that `save` wrote. It runs no code from the file.

    It raises ValueError if the file is damaged, is no model file, or has a newer format.

    Examples
    --------
    >>> import tempfile
    >>> import localsvm
    >>> model = localsvm.LocalizedSVR().fit([[0], [1], [2]], [5, 5, 5])
    >>> with tempfile.TemporaryDirectory() as directory:
    ...     model.save(f"{directory}/model.npz")
    ...     localsvm.load(f"{directory}/model.npz").predict([[1]])
    array([5.])
    """
    with open_archive(path) as members:
        state, _ = deserialize_estimator(members)
        if state.fitted.model.is_router or state.fitted.model.has_external_regions:
            raise ValueError("it is part of a sharded model; use localsvm.dask.load")
        return build_estimator(state)


def build_estimator(state: EstimatorState) -> KernelEstimator:
    estimator = _ESTIMATORS[state.fitted.owner](**state.parameters)
    publish_fit(estimator, state.fitted, state.attributes)
    return estimator
