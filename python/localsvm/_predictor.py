"""Predicts one row at a time, without the threads of a batch."""

from typing import Any

import numpy as np
from sklearn.base import BaseEstimator

from localsvm._fitted.model import get_fitted_model


class Predictor:
    def __init__(self, estimator: BaseEstimator) -> None:
        self._estimator = estimator
        self._fitted = fitted = get_fitted_model(estimator)
        self._is_scalar = fitted.y_is_vector and fitted.classes is None
        is_plain = fitted.schema.is_numeric and fitted.weight_function is None
        self._predict_row = fitted.model.make_row_predictor(self._is_scalar, is_plain)

    def __call__(self, row: Any) -> Any:
        fitted = self._fitted
        if (result := self._predict_row(row, False)) is None:
            values = fitted.schema.list_row(row)
            if fitted.weight_function is not None:  # It takes the row as the user gave it.
                table = np.array([list(values)], float if fitted.schema.is_numeric else object)
                return fitted.predict(table, "prediction", 1)[0]
            result = self._predict_row(fitted.schema.read_row(values), True)
        return result if self._is_scalar else fitted.format_results(result[None], "prediction")[0]

    def __reduce__(self) -> tuple[type, tuple[BaseEstimator]]:
        return Predictor, (self._estimator,)
