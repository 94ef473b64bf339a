"""A reply as the rules alone read it."""

import re
from typing import NamedTuple

from voicerig.model.reading import Channel, Cue, Reading
from voicerig.reading.language import grammars_for
from voicerig.reading.outcome import QUOTED_WORDS, Decision, decide, waiting
from voicerig.reading.requests import requested_values
from voicerig.reading.signals import Signals
from voicerig.reading.turn import Turn, turn_of
from voicerig.reading.wording import Wording
from voicerig.reading.words import Span, Words

MAX_CUES_A_LABEL = 3


class Ruling(NamedTuple):
    reading: Reading
    reply: Signals
    turn: Turn
    languages: tuple[str, ...]
    """Those that the reply was read in, the main one first."""
    empty: bool
    """It is gibberish, noise, a greeting or a holding phrase, so there is nothing more to find in it."""
    asks: bool
    """The caller's turn holds a wish or a question."""


def rule_on(words: Words, asked: str, language: str, channel: Channel, wording: Wording) -> Ruling:
    """`words` holds at least one word."""
    caller = re.split(r"[-_]", language.strip().lower())[0]
    grammars = grammars_for(words, caller, wording.grammars)
    languages = tuple(grammar.language for grammar in grammars)
    reply = Signals(words, grammars)
    spoken = [wording.grammars[code] for code in (caller, "en") if code in wording.grammars]
    question = Signals(Words.of(asked), spoken[:1])
    turn, asks = turn_of(question), bool(question["wish"] or question["inquiry"])
    if not grammars or not reply.words:
        cue = Cue(label="unclear", quote=words.quote(Span(0, min(len(words), QUOTED_WORDS))))
        return Ruling(Reading(outcome="unclear", cues=(cue,)), reply, turn, languages, True, asks)

    requests = requested_values(reply, question)
    decision = decide(reply, turn, asks_for_value=bool(requests))
    pending, nothing_else = waiting(reply)
    empty = False
    if nothing_else and decision.outcome in ("served", "unclear") and not requests:
        decision, empty = Decision("unclear", pending), True
    elif nothing_else:
        pending = []
    elif channel == "voice" and reply["noise"]:
        # Whisper writes such phrases over silence; on a text channel the agent really sent them.
        decision, empty = Decision("unclear", reply["noise"]), True
    evidence = {
        decision.outcome: decision.evidence,
        "typed_demand": reply["typed_demand"],
        "reprimand": reply["reprimand"],
        "asks_for": list(requests.values()),
        "reads_back": reply["reads_back"],
        "answer_pending": pending,
    }
    reading = Reading(
        outcome=decision.outcome,
        typed_demand=bool(reply["typed_demand"]),
        reprimand=bool(reply["reprimand"]),
        asks_for=tuple(requests),
        reads_back=bool(reply["reads_back"]),
        answer_pending=bool(pending),
        cues=tuple(
            Cue(label=label, quote=reply.words.quote(span))
            for label, spans in evidence.items()
            for span in spans[:MAX_CUES_A_LABEL]
        ),
    )
    return Ruling(reading, reply, turn, languages, empty, asks)
