"""Values as an author types them in a file."""

import datetime
import re

from voicerig.model.value import Value, ValueKind
from voicerig.values.finders.amounts import MOST_WHOLE_DIGITS, find_amounts
from voicerig.values.finders.codes import LONGEST_CODE
from voicerig.values.finders.dates import find_dates
from voicerig.values.finders.emails import ADDRESS
from voicerig.values.finders.phones import LONGEST_PHONE, SHORTEST_PHONE
from voicerig.values.phone_numbers import is_possible_phone
from voicerig.values.tokens import Tokens

_LONGEST_TEXT = 254


def parse_value(kind: ValueKind, text: str) -> Value:
    """Raises ValueError, with the cause, if the text is not one unambiguous value of that kind."""
    if len(text) > _LONGEST_TEXT:
        raise ValueError(f"a value has at most {_LONGEST_TEXT} characters, and this one has {len(text)}")
    parsers = {"phone": _phone, "date": _date, "amount": _amount, "email": _email, "code": _code}
    if kind not in parsers:
        raise ValueError(f"{kind!r} is not a kind of value: choose from {', '.join(parsers)}")
    return Value(kind=kind, value=parsers[kind](text.strip()))


def _phone(text: str) -> str:
    if not re.fullmatch(r"\+?[0-9 ()./-]+", text):
        raise ValueError(f"{text!r} is not a phone number: write digits, as in +1 415 555 0132")
    digits = re.sub(r"\D", "", text.replace("(0)", "") if text[0] == "+" else text)
    if not SHORTEST_PHONE <= len(digits) <= LONGEST_PHONE:
        raise ValueError(f"{text!r} has {len(digits)} digits: a phone number has {SHORTEST_PHONE} to {LONGEST_PHONE}")
    if text[0] != "+":
        return digits
    if not is_possible_phone("+" + digits):
        raise ValueError(f"{text!r} has an unknown country code, or the wrong number of digits for its country")
    return "+" + digits


def _date(text: str) -> str:
    advice = "write it in ISO form, as 1985-03-14, or as --03-14 without a year"
    if iso := re.fullmatch(r"([12][0-9]{3}|-)-([0-9]{2})-([0-9]{2})", text):
        try:
            datetime.date(2000 if iso[1] == "-" else int(iso[1]), int(iso[2]), int(iso[3]))
        except ValueError as error:
            raise ValueError(f"{text!r} is not a date: {error}") from None
        return text
    span = next(find_dates(Tokens(text, "en"), True), None)
    if span is None or (span.start, span.end) != (0, len(text)):
        raise ValueError(f"{text!r} is not a date: {advice}")
    if len(span.readings) > 1:
        raise ValueError(f"{text!r} could be {span.readings[0]} or {span.readings[1]}: {advice}")
    return span.readings[0]


def _amount(text: str) -> str:
    if canonical := re.fullmatch(
        rf"(0|[1-9][0-9]{{0,{MOST_WHOLE_DIGITS - 1}}})(?:\.([0-9]{{1,2}}))?( [A-Z]{{3}})?", text
    ):
        return f"{canonical[1]}.{canonical[2] or '':0<2}{canonical[3] or ''}"
    if re.fullmatch(r"\D*\d{1,3}\.\d{3}\D*", text):
        raise ValueError(f"{text!r} could be thousands or a fraction: write two decimals, as in 1250.00 EUR")
    for language in ("en", "sv"):  # between them, both decimal marks and every way to group thousands
        span = next(find_amounts(Tokens(text, language), True), None)
        if span and (span.start, span.end) == (0, len(text)) and not re.search(r"\d[ -]\d\d?(?!\d)", text):
            return span.readings[0]
    raise ValueError(
        f"{text!r} is not an amount: write up to {MOST_WHOLE_DIGITS} digits and two decimals, as in 45.50 USD or $45.50"
    )


def _email(text: str) -> str:
    if not ADDRESS.fullmatch(text.lower()) or ".." in text or ".@" in text:
        raise ValueError(f"{text!r} is not an e-mail address such as ana@example.com (a-z, digits and . _ - + only)")
    return text.lower()


def _code(text: str) -> str:
    code = re.sub("[ -]", "", text)
    if not re.fullmatch(rf"[A-Za-z0-9]{{1,{LONGEST_CODE}}}", code):
        raise ValueError(f"{text!r} is not a code: write 1 to {LONGEST_CODE} letters (A-Z) and digits, as in AB12")
    return code.upper()
