"""Every kind of `localsvm.regions`, through the same fit and prediction."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse

from localsvm import (
    KernelSVR,
    LocalizedLqRegressor,
    LocalizedQuantileRegressor,
    LocalizedSVC,
    LocalizedSVR,
)
from localsvm.regions import Boxes, Custom, KDTree, PerRegion, ResponseTree, Voronoi
from reference import GRID, LAYOUTS, compute_sine_rmse, get_document, rms, sine, surface

FIXED = {"kernel": "matern32", "bandwidth": 1.0, "regularization": 1e-3}
INF = np.inf


def make_slab_boxes(column_count, *edges):
    """Returns Boxes that bound only the first column, one per (low, high) pair in `edges`."""
    upper_bounds = [INF] * (column_count - 1)
    return Boxes(
        [([low, *np.negative(upper_bounds)], [high, *upper_bounds]) for low, high in edges]
    )


def compute_ramp_weights(X):
    right_weight = np.clip(np.asarray(X)[:, 0].clip(0, 1) * 4 - 1.5, 0, 1)
    return np.c_[1 - right_weight, right_weight]


KINDS = {
    "KDTree": lambda columns: KDTree(),
    "KDTree disjoint": lambda columns: KDTree(overlap=False),
    "KDTree holdout": lambda columns: KDTree(holdout=0.3),
    "Voronoi": lambda columns: Voronoi(),
    "Voronoi disjoint": lambda columns: Voronoi(overlap=False),
    "Voronoi holdout": lambda columns: Voronoi(holdout=0.3),
    "ResponseTree": lambda columns: ResponseTree(),
    "ResponseTree disjoint": lambda columns: ResponseTree(overlap=False, holdout=0.3),
    "Boxes": lambda columns: make_slab_boxes(columns, (-INF, 1 / 3), (1 / 3, 0.7), (0.6, INF)),
    "Custom": lambda columns: Custom(compute_ramp_weights),
}


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(
    layout=st.sampled_from(sorted(LAYOUTS)),
    rows=st.integers(1, 500),
    columns=st.integers(1, 6),
    region_size=st.integers(2, 80),
    max_overlap=st.integers(2, 9),
    seed=st.integers(0, 1000),
)
def test_regions_satisfy_the_cover_and_weight_conditions(
    kind, layout, rows, columns, region_size, max_overlap, seed
):
    rng = np.random.default_rng(seed)
    X = np.vstack([LAYOUTS[layout](rng, (rows, columns)), np.full(columns, 0.5)])
    X = np.vstack([X, X[::3]])
    regions = KINDS[kind](columns)
    model = LocalizedSVR(**FIXED, regions=regions, region_size=region_size, max_overlap=max_overlap)
    model.fit(X, 9.0 * (X[:, 0] > 0.4) + rng.normal(size=len(X)))
    far = np.vstack([rng.normal(0, 1e6, (20, columns)), np.full(columns, 1e308)])
    queries = np.vstack([X, (X + rng.permutation(X)) / 2, far, -far])

    weights = model.region_weights(queries)
    assert_allclose(weights.sum(axis=1), 1)
    assert 0 < weights.data.min() <= weights.data.max() <= 1
    assert np.diff(weights.indptr).max() <= (max_overlap if regions.overlap else 1)
    assert np.isfinite(model.predict(queries)).all()
    if not regions.holdout:
        sizes = (model.region_weights(np.unique(X, axis=0)) > 0).sum(axis=0)
        assert_array_equal(sizes, model.region_summary_["size"])


@pytest.mark.parametrize("kind", [kind for kind in KINDS if not KINDS[kind](2).holdout])
@pytest.mark.parametrize("loss", ["squared", "absolute"])
def test_prediction_equals_weighted_sum_of_region_svms(kind, loss):
    (X, y), queries = surface(500, 2), surface(100, 2, seed=1)[0] * 1.4 - 0.2
    y, row_weights = y + 3 * (X[:, 1] > 0.5), np.linspace(0.5, 2, 500)
    parameters = {"loss": loss, "tol": 1e-10, **FIXED}
    model = LocalizedSVR(**parameters, regions=KINDS[kind](2), region_size=150).fit(
        X, y, row_weights
    )
    assert model.n_regions_ > 1
    region_predictions = [
        KernelSVR(**parameters)
        .fit(X[is_member], y[is_member], row_weights[is_member])
        .predict(queries)
        for is_member in model.region_weights(X).toarray().T > 0
    ]
    expected = (model.region_weights(queries) * np.transpose(region_predictions)).sum(axis=1)
    assert_allclose(model.predict(queries), expected, atol=1e-5)


@pytest.mark.parametrize("kind", KINDS)
def test_every_localized_estimator_supports_every_region_kind(kind):
    X, y = sine(1200)
    for make in (LocalizedSVR, LocalizedQuantileRegressor, LocalizedLqRegressor):
        assert compute_sine_rmse(make(regions=KINDS[kind](1)).fit(X, y).predict(GRID)) < 0.045
    assert LocalizedSVC(regions=KINDS[kind](1)).fit(X, y > 0).score(X, y > 0) > 0.95


@pytest.mark.parametrize("kind", KINDS)
def test_predictions_are_bitwise_invariant_to_row_order_and_n_jobs(kind):
    X, y = surface(1500, 2)
    y, order = y + 2 * (X[:, 1] > 0.3), np.random.default_rng(0).permutation(1500)
    first = LocalizedSVR(regions=KINDS[kind](2), n_jobs=1).fit(X, y)
    second = LocalizedSVR(regions=KINDS[kind](2), n_jobs=3).fit(X[order], y[order])
    assert_array_equal(first.predict(X), second.predict(X))


def test_response_tree_lowers_rmse_on_discontinuous_target():
    (X, y), (queries, truth) = surface(4000, 3), surface(4000, 3, seed=1, noise=0)
    y, truth = y + 2 * (X[:, 1] > 0.37), truth + 2 * (queries[:, 1] > 0.37)
    default_model, response_tree_model = (
        LocalizedSVR(kernel="matern32", regions=r).fit(X, y) for r in (None, ResponseTree())
    )
    assert rms(response_tree_model.predict(queries) - truth) < 0.6 * rms(
        default_model.predict(queries) - truth
    )


def test_response_tree_does_not_split_smooth_target():
    X, y = sine(150)
    assert LocalizedSVR(regions=ResponseTree()).fit(X, y).n_regions_ == 1


def test_voronoi_assigns_rows_to_nearest_site():
    X, y = surface(2000, 3)
    model = LocalizedSVR(**FIXED, regions=Voronoi(overlap=False), region_size=100).fit(X, y)
    nearest = np.linalg.norm(
        X[:, None] - get_document(model)[1]["components/0/partition/sites"], axis=2
    ).argmin(axis=1)
    assert_array_equal(model.region_weights(X).argmax(axis=1), nearest)


def test_holdout_rows_define_regions_and_are_excluded_from_training():
    X, y = surface(1000, 2)
    model = LocalizedSVR(regions=KDTree(overlap=False, holdout=0.3), region_size=100)
    weights = model.fit(X, y).region_weights(X).toarray()
    assert model.region_summary_["size"].sum() == 700
    # The training rows are the centers. Their targets do not affect the metric or the regions.
    _, arrays = get_document(model)
    points, location = arrays["components/0/centers"], arrays["transforms/0/metric/location"]
    matches_center = np.isin(np.round((X - location) @ model.metric_.T, 9), points.round(9))
    is_training = matches_center.all(axis=1)
    assert is_training.sum() == 700
    model.fit(X, np.where(is_training, 5 * X[:, 1], y))
    assert_array_equal(model.region_weights(X).toarray(), weights)


def test_boxes_are_closed_and_in_input_units():
    X, y = sine()
    X = 1000 * X + 5e6
    boxes = Boxes([(5e6, 5e6 + 500), (5e6 + 500, 5e6 + 1000)])
    model = LocalizedSVR(regions=boxes).fit(X, y)
    weights = model.region_weights([[5e6], [5e6 + 500], [5e6 + 500.001]])
    assert_array_equal(weights.toarray(), [[1, 0], [0.5, 0.5], [0, 1]])
    with pytest.raises(ValueError, match="R1: row 1 of X"):
        model.predict([[5e6], [0]])


def test_per_region_hyperparameters_match_separate_fits():
    X, y = sine()
    values = {
        "kernel": ["laplace", "gaussian"],
        "bandwidth": [0.7, 0.2],
        "regularization": [1e-2, 1e-4],
    }
    model = LocalizedSVR(regions=Boxes([(-INF, 0.5), (0.5, INF)]))
    model.set_params(**{name: PerRegion(each) for name, each in values.items()}).fit(X, y)
    for region, is_member in enumerate([X[:, 0] < 0.5, X[:, 0] > 0.5]):
        region_parameters = {name: each[region] for name, each in values.items()}
        expected = (
            KernelSVR(**region_parameters).fit(X[is_member], y[is_member]).predict(X[is_member])
        )
        assert_allclose(model.predict(X[is_member]), expected, atol=1e-8)
    with pytest.raises(ValueError, match="2 values for 3 regions"):
        model.set_params(regions=KINDS["Boxes"](1)).fit(X, y)


@pytest.mark.parametrize(
    ("model", "constant"),
    [
        (LocalizedSVR(), np.mean),
        (LocalizedSVR(loss="absolute"), np.median),
        (LocalizedSVR(fit_intercept=False), lambda y: 0),
        (LocalizedQuantileRegressor(), np.median),
        (LocalizedLqRegressor(), np.mean),
    ],
)
def test_empty_region_predicts_loss_minimizing_constant(model, constant):
    X, y = sine(401)
    model.set_params(regions=Boxes([(-INF, -1), (-1, 2), (2, INF)])).fit(X, y + 3)
    assert_array_equal(model.region_summary_["size"], [0, 401, 0])
    assert_allclose(model.predict([[-5], [5]]), constant(y + 3), atol=5e-3)


def test_region_above_dense_solver_limit_fits_accurately():
    X, y = sine(17_500)
    model = LocalizedSVR(regions=Boxes([(-INF, 0.97), (0.97, INF)])).fit(X, y)
    assert model.region_summary_["size"][0] > 16_384
    assert compute_sine_rmse(model.predict(GRID)) < 0.01


def test_custom_weight_function_receives_frame_and_may_return_sparse_array():
    X, y = sine()
    frame = pd.DataFrame({"x": X[:, 0], "district": np.tile(["north", "south"], 200)})
    is_north = frame["district"] == "north"

    def compute_district_weights(rows):
        return sparse.coo_array(rows["district"].to_numpy()[:, None] == ["north", "south"])

    model = LocalizedSVR(regions=Custom(compute_district_weights)).fit(
        frame, np.where(is_north, y, -y)
    )
    assert rms(model.predict(frame) - np.where(is_north, y, -y)) < 0.11


@pytest.mark.parametrize(
    ("row_7_weights", "message"),
    [
        ([0, 0, 0], "R1: row 7 "),
        ([0.5, 0.25, 0.25], "R2: row 7 "),
        ([1.5, -0.5, 0], "W1: row 7 "),
        ([np.nan, 1, 0], "W1: row 7 "),
        ([0.5, 0.4, 0], "W2: row 7 "),
    ],
)
def test_violated_condition_error_reports_condition_and_row(row_7_weights, message):
    X, y = sine(30)
    regions = Custom(lambda rows: np.where(rows == X[7], row_7_weights, [1, 0, 0]))
    with pytest.raises(ValueError, match=message):
        LocalizedSVR(regions=regions, max_overlap=2).fit(X, y)


def test_batch_dependent_weights_violate_w3():
    regions = Custom(lambda rows: np.c_[rows <= np.median(rows), rows > np.median(rows)])
    with pytest.raises(ValueError, match=r"W3: row \d+ "):
        LocalizedSVR(regions=regions).fit(*sine(30))


@pytest.mark.parametrize(
    ("make_regions", "message"),
    [
        (lambda: Boxes([(1, 0)]), "bounds must be"),
        (lambda: Boxes([]), "bounds must be"),
        (lambda: Boxes([(0, np.nan)]), "bounds must be"),
        (lambda: Boxes([([0, 0], [1, 1])]), "corners of 2 columns, but X has 1"),
        (lambda: Custom("districts"), "weights must be"),
        (lambda: Custom(lambda rows: np.ones(len(rows))), "rows x regions"),
        (lambda: KDTree(holdout=1), "holdout must be"),
        (lambda: Voronoi(overlap="no"), "overlap must be"),
    ],
)
def test_invalid_regions_raise_value_error(make_regions, message):
    with pytest.raises(ValueError, match=message):
        LocalizedSVR(regions=make_regions()).fit(*sine(30))


@pytest.mark.parametrize("seed", range(12, 18))
def test_tuning_skips_regions_that_tied_weights_leave_empty(seed):
    rng = np.random.default_rng(seed)
    X = np.vstack([LAYOUTS["clusters"](rng, (500, 2)), [0.5, 0.5]])
    y = 9.0 * (X[:, 0] > 0.4) + rng.normal(size=501)
    model = LocalizedSVR(**FIXED, regions=ResponseTree(), max_overlap=2).fit(X, y)
    assert rms(model.predict(X) - y) < 1.2
