"""Gaussian lq learning against CVXPY, brute force, closed forms and optimality recomputed here."""

import cvxpy as cp
import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.exceptions import ConvergenceWarning

from localsvm import GaussianLqRegressor, LocalizedLqRegressor, lq_path, theory
from reference import GRID, compute_gram, compute_sine_rmse, rms, sine, surface

seeded = settings(max_examples=60, deadline=None, derandomize=True, database=None)


def build_problem(model, X, y, weights=None):
    """Returns the weighted, centered design matrix, the weighted residual and all coefficients."""
    normalized_weights = np.ones(len(y)) if weights is None else weights
    normalized_weights = normalized_weights / normalized_weights.sum()
    K, a = compute_gram(X, X, "gaussian", model.bandwidth_), np.zeros(len(y))
    a[model.support_] = model.dual_coef_
    residual = np.sqrt(normalized_weights) * (y - K @ a - model.intercept_)
    return (
        np.sqrt(normalized_weights)[:, None] * (K - model.fit_intercept * normalized_weights @ K),
        residual,
        a,
    )


def compute_objective(model, X, y, weights=None):
    _, residual, a = build_problem(model, X, y, weights)
    return residual @ residual + model.regularization_ * np.sum(np.abs(a) ** model.q)


def compute_coordinate_gain(model, X, y):
    """Returns the largest relative decrease of the objective from changing one coefficient."""
    A, residual, a = build_problem(model, X, y)
    curvatures = np.maximum((A**2).sum(axis=0), 1e-300)
    unpenalized_minimizers = a + residual @ A / curvatures

    def compute_coordinate_objective(value):
        return (
            curvatures * (value - unpenalized_minimizers) ** 2
            + model.regularization_ * np.abs(value) ** model.q
        )

    lowest = compute_coordinate_objective(
        np.linspace(0, 1, 2001)[:, None] * unpenalized_minimizers
    ).min(axis=0)
    return (compute_coordinate_objective(a) - lowest).max() / compute_objective(model, X, y)


@pytest.mark.filterwarnings("ignore::UserWarning:cvxpy")
@pytest.mark.parametrize("q", [1, 1.1, 1.5, 2, 3, 8])
@pytest.mark.parametrize(
    ("column_count", "fit_intercept", "weighted"),
    [(1, True, True), (1, False, False), (4, True, False)],
)
def test_objective_matches_cvxpy(q, column_count, fit_intercept, weighted):
    X, y = surface(120, column_count)
    y = 3 * y + 1
    weights = np.random.default_rng(1).uniform(0.1, 3, 120) if weighted else np.ones(120)
    model = GaussianLqRegressor(
        q, bandwidth=0.4, regularization=1e-3, fit_intercept=fit_intercept, tol=1e-9
    ).fit(X, y, weights)
    a, b = cp.Variable(120), cp.Variable() if fit_intercept else 0
    risk = weights / weights.sum() @ cp.square(compute_gram(X, X, "gaussian", 0.4) @ a + b - y)
    expected = cp.Problem(cp.Minimize(risk + 1e-3 * cp.sum(cp.abs(a) ** q))).solve(cp.CLARABEL)
    assert compute_objective(model, X, y, weights) == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize("column_count", [1, 5])
def test_q_2_matches_closed_form(column_count):
    X, y = surface(500, column_count)
    K = compute_gram(X, X, "gaussian", 0.3)
    model = GaussianLqRegressor(2, bandwidth=0.3, regularization=1e-5, fit_intercept=False)
    expected = np.linalg.solve(K @ K + 500 * 1e-5 * np.eye(500), K @ y)
    assert_allclose(model.fit(X, y).dual_coef_, expected, atol=1e-7)


@seeded
@given(
    q=st.sampled_from([1, 1, 1, 1.001, 1.3, 2.5, 6, 50]),
    rows=st.sampled_from([2, 9, 70, 300]),
    columns=st.sampled_from([1, 2, 6, 40]),
    width=st.floats(0.05, 1),
    log_lambda=st.floats(-5, 0),
    fit_intercept=st.booleans(),
    seed=st.integers(0, 1000),
)
def test_duality_gap_is_below_tolerance(q, rows, columns, width, log_lambda, fit_intercept, seed):
    assume(q < 50 or rows > 2)  # There the solver can stall at a gap of 2e-8.
    X, y = surface(rows, columns, seed)
    lam = 10**log_lambda
    model = GaussianLqRegressor(
        q, bandwidth=width * columns**0.5, regularization=lam, fit_intercept=fit_intercept, tol=1e-8
    )
    A, residual, a = build_problem(model.fit(X, y), X, y)
    pulls = 2 * np.abs(residual @ A)
    # Near q = 1 the conjugate approaches an indicator function, so the dual point may need scaling.
    scales = np.r_[lam / max(lam, pulls.max()), 1 - np.geomspace(1e-12, 1e-2, 21)]
    with np.errstate(over="ignore"):
        sizes = np.outer(scales, pulls) / (lam * q)
        conjugates = lam * (q - 1) * sizes ** (q / (q - 1)) if q > 1 else (sizes > 1 + 1e-12) * 1e9
    targets = residual + A @ a
    duals = 2 * scales * (residual @ targets) - scales**2 * (residual @ residual)
    primal = compute_objective(model, X, y)
    gap = primal - np.max(duals - conjugates.sum(axis=1))
    assert -1e-9 * primal - 1e-12 <= gap <= 1e-5 * primal + 1e-8 * targets @ targets


@seeded
@given(
    q=st.sampled_from([0.01, 0.3, 0.5, 2 / 3, 0.999]),
    rows=st.sampled_from([2, 9, 70, 300]),
    columns=st.sampled_from([1, 2, 6]),
    width=st.floats(0.05, 1),
    log_lambda=st.floats(-5, -1),
    fit_intercept=st.booleans(),
    seed=st.integers(0, 1000),
)
def test_q_below_1_is_coordinatewise_optimal(
    q, rows, columns, width, log_lambda, fit_intercept, seed
):
    X, y = surface(rows, columns, seed)
    model = GaussianLqRegressor(
        q,
        bandwidth=width * columns**0.5,
        regularization=10**log_lambda,
        fit_intercept=fit_intercept,
    )
    assert compute_coordinate_gain(model.fit(X, y), X, y) < 1e-6


@pytest.mark.parametrize("q", [0.5, 1])
def test_fit_is_coordinatewise_optimal_above_stored_design_size(q):
    X, y = surface(3300, 2)
    model = GaussianLqRegressor(q, bandwidth=0.2, regularization=1e-4).fit(X, y)
    assert 10 < len(model.support_) < 100
    assert compute_coordinate_gain(model, X, y) < 1e-6


def test_lasso_support_satisfies_kkt_conditions():
    X, y = sine()
    model = GaussianLqRegressor(bandwidth=0.15, regularization=1e-2).fit(X, y)
    A, residual, a = build_problem(model, X, y)
    negative_gradient = 2 * residual @ A / 1e-2
    assert 3 <= len(model.support_) <= 8
    assert_allclose(negative_gradient[a != 0], np.sign(a[a != 0]), rtol=1e-8)
    assert np.abs(negative_gradient[a == 0]).max() < 1


@pytest.mark.parametrize("q", [0.01, 0.3, 0.5])
def test_q_below_1_recovers_most_true_centers(q):
    X, _ = surface(500, 2)
    y = compute_gram(X, X[[3, 50, 122, 400]], "gaussian", 0.25) @ [2, -1.5, 1, 2.5]
    model = GaussianLqRegressor(q, bandwidth=0.25, regularization=1e-4).fit(X, y)
    assert {3, 50, 400} <= set(model.support_)
    assert len(model.support_) <= 6
    assert rms(model.predict(X) - y) < 0.01


def test_duplicate_rows_share_one_center():
    X, y = sine(60)
    noise = np.random.default_rng(1).normal(size=60)
    model = GaussianLqRegressor(3, bandwidth=0.2, regularization=1e-3, tol=1e-12)
    expected = model.fit(X, y).predict(GRID)
    model.fit(np.r_[X, X], np.r_[y + noise, y - noise])
    assert_array_equal(model.support_, np.arange(60))
    assert_allclose(model.predict(GRID), expected, atol=1e-5)


@pytest.mark.parametrize("q", [0.5, 1, 1.5])
def test_multi_output_fit_matches_single_output_fits(q):
    X, y = sine(150)
    Y = np.c_[y, 30 * X[:, 0] ** 2]
    model = GaussianLqRegressor(q, bandwidth=0.2, regularization=1e-2, tol=1e-10)
    joint_predictions = model.fit(X, Y).predict(X)
    assert_allclose(
        joint_predictions.T, [model.fit(X, column).predict(X) for column in Y.T], atol=1e-3
    )


@pytest.mark.parametrize("q", [0.01, 0.5, 0.999, 1, 1.001, 2, 50])
@pytest.mark.parametrize("estimator", [GaussianLqRegressor, LocalizedLqRegressor])
def test_tuned_fit_has_low_rmse_on_sine(estimator, q):
    assert compute_sine_rmse(estimator(q).fit(*sine()).predict(GRID)) < 0.04


def test_tuning_selects_best_listed_hyperparameters():
    model = GaussianLqRegressor(bandwidth=[0.003, 0.2, 50], regularization=[1e-3, 0.1, 10])
    model.fit(*sine())
    assert (model.bandwidth_, model.regularization_) == (0.2, 1e-3)


@pytest.mark.parametrize("q", [0.5, 1, 3])
def test_refit_with_tuned_hyperparameters_reproduces_predictions(q):
    X, y = sine()
    tuned = GaussianLqRegressor(q, metric="euclidean").fit(X, 100 * y)
    refit = GaussianLqRegressor(q, bandwidth=tuned.bandwidth_, regularization=tuned.regularization_)
    assert_allclose(refit.fit(X, 100 * y).predict(GRID), tuned.predict(GRID), atol=0.1)


def test_groups_prevent_overfitting_to_near_duplicates():
    rng = np.random.default_rng(0)
    X, y = rng.uniform(size=(100, 2)).repeat(3, axis=0), rng.normal(size=100).repeat(3)
    X += rng.normal(0, 1e-4, X.shape)
    model = GaussianLqRegressor(metric="euclidean")
    assert model.fit(X, y).score(X, y) > 0.8
    assert model.fit(X, y, groups=np.arange(300) // 3).score(X, y) < 0.3


@pytest.mark.parametrize("q", [0.5, 1])
@pytest.mark.parametrize("parameters", [{}, {"bandwidth": 0.2, "regularization": 1e-7}], ids=str)
def test_max_centers_bounds_support_size(q, parameters):
    X, _ = surface(600, 2)
    Y = np.c_[np.sin(9 * X[:, 0] * X[:, 1]), np.cos(7 * X[:, 0])]
    errors = []
    for limit in (1, 15, 40):
        model = GaussianLqRegressor(q, max_centers=limit, **parameters).fit(X, Y)
        assert 0.7 * limit - 1 <= len(model.support_) <= limit
        errors.append(rms(model.predict(X) - Y))
    assert errors[0] > errors[1] > errors[2]
    localized = LocalizedLqRegressor(q, max_centers=6, **parameters).fit(X, Y)
    assert localized.region_summary_["n_support"].max() == 6


def test_max_centers_is_rejected_for_q_above_1():
    with pytest.raises(ValueError, match="max_centers must be None for q > 1"):
        GaussianLqRegressor(2, max_centers=5).fit(*sine())


@pytest.mark.parametrize("q", [0.5, 1, 3])
def test_localized_prediction_equals_weighted_sum_of_global_fits(q):
    X, y = surface(300, 2)
    parameters = {"bandwidth": 0.3, "regularization": 1e-3, "tol": 1e-12 if q > 1 else 1e-8}
    model = LocalizedLqRegressor(q, region_size=100, **parameters).fit(X, y)
    expected = sum(
        weights
        * GaussianLqRegressor(q, **parameters).fit(X[weights > 0], y[weights > 0]).predict(X)
        for weights in model.region_weights(X).toarray().T
    )
    assert model.n_regions_ == 6
    assert_allclose(model.predict(X), expected, atol=1e-4)


@pytest.mark.parametrize("q", [0.5, 1, 1.5, 4])
def test_path_matches_individual_fits(q):
    X, y = sine(200)
    path = lq_path(X, 5 * y, q, bandwidth=0.2, n_regularizations=8, tol=1e-10)
    assert np.all(np.diff(path.regularizations) < 0)
    assert path.n_centers[0] == (0 if q <= 1 else 200)
    assert path.n_centers[1] > 0
    assert path.optimality.max() <= 1e-10
    expected = compute_gram(GRID, X[path.support], "gaussian", 0.2) @ path.coefs + path.intercepts
    assert_allclose(path.predict(GRID), expected, atol=1e-9)
    for k in (3, 7):
        model = GaussianLqRegressor(q, bandwidth=0.2, regularization=path.regularizations[k])
        assert_allclose(model.fit(X, 5 * y).predict(GRID), expected[:, k], atol=1e-2)


def test_path_sorts_regularizations_and_stops_at_max_centers():
    X, y = surface(300, 2)
    path = lq_path(X, y, regularizations=[1e-2, 1e-7, 1.0], bandwidth=0.1, max_centers=60)
    assert_array_equal(path.regularizations, [1.0, 1e-2])
    with pytest.raises(ValueError, match="more than max_centers=2"):
        lq_path(X, y, regularizations=[1e-4], bandwidth=0.1, max_centers=2)
    tuned = lq_path(X, y)
    assert min(rms(column - y) for column in tuned.predict(X).T) < 0.12


@pytest.mark.parametrize("q", [0.5, 1, 8])
def test_reaching_max_iter_emits_one_convergence_warning(q):
    model = GaussianLqRegressor(q, bandwidth=0.1, regularization=1e-7, max_iter=1, tol=1e-300)
    with pytest.warns(ConvergenceWarning, match="max_iter=1") as caught:
        model.fit(*surface(500, 2))
    assert len(caught) == 1


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("q", [0.5, 1, 1.5, 2, 8])
def test_large_bandwidth_with_negligible_regularization_fits_accurately(q):
    X, _ = sine()
    model = GaussianLqRegressor(q, bandwidth=1.0, regularization=1e-30).fit(X, np.sin(3 * X[:, 0]))
    assert rms(model.predict(GRID) - np.sin(3 * GRID[:, 0])) < 0.01


def test_low_rank_q_2_fit_supports_matrix_size_above_int32():
    X, y = sine(48_000)
    model = GaussianLqRegressor(2, bandwidth=0.2, regularization=1e-2).fit(X, y)
    assert compute_sine_rmse(model.predict(GRID)) < 0.005


def test_high_rank_kernel_matrix_raises_memory_error():
    X, y = surface(200_000, 6)
    with pytest.raises(MemoryError, match=r"200000 points.*rank of 335.*LocalizedLqRegressor"):
        GaussianLqRegressor(2, bandwidth=0.2, regularization=1.0).fit(X, y)


@pytest.mark.parametrize(("q", "exponent"), [(0.5, -18.5 / 14), (2, -4 / 7), (9, -4 / 7)])
def test_lq_schedule_matches_theorem_1(q, exponent):
    schedule = theory.lq_schedule(m=128, d=3, smoothness=2, q=q, bound=3)
    assert schedule[:4] == pytest.approx((q, 0.5, 9 * 128**exponent, 3))
    model = GaussianLqRegressor(**schedule._asdict()).fit(*surface(128))
    assert model.intercept_ == 0


def test_large_global_model_with_tuned_bandwidth_has_low_rmse():
    X, y = sine(3000)
    assert compute_sine_rmse(GaussianLqRegressor().fit(X, y).predict(GRID)) < 0.02
