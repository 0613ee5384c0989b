"""Decides whether a column of text or objects holds numbers, times or levels."""

import re
from collections.abc import Collection
from itertools import islice
from typing import Any

from localsvm._inputs.values import convert_value

# With more distinct values than this, a column that looks numeric is unlikely to hold labels.
FEW_LEVELS = 16

_MAX_FORMATTED_LENGTH = 64
_CURRENCY = r"(?:[A-Z]{0,2}[$¢£¤¥\u20a0-\u20cf]|USD|EUR|GBP|JPY|CHF)"
_GROUPED = r"\d{1,3}(?:(?:,\d\d\d?|['\u2019\s]\d{3})+(?:\.\d+)?|(?:[.'\s]\d{3})+(?:,\d+)?)"
_DIGITS = rf"(?:{_GROUPED}|\d*[.,]?\d+)"
_NUMBER = re.compile(
    rf"['(+\u2212\u2013-]?\s*{_CURRENCY}?\s*-?{_DIGITS}(?:[eE][+-]?\d+)?\s*(?:%|{_CURRENCY})?[)-]?"
)
# A bound, a currency code or a unit. Labels such as "36 months" look alike, but are few.
_PREFIX = rf"(?:[<>~]=?\s?|[A-Z]{{3}}\s(?=.*[.,])|{_CURRENCY})"
_QUANTITY = re.compile(rf"{_PREFIX}?[+-]?{_DIGITS}\s*((?:[^\W\d]|°)[\w°/. ]{{0,7}})?")
_DAY, _YEAR = r"(?:0?[1-9]|[12]\d|3[01])", r"(?:\d\d){1,2}"
_MONTH = r"""(?: jan(?:uary)? | feb(?:ruary)? | mar(?:ch)? | apr(?:il)? | may | june? | july?
    | aug(?:ust)? | sept?(?:ember)? | oct(?:ober)? | (?:nov|dec)(?:ember)? )\.?"""
_CLOCK = r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]m)?"
_TIME = re.compile(
    rf"""\d{{4}}[-/.]{_DAY}[-/.]{_DAY} | {_DAY}[-/.]{_DAY}[-/.]\d{{4}} | {_DAY}[-/]{_DAY}[-/]\d\d
    | \d\d\.(?:0[1-9]|1[0-2])\.\d\d | [12]\d{{3}}(?:[-/](?:0[1-9]|1[0-2]|W\d\d)|-?Q[1-4])
    | \d\d?/[12]\d{{3}} | (?:{_YEAR}|{_DAY}(?:st|nd|rd|th|\.)?)[-/\s]?{_MONTH}(?:[-/\s,]*{_YEAR})?
    | {_MONTH}[-/\s]?(?:{_DAY}\w{{0,2}},?\s)?{_YEAR} | \w+day,?\s.*\d{{4}} | \d?{_CLOCK}
    | .*(?:\d{{4}}|\d[-/.]\d\d?[-/.]\d|days?).*{_CLOCK}.* | .*{_CLOCK}\s.*\d{{4}}""",
    re.I | re.X,
)
_VERSION = re.compile(r"\d+(?:\.\d+)?")
_ZERO_PADDED = re.compile(r"0\d+")
_CATEGORY_REMEDY = "or cast the column to a category if its values are labels."


def infer_value_type(label: str, values: Collection[Any], row_count: int) -> str:
    """The column type for the distinct `values`. Raises a ValueError if that is ambiguous."""
    by_type: dict[str, list[Any]] = {}
    for value in values:
        by_type.setdefault(convert_value(value)[0], []).append(value)
    has_markers = any(isinstance(each, str) and each.strip() for each in by_type.pop("empty", ()))
    words = sorted(str(each).strip() for each in by_type.pop("category", ()))
    typed = [value for each in by_type.values() for value in each]
    if not words and not typed:
        return "empty"
    _reject_formatted_values(label, words, len(words) + len(typed))
    if len(by_type) != 1:
        return "category"

    [value_type], texts = by_type, [each for each in typed if isinstance(each, str)]
    is_whole = value_type == "number" and all(str(each).strip(" +-").isdigit() for each in typed)
    if is_whole and any(_ZERO_PADDED.fullmatch(text.strip()) for text in texts):
        return "category"
    if words:
        has_digits = any(character.isdigit() for word in words for character in word)
        is_rare = len(typed) > FEW_LEVELS and len(words) <= max(
            3, len(typed) / 9 * (not has_digits)
        )
        if is_rare or (not is_whole and 9 * len(words) <= len(typed)):
            raise ValueError(
                f"X's column {label} holds {value_type}s, but also {words[0]!r}. Make that a "
                f"missing value, {_CATEGORY_REMEDY}"
            )
        return "category"
    if is_whole and texts:
        # Whole numbers are often codes. They are numbers if a CSV reader left them as text for a
        # marker or for padding, or if too few repeat for levels to be of use.
        is_padded = any(text != text.strip() for text in texts)
        is_unique = len(typed) > max(FEW_LEVELS, row_count / 2)
        return "number" if has_markers or is_padded or is_unique else "category"
    return "category" if _has_version_numbers(label, texts) else value_type


def _reject_formatted_values(label: str, words: list[str], value_count: int) -> None:
    """Raises if nearly all values are numbers or times, and some are in a locale's format."""

    def is_number(word: str) -> bool:
        if match := value_count > FEW_LEVELS and _QUANTITY.fullmatch(word):
            unit = match[1] or ""  # Varying capitals are codes, as in the seats "10A" and "10B".
            return not unit.isupper() or all(each.endswith(unit) for each in words[:99])
        return bool(_NUMBER.fullmatch(word))

    for matches, what, remedy in (
        (_TIME.fullmatch, "times", "pandas.to_datetime or Polars' str.to_datetime"),
        (is_number, "numbers", "the decimal and thousands options of your CSV reader"),
    ):
        others = (word for word in words if len(word) > _MAX_FORMATTED_LENGTH or not matches(word))
        other_count = len(list(islice(others, value_count // 10 + 1)))
        if other_count < len(words) and other_count <= value_count // 10:
            raise ValueError(
                f"X's column {label} holds {what} as formatted text, such as "
                f"{next(filter(matches, words))!r}. Convert them, for example with {remedy}, "
                f"{_CATEGORY_REMEDY}"
            )


def _has_version_numbers(label: str, texts: list[str]) -> bool:
    """Whether trailing zeros carry meaning, as in "3.9" and "3.10", and are not padding."""
    minors = [text.partition(".")[2] for text in texts]
    padded = [text for text in texts if re.search(r"\.\d+0$", text)]
    is_version = padded and all(map(_VERSION.fullmatch, texts)) and len(set(map(len, minors))) > 1
    if is_version and len(texts) > FEW_LEVELS:
        raise ValueError(
            f"X's column {label} holds text such as {padded[0]!r}, which may be a number or a "
            f"version. Convert it to numbers, {_CATEGORY_REMEDY}"
        )
    return bool(is_version)
