"""Quantiles never cross, and attain their nominal coverage."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.stats import norm

from localsvm import LocalizedQuantileRegressor
from reference import rms, sine, surface

LEVELS = np.array([0.05, 0.25, 0.5, 0.75, 0.95])


def make_heteroscedastic_data(row_count, seed):
    """Noise that grows tenfold along the first column, and the true quantiles."""
    X, mean = surface(row_count, 3, seed, noise=0)
    noise_std = 0.05 + 0.45 * X[:, 0]
    y = mean + noise_std * np.random.default_rng(seed + 100).normal(size=row_count)
    return X, y, mean[:, None] + noise_std[:, None] * norm.ppf(LEVELS)


def test_quantiles_are_calibrated_and_non_crossing_under_heteroscedastic_noise():
    model = LocalizedQuantileRegressor(LEVELS).fit(*make_heteroscedastic_data(5000, 0)[:2])
    X, y, truth = make_heteroscedastic_data(20_000, 1)
    quantiles = model.predict_quantiles(X)
    assert_allclose((y[:, None] < quantiles).mean(axis=0), LEVELS, atol=0.015)
    assert rms(quantiles - truth) < 0.06
    for subset_mask in (X[:, 0] < 0.25, X[:, 0] > 0.75):
        assert np.mean(
            ((quantiles[:, 0] < y) & (y < quantiles[:, -1]))[subset_mask]
        ) == pytest.approx(0.9, abs=0.04)
    assert (np.diff(model.predict_quantiles(20 * X - 10)) >= 0).all()


@pytest.mark.parametrize("row_count", [100, 400])
def test_small_sample_interval_has_nominal_mean_coverage(row_count):
    X, y = sine(5000, seed=99)
    intervals = np.array(
        [
            LocalizedQuantileRegressor().fit(*sine(row_count, seed)).predict_quantiles(X)
            for seed in range(8)
        ]
    )
    assert np.mean((intervals[..., 0] < y) & (y < intervals[..., 2])) == pytest.approx(
        0.9, abs=0.03
    )


def test_quantile_columns_preserve_level_order_and_predict_returns_median():
    X, y = sine()
    ordered = LocalizedQuantileRegressor((0.1, 0.5, 0.9)).fit(X, y).predict_quantiles(X)
    model = LocalizedQuantileRegressor((0.9, 0.1)).fit(X, y)
    assert_array_equal(model.predict_quantiles(X), ordered[:, [2, 0]])
    assert_array_equal(model.predict(X), ordered[:, 1])


def test_groups_preserve_coverage_with_near_duplicates():
    points, targets = surface(400, 2, noise=0.3)
    groups = np.repeat(np.arange(400), 3)
    X = points[groups] + np.random.default_rng(1).normal(0, 1e-4, (1200, 2))
    queries, y = surface(5000, 2, seed=1, noise=0.3)
    low, _, high = (
        LocalizedQuantileRegressor()
        .fit(X, targets[groups], groups=groups)
        .predict_quantiles(queries)
        .T
    )
    assert np.mean((low < y) & (y < high)) == pytest.approx(0.9, abs=0.04)


def test_frequent_feature_values_get_separate_quantiles():
    rng = np.random.default_rng(0)
    X = rng.integers(1, 4, (30_000, 1))
    model = LocalizedQuantileRegressor(LEVELS).fit(X, X[:, 0] * rng.normal(size=30_000))
    assert_allclose(
        model.predict_quantiles([[1], [2], [3]]), np.outer([1, 2, 3], norm.ppf(LEVELS)), atol=0.2
    )
