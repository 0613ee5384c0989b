"""The dual solver against CVXPY, LIBSVM, closed forms and a duality gap recomputed in NumPy."""

import cvxpy as cp
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.exceptions import ConvergenceWarning
from sklearn.kernel_ridge import KernelRidge
from sklearn.svm import SVR

from localsvm import KernelSVR, LocalizedSVR, losses
from reference import KERNELS, LOSSES, compute_gram, predict_kernel_ridge, rms, surface


def compute_objective(model, X, y, weights, loss):
    """Computes the primal objective from the public fitted attributes."""
    K = compute_gram(X, X[model.support_], model.kernel_, model.bandwidth_)
    residuals = y - K @ model.dual_coef_ - model.intercept_
    norm = model.dual_coef_ @ K[model.support_] @ model.dual_coef_
    return np.average(LOSSES[loss](residuals, np), weights=weights) + model.regularization_ * norm


def solve_with_cvxpy(K, y, weights, loss, regularization, fit_intercept):
    eigenvalues, eigenvectors = np.linalg.eigh(K)
    is_retained = eigenvalues > 1e-11 * eigenvalues[-1]
    coefficients, intercept = cp.Variable(is_retained.sum()), cp.Variable() if fit_intercept else 0
    residuals = (
        y
        - eigenvectors[:, is_retained] * np.sqrt(eigenvalues[is_retained]) @ coefficients
        - intercept
    )
    risk = weights / weights.sum() @ LOSSES[loss](residuals, cp)
    problem = cp.Problem(cp.Minimize(risk + regularization * cp.sum_squares(coefficients)))
    return problem.solve(cp.CLARABEL)


@pytest.mark.filterwarnings("ignore::UserWarning:cvxpy")
@pytest.mark.parametrize("loss", LOSSES, ids=str)
@pytest.mark.parametrize("fit_intercept", [True, False])
@pytest.mark.parametrize(
    ("row_count", "column_count", "kernel", "weighted"),
    [(80, 3, "matern32", False), (80, 3, "laplace", True), (800, 1, "gaussian", True)],
    ids=["plain", "weights", "working sets"],
)
def test_objective_matches_cvxpy(loss, fit_intercept, row_count, column_count, kernel, weighted):
    X, y = surface(row_count, column_count)
    X[:10], y = X[10:20], 3 * y + 1
    weights = (
        np.random.default_rng(1).uniform(0.1, 3, row_count) if weighted else np.ones(row_count)
    )
    model = KernelSVR(
        loss=loss,
        kernel=kernel,
        bandwidth=0.4,
        regularization=1e-3,
        fit_intercept=fit_intercept,
        tol=1e-8,
    ).fit(X, y, weights)
    expected = solve_with_cvxpy(
        compute_gram(X, X, kernel, 0.4), y, weights, loss, 1e-3, fit_intercept
    )
    assert compute_objective(model, X, y, weights, loss) == pytest.approx(expected, rel=1e-6)
    assert fit_intercept or model.intercept_ == 0


@settings(max_examples=80, deadline=None, derandomize=True, database=None)
@given(
    rows=st.sampled_from([1, 2, 7, 60, 300, 900]),
    columns=st.sampled_from([1, 3, 40]),
    kernel=st.sampled_from(sorted(KERNELS)),
    log_c=st.floats(-2, 3),
    fit_intercept=st.booleans(),
    seed=st.integers(0, 1000),
)
def test_reported_duality_gap_matches_the_objectives(
    rows, columns, kernel, log_c, fit_intercept, seed
):
    X, y = surface(rows, columns, seed, noise=0.5)
    C, loss, bandwidth = 10**log_c, losses.EpsilonInsensitive(0.3), 0.5 * columns**0.5
    regularization = 1 / (2 * C * rows)
    model = KernelSVR(
        loss=loss,
        kernel=kernel,
        bandwidth=bandwidth,
        regularization=regularization,
        fit_intercept=fit_intercept,
    ).fit(X, y)
    alpha, centers = model.dual_coef_, X[model.support_]
    assert np.all(np.abs(alpha) <= C * (1 + 1e-12))
    assert not fit_intercept or abs(alpha.sum()) < 1e-9 * C
    norm = alpha @ compute_gram(centers, centers, kernel, bandwidth) @ alpha
    dual = 2 * regularization * (alpha @ y[model.support_] - 0.3 * np.abs(alpha).sum() - norm / 2)
    primal = compute_objective(model, X, y, None, loss)
    assert -1e-9 <= primal - dual <= model.duality_gap_ * primal + 1e-9
    assert model.duality_gap_ <= 1e-3


@pytest.mark.parametrize(
    ("row_count", "column_count", "C"), [(200, 2, 1), (2500, 4, 30), (1500, 50, 3)]
)
def test_epsilon_insensitive_loss_matches_libsvm(row_count, column_count, C):
    X, y = surface(row_count, column_count)
    gamma = 8 / column_count
    reference_model = SVR(C=C, gamma=gamma, epsilon=0.1, tol=1e-7).fit(X, y)
    model = KernelSVR(
        loss=losses.EpsilonInsensitive(0.1),
        kernel="gaussian",
        bandwidth=gamma**-0.5,
        regularization=1 / (2 * C * row_count),
        tol=1e-9,
    ).fit(X, y)
    assert_allclose(model.predict(X + 0.01), reference_model.predict(X + 0.01), atol=2e-3)
    assert len(np.setxor1d(model.support_, reference_model.support_)) <= row_count // 200


def test_squared_loss_matches_kernel_ridge():
    X, y = surface(4200)
    Y = np.c_[y, 10 * y**2]
    model = KernelSVR(
        kernel="gaussian", bandwidth=0.5, regularization=1e-5, fit_intercept=False
    ).fit(X, Y)
    reference_model = KernelRidge(kernel="rbf", gamma=4, alpha=1e-5 * 4200).fit(X, Y)
    assert_allclose(model.dual_coef_, reference_model.dual_coef_, atol=1e-6)


@pytest.mark.parametrize("fit_intercept", [True, False])
@pytest.mark.parametrize("loss", [losses.Expectile(0.5), losses.Huber(0.02)], ids=str)
def test_conjugate_gradients_reach_stationarity(loss, fit_intercept):
    """At noise=0.01 and regularization=1e-8, working sets alone need thousands of iterations."""
    X, y = surface(4500, 5, noise=0.01)
    X[:10], regularization = X[10:20], 1e-8
    model = KernelSVR(
        loss=loss,
        kernel="matern32",
        bandwidth=2.0,
        regularization=regularization,
        fit_intercept=fit_intercept,
        tol=1e-6,
        max_iter=100,
    ).fit(X, y)
    K = compute_gram(X, X[model.support_], "matern32", 2.0)
    residuals = y - K @ model.dual_coef_ - model.intercept_
    # Both losses have this derivative, and at the optimum it is a multiple of dual_coef_.
    loss_derivatives = residuals.clip(-0.02, 0.02) if isinstance(loss, losses.Huber) else residuals
    loss_derivatives[:10] += loss_derivatives[10:20]
    expected = 2 * regularization * len(y) * model.dual_coef_
    assert rms(loss_derivatives[model.support_] - expected) < 3e-3 * rms(expected)


def test_near_duplicates_in_high_dimension_satisfy_stationarity():
    X, y = surface(1000, 40)
    X[:500] = X[500:] + np.random.default_rng(1).normal(0, 1e-7, (500, 40))
    loss = losses.Huber(0.2)
    model = KernelSVR(loss=loss, kernel="laplace", bandwidth=1e-6, regularization=1e-3, tol=1e-9)
    model.fit(X, y)
    loss_derivatives = (y - model.predict(X)).clip(-0.2, 0.2)
    assert_allclose(loss_derivatives[model.support_], 2 * model.dual_coef_, atol=1e-3)


def test_kernel_matrix_size_above_int32_matches_closed_form():
    """48,000 near-duplicates of two points have the closed-form solution of those two points."""
    rng = np.random.default_rng(0)
    cluster_index = np.arange(48_000) % 2
    X, y = (
        (cluster_index + rng.normal(0, 1e-9, 48_000))[:, None],
        cluster_index + rng.normal(0, 0.1, 48_000),
    )
    model = KernelSVR(kernel="gaussian", bandwidth=1.0, regularization=1e-2, tol=1e-4).fit(X, y)
    cluster_centers, means = np.array([[0.0], [1.0]]), np.array([y[::2].mean(), y[1::2].mean()])
    assert_allclose(
        model.predict(cluster_centers),
        predict_kernel_ridge(cluster_centers, means, cluster_centers, "gaussian", 1, 2e-2),
        atol=2e-3,
    )


def test_support_indexes_input_rows():
    X, y = surface(100)
    X[50], weights = X[7], np.r_[np.zeros(5), np.ones(95)]
    model = KernelSVR(kernel="laplace", bandwidth=1.0, regularization=1e-3).fit(X, y, weights)
    assert_array_equal(model.support_, np.setdiff1d(np.arange(5, 100), 50))


def test_multi_output_fit_matches_single_output_fits():
    X, y = surface(200)
    Y = np.c_[y, 100 * X[:, 1] ** 2]
    model = KernelSVR(
        loss=losses.Huber(0.2), kernel="laplace", bandwidth=1.0, regularization=1e-3, tol=1e-10
    )
    joint_predictions = model.fit(X, Y).predict(X)
    assert_allclose(
        joint_predictions.T, [model.fit(X, column).predict(X) for column in Y.T], atol=1e-4
    )


@pytest.mark.parametrize("estimator", [KernelSVR, LocalizedSVR])
def test_reaching_max_iter_emits_one_convergence_warning(estimator):
    rng = np.random.default_rng(0)
    model = estimator(
        loss="absolute", kernel="gaussian", bandwidth=0.3, regularization=1e-12, max_iter=3
    )
    with pytest.warns(ConvergenceWarning, match="max_iter=3") as caught:
        model.fit(rng.uniform(size=(1000, 2)), rng.normal(size=1000))
    assert len(caught) == 1
    assert model.n_iter_ == 3


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("row_count", [400, 1200])
def test_fit_terminates_on_pure_noise_with_very_large_c(row_count):
    rng = np.random.default_rng(0)
    X, y = rng.uniform(size=(row_count, 1)), rng.normal(size=row_count)
    model = KernelSVR(
        loss=losses.EpsilonInsensitive(0.1), kernel="gaussian", bandwidth=0.3, regularization=1e-15
    )
    assert rms(model.fit(X, y).predict(X) - y) < 1.1
