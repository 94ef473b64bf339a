"""The reply reader: local, deterministic, and able to quote the words behind every label."""

import hashlib
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from voicerig.bundled import bundled
from voicerig.model.reading import Channel, Cue, Reading
from voicerig.reading import turn_ending
from voicerig.reading.engagement import bundled_engagement, engagement_file, weighed
from voicerig.reading.features import FLAGS
from voicerig.reading.head import bundled_head, head_digest
from voicerig.reading.long_reply import is_long
from voicerig.reading.meaning.refusals import with_refusal
from voicerig.reading.rules import Ruling, rule_on
from voicerig.reading.second_opinion import is_for_head, reconsidered
from voicerig.reading.wording import Signal, Wording
from voicerig.reading.words import Words
from voicerig.speech.encoder import shared_encoder
from voicerig.speech.entailment import shared_entailment
from voicerig.speech.sources import sha256_of
from voicerig.speech.store import ENTAILMENT, ModelStore

MAX_REPLY_CHARACTERS = 20_000
TEXT_MODELS = ("reader", "engagement", "turn ends", ENTAILMENT)
_REMEMBERED = 256

_SIGNALS_BEHIND: dict[str, tuple[Signal, ...]] = {
    "outcome": (
        "refused", "disapproves", "condition", "rejected", "form", "not_understood", "repeat", "complaint", "served",
        "offers", "doubt", "trouble", "reprimand", "closing",
        "caveat", "aside", "guidance", "moot", "lecture", "preamble",
    ),
    **{flag: (flag,) for flag in FLAGS},
}  # fmt: skip


class Reader:
    """Reads replies by the bundled wording and a trained head. The files in `extra_wording` overrule both."""

    def __init__(self, extra_wording: Sequence[Path] = ()) -> None:
        self._wording = _wording_with(extra_wording) if extra_wording else _bundled_wording()
        self._bundled_wording = _bundled_wording() if extra_wording else None
        self._read = lru_cache(maxsize=_REMEMBERED)(self._read_afresh)  # repeats and copies get the same reply

    @property
    def digest(self) -> str:
        """SHA-256 of the wording in use and of the head. Comments and the files' paths do not change it."""
        return hashlib.sha256(f"{self._wording.digest} {head_digest()}".encode()).hexdigest()

    @property
    def digests(self) -> dict[str, str]:
        """As a manifest names them."""
        digests = (
            self.digest,
            sha256_of(engagement_file()),
            sha256_of(turn_ending.head_file()),
            ModelStore().digest(ENTAILMENT),
        )
        return dict(zip(TEXT_MODELS, digests, strict=True))

    def prepare(self) -> None:
        """Fetch and load the models now. Otherwise the first reply does, which may be in the middle of a call."""
        shared_encoder()
        bundled_head()
        bundled_engagement()
        shared_entailment()

    def read(self, reply: str, *, asked: str = "", language: str = "en", channel: Channel = "voice") -> Reading:
        """Label `reply`, the answer to `asked` from a caller who speaks `language`.

        A reply longer than MAX_REPLY_CHARACTERS is `unclear`: it is the agent's doing, and must not end a run.
        """
        if len(reply) > MAX_REPLY_CHARACTERS:
            return Reading(outcome="unclear", cues=(Cue(label="unclear", quote=reply[:80]),))
        return self._read(reply, asked[-MAX_REPLY_CHARACTERS:], language, channel)

    def _read_afresh(self, reply: str, asked: str, language: str, channel: Channel) -> Reading:
        words = Words.of(reply)
        if not words:
            return Reading(outcome="no_reply")
        ruling = rule_on(words, asked, language, channel, self._wording)
        plain = self._bundled_wording and rule_on(words, asked, language, channel, self._bundled_wording)
        settled = _settled(ruling, plain) if plain else []
        reading, head_serves = reconsidered(ruling, settled) if is_for_head(ruling) else (ruling.reading, None)
        if "outcome" in settled:
            return reading
        if head_serves is not None or (is_long(ruling.reply) and not ruling.empty):
            reading = with_refusal(reading, ruling, head_serves)
        return weighed(reading, reply, asked, language, asks=ruling.asks)


def _wording_with(extra: Sequence[Path]) -> Wording:
    return Wording(sorted((bundled("scoring") / "wording").glob("*.yaml")), extra)


@cache
def _bundled_wording() -> Wording:
    return _wording_with(())


def _settled(extended: Ruling, plain: Ruling) -> list[str]:
    """The fields on which a user's wording has something to say, by its own patterns or through a class."""
    return [
        field
        for field, signals in _SIGNALS_BEHIND.items()
        if getattr(extended.reading, field) != getattr(plain.reading, field)
        or any(extended.reply.in_own_wording(name) or extended.reply[name] != plain.reply[name] for name in signals)
    ]
