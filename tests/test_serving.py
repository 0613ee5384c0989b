"""Predictive standard deviations, gradients and the single-row predictor."""

import pickle
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from localsvm import KernelSVR, LocalizedSVC, LocalizedSVR, regions
from reference import (
    KERNELS,
    assert_matches_finite_differences,
    compute_gram,
    mixed_table,
    sine,
    surface,
)


@pytest.mark.parametrize(
    ("model", "row_count"), [(LocalizedSVR(), 4000), (KernelSVR(), 1000), (KernelSVR(), 2500)]
)
def test_std_interval_has_nominal_coverage(model, row_count):
    (X, y), (queries, targets) = surface(row_count), surface(5000, seed=1)
    mean, std = model.fit(X, 1000 * y).predict(queries, return_std=True)
    assert_array_equal(mean, model.predict(queries))
    assert 0.87 < np.mean(np.abs(1000 * targets - mean) < 1.645 * std) < 0.93


def test_std_is_proportional_to_gaussian_process_std():
    X, y = sine(60)
    model = KernelSVR(kernel="matern52", bandwidth=0.3, regularization=1e-3, fit_intercept=False)
    queries = np.linspace(-1, 2, 50)[:, None]
    k = compute_gram(X, queries, "matern52", 0.3)
    explained_variance = np.sum(
        k * np.linalg.solve(compute_gram(X, X, "matern52", 0.3) + 0.06 * np.eye(60), k), 0
    )
    ratios = model.fit(X, y).predict(queries, return_std=True)[1] / np.sqrt(
        1.06 - explained_variance
    )
    assert_allclose(ratios, ratios[0])


def test_std_matches_local_noise_and_increases_under_extrapolation():
    rng = np.random.default_rng(0)
    X = rng.uniform(size=(6000, 1))
    y = np.sin(8 * X[:, 0]) + np.where(X[:, 0] < 0.5, 0.05, 0.3) * rng.normal(size=6000)
    model = LocalizedSVR().fit(X, np.c_[y, -10 * y])
    stds = model.predict([[0.2], [0.8], [-0.05], [-0.5]], return_std=True)[1]
    assert_allclose(stds[:2], [[0.05, 0.5], [0.3, 3]], rtol=0.25)
    assert stds[0, 0] < stds[2, 0] < stds[3, 0]


def test_return_std_is_rejected_for_huber_loss():
    with pytest.raises(ValueError, match="LocalizedQuantileRegressor"):
        LocalizedSVR(loss="huber").fit(*sine()).predict([[0]], return_std=True)


def test_predict_peak_memory_is_under_1_5_times_output_size():
    model, queries = LocalizedSVR(region_size=8).fit(*surface(8, 2)), np.zeros((4_000_000, 2), "f4")
    tracemalloc.start()
    predictions = model.predict(queries)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1.5 * predictions.nbytes


def make_skewed_data(row_count, seed=0):
    X, y = surface(row_count, seed=seed)
    y += X[:, 1] ** 2
    return np.c_[1e4 * X[:, 0] - 50, np.exp(6 * X[:, 1]), X[:, 2] / 300], 40 * y


def test_gradients_match_finite_differences(make):
    model, queries = make().fit(*make_skewed_data(900)), make_skewed_data(60, seed=1)[0]
    assert_matches_finite_differences(model.predict_gradient(queries), model.predict, queries)


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("kind", [regions.KDTree(), regions.Voronoi(), regions.ResponseTree()])
@pytest.mark.parametrize("max_overlap", [3, 8])
def test_gradients_match_finite_differences_in_overlapping_regions(kernel, kind, max_overlap):
    (X, y), queries = make_skewed_data(700), make_skewed_data(60, seed=1)[0]
    model = LocalizedSVR(kernel=kernel, regions=kind, region_size=60, max_overlap=max_overlap)
    model.set_params(clip=(-20, 1e4)).fit(X, np.c_[y, y**2])
    assert np.diff(model.region_weights(queries).indptr).max() >= 3
    assert_matches_finite_differences(model.predict_gradient(queries), model.predict, queries)


def test_lonlat_and_class_score_gradients_match_finite_differences():
    X, y = surface(900)
    X, queries = X * [300, 170, 1] - [150, 85, 0], X[:50] * [290, 160, 1] - [145, 80, 0]
    model = LocalizedSVR(lonlat=(0, 1)).fit(X, y)
    assert_matches_finite_differences(model.predict_gradient(queries), model.predict, queries)
    model = LocalizedSVC().fit(X, np.digitize(y, [0, 1]))
    assert_matches_finite_differences(
        model.predict_gradient(queries), model.decision_function, queries
    )


def test_gradients_are_nan_for_non_numeric_columns_and_incomplete_rows():
    frame, y = mixed_table(500)
    gradients = LocalizedSVR().fit(frame, y).predict_gradient(frame)
    expected = frame.isna().any(axis=1).to_numpy()[:, None] | frame.columns.isin(["colour", "sold"])
    assert_array_equal(np.isnan(gradients), expected)


def test_predictor_matches_predict(make):
    X, y = make_skewed_data(900)
    model = make(clip=50).fit(X, y)
    X[5, 0] = np.nan
    expected, predictor = model.predict(X[:200]), model.predictor()
    model.fit(X[:50], -y[:50])
    with ThreadPoolExecutor(4) as pool:
        assert_allclose(list(pool.map(predictor, X[:200])), expected, atol=1e-8)
    for row in (X[0].tolist(), np.asfortranarray(X)[0], X[0].astype(">f8")):
        assert pickle.loads(pickle.dumps(predictor))(row) == pytest.approx(expected[0], abs=1e-8)
    with pytest.raises(ValueError, match=r"shape \(3,\)"):
        predictor(X[0, :2])
    with pytest.raises(ValueError, match="infinity"):
        predictor(X[0] * np.inf)


def test_predictor_accepts_frame_rows_and_returns_labels():
    frame, y = mixed_table(300)
    model = LocalizedSVC().fit(frame, np.where(y > y.mean(), "dear", "cheap"))
    predictor = model.predictor()
    for rows in (frame.to_dict("records"), frame.to_numpy(), [r for _, r in frame.iterrows()]):
        assert_array_equal(list(map(predictor, rows)), model.predict(frame))
