"""Data frame input: categories, dates, missing values and spherical coordinates."""

import datetime as dt

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse

from localsvm import KernelSVR, LocalizedSVC, LocalizedSVR
from reference import mixed_table, rms, surface


def test_fit_uses_every_column_type(make):
    (frame, y), (queries, truth) = mixed_table(600), mixed_table(500, seed=1, noise=0)
    assert rms(make().fit(frame, y).predict(queries) - truth) < 0.25 * truth.std()


def test_classifier_accepts_frames():
    (frame, y), (queries, truth) = mixed_table(1000), mixed_table(500, seed=1, noise=0)
    assert LocalizedSVC().fit(frame, y > y.mean()).score(queries, truth > y.mean()) > 0.9


def test_predictions_are_bitwise_equal_across_frame_libraries_and_dtypes():
    frame, y = mixed_table(500)
    model = LocalizedSVR().fit(frame, y)
    expected = model.predict(frame)
    polars_frame = pl.DataFrame(frame.astype(object).where(frame.notna(), None).to_dict("list"))
    for equivalent in [
        polars_frame,
        polars_frame.with_columns(pl.col("colour").cast(pl.Categorical)),
        frame.astype({"colour": "category", "rooms": float, "garden": "boolean"}),
        frame.astype({"colour": pd.CategoricalDtype(["red", "pink", "green", "blue"])}),
        frame.astype(object),
        frame.assign(area=frame["area"].map(repr), sold=frame["sold"].dt.strftime("%Y-%m-%d")),
        frame.assign(sold=frame["sold"].dt.to_period("D")),
        frame.set_axis(np.arange(500)[::-1]),
    ]:
        assert_array_equal(LocalizedSVR().fit(equivalent, y).predict(equivalent), expected)
        assert_array_equal(model.predict(equivalent), expected)


def test_integer_weights_are_bitwise_equal_to_shuffled_repeated_rows():
    frame, y = mixed_table(600)
    frame["street"] = np.random.default_rng(0).integers(0, 60, 600).astype(str)
    counts = np.random.default_rng(1).integers(0, 3, 600)
    rows = np.random.default_rng(2).permutation(np.arange(600).repeat(counts))
    weighted = LocalizedSVR().fit(frame, y, counts)
    repeated = LocalizedSVR().fit(frame.iloc[rows], y[rows])
    assert_array_equal(weighted.predict(frame), repeated.predict(frame))


def test_high_cardinality_column_is_encoded_as_one_feature():
    rng = np.random.default_rng(0)
    level, x, effects = rng.integers(0, 300, 8000), rng.random(8000), rng.normal(size=300)
    frame, truth = pd.DataFrame({"x": x, "shop": level.astype(str)}), effects[level] + np.sin(6 * x)
    y = truth + rng.normal(0, 0.1, 8000)
    model = LocalizedSVR().fit(frame[:6000], y[:6000])
    assert model.metric_.shape == (2, 2)
    assert rms(model.predict(frame[6000:]) - truth[6000:]) < 0.25


@pytest.mark.parametrize("rows_per_level", [1, 3])
def test_identifiers_do_not_leak_the_target(rows_per_level):
    (X, y), (queries, truth) = surface(1500, 2, noise=0.5), surface(1500, 2, seed=1, noise=0)
    names = (np.arange(1500) // rows_per_level).astype(str)
    model = LocalizedSVR().fit(pd.DataFrame(X, columns=["a", "b"]).assign(name=names), y)
    predictions = model.predict(pd.DataFrame(queries, columns=["a", "b"]).assign(name=names))
    assert rms(predictions - truth) < 0.1


def test_group_identifier_column_does_not_leak_the_target():
    rng = np.random.default_rng(0)
    group, x = np.arange(2000) // 10, rng.random(2000)
    frame = pd.DataFrame({"x": x, "subject": group.astype(str)})
    y = np.sin(6 * x) + rng.normal(0, 0.5, 200)[group]
    model = LocalizedSVR().fit(frame, y, groups=group)
    assert rms(model.predict(frame.assign(subject="new")) - np.sin(6 * x)) < 0.12


@pytest.mark.parametrize(
    "change",
    [{"colour": "mauve"}, {"colour": None}, {"area": np.nan}, {"sold": pd.NaT}, {"garden": None}],
    ids=str,
)
def test_unseen_levels_and_new_missing_values_keep_rmse_below_target_std(change):
    frame, y = mixed_table(800)
    model = LocalizedSVR().fit(frame, y)
    assert rms(model.predict(frame.assign(**change)) - y) < y.std()


def test_missing_values_are_imputed_from_correlated_columns():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(1500, 1)) + rng.normal(0, 0.05, (1500, 3))
    y = np.sin(X.sum(axis=1))
    X_missing = np.where(np.eye(3)[np.arange(1500) % 3] > 0, np.nan, X)
    assert rms(LocalizedSVR().fit(X, y).predict(X_missing) - y) < 0.08


def test_fit_uses_informative_missingness(make):
    X, y = surface(600)
    is_missing = np.arange(600) % 4 == 0
    X[is_missing, 1], y = np.nan, y + 2 * is_missing
    X = np.c_[X, np.full(600, np.nan)]
    assert rms(make().fit(X, y).predict(X) - y) < 0.15


def test_weekly_period_is_extrapolated():
    days = pd.DataFrame({"day": pd.date_range("2020-01-01", periods=700)})
    truth = (days["day"].dt.day_of_week >= 5).to_numpy(float)
    model = LocalizedSVR().fit(
        days[:600], truth[:600] + np.random.default_rng(0).normal(0, 0.1, 600)
    )
    assert rms(model.predict(days[600:]) - truth[600:]) < 0.08


@pytest.mark.parametrize(
    ("corrupt", "message"),
    [
        (lambda frame: frame[frame.columns[::-1]], "same order"),
        (lambda frame: frame.drop(columns="area"), "area"),
        (lambda frame: frame.assign(area="large"), "'area' held numbers.*'large'"),
        (lambda frame: frame.assign(area=dt.date(2020, 1, 1)), "'area' held numbers"),
        (lambda frame: frame.assign(area=np.inf), "infinity in column 'area'"),
        (lambda frame: frame.assign(colour=[["red"]] * len(frame)), "'colour' holds lists"),
    ],
)
def test_invalid_query_frame_raises_value_error(corrupt, message):
    frame, y = mixed_table(50)
    with pytest.raises(ValueError, match=message):
        LocalizedSVR().fit(frame, y).predict(corrupt(frame))


def test_fit_rejects_unsupported_tables():
    y = np.arange(3.0)
    with pytest.raises(TypeError, match=r"[Ss]parse.*toarray"):
        LocalizedSVR().fit(sparse.eye(3).tocsr(), y)
    with pytest.raises(ValueError, match=r"'a' holds numbers, but also '\?'"):
        LocalizedSVR().fit(pd.DataFrame({"a": ["?", *map(str, np.arange(20) / 4)]}), range(21))
    with pytest.raises(ValueError, match="collect it"):
        LocalizedSVR().fit(pl.LazyFrame({"a": y}), y)
    with pytest.raises(ValueError, match="20,001 columns; the limit is 20,000"):
        LocalizedSVR().fit(np.zeros((3, 20_001)), y)
    with pytest.raises(ValueError, match="10,001 columns; the limit is 10,000"):
        LocalizedSVR().fit(np.eye(3), np.zeros((3, 10_001)))


def make_sphere_data(row_count, seed=0):
    rng = np.random.default_rng(seed)
    lon, lat = rng.uniform(-np.pi, np.pi, row_count), np.arcsin(rng.uniform(-1, 1, row_count))
    return np.degrees(np.c_[lon, lat]), np.sin(3 * np.cos(lat) * np.sin(lon)) + np.sin(lat)


def test_lonlat_predictions_agree_at_antimeridian_and_pole(make):
    X, y = make_sphere_data(600)
    model = make(lonlat=(0, 1)).fit(X, y + np.random.default_rng(0).normal(0, 0.03, 600))
    for equivalent in ([[-180, 20], [180, 20], [540, 20]], [[0, 90], [77, 90], [-130, 90]]):
        assert np.ptp(model.predict(equivalent)) < 1e-9
    queries, truth = make_sphere_data(300, seed=1)
    assert rms(model.predict(queries) - truth) < 0.05


def test_lonlat_bandwidth_is_in_kilometers():
    coordinates = pd.DataFrame({"lat": [0.0], "lon": [0.0]})
    parameters = {"kernel": "laplace", "bandwidth": 111.2, "regularization": 1e-9}
    model = KernelSVR(**parameters, fit_intercept=False, lonlat=("lon", "lat")).fit(
        coordinates, [1.0]
    )
    assert_allclose(model.predict(coordinates.assign(lat=1)), np.exp(-1), rtol=1e-3)
    with pytest.raises(ValueError, match="latitudes from -90 to 90"):
        model.predict(coordinates.assign(lat=120))
