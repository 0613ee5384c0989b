"""One CSV file in the spellings that people save, read with pandas and with Polars."""

import csv
import io

import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_array_equal

from input_samples import DAYS, INDICES, NUMBERS, TIMES, fit_model, make_targets, repeat_values
from localsvm import LocalizedSVR

COLUMNS = {
    "price": ["" if index % 11 == 0 else str(NUMBERS[index]) for index in INDICES],
    "city": repeat_values(["Paris", "New York", "Zürich", "Paris", ""]),
    "day": list(DAYS.strftime("%Y-%m-%d")),
    "time": [time.isoformat() for time in TIMES.tz_localize("+02:00")],
    "is_open": repeat_values(["true", "false", "true", "false", "false", "true", ""]),
}
EQUIVALENT_SPELLINGS = {
    "padded_numbers": ("price", lambda text: f" {text} "),
    "missing_marker": ("price", lambda text: text or "N/A"),
    "upper_case_levels": ("city", str.upper),
    "padded_levels": ("city", lambda text: f" {text}"),
    "missing_level_marker": ("city", lambda text: text or "NA"),
    "midnight": ("day", lambda text: f"{text} 00:00:00"),
    "space_before_time": ("time", lambda text: text.replace("T", " ")),
    "offset_without_colon": ("time", lambda text: text.replace("+02:00", "+0200")),
    "upper_case_booleans": ("is_open", str.upper),
    "padded_booleans": ("is_open", lambda text: f" {text}"),
}
AMBIGUOUS_SPELLINGS = {
    "decimal_comma": ("price", lambda text: text.replace(".", ",")),
    "currency": ("price", lambda text: text and f"${text}"),
    "error_cell": ("price", lambda text: text or "#DIV/0!"),
    "day_first": ("day", lambda text: "/".join(reversed(text.split("-")))),
    "partly_naive": ("time", lambda text: text[:19] if text < "2020-02" else text),
}

pytestmark = pytest.mark.parametrize("reader", [pd.read_csv, pl.read_csv], ids=["pandas", "polars"])


def write_csv(columns, encoding="utf-8", **dialect):
    stream = io.StringIO()
    csv.writer(stream, **dialect).writerows([columns, *zip(*columns.values(), strict=True)])
    return io.BytesIO(stream.getvalue().encode(encoding))


def respell_column(name, respell):
    return COLUMNS | {name: list(map(respell, COLUMNS[name]))}


def assert_predicts_as_clean_file(X):
    clean = pd.read_csv(write_csv(COLUMNS), parse_dates=["day", "time"])
    model = fit_model(clean, 5)
    expected = model.predict(clean)
    assert_array_equal(model.predict(X), expected)
    assert_array_equal(fit_model(X, 5).predict(X), expected)


@pytest.mark.parametrize(
    "options",
    [{}, {"encoding": "utf-8-sig"}, {"quoting": csv.QUOTE_ALL}],
    ids=["default", "byte_order_mark", "quoted"],
)
def test_dialect_does_not_change_predictions(reader, options):
    assert_predicts_as_clean_file(reader(write_csv(COLUMNS, **options)))


@pytest.mark.parametrize("name", EQUIVALENT_SPELLINGS)
def test_equivalent_spelling_does_not_change_predictions(reader, name):
    assert_predicts_as_clean_file(reader(write_csv(respell_column(*EQUIVALENT_SPELLINGS[name]))))


@pytest.mark.parametrize("name", AMBIGUOUS_SPELLINGS)
def test_ambiguous_spelling_is_rejected(reader, name):
    column, respell = AMBIGUOUS_SPELLINGS[name]
    X, model = (
        reader(write_csv(respell_column(column, respell))),
        fit_model(reader(write_csv(COLUMNS))),
    )
    with pytest.raises(ValueError, match=f"column '{column}'"):
        fit_model(X)
    with pytest.raises(ValueError, match=f"column '{column}'"):
        model.predict(X)


def test_fit_rejects_row_of_separators(reader):
    columns = COLUMNS | {"y": make_targets()}
    frame = reader(write_csv({name: [*values, ""] for name, values in columns.items()}))
    with pytest.raises(ValueError, match=f"y contains NaN in row {len(INDICES)}; drop"):
        LocalizedSVR(n_jobs=1).fit(frame[list(COLUMNS)], frame["y"])
