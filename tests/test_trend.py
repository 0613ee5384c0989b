"""The trend: a coarse model that interpolates across unsampled areas."""

import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import localsvm
from localsvm import LocalizedSVR
from reference import assert_matches_finite_differences, get_document, rms


def make_terrain_data(seed):
    """Returns X, a multiscale sinusoidal y, and the mask of a circular hole to leave unsampled."""
    rng = np.random.default_rng(seed)
    X, frequencies = rng.uniform(size=(6000, 2)), np.geomspace(2, 300, 400)
    angles, phases = rng.uniform(0, 2 * np.pi, (2, len(frequencies)))
    y = np.cos(X @ (frequencies * [np.cos(angles), np.sin(angles)]) + phases) @ frequencies**-0.5
    return X, y, np.linalg.norm(X - 0.5, axis=1) < 0.22


def has_trend(model):
    arrays = get_document(model)[1]
    weighted_count = sum(np.any(arrays.get(f"components/{k}/weight", 0)) for k in (1, 2, 3))
    return weighted_count > ("shape" in model.component_weights_)


@pytest.fixture(scope="module")
def fitted():
    X, y, in_hole = make_terrain_data(0)
    X, y = X[~in_hole], np.c_[y, 5 - 3 * y][~in_hole]
    model = LocalizedSVR().fit(X, y)
    assert has_trend(model)
    return model, X, y, make_terrain_data(1)[0][:200]


def test_trend_lowers_rmse_in_unsampled_area():
    errors = []
    for X, y, in_hole in map(make_terrain_data, range(6)):
        models = [LocalizedSVR(region_size=s).fit(X[~in_hole], y[~in_hole]) for s in ("auto", 240)]
        errors.append([rms(model.predict(X[in_hole]) - y[in_hole]) for model in models])
    trend_rmse, baseline_rmse = np.mean(errors, axis=0)
    assert trend_rmse < 0.95 * baseline_rmse


def test_no_trend_is_fitted_for_full_coverage_smooth_target_or_fixed_regularization():
    X, y, in_hole = make_terrain_data(0)
    X_outside_hole = X[~in_hole]
    for model in (
        LocalizedSVR().fit(X, y),
        LocalizedSVR().fit(X_outside_hole, np.sin(9 * X_outside_hole).prod(axis=1)),
        LocalizedSVR(regularization=1e-4).fit(X_outside_hole, y[~in_hole]),
    ):
        assert not has_trend(model)


def test_gradients_predictor_and_serialization_include_trend(fitted, tmp_path):
    model, _, _, queries = fitted
    expected = model.predict(queries)
    assert_matches_finite_differences(model.predict_gradient(queries), model.predict, queries)
    assert_allclose(list(map(model.predictor(), queries)), expected, atol=1e-9)
    model.save(tmp_path / "model")
    for copy in (localsvm.load(tmp_path / "model"), pickle.loads(pickle.dumps(model))):
        assert_array_equal(copy.predict(queries), expected)


def test_std_increases_in_unsampled_area(fitted):
    model, X, _, _ = fitted
    stds = model.predict(np.r_[[[0.5, 0.5]], X[:200] + 0.002], return_std=True)[1]
    assert (stds[0] > 3 * np.median(stds, axis=0)).all()


def test_trend_is_invariant_to_row_order_units_and_n_jobs(fitted):
    model, X, y, queries = fitted
    other = LocalizedSVR(n_jobs=1).fit(1000 * X[::-1] + 5, y[::-1])
    assert_allclose(other.predict(1000 * queries + 5), model.predict(queries), atol=1e-5)


def test_corrupted_trend_raises_value_error(fitted):
    state = fitted[0].__getstate__()
    arrays = state["document"][1]
    arrays["components/1/centers"] = arrays["components/1/centers"][:3]
    with pytest.raises(ValueError, match=r"components\[1\].*center_indices.* < 3"):
        LocalizedSVR().__setstate__(state)
