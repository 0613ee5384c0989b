"""What all estimators share: one fit, one predict, and the fitted state."""

import copy
from collections.abc import Callable
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self, dataclass_transform

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from sklearn.base import BaseEstimator, MultiOutputMixin, RegressorMixin
from sklearn.utils import Tags

from localsvm import _parameters as parameters
from localsvm._fitted import attributes
from localsvm._fitted.model import FittedModel, get_fitted_model
from localsvm._inputs import targets
from localsvm._inputs.dataset import make_dataset
from localsvm._inputs.options import make_fit_options
from localsvm._inputs.schema import check_table, get_labels
from localsvm._io import state
from localsvm._io.archive import write_archive
from localsvm._native import Floats, core
from localsvm._native.progress import Progress
from localsvm._predictor import Predictor
from localsvm.losses import Loss
from localsvm.regions import Regions


@dataclass_transform(kw_only_default=True, eq_default=False, field_specifiers=(field,))
def estimator_fields[T](cls: type[T]) -> type[T]:
    """Generates the `__init__` that scikit-learn expects from the fields, inherited ones too."""
    return dataclass(kw_only=True, repr=False, eq=False)(cls)


@estimator_fields
class KernelEstimator(BaseEstimator):
    bandwidth: parameters.NumberChoice = "auto"
    regularization: parameters.NumberChoice = "auto"
    metric: str | ArrayLike = "auto"
    lonlat: tuple[int | str, int | str] | None = None
    fit_intercept: bool = True
    effort: Literal["fast", "balanced", "best"] = "balanced"
    tol: float = 1e-3
    max_iter: int = 5000
    n_jobs: int | None = -1
    random_state: int | np.random.RandomState | None = 0
    verbose: bool | int = False

    def fit(self, X: Any, y: Any, sample_weight: Any = None, groups: Any = None) -> Self:
        """Fits the model. The estimator changes in one step at the end, or else not at all.

        Parameters
        ----------
        X : array-like or data frame of shape (n_rows, n_features)
            Values may be missing. A frame may also hold strings, categories and dates.
        y : array-like of shape (n_rows,), or (n_rows, n_outputs) where several are supported
        sample_weight : array-like of shape (n_rows,), optional
            An integer weight is the same as repeating the row.
        groups : array-like of shape (n_rows,), optional
            Labels of rows that depend on each other. The tuning leaves out whole groups.
        """
        fit_estimator(self, X, y, sample_weight, groups)
        return self

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """Predicts one value for each row of X, or one row of values if y had columns."""
        return self._predict_output(X, "prediction")

    def predict_gradient(self, X: ArrayLike) -> Floats:
        """The gradient of the prediction by each column of X, in the units of X and y.

        Its shape is (n_rows, n_features), or (n_rows, n_outputs, n_features). It is NaN for
        categories, for dates, and in a row with a missing value. A classifier gives that of its
        `decision_function`, and a quantile regressor that of its median.
        """
        fitted = get_fitted_model(self)
        return fitted.predict_gradient(fitted.check_queries(X), self.n_jobs)

    def predictor(self) -> Callable[[Any], Any]:
        """A light function from one row to its prediction.

        The row is a 1-D sequence, or maps the columns' labels to values. The function starts no
        threads, may be called from many, and keeps this fit if the estimator is fitted again.
        """
        return Predictor(copy.copy(self))

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the fitted estimator to exactly that path, for `localsvm.load`."""
        if not type(self).__module__.startswith("localsvm."):
            raise ValueError(f"{type(self).__name__} is no estimator of localsvm; use pickle.")
        write_archive(Path(path), state.serialize_estimator(state.get_state(copy.copy(self))))

    @property
    def metric_(self) -> Floats:
        return get_fitted_model(self).model.compute_metric_matrix()

    @property
    def warped_features_(self) -> NDArray[np.intp]:
        return np.array(get_fitted_model(self).model.find_warped_features(), np.intp)

    def _predict_output(self, X: ArrayLike, output: str) -> NDArray[Any]:
        fitted = get_fitted_model(self)
        return fitted.predict(fitted.check_queries(X), output, self.n_jobs)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        return tags

    def __dir__(self) -> list[str]:
        """Without `metric_`: the HTML repr reads every attribute, and its size is quadratic."""
        return [name for name in object.__dir__(self) if name != "metric_" and hasattr(self, name)]

    def __getstate__(self) -> dict[str, Any]:
        return state.make_pickle_state(self)

    def __setstate__(self, pickled: dict[str, Any]) -> None:
        self.__dict__ = state.read_pickle_state(pickled, type(self).__name__)

    def __copy__(self) -> Self:
        duplicate = object.__new__(type(self))
        duplicate.__dict__ = vars(self).copy()
        return duplicate


@estimator_fields
class LocalizedEstimator(KernelEstimator):
    regions: Regions | None = None
    region_size: int | Literal["auto"] = "auto"
    max_overlap: int = 8

    def region_weights(self, X: ArrayLike) -> sparse.csr_array:
        """The weight of each region at each row of X. Every row sums to 1."""
        fitted = get_fitted_model(self)
        return fitted.compute_region_weights(fitted.check_queries(X), self.n_jobs)


@estimator_fields
class SupportVectorRegressor(MultiOutputMixin, RegressorMixin, KernelEstimator):
    loss: str | Loss = "squared"
    kernel: parameters.KernelChoice = "auto"
    clip: parameters.Clip = None

    def predict(self, X: ArrayLike, return_std: bool = False) -> Any:
        """Predicts one value for each row of X, or one row of values if y had columns.

        With `return_std`, a fit of the squared loss also returns the predictive standard deviation
        of a new target, noise included. It grows away from the data, and is scaled so that 1.645
        of it covers 90% of the leave-one-out residuals nearby.
        """
        table = (fitted := get_fitted_model(self)).check_queries(X)
        deviations = fitted.predict(table, "deviation", self.n_jobs) if return_std else None
        predictions = fitted.predict(table, "prediction", self.n_jobs)
        return (predictions, deviations) if return_std else predictions


def fit_estimator(
    estimator: KernelEstimator, X: Any, y: Any, weights: Any, groups: Any, **objective: Any
) -> attributes.Report:
    """`objective` replaces fields of the Objective that the parameters of `estimator` describe."""
    table, classes = check_table(X), None
    options = make_fit_options(estimator, labels := get_labels(table), table.shape[1])
    options, row_count = options.with_objective(**objective), len(table)
    if y is None:
        raise ValueError(f"{options.owner} requires y to be passed, but the target y is None.")
    if not (weights := targets.check_weights(weights, row_count)).any():
        raise ValueError("sample_weight is zero in every row; at least one must be positive.")
    if options.objective.type == "classification":
        distinct, codes = targets.check_class_labels(y, row_count)
        weights = np.ldexp(weights, -np.frexp(weights.max())[1])  # Keeps the totals finite.
        totals, factors = np.bincount(codes, weights), options.objective.class_weight
        encoding = targets.fit_class_encoding(distinct, totals, factors)
        classes = encoding.classes
        core.check_memory(row_count, table.shape[1], len(classes), options.available_bytes)
        y, weights = encoding.encode(codes, weights)
        options, y_is_vector = options.with_classes(classes), len(classes) <= 2
    else:  # An lq path has one target, and one output for each regularization.
        y = targets.check_targets(y, row_count, options.allows_columns and not objective)
        y, y_is_vector = y.reshape(row_count, -1), y.ndim == 1 and not objective
    groups = targets.check_groups(groups, row_count)
    dataset, schema, options = make_dataset(table, y, weights, groups, options)
    with Progress(options.verbose) as progress:
        model, report = core.fit_model(dataset, options, progress=progress)
    function = options.partition.function
    fitted = FittedModel(model, schema, options.owner, y_is_vector, classes, function)
    publish_fit(estimator, fitted, attributes.make_attributes(fitted, report, options, labels))
    return report


def publish_fit(estimator: object, fitted: FittedModel, entries: dict[str, Any]) -> None:
    """Replaces the fitted state in one assignment, so that no thread sees parts of two fits."""
    kept = {k: v for k, v in vars(estimator).copy().items() if k != "feature_names_in_"}
    estimator.__dict__ = kept | entries | {"_fitted": fitted}
