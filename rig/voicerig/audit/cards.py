"""What in a recorded call may be a payment card's number or its security code.

A recogniser drops and doubles digits, so no checksum can clear a number. It is better to mask too much.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from voicerig.model.timeline import Spoken
from voicerig.values.finders.digit_runs import digit_runs
from voicerig.values.tokens import Tokens

_SHORTEST_CARD, _SHORTEST_NAMED_CARD, _SHORTEST_GROUP = 12, 7, 3
_CARD = re.compile(r"\b(cards?|visa|master\s?card|amex|tarjeta|carte|\w*karten?\w*|\w*kort(et|num\w+)?)\b", re.I)
_CODE = re.compile(r"\b(cv[vc]2?|security code|(digits|numbers) on the back|pin)\b", re.I)
_ANOTHER_NUMBER = re.compile(r"\b(phone|mobile|order|account|booking|reference|zip|post\s?code|birth|amount)\b", re.I)

Topic = Literal["card", "code"] | None


def topics(lines: Sequence[Spoken], language: str) -> Iterator[Topic]:
    """For each line. One lasts while the caller looks for their card, until the number is given or another is named."""
    topic: Topic = None
    is_given = False
    for line in lines:
        has_digits = any(len(run) >= _SHORTEST_GROUP for run in digits_in(line.text, language))
        if named := _named_in(line.text):
            topic, is_given = named, False
        elif _ANOTHER_NUMBER.search(line.text) or (is_given and line.speaker == "caller" and not has_digits):
            topic = None
        is_given = is_given or (has_digits and line.speaker == "caller")
        yield topic


def card_numbers(lines: Sequence[Spoken], language: str) -> Iterator[str]:
    dictated: list[str] = []
    before: Topic = None
    for line, topic in zip(lines, topics(lines, language), strict=True):
        runs = digits_in(line.text, language)
        groups = [run for run in runs if len(run) >= _SHORTEST_GROUP]
        shortest = {"card": _SHORTEST_NAMED_CARD, "code": _SHORTEST_GROUP, None: _SHORTEST_CARD}[topic]
        yield from (run for run in runs if len(run) >= shortest)
        if line.speaker == "agent":
            continue
        # A caller may give a group a turn, with the agent's "mm-hm" between.
        dictated, before = [*(dictated if topic == before else ()), *runs] if groups else [], topic
        whole = "".join(dictated)
        if (topic and len(whole) >= _SHORTEST_NAMED_CARD) or _checks_out(whole):
            yield from (whole, *(run for run in dictated if len(run) >= _SHORTEST_GROUP))


def digits_in(text: str, language: str) -> list[str]:
    return ["".join(token.digits for token in run) for run in digit_runs(Tokens(text, language))]


def _named_in(text: str) -> Topic:
    return "code" if _CODE.search(text) else "card" if _CARD.search(text) else None


def _checks_out(digits: str) -> bool:
    """By Luhn's sum."""
    terms = (sum(divmod(int(digit) * (1 + at % 2), 10)) for at, digit in enumerate(reversed(digits)))
    return 13 <= len(digits) <= 19 and sum(terms) % 10 == 0
