"""Checks y, the weights and the groups, and converts them to what the core takes."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_array, column_or_1d

from localsvm._native import Floats, Ids
from localsvm._parameters import is_number, require

MAX_ROWS, MAX_OUTPUTS = 2**31 - 1, 10_000
NO_GROUPS: Ids = np.empty(0, np.int32)


def check_numbers(
    name: str, values: Any, dtype: object = np.float64, finite: bool = True, is_matrix: bool = True
) -> NDArray[Any]:
    """scikit-learn's check, with errors that name the argument, whatever its configuration."""
    if isinstance(values, np.ma.MaskedArray) and np.ma.is_masked(values):
        raise ValueError(f"{name} has masked entries; drop those rows or fill them in.")
    if values is None or np.isscalar(values):
        raise ValueError(f"{name} must be an array; got the single value {values!r}.")
    try:
        numbers: NDArray[Any] = check_array(
            values, dtype=dtype, ensure_2d=is_matrix, ensure_all_finite=False, input_name=name
        )
    except (ValueError, TypeError) as error:
        if is_matrix and isinstance(error, TypeError):  # A sparse X.
            raise
        raise ValueError(f"{name} is not valid: {error}") from None
    # The conversion turns NaT into the least int64.
    if finite and (is_invalid := ~np.isfinite(numbers) | (numbers == -(2.0**63))).any():
        row, value = np.argwhere(is_invalid)[0, 0], numbers[is_invalid][0]
        kind = "NaN" if np.isnan(value) else "infinity" if np.isinf(value) else "NaT"
        raise ValueError(f"{name} contains {kind} in row {row}; drop or correct that row.")
    return numbers


def check_targets(y: ArrayLike, row_count: int, allows_columns: bool) -> Floats:
    """A vector or a matrix, as y is."""
    targets = check_numbers("y", y, is_matrix=False)
    if not allows_columns:
        targets = column_or_1d(targets, warn=True)
    _check_size(row_count, len(targets), targets[0].size, "columns")
    return targets


def _check_size(row_count: int, target_count: int, output_count: int, unit: str) -> None:
    if row_count > MAX_ROWS:
        raise ValueError(f"X has {row_count:,} rows; the limit is {MAX_ROWS:,}.")
    if target_count != row_count:
        raise ValueError(f"X has {row_count} rows but y has {target_count}; expected as many.")
    if output_count > MAX_OUTPUTS:
        raise ValueError(f"y has {output_count:,} {unit}; the limit is {MAX_OUTPUTS:,}.")


def _require_one_per_row(name: str, values: NDArray[Any], row_count: int) -> None:
    if values.shape != (row_count,):
        raise ValueError(f"{name} must have shape ({row_count},), like X; got {values.shape}.")


def check_weights(sample_weight: ArrayLike | None, row_count: int) -> Floats:
    if sample_weight is None:
        return np.ones(row_count)
    if np.isscalar(sample_weight):
        sample_weight = np.full(row_count, sample_weight)
    weights = check_numbers("sample_weight", sample_weight, is_matrix=False)
    _require_one_per_row("sample_weight", weights, row_count)
    if weights.min() < 0:
        row = weights.argmin()
        raise ValueError(f"sample_weight must not be negative; got {weights[row]} in row {row}.")
    return weights


def encode_labels(name: str, labels: NDArray[Any]) -> tuple[NDArray[Any], Ids]:
    """The distinct labels in order, and each row's index among them."""
    try:
        distinct, codes = np.unique(labels, return_inverse=True)
        has_missing = bool((distinct != distinct).any())
    except TypeError as error:
        raise ValueError(f"{name} must be labels of one type, none missing: {error}.") from None
    if has_missing:
        raise ValueError(f"{name} contains NaN or NaT; give every row a label.")
    return distinct, codes.astype(np.int32)


def check_groups(groups: ArrayLike | None, row_count: int) -> Ids:
    if groups is None:
        return NO_GROUPS
    labels = np.asarray(groups)
    _require_one_per_row("groups", labels, row_count)
    return encode_labels("groups", labels)[1]


def check_class_labels(y: Any, row_count: int) -> tuple[NDArray[Any], Ids]:
    """As `encode_labels`, for the y of a classifier."""
    labels = column_or_1d(check_numbers("y", y, None, finite=False, is_matrix=False), warn=True)
    if labels.dtype.kind == "f":
        check_classification_targets(check_numbers("y", labels, is_matrix=False))
    distinct, codes = encode_labels("y", labels)
    _check_size(row_count, len(codes), len(distinct), "classes")
    return distinct, codes


class ClassEncoding(NamedTuple):
    labels: NDArray[Any]  # Every distinct label, in order.
    factors: Floats  # On the weight of each label's rows.
    classes: NDArray[Any]  # The labels with a positive total weight.

    def encode(self, codes: NDArray[Any], weights: Floats) -> tuple[Floats, Floats]:
        """The targets and the weights of the rows whose indices in `labels` are `codes`."""
        fitted = self.classes[-1:] if len(self.classes) == 2 else self.classes
        signs = np.where(self.labels[:, None] == fitted, 1.0, -1.0)
        return signs[codes], weights * self.factors[codes]


def fit_class_encoding(labels: NDArray[Any], totals: Floats, class_weight: Any) -> ClassEncoding:
    """`totals` has the weight of each of the distinct `labels`."""
    given = {} if class_weight is None else class_weight
    if isinstance(given, str) and given == "balanced":
        factors = totals.max() / np.where(totals > 0, totals, np.inf)
    else:
        is_dict = isinstance(given, dict)
        is_valid = is_dict and all(is_number(f) and 0 <= f < np.inf for f in given.values())
        require(is_valid, "class_weight", "None, 'balanced', or a dict of factors >= 0", given)
        # A fold may lack a class, so an unknown key is an error only if some class has no key.
        if (unknown := given.keys() - set(labels)) and set(labels) - given.keys():
            raise ValueError(f"class_weight has the labels {unknown}, which are not in y.")
        factors = np.array([given.get(label, 1) for label in labels], float)
        require((factors * totals).any(), "class_weight", "positive for some class", given)
    return ClassEncoding(labels, factors / factors.max(), labels[totals > 0])
