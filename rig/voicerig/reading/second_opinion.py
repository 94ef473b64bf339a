"""When the trained head is asked, and how sure it must be to change what the rules read."""

import re
from collections.abc import Collection, Mapping

from voicerig.audio.pcm import Floats
from voicerig.model.reading import Cue, Outcome, Reading
from voicerig.reading.features import FLAGS, rule_features
from voicerig.reading.head import bundled_head
from voicerig.reading.rules import Ruling
from voicerig.reading.signals import SHORT_REPLY_WORDS
from voicerig.reading.spoken_text import spoken_words
from voicerig.reading.words import Span, Words
from voicerig.speech.encoder import shared_encoder

TRAINED_LANGUAGES = frozenset({"en", "es", "fr", "de", "sv"})
BLAMING: tuple[Outcome, ...] = ("partial", "refused", "rejected", "not_understood")
TO_BLAME_WITH_RULES = 0.4
TO_BLAME_ALONE = 0.6
TO_SERVE_WITH_RULES = 0.35
TO_SERVE_ALONE = 0.6
TO_RAISE_FLAG = 0.5
TO_RAISE_FLAG_ON_SERVED = 0.75
TO_KEEP_FLAG = 0.1
CLAUSE_WORDS = 14

_CLAUSE_END = re.compile(r"[.!?;:,]\s")


def is_for_head(ruling: Ruling) -> bool:
    """Whether the reply is of the kind that the head was trained on, and could hold something that the rules missed."""
    if ruling.reading.outcome == "served" and ruling.reply["closing"]:
        # "Could I help with something else?" ends many refusals, so the head takes it for one when it stands alone.
        return False
    short = len(ruling.reply.words) <= SHORT_REPLY_WORDS
    return short and not ruling.empty and ruling.languages[0] in TRAINED_LANGUAGES


def reconsidered(ruling: Ruling, settled: Collection[str]) -> tuple[Reading, float]:
    """The rules' reading with the head's changes, but for the `settled` fields; and its chance of `served`."""
    ruled, words = ruling.reading, ruling.reply.words
    spoken = spoken_words(words)
    said = list(spoken.values())
    opinion = bundled_head().opinion(
        said, shared_encoder().encode(tuple(said)), rule_features(ruled, ruling.reply, ruling.turn)
    )
    changes = {field: value for field, value in chosen(ruling, opinion.chances).items() if field not in settled}
    reading = ruled.model_copy(update=changes)
    before, after = _labels(ruled), _labels(reading)
    found = [
        Cue(label=label, quote=words.quote(_telling_clause(words, list(spoken), opinion.support[label])))
        for label in after
        if label not in before
    ]
    kept = [cue for cue in ruled.cues if cue.label in after or cue.label not in before]
    return reading.model_copy(update={"cues": (*found, *kept)}), opinion.chances["served"]


def chosen(ruling: Ruling, chances: Mapping[str, float]) -> dict[str, Outcome | bool]:
    """The outcome and the two flags. It takes more to go against the rules than to agree with them."""
    ruled, turn = ruling.reading, ruling.turn
    if ruled.outcome == "served" and ruled.asks_for and not (turn.has_value or turn.only_answers):
        # "Give the number without spaces" sounds like a rejection, but no value has been given yet.
        chances = {**chances, "served": chances["served"] + chances["rejected"], "rejected": 0}
    outcome: Outcome = "unclear"
    blame = sum(chances[label] for label in BLAMING)
    if blame >= (TO_BLAME_WITH_RULES if ruled.outcome in BLAMING else TO_BLAME_ALONE):
        outcome = max(BLAMING, key=chances.__getitem__)
    elif chances["served"] >= (TO_SERVE_WITH_RULES if ruled.outcome == "served" else TO_SERVE_ALONE):
        outcome = "served"
    to_raise = TO_RAISE_FLAG if outcome in BLAMING else TO_RAISE_FLAG_ON_SERVED
    flags: dict[str, bool] = {
        flag: chances[flag] >= (TO_KEEP_FLAG if getattr(ruled, flag) else to_raise) for flag in FLAGS
    }
    return {"outcome": outcome, **flags}


def _labels(reading: Reading) -> list[str]:
    return [reading.outcome, *(flag for flag in FLAGS if getattr(reading, flag))]


def _telling_clause(words: Words, places: list[int], support: Floats) -> Span:
    """Punctuation, where there is any, shapes the quote. It never bears on a label."""
    by_place = dict(zip(places, support.tolist(), strict=True))
    ends = [
        at
        for at in range(1, len(words))
        if _CLAUSE_END.search(words.source, words.offsets[at - 1][1], words.offsets[at][0])
    ]
    clauses = [
        Span(at, min(at + CLAUSE_WORDS, end))
        for start, end in zip([0, *ends], [*ends, len(words)], strict=True)
        for at in range(start, max(start, end - CLAUSE_WORDS) + 1)
    ]
    return max(clauses, key=lambda clause: sum(max(by_place.get(at, 0), 0) for at in clause.positions))
