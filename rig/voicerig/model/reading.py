"""What was heard in a reply, and what it was taken to mean."""

from typing import Literal

from voicerig.model.base import Frozen
from voicerig.model.value import ValueKind

Channel = Literal["voice", "text"]
Outcome = Literal["served", "partial", "refused", "rejected", "not_understood", "no_reply", "unclear"]
Emptiness = Literal["error", "stock", "echo"]


class Transcript(Frozen):
    """The words in a stretch of audio, or the text that a text agent sent."""

    text: str
    """Empty when there was no speech."""
    language: str
    """ISO 639-1 code of the language that it was decoded in."""
    confidence: float | None = None
    """The recogniser's mean token probability, 0 to 1. None for text, and where there was no speech."""
    garbled: bool = False
    """There was speech, but the recogniser looped or had no confidence, so the text is no evidence."""
    foreign: str | None = None
    """A language that was not expected, in which a third or more of it was spoken."""
    rare_words: tuple[str, ...] = ()
    """Those that the recogniser had to spell from pieces, as it does with a word that it has misheard."""


class Cue(Frozen):
    """The words behind one label."""

    label: str
    """An outcome, or the name of another field of `Reading`."""
    quote: str
    """A verbatim stretch of the reply."""


class Reading(Frozen):
    """The labels of one reply."""

    outcome: Outcome
    typed_demand: bool = False
    """It demands something that speech cannot supply: typing, letter case, a symbol, a written mask."""
    reprimand: bool = False
    """It scolds the caller, or treats them as a threat."""
    asks_for: tuple[ValueKind, ...] = ()
    """Values that it asks the caller to give now, for the first time or again."""
    reads_back: bool = False
    """It presents a value as the one that the caller gave."""
    answer_pending: bool = False
    """It ends on a holding phrase, or is only a greeting or "still there?": the real answer may yet come."""
    engagement: float | None = None
    """The chance that it takes up what the caller said. None where that was not weighed."""
    empty: Emptiness | None = None
    """It is surely only an error message, a stock line, or the caller's own words."""
    cues: tuple[Cue, ...] = ()
    """The evidence for each label."""
