"""Which values a reply asks the caller for."""

from typing import get_args

from voicerig.model.value import ValueKind
from voicerig.reading.signals import Signals, apart_from, covered, outermost
from voicerig.reading.wording import Signal
from voicerig.reading.words import Span

_SHAPES: tuple[tuple[Signal, ValueKind], ...] = (
    ("email_value", "email"),
    ("amount_value", "amount"),
    ("date_value", "date"),
    ("phone_value", "phone"),
)


def requested_values(reply: Signals, asked: Signals) -> dict[ValueKind, Span]:
    """Each kind in the order asked, with the words that ask for it."""
    named = _mentions(reply)
    unnamed = apart_from(reply["unnamed"], named)
    leads = {at + 1: lead.start for lead in reply["request"] for at in lead.positions}
    trails = {trail.start: trail.end for trail in reply["request_after"]}
    stated = covered(reply["reads_back"])

    def asking(mention: Span) -> Span | None:
        if mention.start in stated or mention.end in stated:
            return None
        if mention.start in leads:
            return Span(leads[mention.start], mention.end)
        return Span(mention.start, trails[mention.end]) if mention.end in trails else None

    found: dict[ValueKind, Span] = {}
    for mention, kind in named.items():
        if span := asking(mention):
            found.setdefault(kind, span)
    if found:
        return found

    given = _kind_given(asked)
    # The agent's own words come first: in "that email failed, what's the new one" the caller's are beside the point.
    topic = next(reversed(named.values()), None) or next(reversed(_mentions(asked).values()), None) or given
    if bare := next(filter(None, map(asking, unnamed)), None):
        if not reply.words.folded[bare.end - 1].startswith(("num", "nbr")):
            return {topic: bare} if topic else {}
        return {"code" if topic == "code" else "amount" if topic == given == "amount" else "phone": bare}
    if reply["go_ahead"] and (topic or asked["unnamed"]):
        return {topic or "phone": reply["go_ahead"][0]}
    again = reply["repeat"] or reply["form"]
    if again and topic and asked["value"]:
        return {topic: again[0]}
    return {}


def _mentions(text: Signals) -> dict[Span, ValueKind]:
    kinds: dict[Span, ValueKind] = {span: kind for kind in get_args(ValueKind) for span in text[kind]}
    return {span: kinds[span] for span in outermost(kinds)}


def _kind_given(asked: Signals) -> ValueKind | None:
    return next((kind for shape, kind in _SHAPES if asked[shape]), None)
