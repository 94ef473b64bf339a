"""What Whisper made of one passage, and how far that can be believed."""

import re
from dataclasses import dataclass

from faster_whisper.transcribe import get_compression_ratio

from voicerig.speech.speech_gate import Passage
from voicerig.words import spoken_letters

_DOUBTFUL_CONFIDENCE, _GARBLED_CONFIDENCE = 0.5, 0.33
_MAYBE_NO_SPEECH, _NO_SPEECH = 0.4, 0.6
_MIN_LETTERS_PER_S, _SPARSE_LETTERS_PER_S, _MAX_LETTERS_PER_S = 2.0, 9.5, 30.0
_USUAL_LETTERS_PER_S = 11.5
_BARELY_SPEECH_S, _SURELY_SPEECH_S = 0.15, 1.0
_PHRASE_TWICE = re.compile(r"\b(\w\D{1,200}?[.?!])\s+\1|\b(\w\D{11,200}?)\W+\2", re.IGNORECASE)


@dataclass(frozen=True)
class Decoded:
    passage: Passage
    text: str
    language: str
    tokens: int
    confidence: float
    no_speech: float
    ran_out: bool
    """Decoding was stopped at the token limit."""

    language_doubt: float = 0.0
    """The chance that it is in another language."""

    @property
    def letters(self) -> int:
        return sum(map(str.isalnum, self.text))

    @property
    def looped(self) -> bool:
        # Judged by length, since agents do repeat themselves: a loop is more words than the time can hold.
        return self.ran_out or self.letters > _MAX_LETTERS_PER_S * max(self.passage.seconds, 1)

    @property
    def incomplete(self) -> bool:
        """Far too few words for the length of the speech."""
        return self.letters < _MIN_LETTERS_PER_S * (self.passage.voiced_s - 3)

    @property
    def slow(self) -> bool:
        """A few of its words may be missing."""
        return spoken_letters(self.text) < _USUAL_LETTERS_PER_S * self.passage.voiced_s

    @property
    def sparse(self) -> bool:
        """A slow speaker, or a repeat that Whisper wrote once."""
        return spoken_letters(self.text) < _SPARSE_LETTERS_PER_S * self.passage.voiced_s

    @property
    def invented(self) -> bool:
        """Both the gate and Whisper were unsure that anyone spoke."""
        if self.passage.voiced_s < _BARELY_SPEECH_S:
            return not self.letters or self.no_speech > _MAYBE_NO_SPEECH or self.garbled
        unsure = not self.letters or (self.no_speech > _NO_SPEECH and self.confidence < _DOUBTFUL_CONFIDENCE)
        return unsure and self.passage.voiced_s < _SURELY_SPEECH_S

    @property
    def garbled(self) -> bool:
        return self.looped or self.incomplete or not self.letters or self.confidence < _GARBLED_CONFIDENCE

    @property
    def doubtful(self) -> bool:
        repeats = get_compression_ratio(self.text) > 2.4 or bool(_PHRASE_TWICE.search(self.text))
        return self.garbled or repeats or self.confidence < _DOUBTFUL_CONFIDENCE
