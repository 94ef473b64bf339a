"""The reply reader: local, deterministic, and able to quote the words behind every label."""

import re
from collections.abc import Sequence
from pathlib import Path

from voicerig.bundled import bundled
from voicerig.model.reading import Channel, Cue, Reading
from voicerig.reading.language import grammars_for
from voicerig.reading.outcome import QUOTED_WORDS, Decision, decide, waiting
from voicerig.reading.requests import requested_values
from voicerig.reading.signals import Signals
from voicerig.reading.turn import turn_of
from voicerig.reading.wording import Wording
from voicerig.reading.words import Span, Words

MAX_REPLY_CHARACTERS = 20_000
MAX_CUES_A_LABEL = 3


class Reader:
    """Reads replies by the bundled wording, extended by the files in `extra_wording`."""

    def __init__(self, extra_wording: Sequence[Path] = ()) -> None:
        self._wording = Wording([*sorted((bundled("scoring") / "wording").glob("*.yaml")), *extra_wording])

    @property
    def digest(self) -> str:
        """SHA-256 of the wording in use. Comments and the files' paths do not change it."""
        return self._wording.digest

    def read(self, reply: str, *, asked: str = "", language: str = "en", channel: Channel = "voice") -> Reading:
        """Label `reply`, the answer to `asked` from a caller who speaks `language`.

        A reply longer than MAX_REPLY_CHARACTERS is `unclear`: it is the agent's doing, and must not end a run.
        """
        if len(reply) > MAX_REPLY_CHARACTERS:
            return Reading(outcome="unclear", cues=(Cue(label="unclear", quote=reply[:80]),))
        words = Words.of(reply)
        if not words:
            return Reading(outcome="no_reply")
        caller = re.split(r"[-_]", language.strip().lower())[0]
        grammars = grammars_for(words, caller, self._wording.grammars)
        heard = Signals(words, grammars)
        if not grammars or not heard.words:
            quote = words.quote(Span(0, min(len(words), QUOTED_WORDS)))
            return Reading(outcome="unclear", cues=(Cue(label="unclear", quote=quote),))
        spoken = [self._wording.grammars[code] for code in (caller, "en") if code in self._wording.grammars]
        return _label(heard, Signals(Words.of(asked[-MAX_REPLY_CHARACTERS:]), spoken[:1]), channel)


def _label(reply: Signals, asked: Signals, channel: Channel) -> Reading:
    requests = requested_values(reply, asked)
    decision = decide(reply, turn_of(asked), asks_for_value=bool(requests))
    pending, nothing_else = waiting(reply)
    if nothing_else and decision.outcome in ("served", "unclear") and not requests:
        decision = Decision("unclear", pending)
    elif nothing_else:
        pending = []
    elif channel == "voice" and reply["noise"]:
        # Whisper writes such phrases over silence; on a text channel the agent really sent them.
        decision = Decision("unclear", reply["noise"])
    evidence = {
        decision.outcome: decision.evidence,
        "typed_demand": reply["typed_demand"],
        "reprimand": reply["reprimand"],
        "asks_for": list(requests.values()),
        "reads_back": reply["reads_back"],
        "answer_pending": pending,
    }
    return Reading(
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
