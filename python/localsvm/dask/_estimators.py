"""The estimators that users see. Each has the parameters of its in-memory counterpart."""

from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, Self

import dask
import dask.array as da
from distributed import Client, default_client
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin, clone, is_classifier
from sklearn.exceptions import NotFittedError
from sklearn.metrics import accuracy_score, r2_score

from localsvm._base import LocalizedEstimator
from localsvm._fitted.attributes import make_attributes
from localsvm._inputs.options import make_fit_options
from localsvm._io.archive import wrap_load_errors
from localsvm._io.state import EstimatorState
from localsvm._loading import build_estimator
from localsvm._localized_svr import LocalizedSVR
from localsvm._lq import LocalizedLqRegressor
from localsvm._native import Floats, core
from localsvm._parameters import check_size, require
from localsvm._quantiles import LocalizedQuantileRegressor
from localsvm._svc import LocalizedSVC
from localsvm.dask._collections import get_columns, list_partitions
from localsvm.dask._fit import fit_sharded_model
from localsvm.dask._predict import ShardedModel, predict_lazily
from localsvm.dask._serialization import load_directory, save_directory


class _DaskEstimator:
    _local_estimator_class: ClassVar[Any]

    def __init__(
        self, *arguments: Any, shard_size: int | str = "auto", client: Any = None, **parameters: Any
    ) -> None:
        vars(self).update(self._local_estimator_class(*arguments, **parameters).get_params(False))
        self.shard_size, self.client = shard_size, client

    def fit(self, X: Any, y: Any, sample_weight: Any = None, groups: Any = None) -> Self:
        """Fits the model and leaves it on the cluster. If that fails, nothing changes.

        The arguments are those of the in-memory `fit`, as Dask arrays, data frames or series.
        """
        client, size = self._get_client(), check_size("shard_size", self.shard_size)
        with client.as_current():
            partitions = list_partitions(X, y=y, sample_weight=sample_weight, groups=groups)
        given, (labels, width) = self._get_local_parameters(), get_columns(X)
        local = self._local_estimator_class(**given | {"n_jobs": 1})  # A task has one thread.
        options = make_fit_options(local, labels, width)
        is_tree = options.partition.type == "kd" and not options.partition.holdout
        require(is_tree, "regions", "None or a KDTree without holdout, on Dask", given["regions"])
        if options.region_search_spaces:
            raise ValueError("PerRegion cannot be used on Dask, where each shard has its regions.")
        region_size, limit = options.region_size or 0, core.MAX_VALIDATED_REGION_SIZE
        require(region_size <= limit, "region_size", f"at most {limit} on Dask", region_size)
        sharded, report = fit_sharded_model(options, partitions, size, client)
        attributes = make_attributes(sharded.router, report, options, labels)
        return self._publish_fit(sharded, EstimatorState(given, attributes, sharded.router))

    def predict(self, X: Any) -> da.Array:
        """A lazy array of predictions, partitioned and ordered as X is."""
        return predict_lazily(self._get_fit()[0], X, "prediction")

    def score(self, X: Any, y: Any, sample_weight: Any = None) -> float:
        """R^2, or a classifier's accuracy. It gathers y and the predictions in this process."""
        y, weights = (dask.compute(each)[0] for each in (y, sample_weight))
        metric = accuracy_score if is_classifier(self) else r2_score
        return float(metric(y, self.predict(X).compute(), sample_weight=weights))

    def to_local(self) -> Any:
        """The in-memory estimator, with all shards gathered into this process."""
        sharded, state = self._get_fit()
        shards = [shard.model for shard in self._get_client().gather(sharded.shards)]
        model = core.merge_shards(sharded.router.model, shards=shards)
        return build_estimator(state._replace(fitted=replace(sharded.router, model=model)))

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the model for `localsvm.dask.load`, to a directory that the workers share."""
        save_directory(Path(path).resolve(), *self._get_fit(), self.shard_size, self._get_client())

    @property
    def metric_(self) -> Floats:
        return self._get_fit()[0].router.model.compute_metric_matrix()

    def _publish_fit(self, sharded: ShardedModel, state: EstimatorState) -> Self:
        parameters = {name: getattr(self, name) for name in self._get_param_names()}
        warped = {"warped_features_": build_estimator(state).warped_features_}
        self.__dict__ = parameters | state.attributes | warped | {"_fit": (sharded, state)}
        return self

    def _get_fit(self) -> tuple[ShardedModel, EstimatorState]:
        if (fit := vars(self).get("_fit")) is None:
            raise NotFittedError(f"This {type(self).__name__} is not fitted yet; call fit first.")
        return fit  # type: ignore[no-any-return]

    def _get_client(self) -> Client:
        return self.client or default_client()

    def _get_local_parameters(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._local_estimator_class().get_params()}

    @classmethod
    def _get_param_names(cls) -> list[str]:
        return sorted([*cls._local_estimator_class().get_params(), "client", "shard_size"])

    __dir__ = LocalizedEstimator.__dir__

    def __sklearn_clone__(self) -> Self:
        parameters = clone(self._get_local_parameters(), safe=False)
        return type(self)(**parameters, shard_size=self.shard_size, client=self.client)

    def __getstate__(self) -> dict[str, Any]:
        if "_fit" in vars(self):
            raise TypeError("This model lives on the cluster; use save(), or pickle to_local().")
        return vars(self) | {"client": None}


class DaskLocalizedSVR(_DaskEstimator, RegressorMixin, BaseEstimator):
    """`LocalizedSVR` on Dask arrays and data frames. No process holds all the rows.

    Parameters
    ----------
    shard_size : "auto" or int
        About how many rows one task fits, besides their halo.
    client : distributed.Client, optional
        By default, the current one.
    **parameters
        Those of `LocalizedSVR`. Every task takes one thread, so `n_jobs` is only for `to_local`.

    Attributes
    ----------
    n_regions_, region_summary_, n_iter_, metric_, warped_features_, feature_importances_
        As in `LocalizedSVR`.
    """

    _local_estimator_class = LocalizedSVR

    def predict(self, X: Any, return_std: bool = False) -> Any:
        """Lazy arrays, partitioned and ordered as X is. `return_std` is as in `LocalizedSVR`."""
        sharded = self._get_fit()[0]
        predictions = predict_lazily(sharded, X, "prediction")
        return (predictions, predict_lazily(sharded, X, "deviation")) if return_std else predictions


class DaskLocalizedQuantileRegressor(_DaskEstimator, RegressorMixin, BaseEstimator):
    """`LocalizedQuantileRegressor` on Dask, with `shard_size` and `client` as in the SVR."""

    _local_estimator_class = LocalizedQuantileRegressor

    def predict_quantiles(self, X: Any) -> da.Array:
        """A lazy array of shape (n_rows, n_levels)."""
        return predict_lazily(self._get_fit()[0], X, "quantiles")


class DaskLocalizedLqRegressor(_DaskEstimator, RegressorMixin, BaseEstimator):
    """`LocalizedLqRegressor` on Dask, with `shard_size` and `client` as in the SVR."""

    _local_estimator_class = LocalizedLqRegressor


class DaskLocalizedSVC(_DaskEstimator, ClassifierMixin, BaseEstimator):
    """`LocalizedSVC` on Dask, with `shard_size` and `client` as in the SVR."""

    _local_estimator_class = LocalizedSVC

    def decision_function(self, X: Any) -> da.Array:
        """A lazy array of the classes' scores."""
        return predict_lazily(self._get_fit()[0], X, "scores")

    def predict_proba(self, X: Any) -> da.Array:
        """A lazy array of shape (n_rows, n_classes)."""
        return predict_lazily(self._get_fit()[0], X, "probabilities")


def load(path: str | PathLike[str], client: Client | None = None) -> Any:
    """Reads a directory that `save` wrote onto the workers. It runs no code from the files."""
    sharded, state, shard_size = load_directory(Path(path).resolve(), client or default_client())
    with wrap_load_errors(path):
        local_class = type(build_estimator(state))
    [kind] = [k for k in _DaskEstimator.__subclasses__() if k._local_estimator_class is local_class]
    estimator = kind(**state.parameters, shard_size=shard_size, client=client)
    return estimator._publish_fit(sharded, state)
