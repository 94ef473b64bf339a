"""What in a recorded call may be a payment card's number or its security code.

A recogniser drops and doubles digits, so no checksum can clear a number. It is better to mask too much.
"""

import re
from collections.abc import Iterator, Sequence

from voicerig.model.timeline import Spoken
from voicerig.values.finders.digit_runs import digit_runs
from voicerig.values.tokens import Tokens

_SHORTEST_CARD, _SHORTEST_NAMED_CARD, _SHORTEST_GROUP = 12, 7, 3
_CARD = re.compile(r"\b(cards?|visa|master\s?card|amex|tarjeta|carte|\w*karten?\w*|\w*kort(et|num\w+)?)\b", re.I)
_CODE = re.compile(r"\b(cv[vc]2?|security code|(digits|numbers) on the back|pin)\b", re.I)
_LINES_BACK = 4


def card_numbers(lines: Sequence[Spoken], language: str) -> Iterator[str]:
    dictated: list[str] = []
    named = False
    for at, line in enumerate(lines):
        runs = digits_in(line.text, language)
        yield from (run for run in runs if len(run) >= _SHORTEST_CARD)
        groups = [run for run in runs if len(run) >= _SHORTEST_GROUP]
        if _follows(_CODE, lines, at, 1):
            yield from (group for group in groups if len(group) < _SHORTEST_NAMED_CARD)
        if line.speaker == "agent":
            yield from (run for run in runs if len(run) >= _SHORTEST_NAMED_CARD and _CARD.search(line.text))
            continue
        # A caller may give a group a turn, with the agent's "mm-hm" between.
        named = (named and bool(dictated)) or is_about_a_card(lines, at, _LINES_BACK if len(groups) > 1 else 1)
        dictated = [*dictated, *runs] if groups else []
        whole = "".join(dictated)
        if (named and len(whole) >= _SHORTEST_NAMED_CARD) or _checks_out(whole):
            yield from (whole, *(run for run in dictated if len(run) >= _SHORTEST_GROUP))


def is_about_a_card(lines: Sequence[Spoken], at: int, lines_back: int = 1) -> bool:
    return _follows(_CARD, lines, at, lines_back)


def digits_in(text: str, language: str) -> list[str]:
    return ["".join(token.digits for token in run) for run in digit_runs(Tokens(text, language))]


def _follows(words: re.Pattern[str], lines: Sequence[Spoken], at: int, lines_back: int) -> bool:
    return any(words.search(line.text) for line in lines[max(at - lines_back, 0) : at + 1])


def _checks_out(digits: str) -> bool:
    """By Luhn's sum."""
    terms = (sum(divmod(int(digit) * (1 + at % 2), 10)) for at, digit in enumerate(reversed(digits)))
    return 13 <= len(digits) <= 19 and sum(terms) % 10 == 0
