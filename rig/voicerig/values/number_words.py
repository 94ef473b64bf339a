"""Numbers as words, and the tables that turn those words back into numbers."""

from collections.abc import Mapping
from functools import lru_cache

from voicerig.values.lexicon import base_language, lexicon_for, squeeze


@lru_cache(maxsize=4096)
def _in_words(number: int, language: str, style: str) -> str:
    from num2words import CONVERTER_CLASSES, num2words

    base = base_language(language)
    if base not in CONVERTER_CLASSES:
        return str(number)
    try:
        words: str = num2words(number, lang=base, to=style)
    except (NotImplementedError, ArithmeticError, LookupError, TypeError, AttributeError):
        return str(number)  # several of its converters lack a style or a range
    return words.replace(",", "").replace("etttusen", "ett tusen").strip()


def has_number_words(language: str) -> bool:
    return not cardinal(1, language).isdigit()


def cardinal(number: int, language: str) -> str:
    return _in_words(number, language, "cardinal")


def ordinal(number: int, language: str) -> str:
    return _in_words(number, language, "ordinal")


def year_words(year: int, language: str) -> str:
    base = base_language(language)
    if base == "sv" and 1100 <= year < 2000:
        return cardinal(year // 100, base) + "hundra" + (cardinal(year % 100, base) if year % 100 else "")
    return _in_words(year, language, "year" if base in ("en", "de") else "cardinal")


def digit_by_digit(digits: str, language: str) -> str:
    return " ".join(cardinal(int(digit), language) for digit in digits)


def as_one_number(digits: str, language: str) -> str:
    """Like `cardinal`, but leading zeros are said too."""
    rest = digits.lstrip("0")
    zeros = digit_by_digit(digits[: len(digits) - len(rest)], language)
    return f"{zeros} {cardinal(int(rest), language)}".strip() if rest else zeros


@lru_cache(maxsize=64)
def cardinal_table(language: str) -> Mapping[str, int]:
    """The words from which every number is built."""
    if not has_number_words(language):
        return {}
    extra = lexicon_for(language).extra_numbers
    # Where "two hundred" is built from its parts it must not be one entry: "twenty-two hundred" is 2200.
    hundreds = [] if base_language(language) in ("en", "de", "sv") else range(100, 1001, 100)
    return {squeeze(cardinal(number, language)): number for number in (*range(100), *hundreds)} | dict(extra)


@lru_cache(maxsize=64)
def ordinal_table(language: str) -> Mapping[str, int]:
    """The days of a month."""
    if not lexicon_for(language).months:
        return {}
    base = base_language(language)
    days = [1] if base in ("es", "fr") else range(1, 32)
    endings = ("", "n", "r", "m") if base == "de" else ("",)
    table = {squeeze(ordinal(day, language)) + ending: day for day in days for ending in endings}
    return table | ({"tjugonde": 20} if base == "sv" else {})
