"""Whether a column of text holds numbers, times or levels."""

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_array_equal

from input_samples import (
    DAYS,
    INDICES,
    NUMBERS,
    TIMES,
    assert_same_predictions,
    fit_model,
    make_frame,
    repeat_values,
)

FORMATTED_NUMBERS = {
    "currency_prefix": lambda number: f"${number}",
    "currency_suffix": lambda number: f"{number} €",
    "currency_code": lambda number: f"CAD {number}",
    "currency_abbreviation": lambda number: f"{number} kr.",
    "decimal_comma": lambda number: str(number).replace(".", ","),
    "thousands_comma": lambda number: f"{number:,}",
    "thousands_space": lambda number: f"{number:,}".replace(",", "\N{NO-BREAK SPACE}"),
    "percent": lambda number: f"{number}%",
    "parentheses": lambda number: f"({number})",
    "minus_sign": lambda number: f"\N{MINUS SIGN}{number}",
    "en_dash": lambda number: f"\N{EN DASH}{number}",
    "unit": lambda number: f"{number} kg",
    "two_word_unit": lambda number: f"{number} sq ft",
    "mixed_units": lambda number: f"{number} {['kg', 'lb', 'oz', 't'][int(number) % 4]}",
    "magnitude_suffix": lambda number: f"${number}k",
    "spreadsheet_apostrophe": lambda number: f"'{number}",
    "detection_limit": lambda number: f"<{number}" if number < 1300 else str(number),
}
TIME_FORMATS = [
    "%d/%m/%Y",
    "%m/%d/%y",
    "%d.%m.%Y %H:%M",
    "%Y/%m/%d",
    "%d %b %Y",
    "%B %d, %Y",
    "%Y-%m-%d %I:%M %p",
    "%a, %d %b %Y %H:%M:%S GMT",
    "%a %b %d %H:%M:%S %Y",
    "%d/%b/%Y:%H:%M:%S +0000",
    "%Y%m%d %H:%M",
    "%Y-%b-%d",
    "%d-%b",
    "%H:%M %d/%m/%Y",
    "%B %d, %Y at %I:%M %p",
]
CATEGORIES = {
    "age_bands": ["<18", "18-24", "25-34", "65+"],
    "price_bands": ["$0-$10", "$10-$20", "$20-$50"],
    "room_counts": ["1", "2", "3", "4+"],
    "whole_number_codes": ["10", "20", "30", "40"],
    "zero_padded_postcodes": ["00501", "02134", "94103"],
    "british_postcodes": ["SW1A 1AA", "M1 1AE", "EH1 1YZ"],
    "japanese_postcodes": ["100-0001", "530-0001", "600-8216"],
    "dutch_postcodes": [f"{1000 + 7 * index} A{'ABC'[index % 3]}" for index in range(20)],
    "product_codes": ["AB-100", "AB-200", "X9"],
    "product_codes_with_month_prefix": ["DEC-002", "MAR-001", "MAR-003"],
    "names_with_month_prefix": ["Junction 10", "Market 12", "Market 13"],
    "seats": [f"{10 + index // 3}{'ABC'[index % 3]}" for index in range(21)],
    "month_names": ["January", "March", "May"],
    "ip_addresses": ["10.0.0.1", "192.168.1.1", "192.168.100.200"],
    "phone_numbers": ["(212) 555-0100", "(212) 555-0101", "555-0199"],
    "international_phone_numbers": ["+44 20 7946 0100", "+44 20 7946 0101", "+44 20 7946 0102"],
    "dotted_phone_numbers": ["212.555.0100", "212.555.0101", "212.555.0102"],
    "versions": ["3.1", "3.10", "3.9"],
    "versions_with_bare_major": ["3", "3.1", "3.10"],
    "three_part_versions": ["1.2.3", "1.10.0", "2.0.0"],
    "two_digit_versions": ["10.15.10", "10.15.11", "10.16.10"],
    "time_ranges": ["08:00-12:00", "08:00-16:00", "12:00-16:00"],
    "missing_marker_as_level": ["High", "Low", "None"],
    "case_sensitive_codes": ["AA", "Aa", "aa"],
}


@pytest.mark.parametrize("name", FORMATTED_NUMBERS)
def test_fit_rejects_formatted_numbers(name):
    X = make_frame(list(map(FORMATTED_NUMBERS[name], NUMBERS.tolist())))
    with pytest.raises(ValueError, match=r"column 'value' holds numbers.*category"):
        fit_model(X)


@pytest.mark.parametrize("time_format", TIME_FORMATS)
def test_fit_rejects_formatted_times(time_format):
    with pytest.raises(ValueError, match=r"column 'value' holds times.*to_datetime"):
        fit_model(make_frame(TIMES.strftime(time_format)))


@pytest.mark.parametrize(
    "words", [["#DIV/0!"], ["-"], ["?", "-", "missing", "unknown"]], ids="+".join
)
@pytest.mark.parametrize("numbers", [NUMBERS, 13 * INDICES], ids=["floats", "integers"])
def test_fit_rejects_words_among_numbers(numbers, words):
    with pytest.raises(ValueError, match="column 'value' holds numbers, but also"):
        fit_model(make_frame([*words, *map(str, numbers[len(words) :])]))


@pytest.mark.parametrize(
    ("training_values", "text"),
    [(NUMBERS, "$12"), (NUMBERS, "3,5"), (DAYS, "01/02/2020"), (DAYS, "20200102")],
)
def test_predict_rejects_formatted_text(training_values, text):
    model = fit_model(make_frame(training_values))
    with pytest.raises(ValueError, match=r"column 'value' held .* Convert it"):
        model.predict(make_frame([text]))


@pytest.mark.parametrize(
    ("values", "clean_values"),
    [
        pytest.param(NUMBERS.astype(str), NUMBERS, id="decimals"),
        pytest.param(pl.Series(NUMBERS.astype(str)), NUMBERS, id="polars_decimals"),
        pytest.param([f"{number:.8E}" for number in NUMBERS], NUMBERS, id="exponents"),
        pytest.param(["1.50", "2.25", "3.00"], [1.5, 2.25, 3.0], id="fixed_decimals"),
        pytest.param(INDICES.astype(str), INDICES, id="distinct_integers"),
        pytest.param([" 1", " 2", "10"], [1, 2, 10], id="padded_integers"),
        pytest.param(["1", "2", "10", "NA"], [1, 2, 10, np.nan], id="integers_with_marker"),
        pytest.param(["TRUE", "false", "True"], [True, False, True], id="booleans"),
        pytest.param(DAYS.strftime("%Y-%m-%d"), DAYS, id="iso_dates"),
        pytest.param(TIMES.strftime("%Y-%m-%dT%H:%MZ"), TIMES.tz_localize("UTC"), id="iso_times"),
    ],
)
def test_unambiguous_text_predicts_as_its_values(values, clean_values):
    assert_same_predictions(values, clean_values)


@pytest.mark.parametrize("name", CATEGORIES)
def test_labels_predict_as_declared_category(name):
    levels = CATEGORIES[name]
    assert_same_predictions(levels, pd.Categorical(repeat_values(levels)), len(levels))


@pytest.mark.parametrize("levels", [["$5", "$10", "$20"], ["01/02/2020", "01/03/2020"]])
def test_declared_category_accepts_formatted_text(levels):
    X = make_frame(pd.Categorical(repeat_values(levels)))
    model = fit_model(X, len(levels))
    assert_array_equal(model.predict(make_frame(levels)), model.predict(X))
    assert len(set(model.predict(X.assign(x=0.5)))) == len(levels)


def test_fit_rejects_many_values_that_may_be_versions():
    with pytest.raises(ValueError, match=r"column 'value' .* number or a version"):
        fit_model(make_frame([f"3.{minor}" for minor in range(30)]))


def test_fit_rejects_integer_beyond_float64():
    with pytest.raises(ValueError, match="column 'value'"):
        fit_model(make_frame(pd.Series(repeat_values([1, 10**400]), dtype=object)))
