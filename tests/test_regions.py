"""Köhler's conditions R1, R2 and W1-W3, and the shape of the halos."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from localsvm import LocalizedSVR
from reference import LAYOUTS, rms, sine, surface

FIXED = {"kernel": "matern32", "bandwidth": 1.0, "regularization": 1e-3}


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(
    layout=st.sampled_from(sorted(LAYOUTS)),
    rows=st.integers(1, 600),
    columns=st.integers(1, 9),
    region_size=st.integers(2, 80),
    max_overlap=st.integers(1, 9),
    seed=st.integers(0, 1000),
)
def test_regions_satisfy_the_cover_and_weight_conditions(
    layout, rows, columns, region_size, max_overlap, seed
):
    rng = np.random.default_rng(seed)
    X = LAYOUTS[layout](rng, (rows, columns))
    model = LocalizedSVR(**FIXED, region_size=region_size, max_overlap=max_overlap)
    model.fit(X, rng.normal(size=rows))
    on_cuts = (X + rng.permutation(X)) / 2
    queries = np.vstack(
        [X, on_cuts, rng.normal(0, 1e6, (20, columns)), np.full((1, columns), 1e308)]
    )

    weights = model.region_weights(queries)
    assert weights.shape == (len(queries), model.n_regions_)
    assert_allclose(weights.sum(axis=1), 1)
    assert 0 < weights.data.min() <= weights.data.max() <= 1
    assert np.diff(weights.indptr).max() <= max_overlap
    assert np.isfinite(model.predict(queries)).all()

    sizes = (model.region_weights(np.unique(X, axis=0)) > 0).sum(axis=0)
    assert_array_equal(sizes, model.region_summary_["size"])
    assert sizes.max() <= region_size
    # Within a cluster 1e-9 wide, all weights round to 1, so `max_overlap` can leave a region empty.
    assert sizes.min() >= 1 or layout == "clusters"


@pytest.mark.parametrize("column_count", [1, 3, 20])
def test_halos_extend_regions_to_region_size(column_count):
    X, y = surface(3000, column_count)
    model = LocalizedSVR(**FIXED, region_size=100, max_overlap=100).fit(X, y)
    assert model.n_regions_ == 60
    assert_array_equal(model.region_summary_["size"], 100)


def test_one_dimensional_halo_contains_nearest_points():
    X = np.arange(1000.0)[:, None]
    weights = LocalizedSVR(**FIXED, region_size=100).fit(X, X[:, 0]).region_weights(X).toarray()
    region = weights[510].argmax()
    assert_array_equal(np.flatnonzero(weights.argmax(axis=1) == region), np.arange(500, 550))
    assert_array_equal(np.flatnonzero(weights[:, region]), np.arange(475, 575))


def test_predictions_and_derivatives_are_continuous_across_region_boundaries():
    model = LocalizedSVR(kernel="gaussian", region_size=40).fit(*sine())

    def compute_max_difference(points, order):
        grid = np.linspace(0, 1, points)[:, None]
        return np.abs(np.diff(model.predict(grid), order)).max() * points ** (order - 1)

    # On a finer grid, differences shrink for a continuous function but not at a discontinuity.
    assert compute_max_difference(200_000, 1) < 0.15 * compute_max_difference(20_000, 1)
    assert compute_max_difference(200_000, 2) < 0.15 * compute_max_difference(20_000, 2)


def test_weights_are_continuous_where_max_overlap_is_reached():
    X, y = surface(2000, 4)
    model = LocalizedSVR(**FIXED, region_size=60, max_overlap=5).fit(X, y)
    line = np.linspace([0.1, 0.3, 0.2, 0.9], [0.9, 0.6, 0.8, 0.2], 200_000)
    weights = model.region_weights(line)
    assert np.diff(weights.indptr).max() == 5
    assert abs(weights[1:] - weights[:-1]).max() < 0.005


def test_duplicate_rows_are_merged_into_one_region():
    rng = np.random.default_rng(0)
    X = rng.integers(0, 2, (200_000, 1))
    model = LocalizedSVR().fit(X, 3.0 * X[:, 0] + rng.normal(size=len(X)))
    assert_array_equal(model.region_summary_["size"], [2])
    assert_allclose(model.predict([[0], [1]]), [0, 3], atol=0.03)


def test_unordered_levels_predict_their_means():
    rng = np.random.default_rng(0)
    level, means = rng.integers(0, 12, 6000), rng.normal(size=12)
    y = means[level] + rng.normal(size=6000)
    for codes in (np.eye(12), np.arange(12.0)[:, None]):
        assert rms(LocalizedSVR().fit(codes[level], y).predict(codes) - means) < 0.1


def test_points_at_zero_metric_distance_are_merged():
    rng = np.random.default_rng(0)
    X = np.c_[rng.integers(0, 3, 50_000), rng.uniform(size=50_000)]
    model = LocalizedSVR(metric=[[1.0, 0.0]]).fit(X, X[:, 0] + rng.normal(0, 0.1, len(X)))
    assert_array_equal(model.region_summary_["size"], [3])
    assert_allclose(model.predict([[0, 9], [1, 9], [2, 9]]), [0, 1, 2], atol=0.01)
