"""Invalid input raises a ValueError that names its cause, and a failed fit is rolled back."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal
from sklearn.exceptions import NotFittedError

from localsvm import GaussianLqRegressor, KernelSVR, LocalizedSVR, losses
from reference import surface

X, y = surface(30)
ONES = np.ones(30)


def corrupt_row(array, value):
    array = array.astype(type(value) if isinstance(value, float) else object)
    array[3] = value
    return array


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"y": corrupt_row(y, np.nan)}, "y contains NaN"),
        ({"y": corrupt_row(y, np.inf)}, "y contains infinity"),
        ({"y": corrupt_row(y, None)}, "y contains NaN"),
        ({"y": corrupt_row(y, "high")}, "y .*'high'"),
        ({"y": y[:-1]}, "30 rows but y has 29"),
        ({"y": np.ones((30, 2, 2))}, "y .*dim"),
        ({"y": 3.0}, "y "),
        ({"y": np.ma.masked_less(y, 0.5)}, "y has masked entries"),
        ({"X": corrupt_row(X, -np.inf)}, "X contains infinity"),
        ({"X": X[:, 0]}, "X .*2D"),
        ({"X": X[:0], "y": y[:0]}, "X .*0 sample"),
        ({"sample_weight": corrupt_row(ONES, -1.0)}, "sample_weight must not be negative.*row 3"),
        ({"sample_weight": corrupt_row(ONES, np.nan)}, "sample_weight contains NaN"),
        ({"sample_weight": 0 * ONES}, "sample_weight is zero"),
        ({"sample_weight": ONES[1:]}, r"sample_weight must have shape \(30,\)"),
        ({"groups": ONES[1:]}, r"groups must have shape \(30,\)"),
        ({"groups": corrupt_row(ONES, np.nan)}, "groups contains NaN"),
        ({"groups": corrupt_row(ONES, None)}, "groups must be labels"),
    ],
)
def test_invalid_data_raises_value_error_and_leaves_model_unfitted(make, arguments, message):
    model = make()
    with pytest.raises(ValueError, match=message):
        model.fit(**{"X": X, "y": y} | arguments)
    with pytest.raises(NotFittedError):
        model.predict(X)


INVALID_VALUES = {
    "loss": ["hinge", None],
    "kernel": ["rbf", [], ["gaussian", "auto"], 3],
    "bandwidth": [0, -1.0, np.nan, np.inf, [], [1.0, -1.0], "scale", True, None, [[1.0]]],
    "regularization": [0, -1e-3, np.nan, "none"],
    "metric": ["cosine", None, np.eye(2), np.ones(3), np.full((3, 3), np.nan), [["a"] * 3]],
    "lonlat": [0, (0, 0), (0, 7), ("a", "b"), (0, 1, 2), (0.0, 1.0)],
    "regions": ["kdtree", 3],
    "fit_intercept": ["yes", None],
    "clip": [0, -1, (2, 1), (0, np.nan), (1, 2, 3), "ab"],
    "region_size": [0, 1, 10.5, "large", None],
    "max_overlap": [0, 1.5, True],
    "components": ["stack", None, ["auto"]],
    "effort": ["most"],
    "quantiles": [0, 1, (0.1, 0.1), (), (0.5, np.nan), "auto"],
    "q": [0, -1, np.inf, np.nan, "lasso"],
    "max_centers": [0, 2.5, 5000],
    "tol": [0, 1, np.nan, None],
    "max_iter": [0, -1, 1.5],
    "n_jobs": [0, 1.5, "all"],
    "random_state": [-1, "seed"],
    "verbose": ["loud"],
}


def test_invalid_parameter_raises_value_error_with_its_name(make):
    for name in make().get_params():
        for value in INVALID_VALUES[name]:
            with pytest.raises(ValueError, match=f"^{name} must be"):
                make(**{name: value}).fit(X, y)


def test_failed_fit_preserves_previous_model(make):
    model = make().fit(X, y)
    expected = model.predict(X)
    with pytest.raises(ValueError, match="sample_weight"):
        model.fit(X[:, :2], y, -ONES)
    assert_array_equal(model.predict(X), expected)


def test_predict_rejects_reordered_columns_and_infinity(make):
    frame = pd.DataFrame(X, columns=["a", "b", "c"])
    model = make().fit(frame, y)
    with pytest.raises(ValueError, match="same order"):
        model.predict(frame[["b", "a", "c"]])
    with pytest.raises(ValueError, match="X contains infinity"):
        model.predict(frame * np.inf)


@pytest.mark.parametrize(
    "model", [LocalizedSVR(region_size=10**6), KernelSVR(), GaussianLqRegressor()], ids=str
)
def test_oversized_kernel_matrix_raises_memory_error(model):
    with pytest.raises(MemoryError, match=r"400,000 distinct points.*1,192 GiB.*LocalizedSVR"):
        model.fit(*surface(400_000))


@pytest.mark.parametrize(
    ("loss", "name", "values"),
    [
        (losses.Pinball, "tau", [0, 1, np.nan, "high"]),
        (losses.Expectile, "tau", [0, 1.5]),
        (losses.EpsilonInsensitive, "epsilon", [-1, np.inf]),
        (losses.SquaredEpsilonInsensitive, "epsilon", [-0.1]),
        (losses.Huber, "delta", [0, -1]),
        (losses.LogCosh, "scale", [0]),
        (losses.Power, "p", [0.5, 17, np.nan]),
    ],
)
def test_loss_rejects_invalid_parameter(loss, name, values):
    for value in values:
        with pytest.raises(ValueError, match=f"^{name} must be"):
            loss(value)
