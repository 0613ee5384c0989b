"""Metric learning, hyperparameter tuning and user-specified metrics."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import pdist
from sklearn.preprocessing import StandardScaler

from localsvm import LocalizedSVR
from reference import rms, surface

FIXED_HYPERPARAMETERS = {"kernel": "matern52", "bandwidth": 2.0, "regularization": 1e-3}


def test_explicit_metric_equals_column_transform():
    X, y = surface(150)
    X *= [1, 30, 0.01]
    weights = np.random.default_rng(0).uniform(size=150)
    A = np.array([[1.0, 0.1, 5], [0, 0.02, -90]])
    scaled = StandardScaler().fit_transform(X, sample_weight=weights)
    for metric, Z in [("auto", X), ("euclidean", X), ("standardized", scaled), (A, X @ A.T)]:
        model = LocalizedSVR(**FIXED_HYPERPARAMETERS, metric=metric).fit(X, y, weights)
        assert_allclose(
            model.predict(X),
            LocalizedSVR(**FIXED_HYPERPARAMETERS).fit(Z, y, weights).predict(Z),
            atol=1e-9,
        )
        assert_allclose(pdist(X @ model.metric_.T), pdist(Z), rtol=1e-9)


@pytest.mark.parametrize("metric", ["auto", "diagonal", "full"])
def test_learned_metric_has_unit_rms_distance_and_downweights_irrelevant_columns(metric):
    X, y = surface(1500, 6)
    A = LocalizedSVR(metric=metric).fit(X, y).metric_
    assert A.shape == (6, 6)
    assert rms(pdist(X @ A.T)) == pytest.approx(1, abs=1e-3)
    relevance = np.linalg.norm(A, axis=0)
    assert relevance[1:5].max() < 0.1 * relevance[[0, 5]].min()
    assert np.array_equal(A, np.diag(np.diag(A))) == (metric == "diagonal")


def test_full_metric_recovers_oblique_direction():
    rng = np.random.default_rng(0)
    X, direction = rng.normal(size=(3000, 5)), np.array([1, -1, 1, 1, -1]) / 5**0.5
    A = LocalizedSVR().fit(X, np.sin(3 * X @ direction) + rng.normal(0, 0.1, 3000)).metric_
    assert np.linalg.norm(A @ direction) > 0.98 * np.linalg.norm(A)


def test_only_auto_metric_warps_heavy_tailed_columns():
    rng = np.random.default_rng(0)
    X = np.c_[rng.uniform(size=3000), rng.lognormal(0, 2, 3000)]
    truth = np.sin(3 * np.arcsinh(X[:, 1])) * X[:, 0]
    y = truth + rng.normal(0, 0.2, 3000)
    auto, full = (LocalizedSVR(metric=m).fit(X[:600], y[:600]) for m in ("auto", "full"))
    assert_array_equal(auto.warped_features_, [1])
    assert full.warped_features_.size == 0
    assert rms(auto.predict(X) - truth) < 0.8 * rms(full.predict(X) - truth)


def test_high_dimensional_noise_is_not_overfitted():
    errors = []
    for rng in map(np.random.default_rng, range(4)):
        X, y = rng.normal(size=(1150, 100)), rng.normal(size=1150)
        errors.append(rms(LocalizedSVR().fit(X[:150], y[:150]).predict(X[150:]) - y[150:]))
    assert np.mean(errors) < 1.12


def test_selected_kernel_matches_target_smoothness():
    rng = np.random.default_rng(0)
    spacings = rng.exponential(1 / 1500, 1500)
    X = spacings.cumsum()[:, None]
    random_walk_model = LocalizedSVR().fit(X, rng.normal(0, spacings**0.5).cumsum())
    sine_model = LocalizedSVR().fit(X, np.sin(150 * X[:, 0]) + rng.normal(0, 0.01, 1500))
    assert set(random_walk_model.region_summary_["kernel"]) == {"laplace"}
    assert sine_model.region_summary_["kernel"][0] in ("gaussian", "rounded")


def test_bandwidth_decreases_with_local_frequency():
    rng = np.random.default_rng(0)
    X = rng.uniform(size=(4000, 1))
    y = np.sin(np.where(X < 0.5, 20, 400) * X)[:, 0] + rng.normal(0, 0.2, 4000)
    model = LocalizedSVR(kernel="gaussian").fit(X, y)
    bandwidth = model.region_weights(X) @ model.region_summary_["bandwidth"]
    assert bandwidth[X[:, 0] < 0.4].mean() > 1.5 * bandwidth[X[:, 0] > 0.6].mean()


def test_groups_prevent_overfitting_to_near_duplicates():
    rng = np.random.default_rng(0)
    points, targets = surface(300, 2, noise=0.5)
    groups = np.repeat(np.arange(300), 4)
    X, y = points[groups] + rng.normal(0, 1e-3, (1200, 2)), targets[groups]
    queries, truth = surface(1000, 2, seed=1, noise=0)
    ungrouped_rmse = rms(LocalizedSVR().fit(X, y).predict(queries) - truth)
    assert rms(LocalizedSVR().fit(X, y, groups=groups).predict(queries) - truth) < min(
        0.2, ungrouped_rmse / 2
    )


def test_outputs_are_scaled_independently():
    X, y = surface(1200)
    Y = np.c_[y, 1e6 * np.cos(4 * X[:, 1]), np.full(1200, 7.0)]
    queries, truth = surface(300, seed=1, noise=0)
    predictions = LocalizedSVR().fit(X, Y).predict(queries)
    assert rms(predictions[:, 0] - truth) < 0.08
    assert rms(predictions[:, 1] / 1e6 - np.cos(4 * queries[:, 1])) < 0.02
    assert_array_equal(predictions[:, 2], 7)


def test_higher_effort_gives_fewer_regions():
    X, y = surface(3000)
    fits = [
        LocalizedSVR(effort=e, metric="euclidean").fit(X, y) for e in ("fast", "balanced", "best")
    ]
    assert fits[0].n_regions_ > fits[1].n_regions_ > fits[2].n_regions_
