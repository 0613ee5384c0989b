"""Levels in another dtype, case or spacing, and levels that training did not have."""

from functools import cache

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

from input_samples import (
    INDICES,
    ROW_COUNT,
    assert_same_predictions,
    fit_model,
    make_frame,
    repeat_values,
)

CITIES = ["New York", "Paris", "Zürich"]
STORES = [1, 2, 30]
SHOPS = [f"shop {index}" for index in range(20)]


def make_category(levels):
    return pd.Categorical(repeat_values(levels))


@pytest.mark.parametrize(
    ("training_values", "queries"),
    [
        pytest.param(CITIES, ["NEW YORK", "paris", "ZÜRICH"], id="case"),
        pytest.param(CITIES, ["New\N{NO-BREAK SPACE} York", " Paris", "Zürich\t"], id="spacing"),
        pytest.param(CITIES, ["New York", "Paris", "Zu\u0308rich"], id="decomposed_accent"),
        pytest.param(CITIES, pl.Series(repeat_values(CITIES), dtype=pl.Categorical), id="polars"),
        pytest.param(make_category(STORES), STORES, id="integers"),
        pytest.param(make_category(STORES), [1.0, 2.0, 30.0], id="floats"),
        pytest.param(make_category(STORES), ["1", "2.0", " 30"], id="integers_as_text"),
        pytest.param(["1", "2", "30"], STORES, id="text_as_integers"),
        pytest.param(["1", "2", "other"], ["1.0", "2.0", "other"], id="text_as_float_text"),
        pytest.param(["00501", "02134", "94103"], [501, 2134, 94103], id="unpadded_integers"),
        pytest.param(["00501", "02134", "94103"], ["501", "2134", "94103"], id="unpadded_text"),
        pytest.param(
            make_category([0.1, 0.2, 0.3]), np.float32(repeat_values([0.1, 0.2, 0.3])), id="float32"
        ),
        pytest.param(make_category([True, False, None]), ["true", "FALSE", None], id="booleans"),
        pytest.param(["red", "blue", None], ["red", "blue", " "], id="missing_as_blank"),
        pytest.param(["red", "blue", None], ["red", "blue", "NA"], id="missing_as_marker"),
    ],
)
def test_respelled_queries_predict_as_training_levels(training_values, queries):
    X = make_frame(training_values)
    model = fit_model(X, 3)
    assert_array_equal(model.predict(make_frame(queries)), model.predict(X))


@pytest.mark.parametrize(
    ("levels", "variants"),
    [
        pytest.param(CITIES, ["NEW YORK", "paris", "ZÜRICH"], id="case"),
        pytest.param(CITIES, ["New  York", " Paris", "Zürich "], id="spacing"),
        pytest.param(["McLean", "Paris", "Rome"], ["MCLEAN", "PARIS", "ROME"], id="inner_capital"),
        pytest.param(["1", "2", "other"], [1, 2.0, "other"], id="dtype"),
    ],
)
def test_fit_merges_spellings_of_one_level(levels, variants):
    assert_same_predictions(levels + variants, levels, 3)


@cache
def fit_clean_levels():
    X = make_frame(["7", "New York", "Paris"])
    model = fit_model(X, 3)
    return model, model.predict(X)


def make_spelling_strategy(level):
    padding = st.sampled_from(["", " ", "\t", "\N{NO-BREAK SPACE}"])
    cases = st.sampled_from([level, level.lower(), level.upper()])
    return st.builds(
        lambda prefix, text, suffix: prefix + text.replace(" ", " " + prefix) + suffix,
        padding,
        cases,
        padding,
    )


@settings(max_examples=20, deadline=None, derandomize=True, database=None)
@given(
    spellings=st.lists(
        st.tuples(
            make_spelling_strategy("7") | st.sampled_from([7, 7.0, np.int8(7), np.float32(7)]),
            make_spelling_strategy("New York"),
            make_spelling_strategy("Paris"),
        ),
        min_size=1,
        max_size=4,
    )
)
def test_any_case_spacing_and_dtype_predicts_as_clean_levels(spellings):
    model, expected = fit_clean_levels()
    values = repeat_values([value for levels in spellings for value in levels])
    X = make_frame(pd.Series(values, dtype=object))
    assert_array_equal(model.predict(X), expected)
    assert_array_equal(fit_model(X, 3).predict(X), expected)


@pytest.mark.parametrize(("levels", "query"), [(["3.1", "3.10"], 3.1), (["AA", "Aa"], "aa")])
def test_predict_rejects_value_that_matches_several_levels(levels, query):
    model = fit_model(make_frame(levels), 2)
    with pytest.raises(ValueError, match=r"column 'value' .* may be any of several levels"):
        model.predict(make_frame([query]))


@pytest.mark.parametrize("queries", [["NYC", "PAR"], ["NYC", "PAR", None]])
def test_all_unseen_batch_is_rejected_with_few_levels(queries):
    model = fit_model(make_frame(CITIES), 3)
    with pytest.raises(ValueError, match="column 'value' has only levels that training did not"):
        model.predict(make_frame(queries))


def test_all_unseen_batch_warns_with_many_levels():
    model = fit_model(make_frame(SHOPS), len(SHOPS))
    with pytest.warns(UserWarning, match="column 'value' has only levels that training did not"):
        predictions = model.predict(make_frame(["shop 98", "shop 99"]))
    assert_array_equal(predictions, model.predict(make_frame(["other"])))


@pytest.mark.parametrize(
    ("levels", "groups"),
    [
        pytest.param([f"order {index}" for index in INDICES], None, id="identifiers"),
        pytest.param(SHOPS[:6], INDICES % 6, id="groups"),
    ],
)
def test_all_unseen_batch_is_accepted_where_levels_do_not_repeat(levels, groups):
    model = fit_model(make_frame(levels), 6, groups=groups)
    expected = model.predict(make_frame(["other"]))
    assert_array_equal(model.predict(make_frame(["new a", "new b"])), expected)


def test_unseen_level_does_not_change_other_rows():
    X = make_frame(CITIES)
    model = fit_model(X, 3)
    expected = np.where(INDICES % 3, model.predict(X), model.predict(make_frame(["other"])))
    assert_array_equal(model.predict(make_frame(["Oslo", *CITIES[1:]])), expected)


def test_float_array_matches_numeric_levels_by_value():
    X = make_frame(make_category(STORES))
    model = fit_model(X, 3)
    with pytest.warns(UserWarning, match="does not have valid feature names"):
        predictions = model.predict(X.to_numpy(float))
    assert_array_equal(predictions, model.predict(X))


@pytest.mark.parametrize("code", [0.0, 1.5, -1.0, 99.0])
def test_float_array_is_rejected_after_text_levels(code):
    model = fit_model(make_frame(CITIES).to_numpy(), 3)
    with pytest.raises(ValueError, match=r"column 1 held text.*not their codes"):
        model.predict(np.full((ROW_COUNT, 2), code))
