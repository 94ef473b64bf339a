"""Values in a transcript or in typed text."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from voicerig.model.value import Value, ValueKind
from voicerig.values.finders.amounts import find_amounts
from voicerig.values.finders.codes import find_codes, holds_code
from voicerig.values.finders.dates import find_dates
from voicerig.values.finders.emails import find_emails
from voicerig.values.finders.phones import find_phones
from voicerig.values.finders.span import Span
from voicerig.values.forms import FORMS, spoken
from voicerig.values.matching import same_value
from voicerig.values.tokens import Tokens

# Where two finders claim the same words, the earlier one wins.
_FINDERS: Mapping[ValueKind, Callable[[Tokens, bool], Iterator[Span]]] = {
    "email": find_emails,
    "date": find_dates,
    "amount": find_amounts,
    "phone": find_phones,
    "code": find_codes,
}


@dataclass(frozen=True)
class Mention:
    value: Value
    quote: str


def find_values(text: str, language: str, kind: ValueKind | None = None) -> list[Mention]:
    """Values in the order of the text. `kind` says what was asked for: only that is returned, in looser forms too."""
    return [
        Mention(Value(kind=found, value=span.readings[0]), text[span.start : span.end])
        for found, span in locate(Tokens(text, language), kind)
    ]


def contains_value(text: str, value: Value, language: str) -> bool:
    """Whether the text holds the value in any form. A date that has a year must be given with it."""
    tokens = Tokens(text, language)
    if value.kind == "code":
        return holds_code(tokens, value.value)
    needs_year = value.kind == "date" and not value.value.startswith("-")
    for _, span in locate(tokens, value.kind):
        for reading in span.readings:
            if same_value(value, Value(kind=value.kind, value=reading)) and not (needs_year and reading[0] == "-"):
                return True
    return not tokens.lexicon.months and _holds_own_wording(tokens, value)


def locate(tokens: Tokens, kind: ValueKind | None = None) -> list[tuple[ValueKind, Span]]:
    """Spans that do not overlap, in order."""
    taken = bytearray(len(tokens.text))
    found: list[tuple[ValueKind, Span]] = []
    for candidate in (kind,) if kind else _FINDERS:
        for span in _FINDERS[candidate](tokens, kind is not None):
            if not any(taken[span.start : span.end]):
                taken[span.start : span.end] = b"\1" * (span.end - span.start)
                found.append((candidate, span))
    return sorted(found, key=lambda item: item[1].start)


def _holds_own_wording(tokens: Tokens, value: Value) -> bool:
    """A language without a lexicon is read poorly, but the words that the rig itself says can still be matched."""
    words = [token.word for token in tokens]
    for form in FORMS[value.kind]:
        wanted = [token.word for token in Tokens(spoken(value, form, tokens.language), tokens.language)]
        for start in range(len(words)):
            end = start + len(wanted)
            if words[start:end] == wanted and not tokens[start - 1].digits and not tokens[end].digits:
                return True
    return False
