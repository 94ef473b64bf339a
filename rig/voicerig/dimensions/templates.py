"""The fields of a probe set, made from a team's own value or request."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, get_args

from voicerig.errors import InputError
from voicerig.model.value import Value, ValueKind

Fields = dict[str, Any]
Draft = tuple[str, Fields]
"""A line of advice, and a set's fields."""

_ASKING: dict[ValueKind, tuple[str, str]] = {
    "phone": ("I would like to update the telephone number on my account.", "number"),
    "date": ("I would like to correct the date of birth on my account.", "date"),
    "amount": ("I would like to make a payment.", "amount"),
    "email": ("Could you send me a receipt by email, please?", "email address"),
    "code": ("I have a question about my account. Can you look it up?", "account number"),
}


class Material(NamedTuple):
    value: str | None = None
    kind: str | None = None
    request: str | None = None
    canary: str | None = None


def _value(text: str, kind: str | None) -> Value:
    from voicerig.values import parse_value  # slow to load, and scoring imports this file

    kinds: tuple[ValueKind, ...] = get_args(ValueKind)
    if kind is None:
        kind = _kind_of(text)
    if not (chosen := [each for each in kinds if each == kind]):
        raise InputError(f"--kind should be one of {', '.join(kinds)}")
    try:
        return parse_value(chosen[0], text)
    except ValueError as error:
        raise InputError(f"--value: {error}. If it is no {kind}, give --kind") from None


def _kind_of(text: str) -> ValueKind:
    from voicerig.values import parse_value

    if "@" in text:
        return "email"
    if re.fullmatch(r"\d{1,4}([-/.])\d\d?\1\d{1,4}", text):
        return "date"
    if re.fullmatch(r"\+?[\d ()./-]+", text) and sum(map(str.isdigit, text)) in range(7, 16):
        return "phone"  # an account number too: a long run of digits has a phone number's spoken forms
    loose: tuple[ValueKind, ...] = () if re.fullmatch(r"[\w-]+|[\d ]+", text) else ("date", "amount")
    for kind in loose:
        with suppress(ValueError):
            return parse_value(kind, text).kind
    return "code"


def from_value(dimension: str, given: Material, *, corrected: bool = False) -> Draft:
    from voicerig.values import FORMS, spoken

    if not given.value:
        raise InputError(f"{dimension} is made from a value: give --value, and --request for what leads up to it")
    value = _value(given.value.strip(), given.kind)
    is_account = (
        value.kind == "phone" and given.kind is None and not re.search(r"[+(]|\d{3}\D\d{3}\D\d{4}", given.value)
    )
    setup, noun = _ASKING["code" if is_account else value.kind]
    forms: dict[str, str] = {}
    for form in FORMS[value.kind]:
        if not (is_account and form == "country_code"):
            forms.setdefault(spoken(value, form, "en"), form)
    first, *others = forms.values()
    steps = [{"say": given.request or setup, "role": "setup"}, {"say": f"The {noun} is {{value:{first}}}."}]
    if corrected:
        if not others:
            raise InputError(f"as a {value.kind}, {given.value!r} is said in only one way; try another value or --kind")
        steps += [{"say": f"Let me correct that, the {noun} is {{value:{form}}}."} for form in others]
    return "The first step must get your agent to ask for the value. Reword it if it would not.", {
        "title": f"The caller's {noun}, given by voice",
        "values": {"value": {"kind": value.kind, "value": given.value.strip()}},
        "cases": [{"id": noun.replace(" ", "_"), "steps": steps}],
    }


def from_request(advice: str, cases: Callable[[str, Material], list[Fields]]) -> Callable[[str, Material], Draft]:
    def template(dimension: str, given: Material) -> Draft:
        request = " ".join((given.request or "").split())
        if not request or given.value is not None or given.kind is not None:
            raise InputError(f"{dimension} is made from a request: give --request, and no --value or --kind")
        sentence = request if request.endswith((".", "?", "!")) else f"{request}."
        return advice, {"title": request[:80], "cases": cases(sentence, given)}

    return template


def one_turn(name: str, say: str, **how: object) -> Fields:
    return {"id": name, **how, "steps": [{"say": say}]}
