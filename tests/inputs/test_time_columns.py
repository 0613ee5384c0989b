"""Dates, time zones and durations in every container."""

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_array_equal

import localsvm
from input_samples import DAYS, INDICES, TIMES, assert_same_predictions, fit_model, make_frame
from localsvm import LocalizedSVR

BERLIN_TIMES = TIMES.tz_localize("UTC").tz_convert("Europe/Berlin")
MONTHS = pd.period_range("2010-01", periods=len(INDICES), freq="M")
DURATIONS = pd.to_timedelta(90 * INDICES, "s")
INTEGERS = [None, *range(1, len(INDICES))]


@pytest.mark.parametrize(
    ("values", "clean_values"),
    [
        pytest.param(DAYS.to_period("D"), DAYS, id="daily_period"),
        pytest.param(MONTHS, MONTHS.to_timestamp(), id="monthly_period"),
        pytest.param(DAYS.date, DAYS, id="date_objects"),
        pytest.param(TIMES.as_unit("ns"), TIMES.as_unit("s"), id="nanosecond_times"),
        pytest.param(pd.array(TIMES, "timestamp[ms][pyarrow]"), TIMES, id="arrow_times"),
        pytest.param(pl.Series(BERLIN_TIMES), BERLIN_TIMES, id="polars_zone"),
        pytest.param(DURATIONS.as_unit("ns"), DURATIONS.as_unit("s"), id="nanosecond_durations"),
        pytest.param(pl.Series(DURATIONS.as_unit("ns")), DURATIONS, id="polars_durations"),
        pytest.param(pd.array(INTEGERS, "int64[pyarrow]"), INTEGERS, id="arrow_integers"),
        pytest.param(pd.array(INTEGERS, "Int16"), INTEGERS, id="nullable_integers"),
    ],
)
def test_dtype_does_not_change_predictions(values, clean_values):
    assert_same_predictions(values, clean_values)


@pytest.mark.parametrize("unit", ["s", "us", "ns"])
@pytest.mark.parametrize("values", [TIMES, DURATIONS], ids=["datetime64", "timedelta64"])
def test_time_array_predicts_as_frame(values, unit):
    frame = pd.DataFrame({"value": values.where(INDICES != 5).as_unit(unit)})
    X = frame.to_numpy()
    assert_array_equal(fit_model(X).predict(X), fit_model(frame).predict(frame))


def test_fit_rejects_durations_in_months():
    with pytest.raises(ValueError, match="column 0"):
        fit_model(INDICES.astype("timedelta64[M]")[:, None])


@pytest.mark.parametrize(
    ("training_values", "queries", "remedy"),
    [
        pytest.param(BERLIN_TIMES, TIMES, "Set the time zone", id="naive_after_aware"),
        pytest.param(TIMES, BERLIN_TIMES, "Remove the time zone", id="aware_after_naive"),
        pytest.param(BERLIN_TIMES, TIMES.astype(str), "Set the time zone", id="naive_text"),
        pytest.param(DURATIONS, INDICES, "Convert it to durations", id="number_after_duration"),
        pytest.param(INDICES, DURATIONS, "Convert it to numbers", id="duration_after_number"),
        pytest.param(TIMES, INDICES, "Convert it to dates", id="number_after_date"),
        pytest.param(TIMES, DURATIONS, "Convert it to dates", id="duration_after_date"),
    ],
)
def test_queries_of_another_time_type_are_rejected(training_values, queries, remedy):
    model, X = fit_model(make_frame(training_values)), make_frame(queries)
    with pytest.raises(ValueError, match=f"column 'value'.*{remedy}"):
        model.predict(X)
    with pytest.raises(ValueError, match=f"column 'value'.*{remedy}"):
        model.predictor()(X.to_dict("records")[0])


@pytest.mark.parametrize(
    "values",
    [[*TIMES[:60], *BERLIN_TIMES[60:]], [time.isoformat() for time in BERLIN_TIMES]],
    ids=["naive_and_aware", "two_offsets"],
)
def test_fit_rejects_mixed_time_zones(values):
    with pytest.raises(ValueError, match="column 'value' mixes the time zones"):
        fit_model(make_frame(values))


@pytest.mark.parametrize("zone", ["UTC", "Asia/Tokyo"])
def test_same_instants_in_another_zone_predict_equally(zone):
    X = make_frame(BERLIN_TIMES)
    model = fit_model(X)
    assert_array_equal(model.predict(make_frame(BERLIN_TIMES.tz_convert(zone))), model.predict(X))


@pytest.mark.parametrize(
    ("zone", "transition"), [("Europe/Berlin", "2021-03-28"), ("America/New_York", "2021-11-07")]
)
def test_daily_cycle_follows_local_time_after_daylight_saving_transition(
    zone, transition, tmp_path
):
    start = pd.Timestamp(transition, tz=zone) - pd.Timedelta(days=20)
    times = pd.date_range(start, periods=23 * 24, freq="h")
    X, y = pd.DataFrame({"time": times}), np.sin(2 * np.pi * times.hour.to_numpy() / 24)
    model = LocalizedSVR(n_jobs=1).fit(X[:480], y[:480])
    predictions = model.predict(X[-48:])
    # A shift of one hour gives errors of up to 0.26.
    assert np.abs(predictions - y[-48:]).max() < 0.1
    model.save(tmp_path / "model.npz")
    assert_array_equal(localsvm.load(tmp_path / "model.npz").predict(X[-48:]), predictions)
