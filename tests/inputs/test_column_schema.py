"""Column labels, single rows, empty columns, and non-finite targets and weights."""

from collections import namedtuple

import numpy as np
import pandas as pd
import polars as pl
import pytest
import sklearn
from numpy.testing import assert_array_equal

from input_samples import (
    DAYS,
    INDICES,
    NUMBERS,
    ROW_COUNT,
    TIMES,
    fit_model,
    make_frame,
    make_targets,
    repeat_values,
)
from localsvm import LocalizedSVR

LABELS = {
    "strings": ["x", "value"],
    "integers": [0, 1],
    "reversed_integers": [1, 0],
    "floats": [0.5, 1.5],
    "mixed": ["x", 7],
    "tuples": [("x", 1), ("x", 2)],
    "timestamps": list(DAYS[:2]),
}
ROW_CONVERTERS = {
    "dict": dict,
    "reversed_dict": lambda row: dict(row.iloc[::-1]),
    "dict_with_extra_key": lambda row: {"extra": 1, **row},
    "series": lambda row: row,
    "reversed_series": lambda row: row.iloc[::-1],
    "list": list,
    "tuple": tuple,
    "array": lambda row: row.to_numpy(),
}


def make_labeled_frame(name):
    return make_frame(NUMBERS).set_axis(LABELS[name], axis=1)


@pytest.mark.parametrize("name", LABELS)
def test_predict_rejects_swapped_columns(name):
    X = make_labeled_frame(name)
    model = fit_model(X)
    with pytest.raises(ValueError, match="must be in the same order"):
        model.predict(X.iloc[:, ::-1])


def test_predict_rejects_swapped_polars_columns():
    X = make_frame(pl.Series(NUMBERS))
    model = fit_model(X)
    with pytest.raises(ValueError, match="must be in the same order"):
        model.predict(X.select("value", "x"))


@pytest.mark.parametrize("converter", ROW_CONVERTERS)
@pytest.mark.parametrize("name", LABELS)
def test_predictor_matches_predict_for_any_labels(name, converter):
    X = make_labeled_frame(name)
    model = fit_model(X)
    row = ROW_CONVERTERS[converter](X.iloc[7])
    assert model.predictor()(row) == pytest.approx(model.predict(X)[7], abs=1e-9)


@pytest.mark.parametrize("converter", ROW_CONVERTERS)
def test_predictor_converts_values_as_predict_does(converter):
    X = make_frame(["Oslo", "Paris", None]).assign(
        time=TIMES.tz_localize("Asia/Tokyo"),
        duration=pd.to_timedelta(INDICES, "min"),
        store=pd.Categorical(repeat_values([5, 10, 20, 40])),
    )
    model = fit_model(X, 12)
    predict_row, queries = model.predictor(), X.assign(value=X["value"].str.upper())
    predictions = [predict_row(ROW_CONVERTERS[converter](queries.iloc[i])) for i in range(6)]
    assert predictions == pytest.approx(model.predict(X)[:6], abs=1e-9)


def test_predictor_matches_float_array_to_levels_by_value():
    X = make_frame(pd.Categorical(repeat_values([2, 1, 30])))
    model = fit_model(X, 3)
    predictions = list(map(model.predictor(), X.to_numpy(float)))
    assert predictions == pytest.approx(model.predict(X), abs=1e-9)


def test_predictor_reads_named_tuple_by_field_name():
    X = make_frame(NUMBERS)
    model, row = fit_model(X), namedtuple("Row", ["value", "x"])(**X.iloc[7])
    assert model.predictor()(row) == pytest.approx(model.predict(X)[7], abs=1e-9)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        pytest.param({"x": 0.5}, r"lacks the columns \['value'\]", id="absent_key"),
        pytest.param([0.5], r"shape \(2,\)", id="short_list"),
        pytest.param(np.ones((1, 2)), r"shape \(2,\)", id="matrix"),
        pytest.param([0.5, "$12"], "column 'value'", id="formatted_number"),
        pytest.param({"x": [0.5], "value": [1.0]}, "row|column 'x'", id="mapping_of_lists"),
        pytest.param(make_frame(NUMBERS)[:1], "row|column 'x'", id="one_row_frame"),
        pytest.param(np.ma.array([0.5, 1.0], mask=[0, 1]), "masked", id="masked_array"),
    ],
)
def test_predictor_rejects_invalid_row(row, message):
    predict_row = fit_model(make_frame(NUMBERS)).predictor()
    with pytest.raises(ValueError, match=message):
        predict_row(row)


@pytest.mark.parametrize("queries", [NUMBERS, TIMES, ["a", "b"]], ids=["numbers", "times", "text"])
@pytest.mark.parametrize(
    "empty_values",
    [[np.nan], [None], [""], [pd.NaT], pl.Series([None] * ROW_COUNT, dtype=pl.String)],
    ids=["nan", "none", "blank", "nat", "polars_null"],
)
def test_column_that_was_empty_in_training_is_ignored(empty_values, queries):
    X = make_frame(empty_values)
    model = fit_model(X)
    assert_array_equal(model.predict(make_frame(queries)), model.predict(X))


@pytest.mark.parametrize("values", [NUMBERS, TIMES.tz_localize("UTC"), ["a", "b"]])
def test_empty_query_column_is_missing_in_any_dtype(values):
    X = make_frame(values)
    model = fit_model(X)
    expected = model.predict(X.assign(value=X["value"].where(INDICES < 0)))
    for missing_value in (np.nan, None, pd.NaT, ""):
        assert_array_equal(model.predict(make_frame([missing_value])), expected)


@pytest.mark.parametrize("container", [np.asarray, pd.Series, pl.Series])
@pytest.mark.parametrize("times", [TIMES, TIMES - TIMES[0]], ids=["dates", "durations"])
def test_fit_rejects_nat_in_y(times, container):
    y = container(times.where(INDICES != 3).to_numpy())
    with pytest.raises(ValueError, match="y contains NaT in row 3"):
        LocalizedSVR(n_jobs=1).fit(make_frame(NUMBERS), y)


@pytest.mark.parametrize(("value", "kind"), [(np.nan, "NaN"), (np.inf, "infinity")])
@pytest.mark.parametrize("name", ["y", "sample_weight"])
def test_fit_rejects_non_finite_values_under_assume_finite(name, value, kind):
    arguments = {"y": make_targets(), "sample_weight": np.ones(ROW_COUNT)}
    arguments[name][3] = value
    with (
        sklearn.config_context(assume_finite=True),
        pytest.raises(ValueError, match=f"{name} contains {kind} in row 3"),
    ):
        LocalizedSVR(n_jobs=1).fit(make_frame(NUMBERS), **arguments)
