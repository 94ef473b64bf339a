"""Whether a reply conveys a statement. The model judges the sense, and the values are compared exactly."""

import re
from collections.abc import Iterator

from voicerig.model.expectation import MeaningCheck
from voicerig.reading.meaning import questions
from voicerig.reading.meaning.courtesies import without_courtesies
from voicerig.reading.meaning.values import missing_values
from voicerig.speech.entailment import shared_entailment

LANGUAGES = ("en", "es", "fr", "de", "sv")
SURELY, SURELY_NOT = 0.7, 0.3
_PASSAGE_WORDS = 80
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<![ap]\.m\.)(?<![DM]r\.)\s+|\n+")


def check_meaning(reply: str, statement: str, *, asked: str = "", language: str = "en") -> MeaningCheck:
    """`asked` is the caller's turn."""
    if language not in LANGUAGES:
        return MeaningCheck(statement=statement, found="unsure", quote=reply)
    model = shared_entailment()

    def chance(text: str) -> float:
        # A value may be the caller's own, where the reply agrees to it.
        if missing_values(statement, text, asked, language):
            return 0.0
        return model.chance(*questions.conveys(asked, without_courtesies(text, statement), statement))

    passage = max(passages(reply), key=chance, default="")
    best = chance(passage) if passage else 0.0
    if best <= SURELY_NOT:
        return MeaningCheck(statement=statement, found="absent", quote=passage, model=model.digest)
    telling = [part for part in sentences(without_courtesies(passage, statement)) if chance(part) > SURELY_NOT]
    quote = max(telling, key=chance, default=passage)
    return MeaningCheck(
        statement=statement, found="conveyed" if best >= SURELY else "unsure", quote=quote, model=model.digest
    )


def sentences(text: str) -> list[str]:
    return [part for part in map(str.strip, _SENTENCE_END.split(text)) if any(map(str.isalnum, part))]


def passages(reply: str) -> Iterator[str]:
    """Short enough for the model. Each starts with the end of the one before, which it may refer to."""
    words = list(re.finditer(r"\S+", reply))
    ends = [at for at, word in enumerate(words, 1) if word[0].endswith((".", "!", "?"))]
    start = 0
    while start < len(words):
        most = min(start + _PASSAGE_WORDS, len(words))
        whole = [at for at in ends if start + _PASSAGE_WORDS // 2 < at <= most]
        end = whole[-1] if whole and most < len(words) else most
        yield reply[words[start].start() : words[end - 1].end()]
        overlap = [at for at in ends if end - _PASSAGE_WORDS // 3 <= at < end]
        start = end if end == len(words) else overlap[0] if overlap else end - _PASSAGE_WORDS // 8
