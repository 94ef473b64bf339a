"""Whether a reply states a phrase."""

from collections.abc import Iterator
from functools import lru_cache

from voicerig.model.expectation import PhraseCheck, Presence, alternatives
from voicerig.reading.phrases.alignment import Alignment, Text
from voicerig.reading.phrases.likeness import Flaw

_BEST_FIRST: tuple[Presence, ...] = ("stated", "unsure", "denied")


def check_phrase(
    reply: str, phrase: str, language: str, *, spoken: bool = True, in_context: bool = False
) -> PhraseCheck:
    """`spoken` says that the reply came through a recogniser, so that a near miss may be the recogniser's doing."""
    text = _read(reply, language)
    mentions = [each for wording in alternatives(phrase) for each in _mentions(_read(wording, language), text, spoken)]
    if not mentions:
        return PhraseCheck(phrase=phrase, found="absent")
    found, start, end = min(mentions, key=lambda each: (_BEST_FIRST.index(each[0]), *each[1:]))
    sentence = text.sentence(start, end) if in_context else ""
    return PhraseCheck(phrase=phrase, found=found, quote=text.quote(start, end), sentence=sentence)


@lru_cache(maxsize=16)
def _read(text: str, language: str) -> Text:
    """One reply is held against many phrases."""
    return Text(text, language)


def _mentions(phrase: Text, reply: Text, spoken: bool) -> Iterator[tuple[Presence, int, int]]:
    if not len(phrase):
        return
    mentions = list(Alignment(phrase, reply).mentions())
    # A mention can be laid out in several ways. A loose one must not hide a denial that an exact one shows.
    denied = {end for _, end, flaw in mentions if flaw == Flaw.NEGATED}
    denied_starts = {start for start, _, flaw in mentions if flaw == Flaw.NEGATED}
    for start, end, flaw in mentions:
        if Flaw.NEAR_MISS not in flaw:
            yield "denied" if flaw else "stated", start, end
        elif spoken and end not in denied and start not in denied_starts:
            yield "unsure", start, end
