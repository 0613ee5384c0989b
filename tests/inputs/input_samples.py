"""Small frames whose target depends on the column under test, which is named "value"."""

import numpy as np
import pandas as pd
import polars as pl
from numpy.testing import assert_array_equal

from localsvm import LocalizedSVR

ROW_COUNT = 120
INDICES = np.arange(ROW_COUNT)
NUMBERS = 1000 + 12.25 * INDICES
TIMES = pd.date_range("2020-01-01", periods=ROW_COUNT, freq="37h")
DAYS = pd.date_range("2020-01-01", periods=ROW_COUNT, freq="5D")


def repeat_values(values):
    return [values[index % len(values)] for index in INDICES]


def make_frame(values):
    """A list is repeated to ROW_COUNT rows. A Polars series gives a Polars frame."""
    values = repeat_values(values) if isinstance(values, list) else values
    frame_class = pl.DataFrame if isinstance(values, pl.Series) else pd.DataFrame
    return frame_class({"x": np.random.default_rng(0).random(ROW_COUNT), "value": values})


def make_targets(level_count=None):
    """With `level_count`, an effect for each repeated level; else a trend along the rows."""
    rng = np.random.default_rng(0)
    x, noise = rng.random(ROW_COUNT), rng.normal(0, 0.05, ROW_COUNT)
    effects = np.cos(2 * (INDICES % level_count)) if level_count else np.sin(INDICES / 20)
    return x + effects + noise


def fit_model(X, level_count=None, **arguments):
    return LocalizedSVR(n_jobs=1).fit(X, make_targets(level_count), **arguments)


def assert_same_predictions(values, clean_values, level_count=None):
    """Asserts that `values` predict as `clean_values` do, as queries and as training rows."""
    X, clean = make_frame(values), make_frame(clean_values)
    model = fit_model(clean, level_count)
    expected = model.predict(clean)
    assert_array_equal(model.predict(X), expected)
    assert_array_equal(fit_model(X, level_count).predict(X), expected)
