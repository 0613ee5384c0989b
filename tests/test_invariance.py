"""Results are invariant to the units, order and memory layout of the data."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from localsvm import KernelSVR
from reference import GRID, compute_sine_rmse, rms, sine, surface


def assert_same_fit(model, actual, expected):
    """Below q = 1, rounding can lead to a nearby local minimum, well within the noise level.

    It can also change SMO's path, and so where within `tol` a large solve stops.
    """
    if model.get_params().get("q", 1) < 1:
        assert rms(actual - expected) < 0.015
    elif model.get_params().get("q") == 1:
        assert_allclose(actual, expected, atol=1e-4)
    elif isinstance(model, KernelSVR) and model.loss != "squared" and len(actual) > 768:
        assert rms(actual - expected) < 0.003
    else:
        assert_allclose(actual, expected, atol=1e-6)


@pytest.mark.parametrize(
    ("scale", "offset"), [(1e-3, 0), (1e5, 0), (1, 1000), (1e-200, 0), (1e200, 0)]
)
def test_predictions_are_equivariant_to_target_scale_and_offset(make, scale, offset):
    X, y = surface(600)
    predictions = make().fit(X, scale * y + offset).predict(X)
    assert_same_fit(make(), (predictions - offset) / scale, make().fit(X, y).predict(X))


def test_predictions_are_invariant_to_column_scale_and_offset(make):
    X, y = surface(1200, 4)
    X_transformed = X * [1e-150, 60, 1e150, 1] + [0, 1000, 0, -5]
    assert_same_fit(
        make(), make().fit(X_transformed, y).predict(X_transformed), make().fit(X, y).predict(X)
    )


def test_predictions_are_invariant_to_grid_scale_and_offset(make):
    X = np.indices((40, 40)).reshape(2, -1).T.astype(float)
    y = np.sin(X[:, 0] / 5) * np.cos(X[:, 1] / 3) + np.random.default_rng(0).normal(0, 0.1, 1600)
    X_transformed = X * [0.1, 7.3] + [0.7, -11]
    assert_same_fit(
        make(), make().fit(X_transformed, y).predict(X_transformed), make().fit(X, y).predict(X)
    )


@pytest.mark.parametrize(
    "recode",
    [lambda x: 60 * x + 1.7e9, lambda x: (1000 * x + 5e6).astype(np.float32)],
    ids=["timestamps", "float32 metres"],
)
def test_large_feature_offsets_keep_rmse_low(make, recode):
    X, y = sine()
    assert compute_sine_rmse(make().fit(recode(X), y).predict(recode(GRID))) < 0.045


@pytest.mark.parametrize(
    "column_defect", ["useless", "constant", "absurd in x", "absurd in another"]
)
def test_irrelevant_column_or_extreme_value_keeps_rmse_low(make, column_defect):
    X, y = sine()
    rng = np.random.default_rng(1)
    high = 0 if column_defect in ("constant", "absurd in x") else 1e4
    X, queries = (
        np.c_[X, rng.uniform(0, high, len(X))],
        np.c_[GRID, rng.uniform(0, high, len(GRID))],
    )
    if column_defect.startswith("absurd"):
        X[7, 0 if column_defect == "absurd in x" else 1] = 1e30
    assert compute_sine_rmse(make().fit(X, y).predict(queries)) < 0.045


def test_predictions_are_bitwise_invariant_to_row_order_and_n_jobs(make):
    X, y = surface(1500)
    X[:300] = X[300:600]
    rng = np.random.default_rng(0)
    weights, order = rng.uniform(size=1500), rng.permutation(1500)
    expected = make(n_jobs=1).fit(X, y, weights).predict(X)
    assert_array_equal(make(n_jobs=3).fit(X[order], y[order], weights[order]).predict(X), expected)


def test_single_row_prediction_matches_batch_prediction(make):
    X, y = surface(800)
    model = make().fit(X, y)
    assert_allclose([model.predict(x[None])[0] for x in X[:40]], model.predict(X)[:40], atol=1e-11)


def test_repeating_every_row_does_not_change_predictions(make):
    X, y = sine(100)
    tripled = make().fit(np.tile(X, (3, 1)), np.tile(y, 3))
    assert_array_equal(tripled.predict(GRID), make().fit(X, y).predict(GRID))


def test_integer_weights_equal_row_repetition_and_zero_weight_equals_removal(make):
    X, y = surface(700)
    counts = np.random.default_rng(0).integers(0, 4, 700)
    y[counts == 0] = 1e9
    repeated = make().fit(X.repeat(counts, axis=0), y.repeat(counts))
    assert_array_equal(make().fit(X, y, counts).predict(X), repeated.predict(X))


def test_predictions_are_invariant_to_array_layout_and_dtype(make, tmp_path):
    rng = np.random.default_rng(0)
    X = rng.integers(0, 100, (120, 3)).astype(float)
    y = np.round(X[:, 0] + 10 * np.sin(X[:, 1] / 9))
    expected = make().fit(X, y).predict(X)

    def to_memmap(a):
        np.save(path := tmp_path / f"{a.ndim}.npy", a)
        return np.load(path, mmap_mode="r")

    for convert in [
        lambda a: a.repeat(2, axis=0)[::2],
        lambda a: a[::-1].copy()[::-1],
        lambda a: a.astype(">f8"),
        lambda a: a.astype(np.int16),
        lambda a: a.astype(np.float32),
        lambda a: a.astype(object),
        lambda a: np.frombuffer(b"\0" + a.tobytes(), offset=1).reshape(a.shape),
        lambda a: pd.DataFrame(a) if a.ndim == 2 else pd.Series(a, dtype="Int64"),
        np.asfortranarray,
        np.ndarray.tolist,
        to_memmap,
    ]:
        assert_array_equal(make().fit(convert(X), convert(y)).predict(convert(X)), expected)


def test_fit_neither_mutates_nor_aliases_inputs(make):
    inputs = [*surface(300), np.linspace(1, 2, 300), np.eye(3)]
    copies = [array.copy() for array in inputs]
    model = make(metric=inputs[3]).fit(*inputs[:3])
    expected = model.predict(copies[0])
    for array, copy in zip(inputs, copies, strict=True):
        assert_array_equal(array, copy)
        array[:] = 0
    assert_array_equal(model.predict(copies[0]), expected)


@pytest.mark.parametrize("row_count", [1, 2, 10, 1000])
def test_constant_target_is_predicted_exactly(make, row_count):
    X = surface(row_count)[0]
    assert_allclose(make().fit(X, np.full(row_count, 0.1)).predict(X * 3), 0.1, rtol=1e-12)


def test_locally_constant_target_is_fitted_accurately(make):
    X, y = sine(3000)
    predictions = make().fit(X, y * (X[:, 0] > np.pi / 4)).predict(GRID)
    assert rms(predictions[GRID[:, 0] < 0.6]) < 0.01


@pytest.mark.parametrize("shape", [(2, 1), (3, 2), (10, 1), (10, 50), (30, 1000)])
def test_small_and_wide_tables_give_bounded_predictions(make, shape):
    X, y = surface(*shape)
    predictions = make().fit(X, y).predict(np.vstack([X, surface(20, shape[1], seed=1)[0]]))
    assert rms(predictions[: len(y)] - y) <= (1.3 if len(y) > 2 else 2) * y.std()
    assert np.abs(predictions - y.mean()).max() < 3 * np.ptp(y)


def test_identical_rows_predict_target_mean(make):
    assert_allclose(make().fit(np.ones((3, 2)), [1, 2, 3]).predict([[1, 1], [5, 0]]), 2, atol=1e-3)


def test_predictions_are_invariant_to_discrete_column_scale_and_offset(make):
    rng = np.random.default_rng(0)
    X = np.c_[np.eye(4)[rng.integers(0, 4, 1500)], rng.integers(0, 5, (1500, 2)), rng.random(1500)]
    y = 3 * X[:, 0] + np.sin(X[:, 4] + 5 * X[:, 6]) + rng.normal(0, 0.1, 1500)
    X_transformed = X * rng.lognormal(size=7) + rng.normal(size=7)
    assert_same_fit(
        make(), make().fit(X_transformed, y).predict(X_transformed), make().fit(X, y).predict(X)
    )
