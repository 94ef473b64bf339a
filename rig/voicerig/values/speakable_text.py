"""Free text made fit for a voice."""

import re

from voicerig.model.value import Value, ValueKind
from voicerig.values.finders.span import Span
from voicerig.values.forms import FORMS, spoken
from voicerig.values.lexicon import base_language, lexicon_for, said
from voicerig.values.markup import without_markup
from voicerig.values.mentions import locate
from voicerig.values.number_words import as_one_number, cardinal, digit_by_digit, has_number_words, year_words
from voicerig.values.phone_numbers import in_groups
from voicerig.values.tokens import Tokens

_TIME = re.compile(
    r"(?<![\w:.,])([01]?\d|2[0-3])(?::([0-5]\d))?"
    r"(?: ?([ap])(?:m\b|\.m\b(?:\.(?= (?-i:[a-z])|[,?!]))?))?( Uhr\b)?(?![\w]|:\d)",
    re.IGNORECASE,
)
_PERCENTAGE = re.compile(r"(?<![\w.,])(\d{1,9})(?:[.,](\d{1,2}))? ?%")
_LONG_DIGITS = re.compile(r"(?<!\d)(?<!\d[.,])(?:\d{5,}|0\d{2,3})(?![.,]?\d)")
_MOST_PASSES = 5


def speakable(text: str, language: str) -> str:
    """Values, times, percentages and long digit strings become words; markdown and emoji go."""
    # One change can uncover another ("**4**15 ..."), so it runs until nothing changes.
    for _ in range(_MOST_PASSES):
        before, text = text, without_markup(text)
        if has_number_words(language):
            text = _say_values(text, language)
            text = _TIME.sub(lambda match: _say_time(match, language), text)
            text = _PERCENTAGE.sub(lambda match: _say_percentage(match, language), text)
            text = _LONG_DIGITS.sub(lambda match: _say_long_digits(match, language), text)
        if text == before:
            break
    return text


def _spaced(text: str, start: int, end: int, words: str) -> str:
    """Keep the new words apart from letters that touched the digits."""
    return " " * text[max(start - 1, 0) : start].isalnum() + words + " " * text[end : end + 1].isalnum()


def _say_values(text: str, language: str) -> str:
    parts, done = [], 0
    for kind, span in locate(Tokens(text, language)):
        quote = text[span.start : span.end]
        if re.search(r"[\d@]", quote) and (words := _say_value(kind, span, quote, language)):
            parts += [text[done : span.start], _spaced(text, span.start, span.end, words)]
            done = span.end
    return "".join(parts) + text[done:]


def _say_value(kind: ValueKind, span: Span, quote: str, language: str) -> str:
    """Stay close to what was written: add no country code, and guess no order for day and month."""
    reading, form = span.readings[0], FORMS[kind][0]
    if kind == "code" and " " in quote:  # "row B 12 A" is no code; its unspaced parts may be
        return re.sub(r"\S+", lambda word: _say_values(word[0], language), quote)
    if kind == "phone":
        groups = re.findall(r"\d+", quote)
        if "".join(groups) != reading.lstrip("+") or len(groups) == 1:
            is_plain = reading[0] != "+"
            return (
                _say_digits(reading, language)
                if is_plain
                else spoken(Value(kind=kind, value=reading), "country_code", language)
            )
        words = ", ".join(digit_by_digit(group, language) for group in groups)
        return f"{lexicon_for(language).plus} {words}" if reading[0] == "+" else words
    if kind == "date":
        if len({date[-5:] for date in span.readings}) > 1:
            numbers = (token.digits for token in Tokens(quote, language) if token.digits)
            return ", ".join((year_words if len(n) == 4 else cardinal)(int(n), language) for n in numbers)
        opening = quote.split()[0].lower()
        has_article = opening in lexicon_for(language).the.split("|")
        if base_language(language) == "en" and (has_article or re.match(r"\d\d?\w* ", quote)):
            form = "day_first"
        elif has_article:
            words = spoken(Value(kind=kind, value=reading), "day_first", language).partition(" ")[2]
            return f"{quote.split()[0]} {words.replace('en ', 'e ', 1) if opening == 'der' else words}"
    return spoken(Value(kind=kind, value=reading), form, language)


def _say_long_digits(match: re.Match[str], language: str) -> str:
    return _spaced(match.string, match.start(), match.end(), _say_digits(match[0], language))


def _say_digits(digits: str, language: str) -> str:
    is_round_quantity = digits.endswith("000") and digits[0] != "0" and len(digits) <= 7
    if is_round_quantity:
        return cardinal(int(digits), language)
    return ", ".join(digit_by_digit(group, language) for group in in_groups(digits))


def _say_time(match: re.Match[str], language: str) -> str:
    hour, minutes, half, words = int(match[1]), match[2], match[3], lexicon_for(language)
    is_english = base_language(language) == "en"
    if not words.months or not (minutes or (half and is_english)) or (half and not is_english):
        return match[0]
    past = as_one_number(minutes, language) if minutes and int(minutes) else ""
    if is_english:
        on_the_hour = "" if half else "o'clock" if 0 < hour <= 12 else "hundred"
        parts = [past.replace("zero", "oh") or on_the_hour, f"{half.upper()} M" if half else ""]
    else:
        parts = [words.hour, cardinal(int(minutes), language) if past and words.hour else past]
    return " ".join(filter(None, [cardinal(hour, language), *parts]))


def _say_percentage(match: re.Match[str], language: str) -> str:
    words = lexicon_for(language)
    if not words.point:
        return match[0]
    fraction = f" {said(words.point)} {digit_by_digit(match[2], language)}" if match[2] else ""
    return f"{cardinal(int(match[1]), language)}{fraction} {words.percent}"
