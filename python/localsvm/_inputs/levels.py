"""The levels of a category, as text. The core's LevelIndex matches values to them."""

import unicodedata
from collections.abc import Collection
from typing import Any

import numpy as np

from localsvm._inputs.values import is_missing
from localsvm._native import core

# Shorter texts that differ only in case are often distinct codes, such as "Aa" and "AA".
_MIN_WORD_LENGTH = 3


def spell_level(value: Any) -> str:
    """The text of a level, which is empty if it is missing. A whole float becomes an integer."""
    is_whole = isinstance(value, float | np.floating) and value % 1 == 0
    text = "" if is_missing(value) else str(int(value) if is_whole else value)
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()


def make_text_key(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split())).casefold()


def _is_usual_word(text: str) -> bool:
    usual_cases = (text.lower(), text.upper(), text.title(), text.capitalize())
    return len(text) >= _MIN_WORD_LENGTH and text in usual_cases


def list_levels(values: Collection[Any], merges_spellings: bool) -> list[str | None]:
    """The levels of the distinct `values`, in an order that neither case nor spacing changes."""
    groups: dict[str, set[str]] = {}
    for text in map(spell_level, values):
        spelling = " ".join(text.split()) if merges_spellings else text
        groups.setdefault(make_text_key(text), set()).add(spelling)
    missing = [None] if groups.pop("", None) else []
    variants = [group for group in groups.values() if len(group) > 1]
    words = [group for group in variants if all(map(_is_usual_word, group))]
    merges_cases = merges_spellings and 2 * len(words) > len(variants) - bool(words)
    count = 1 if merges_cases else None
    keys = sorted(groups, key=lambda key: (key in core.MISSING_MARKERS, key))
    return [*(text for key in keys for text in sorted(groups[key])[:count]), *missing]
