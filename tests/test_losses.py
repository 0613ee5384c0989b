"""The statistic that each loss estimates with tuned hyperparameters."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from localsvm import KernelSVR, LocalizedQuantileRegressor, LocalizedSVR, losses
from reference import LOSSES, rms, surface

ROBUST_LOSSES = ["absolute", "huber", "log_cosh", "epsilon_insensitive"]


@pytest.mark.parametrize("loss", LOSSES, ids=str)
def test_localized_prediction_equals_weighted_sum_of_global_fits(loss):
    X, y = surface(300, 2)
    y, queries = 4 * y, surface(50, 2, seed=1)[0]
    model = LocalizedSVR(loss=loss, metric="euclidean", region_size=100, tol=1e-10).fit(X, y)
    weights, summary = model.region_weights(queries).toarray(), model.region_summary_
    expected = 0
    for j, is_member in enumerate(model.region_weights(X).toarray().T > 0):
        hyperparameters = {
            name: summary[name][j] for name in ("kernel", "bandwidth", "regularization")
        }
        local = KernelSVR(loss=loss, **hyperparameters, tol=1e-10).fit(X[is_member], y[is_member])
        assert len(local.support_) == summary["n_support"][j]
        expected += weights[:, j] * local.predict(queries)
    assert_allclose(model.predict(queries), expected, atol=1e-4)


@pytest.mark.parametrize("loss", LOSSES, ids=str)
@pytest.mark.parametrize("grouped", [False, True])
def test_validation_loss_approximates_refitting(loss, grouped):
    X, y = surface(120, 2, noise=0.5)
    folds = np.arange(120) % (30 if grouped else 120)
    parameters = {"loss": loss, "kernel": "matern32", "bandwidth": 0.5}
    model = LocalizedSVR(**parameters, regularization=1e-3).fit(
        X, y, groups=folds if grouped else None
    )
    residuals = np.empty(120)
    for is_held_out in folds == np.unique(folds)[:, None]:
        refit = KernelSVR(**parameters, regularization=1e-3 * 120 / (~is_held_out).sum()).fit(
            X[~is_held_out], y[~is_held_out]
        )
        residuals[is_held_out] = y[is_held_out] - refit.predict(X[is_held_out])
    expected = LOSSES[loss](residuals, np).mean()
    assert LOSSES[loss](y - model.predict(X), np).mean() < 0.85 * expected
    assert model.region_summary_["validation_loss"][0] == pytest.approx(expected, rel=0.08)


@pytest.mark.parametrize("loss", ROBUST_LOSSES)
@pytest.mark.parametrize("outlier_scale", [30, 1e30])
def test_outliers_increase_robust_loss_rmse_by_under_5_percent(loss, outlier_scale):
    X, y = surface(2500, 5)
    queries, targets = surface(2000, 5, seed=1)
    rng = np.random.default_rng(2)
    corrupted = np.where(rng.random(2500) < 0.05, outlier_scale * rng.normal(size=2500), y)
    clean_rmse, outlier_rmse = (
        rms(LocalizedSVR(loss=loss).fit(X, t).predict(queries) - targets) for t in (y, corrupted)
    )
    assert outlier_rmse < 1.05 * clean_rmse < 0.115


@pytest.mark.parametrize(
    ("loss", "quantile_level"), [("absolute", 0.5), (losses.Pinball(0.9), 0.9)]
)
def test_quantile_loss_attains_its_level_under_skewed_noise(loss, quantile_level):
    rng = np.random.default_rng(0)
    X = rng.uniform(size=(12_000, 1))
    y = np.sin(6 * X[:, 0]) + rng.exponential(size=12_000)
    predictions = LocalizedSVR(loss=loss).fit(X[:4000], y[:4000]).predict(X[4000:])
    assert np.mean(y[4000:] < predictions) == pytest.approx(quantile_level, abs=0.025)


def test_only_support_vectors_are_stored():
    X, y = surface(2000, 2)
    summary = LocalizedSVR(loss=losses.EpsilonInsensitive(0.25)).fit(X, y).region_summary_
    assert 0 < summary["n_support"].sum() < 0.15 * summary["size"].sum()


@pytest.mark.parametrize("loss", ["squared", "huber"])
def test_global_model_selects_best_listed_hyperparameters(loss):
    X, y = surface(2300, 2)
    model = KernelSVR(
        loss=loss, kernel="gaussian", bandwidth=[1e-3, 0.4, 50.0], regularization=[1e-5, 10.0]
    )
    assert (model.fit(X, y).bandwidth_, model.regularization_) == (0.4, 1e-5)


def test_losses_report_expected_growth_types():
    assert [loss.growth_type for loss in LOSSES] == [2, 1, 1, 2, 1, 2, 1, 1, 1, 1.25, 3]


@pytest.mark.parametrize(
    "model",
    [LocalizedSVR(loss="absolute"), KernelSVR(loss="huber"), LocalizedQuantileRegressor()],
    ids=str,
)
@pytest.mark.parametrize("shape", ["plateau", "noiseless peak"])
def test_rare_signal_is_not_treated_as_outliers(model, shape):
    rng = np.random.default_rng(0)
    X = rng.uniform(size=(3000, 2))
    radius = np.linalg.norm(X - 0.5, axis=1)
    y = (
        100 * (radius < 0.1) + rng.normal(size=3000)
        if shape == "plateau"
        else 100 * np.exp(-400 * radius**2)
    )
    assert model.fit(X, y).predict([[0.5, 0.5], [0.1, 0.9]]) == pytest.approx([100, 0], abs=3)


@pytest.mark.parametrize("loss", ROBUST_LOSSES)
def test_noiseless_fit_has_low_rmse_and_emits_no_warning(loss):
    X = np.random.default_rng(0).random((1500, 1))
    for y in (np.sin(8 * X[:, 0]), np.maximum(np.abs(X[:, 0] - 0.5), 0.2)):
        assert rms(LocalizedSVR(loss=loss).fit(X, y).predict(X) - y) < 2e-3 * y.std()
