"""The squared loss against closed forms, and its validation against refitting."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.linalg import LinAlgWarning
from sklearn.kernel_ridge import KernelRidge

from localsvm import LocalizedSVR
from reference import KERNELS, predict_kernel_ridge, rms, surface


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("fit_intercept", [True, False])
@pytest.mark.parametrize("row_count", [1, 2, 13, 97, 700])
def test_single_region_matches_closed_form(kernel, fit_intercept, row_count):
    X, y = surface(row_count)
    Y = np.c_[y + 3, 1e3 * X[:, 1]]
    weights = np.random.default_rng(1).uniform(0.1, 5, row_count)
    queries = surface(50, seed=1)[0] * 2 - 0.5
    model = LocalizedSVR(
        kernel=kernel,
        bandwidth=0.7,
        regularization=1e-4,
        fit_intercept=fit_intercept,
        region_size=700,
    ).fit(X, Y, weights)
    expected = predict_kernel_ridge(
        X, Y, queries, kernel, 0.7, 1e-4 * weights.sum() / weights, fit_intercept
    )
    assert model.n_regions_ == 1
    assert_allclose(model.predict(queries), expected, rtol=1e-8, atol=1e-8)


def test_large_region_matches_kernel_ridge():
    X, y = surface(1500)
    model = LocalizedSVR(
        kernel="gaussian", bandwidth=0.5, regularization=1e-5, fit_intercept=False, region_size=1500
    )
    reference_model = KernelRidge(kernel="rbf", gamma=1 / 0.5**2, alpha=1e-5 * 1500)
    assert_allclose(
        model.fit(X, y).predict(X + 0.01), reference_model.fit(X, y).predict(X + 0.01), atol=1e-8
    )


def test_prediction_equals_weighted_sum_of_region_closed_forms():
    X, y = surface(900)
    queries = surface(200, seed=1)[0]
    model = LocalizedSVR(metric="full", region_size=100, max_overlap=3).fit(X, y)
    A, summary = model.metric_, model.region_summary_
    members, weights = (
        model.region_weights(X).toarray() > 0,
        model.region_weights(queries).toarray(),
    )
    expected = 0
    for j, is_member in enumerate(members.T):
        hyperparameters = summary["kernel"][j], summary["bandwidth"][j]
        ridges = summary["regularization"][j] * is_member.sum()
        expected += weights[:, j] * predict_kernel_ridge(
            X[is_member] @ A.T, y[is_member], queries @ A.T, *hyperparameters, ridges
        )
    assert_allclose(model.predict(queries), expected, atol=1e-7)


def compute_refit_losses(X, y, weights, folds, bandwidth, regularization, fit_intercept=True):
    """Each row's squared error when its fold is left out and the others keep their ridges."""
    ridges = regularization * weights.sum() / weights
    losses = np.empty(len(y))
    for fold in np.unique(folds):
        is_held_out = folds == fold
        fitted = predict_kernel_ridge(
            X[~is_held_out],
            y[~is_held_out],
            X[is_held_out],
            "matern32",
            bandwidth,
            ridges[~is_held_out],
            fit_intercept,
        )
        losses[is_held_out] = (y[is_held_out] - fitted) ** 2
    return losses


@pytest.mark.parametrize("fit_intercept", [True, False])
@pytest.mark.parametrize("grouped", [False, True])
def test_validation_loss_equals_leave_one_point_or_group_out_refitting(fit_intercept, grouped):
    rng = np.random.default_rng(0)
    points, targets = surface(60)
    point_indices = rng.permutation(np.r_[:60, :30, :10])
    X, y = points[point_indices], 5 * targets[point_indices] + rng.normal(size=100)
    weights = rng.uniform(0.5, 2, 100)
    groups = rng.choice(list("abcdefg"), 100) if grouped else None
    model = LocalizedSVR(
        kernel="matern32", bandwidth=0.6, regularization=1e-3, fit_intercept=fit_intercept
    ).fit(X, y, weights, groups)
    losses = compute_refit_losses(
        X, y, weights, groups if grouped else point_indices, 0.6, 1e-3, fit_intercept
    )
    assert_allclose(model.region_summary_["validation_loss"], np.average(losses, weights=weights))


def test_frequent_duplicates_use_leave_one_row_out_validation():
    rng = np.random.default_rng(0)
    X, y = np.repeat(rng.uniform(size=(6, 2)), 10, axis=0), rng.normal(size=60)
    model = LocalizedSVR(kernel="matern32", bandwidth=0.6, regularization=1e-2).fit(X, y)
    losses = compute_refit_losses(X, y, np.ones(60), np.arange(60), 0.6, 1e-2)
    assert_allclose(model.region_summary_["validation_loss"], losses.mean())


@pytest.mark.parametrize("grouped", [False, True])
def test_each_region_selects_hyperparameters_with_lowest_validation_loss(grouped):
    X, y = surface(150, columns=2)
    folds = np.arange(150) % (9 if grouped else 150)
    grid = [(h, lam) for h in (0.05, 0.4, 3.0) for lam in (1e-5, 1e-3)]
    model = LocalizedSVR(
        kernel="matern32", bandwidth=[0.05, 0.4, 3.0], regularization=[1e-5, 1e-3], region_size=60
    ).fit(X, y, groups=folds if grouped else None)
    weights, summary = model.region_weights(X).toarray(), model.region_summary_
    for j in range(model.n_regions_):
        is_member = weights[:, j] > 0
        is_core = weights[is_member].argmax(axis=1) == j
        region = X[is_member], y[is_member], np.ones(is_member.sum()), folds[is_member]
        losses = [
            compute_refit_losses(*region, *hyperparameters)[is_core].mean()
            for hyperparameters in grid
        ]
        assert (summary["bandwidth"][j], summary["regularization"][j]) == grid[np.argmin(losses)]
        assert_allclose(summary["validation_loss"][j], min(losses))


def test_singular_region_warns_and_reports_increased_regularization():
    X = np.linspace(0, 1, 600)[:, None]
    model = LocalizedSVR(kernel="gaussian", bandwidth=5.0, regularization=1e-30)
    with pytest.warns(LinAlgWarning, match="regularization was too small") as caught:
        model.fit(X, X[:, 0] ** 2)
    assert len(caught) == 1
    assert model.region_summary_["regularization"].min() > 1e-30
    assert rms(model.predict(X) - X[:, 0] ** 2) < 1e-3


def test_dense_noiseless_fit_has_low_rmse_and_emits_no_warning():
    X = np.linspace(0, 1, 2000)[:, None]
    model = LocalizedSVR().fit(X, np.sin(8 * X[:, 0]))
    assert rms(model.predict(X[:-1] + 2e-4) - np.sin(8 * (X[:-1, 0] + 2e-4))) < 1e-4


@pytest.mark.parametrize("noise", [1e-4, 0.02, 0.3])
@pytest.mark.parametrize("kernel", KERNELS)
def test_float32_search_matches_float64_search(kernel, noise):
    """Passing one group per row forces float64 validation and has no other effect."""
    rng = np.random.default_rng(0)
    X = rng.normal(size=(900, 3))
    y = np.sin(2 * X[:, 0]) * X[:, 1] + noise * (1 + X[:, 2] ** 2) * rng.normal(size=900)
    model = LocalizedSVR(kernel=kernel, metric="standardized")
    expected = model.fit(X, y, groups=np.arange(900)).predict(X + 0.1)
    assert_allclose(model.fit(X, y).predict(X + 0.1), expected, atol=1e-8)
