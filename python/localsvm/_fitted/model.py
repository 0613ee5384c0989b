"""A fitted model: the core's immutable Model, with what converts its input and its output."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.exceptions import NotFittedError

from localsvm._inputs.columns import Column
from localsvm._inputs.custom_regions import WeightFunction, compute_custom_weights
from localsvm._inputs.schema import Schema, Table, check_table, get_labels
from localsvm._native import Floats, core
from localsvm._parameters import count_threads

# Counting the cores takes longer than predicting this many rows.
_MAX_SERIAL_ROWS = 32


@dataclass(frozen=True, eq=False)
class FittedModel:
    """An estimator replaces this whole at each fit, so that a prediction sees one fit."""

    model: core.Model
    schema: Schema
    owner: str  # The estimator's class name, for messages.
    y_is_vector: bool
    classes: NDArray[Any] | None = None
    weight_function: WeightFunction | None = None

    @classmethod
    def from_model(cls, model: core.Model, **fields: Any) -> Self:
        columns = [Column(**each) for each in model.describe_columns()]
        return cls(model, Schema(columns, model.has_names), **fields)

    def to_document(self) -> tuple[bytes, dict[str, Any], dict[str, Any]]:
        names = ("owner", "y_is_vector", "classes", "weight_function")
        return *self.model.to_document(), {name: getattr(self, name) for name in names}

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore_model, self.to_document()

    def __sizeof__(self) -> int:
        """Tells a Dask worker what spilling the model would gain."""
        return sum(array.nbytes for array in self.model.to_document()[1].values())

    def check_queries(self, X: Any) -> Table:
        table = check_table(X)
        self.schema.check_labels(get_labels(table), table.shape[1], self.owner)
        return table

    def _iterate_batches(self, table: Table, n_jobs: int | None) -> Iterator[dict[str, Any]]:
        """For each batch of rows, the arguments that the model's methods share."""
        thread_count = count_threads(n_jobs) if len(table) > _MAX_SERIAL_ROWS else 1
        for first, rows, values in self.schema.read_batches(table):
            batch = {"values": values, "thread_count": thread_count, "first_row_number": first}
            if (function := self.weight_function) is not None:
                row_numbers, count = range(first, first + len(rows)), self.model.region_count
                batch["weights"] = compute_custom_weights(function, rows, count, row_numbers)
            yield batch

    def predict(self, table: Table, output: str, n_jobs: int | None) -> NDArray[Any]:
        """`output` names a member of `Output` in `inference/predict.hpp`."""
        results = np.empty((len(table), self.model.count_output_columns(output)))
        for batch in self._iterate_batches(table, n_jobs):
            first = batch["first_row_number"]
            rows = slice(first, first + len(batch["values"]))
            results[rows] = self.model.predict(output=output, **batch)
        return self.format_results(results, output)

    def format_results(self, results: Floats, output: str) -> NDArray[Any]:
        """Gives rows x columns the shape and the labels of y."""
        if output == "prediction" and self.classes is not None:
            return np.asarray(self.classes[results[:, 0].astype(np.intp)])
        is_vector = self.y_is_vector and output not in ("probabilities", "quantiles")
        return results[:, 0] if is_vector else results

    def predict_gradient(self, table: Table, n_jobs: int | None) -> Floats:
        blocks = [self.model.predict_gradients(**b) for b in self._iterate_batches(table, n_jobs)]
        gradients = np.concatenate(blocks).reshape(len(table), -1, table.shape[1])
        return gradients[:, 0] if self.y_is_vector else gradients

    def compute_region_weights(self, table: Table, n_jobs: int | None) -> sparse.csr_array:
        blocks = []
        for batch in self._iterate_batches(table, n_jobs):
            routed = self.model.route_rows(**batch)
            arrays = routed["weight"], routed["region"], routed["start"]
            shape = len(routed["points"]), self.model.region_count
            blocks.append(sparse.csr_array(arrays, shape, copy=True))
        return sparse.vstack(blocks, format="csr")


def _restore_model(header: Any, arrays: dict[str, Any], fields: dict[str, Any]) -> FittedModel:
    return FittedModel.from_model(core.Model(header, arrays), **fields)


def get_fitted_model(estimator: object) -> FittedModel:
    if (fitted := vars(estimator).get("_fitted")) is None:
        raise NotFittedError(f"This {type(estimator).__name__} is not fitted yet; call fit first.")
    return fitted  # type: ignore[no-any-return]
