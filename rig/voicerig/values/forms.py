"""The several ways to say and to type one value."""

import re
from collections.abc import Mapping
from itertools import groupby
from types import MappingProxyType

from voicerig.model.value import Value, ValueKind
from voicerig.values.lexicon import CURRENCY_SIGNS, NATO_ALPHABET, base_language, lexicon_for, puts_month_first, said
from voicerig.values.number_words import as_one_number, cardinal, digit_by_digit, ordinal, year_words
from voicerig.values.phone_numbers import describe_phone, in_groups

FORMS: Mapping[ValueKind, tuple[str, ...]] = MappingProxyType(
    {
        "phone": ("digits", "pairs", "double", "oh", "country_code"),
        "date": ("month_first", "day_first", "numeric"),
        "amount": ("full", "short", "point"),
        "email": ("plain", "spelled"),
        "code": ("characters", "phonetic"),
    }
)


def spoken(value: Value, form: str, language: str) -> str:
    """Words for a voice to say. Two forms coincide where the value lacks what sets them apart, such as a double."""
    _check_form(value, form)
    speakers = {"phone": _say_phone, "date": _say_date, "amount": _say_amount, "email": _say_email, "code": _say_code}
    return speakers[value.kind](value.value, form, language)


def written(value: Value, form: str, language: str) -> str:
    """What a person would type in place of that spoken form."""
    _check_form(value, form)
    if value.kind == "email":
        local, _, domain = value.value.partition("@")
        return value.value if form == "plain" else f"{local}@{domain.upper()}"  # only the domain is caseless by rule
    if value.kind == "code":
        return value.value if form == "characters" else " ".join(value.value)
    return {"phone": _type_phone, "date": _type_date, "amount": _type_amount}[value.kind](value.value, form, language)


def _check_form(value: Value, form: str) -> None:
    if form not in FORMS[value.kind]:
        raise ValueError(f"{form!r} is not a form of {value.kind}: choose from {', '.join(FORMS[value.kind])}")


def _phrase(*words: str) -> str:
    return " ".join(word for word in words if word)


def _say_phone(number: str, form: str, language: str) -> str:
    phone, words = describe_phone(number), lexicon_for(language)
    groups = phone.national_groups
    if form == "pairs":
        digits = "".join(groups)
        odd = len(digits) % 2  # a lone digit goes first: at the end, "forty, five" would be heard as 45
        pairs = [digits[:odd], *re.findall("..", digits[odd:])]
        return ", ".join(as_one_number(pair, language) for pair in pairs if pair)
    if form == "double" and words.double:
        return ", ".join(_with_doubles(group, language) for group in groups)
    if form == "oh" and not (words.oh and "0" in "".join(groups)):
        return ", ".join(as_one_number(group, language) for group in groups)
    if form == "country_code" and phone.country_code:
        abroad = (phone.country_code, *phone.international_groups)
        return _phrase(words.plus, ", ".join(digit_by_digit(group, language) for group in abroad))
    text = ", ".join(digit_by_digit(group, language) for group in groups)
    return text.replace(cardinal(0, language), said(words.oh)) if form == "oh" else text


def _with_doubles(digits: str, language: str) -> str:
    words = lexicon_for(language)
    parts = []
    for digit, same in groupby(digits):
        name, double = cardinal(int(digit), language), said(words.double)
        pairs, odd = divmod(len(list(same)), 2)  # never "triple": after G.711, recognisers lose the digits around it
        parts += [name] * odd + [double, name] * pairs
    return " ".join(parts)


def _type_phone(number: str, form: str, language: str) -> str:
    phone = describe_phone(number)
    first, *rest = groups = phone.national_groups
    if form == "country_code":
        return _phrase(f"+{phone.country_code}", *phone.international_groups) if phone.country_code else number
    if form == "double":
        return f"({first}) {'-'.join(rest)}"
    return {"digits": " ", "pairs": "-", "oh": "."}[form].join(groups)


def _date_parts(date: str) -> tuple[str, int, int]:
    year, month, day = date.rsplit("-", 2)
    return year.strip("-"), int(month), int(day)


def _say_date(date: str, form: str, language: str) -> str:
    (year, month, day), words, base = _date_parts(date), lexicon_for(language), base_language(language)
    year = year and year_words(int(year), language)
    if form == "numeric" or not words.months:
        order = (month, day) if puts_month_first(language) else (day, month)
        return ", ".join(filter(None, [*(cardinal(number, language) for number in order), year]))
    name, of = said(words.months[month - 1]), said(words.of)
    day_words = cardinal(day, language) if base in ("es", "fr") and day > 1 else ordinal(day, language)
    if base == "en":
        text = f"{name} {day_words}" if form == "month_first" else f"the {day_words} of {name}"
        return f"{text}, {year}" if year else text
    if base == "de":
        day_words += "n" if form == "day_first" else "r"
    # No other language here puts the month first, so its two forms differ by the article.
    return _phrase(said(words.the) if form == "day_first" else "", day_words, of, name, year and _phrase(of, year))


def _type_date(date: str, form: str, language: str) -> str:
    (year, month, day), words, base = _date_parts(date), lexicon_for(language), base_language(language)
    if not words.months:
        return date if year else f"{day}/{month}"
    name, of = said(words.months[month - 1]), said(words.of)
    if form == "numeric":
        return date if year else f"{day}-{name}"  # 3/4 would be ambiguous
    if base == "en":
        return _phrase(str(day), name, year) if form == "day_first" else f"{name} {day}{year and ', '}{year}"
    day_text = f"{day}." if base == "de" else str(day)
    return _phrase(said(words.the) if form == "day_first" else "", day_text, of, name, year and _phrase(of, year))


def _amount_parts(amount: str) -> tuple[int, str, str]:
    number, _, currency = amount.partition(" ")
    whole, _, fraction = number.partition(".")
    return int(whole), f"{fraction:0<2}", currency


def _counted(count: int, entry: str, language: str) -> str:
    if count == 1 and "|" in entry:
        return f"{lexicon_for(language).one} {entry.split('|')[1]}"
    return _phrase(cardinal(count, language), said(entry))


def _say_amount(amount: str, form: str, language: str) -> str:
    (whole, cents, currency), words = _amount_parts(amount), lexicon_for(language)
    unit = words.currencies.get(currency, currency)
    number = cardinal(whole, language)
    if not words.point:
        return _phrase(number if cents == "00" else f"{whole},{cents}", unit)
    # "One hundred fifty" and "soixante dix" are other numbers, so there the unit has to stand between.
    runs_on = whole % 100 == 0 or base_language(language) != "en"
    if form == "point" or (form == "short" and cents != "00" and runs_on and not unit):
        return _phrase(number, said(words.point), digit_by_digit(cents, language), said(unit))
    if cents == "00":
        return number if form == "short" else _counted(whole, unit, language)
    if form == "short":
        tail = as_one_number(cents, language)
        if runs_on:
            return _phrase(_counted(whole, unit, language), tail)
        return _phrase(number, tail.replace("zero", "oh"))
    tail = _counted(int(cents), words.minor_units.get(currency, words.cents), language)
    return _phrase(_counted(whole, unit, language) + ("" if unit else ","), said(words.conjunction), tail)


def _type_amount(amount: str, form: str, language: str) -> str:
    (whole, cents, currency), words = _amount_parts(amount), lexicon_for(language)
    is_english = base_language(language) == "en"
    number = f"{whole}{'.' if is_english else ','}{cents}"
    sign = next((sign for sign, code in CURRENCY_SIGNS.items() if code == currency), "")
    if form == "full" and currency:
        if sign:
            return f"{sign}{whole:,}.{cents}" if is_english else f"{number} {sign}"
        return f"{currency} {number}"
    if form == "short":
        return _phrase(str(whole) if cents == "00" else number, said(words.currencies.get(currency, currency.lower())))
    return _phrase(number, currency)


def _say_email(address: str, form: str, language: str) -> str:
    signs = lexicon_for(language).address_signs
    local, _, domain = address.partition("@")

    def say(part: str) -> str:
        if part in signs:
            return said(signs[part])
        return digit_by_digit(part, language) if part.isdigit() else part.upper() if len(part) == 1 else part

    def plainly(text: str) -> str:
        return " ".join(say(part) for part in re.findall(r"[0-9]+|[^\W\d_]+|.", text))

    if form == "spelled":
        return f"{', '.join(say(character) for character in local)}, {say('@')} {plainly(domain)}"
    return plainly(address)


def _say_code(code: str, form: str, language: str) -> str:
    if code.isdigit() and form == "characters":
        return ", ".join(digit_by_digit(group, language) for group in in_groups(code))
    letters = {letter: said(entry) for letter, entry in NATO_ALPHABET.items()} if form == "phonetic" else {}
    return ", ".join(cardinal(int(c), language) if c.isdigit() else letters.get(c, c) for c in code)
