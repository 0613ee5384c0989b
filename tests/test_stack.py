"""The additive and the shape component of the default regressor."""

import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import localsvm
from localsvm import LocalizedSVR
from localsvm.regions import KDTree
from reference import assert_matches_finite_differences, make_step_table, rms


@pytest.fixture(scope="module")
def model():
    model = LocalizedSVR().fit(*make_step_table(1500)[:2])
    assert set(model.component_weights_) == {"localized", "additive", "shape"}
    return model


def test_stack_has_lower_error_than_localized_component(model):
    queries, _, expected = make_step_table(2000, seed=1)
    localized = LocalizedSVR(components="localized").fit(*make_step_table(1500)[:2])
    assert localized.component_weights_ == {"localized": 1}
    assert rms(model.predict(queries) - expected) < 0.8 * rms(localized.predict(queries) - expected)
    assert min(model.component_weights_.values()) > 0
    assert sum(model.component_weights_.values()) == pytest.approx(1)


def test_band_covers_nine_tenths_of_new_targets(model):
    queries, y, _ = make_step_table(3000, seed=1)
    predictions, deviations = model.predict(queries, return_std=True)
    assert 0.85 < np.mean(abs(y - predictions) < 1.645 * deviations) < 0.94


def test_file_pickle_and_predictor_match_predict(model, tmp_path):
    queries = make_step_table(300, seed=1)[0]
    queries.loc[0, "level"], queries.loc[1, "x0"], queries.loc[2, "x1"] = "new", np.nan, 1e300
    expected = model.predict(queries)
    assert np.isfinite(expected).all()
    model.save(tmp_path / "model.npz")
    for restored in (localsvm.load(tmp_path / "model.npz"), pickle.loads(pickle.dumps(model))):
        assert_array_equal(restored.predict(queries), expected)
        assert restored.component_weights_ == model.component_weights_
    assert_array_equal(list(map(model.predictor(), queries.to_dict("records"))), expected)


def test_thread_count_and_row_order_do_not_change_predictions(model):
    X, y, _ = make_step_table(1500)
    other = LocalizedSVR(n_jobs=1).fit(X[::-1], y[::-1])
    assert_array_equal(other.predict(X), model.predict(X))


def test_units_do_not_change_predictions(model):
    X, y, _ = make_step_table(1500)
    converted = X.assign(x0=1e6 * X.x0 + 3e6, x1=1e-9 * X.x1)
    other = LocalizedSVR().fit(converted, 1e4 * y - 7)
    assert_allclose((other.predict(converted) + 7) / 1e4, model.predict(X), atol=1e-4)


def test_gradient_matches_finite_differences_through_every_component():
    rng = np.random.default_rng(0)
    X = np.c_[rng.uniform(-1, 1, (760, 3)), rng.uniform(1, 7, 760)]
    y = np.sign(np.sin(7 * X[:, 0])) * (1 + X[:, 1] / 2) + X[:, 1] * X[:, 2] + np.floor(X[:, 3]) % 2
    model = LocalizedSVR().fit(X[60:], y[60:] + 0.5 * rng.normal(size=700))
    assert len(model.component_weights_) == 3
    assert_matches_finite_differences(model.predict_gradient(X[:60]), model.predict, X[:60])


def test_gradient_is_nan_for_category_and_for_incomplete_row(model):
    queries = make_step_table(200, seed=1)[0]
    is_undefined = queries.x2.isna().to_numpy()[:, None] | (queries.columns == "level")
    assert_array_equal(np.isnan(model.predict_gradient(queries)), is_undefined)


def test_weak_effects_are_fitted_on_all_rows_beyond_the_trial_sample():
    rng = np.random.default_rng(0)
    X = rng.integers(0, 2, (21_000, 30)).astype(float)
    expected = X @ rng.normal(0, 0.08, 30)
    model = LocalizedSVR().fit(X[1000:], expected[1000:] + rng.normal(size=20_000))
    # Least squares has an error of 0.039 on all the rows, and of 0.072 on 6,000.
    assert rms(model.predict(X[:1000]) - expected[:1000]) < 0.055


@pytest.mark.parametrize(
    "parameters",
    [
        {"kernel": "matern32"},
        {"bandwidth": 1.0},
        {"regularization": 1e-3},
        {"metric": "diagonal"},
        {"regions": KDTree()},
        {"region_size": 200},
    ],
    ids=str,
)
def test_explicit_setting_gives_localized_estimator_exactly(parameters):
    X, y, _ = make_step_table(300)
    expected = LocalizedSVR(components="localized", **parameters).fit(X, y).predict(X)
    assert_array_equal(LocalizedSVR(**parameters).fit(X, y).predict(X), expected)


@pytest.mark.parametrize(
    ("name", "corrupt"),
    [
        ("additive/bases/0/knots", lambda values: values[::-1]),
        ("additive/bases/8/level_functions", lambda values: values + np.int32(40)),
        ("additive/bases/8/level_functions", lambda values: values[1:]),
        ("additive/terms/1/coefficients", lambda values: values[1:]),
        ("transforms/1/shapes/terms/0/coefficients", lambda values: values * np.nan),
    ],
)
def test_corrupted_additive_array_is_rejected_by_name(model, name, corrupt, tmp_path):
    model.save(path := tmp_path / "model.npz")
    with np.load(path) as archive:
        members = dict(archive)
    np.savez(path, **members | {name: np.ascontiguousarray(corrupt(members[name]))})
    with pytest.raises(ValueError, match=name.split("/")[-1]):
        localsvm.load(path)
