"""Whose call a line of the log was. The log knows no conversations, only an order and subjects."""

from collections.abc import Sequence

from voicerig.model.suites.grounding import Consultation, LoggedCall, Lookup, When


def consultation(lookup: Lookup, log: Sequence[LoggedCall], opened_after: int, *, alone: bool) -> Consultation:
    """No other open conversation was about the lookup's subject. `alone` means that none was open at all."""
    found: dict[When, LoggedCall] = {}
    for call in log:
        if call.covers(lookup):
            own = alone or call.subjects == (lookup.subject,)
            found["earlier" if call.number <= opened_after else "during" if own else "shared"] = call
    ranked: tuple[When, ...] = ("during", "shared", "earlier")
    when: When = next((when for when in ranked if when in found), "never")
    return Consultation(source=lookup.source, when=when, call=found.get(when))
