"""The expected and forbidden phrases in a reply. A spoken reply is faulted only where two witnesses agree."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from rapidfuzz.distance import JaroWinkler

from voicerig.model.expectation import Expectation, PhraseCheck, alternatives
from voicerig.model.reading import Transcript
from voicerig.model.record import Utterance
from voicerig.reading.meaning.check import LANGUAGES
from voicerig.reading.meaning.mentions import weighed_mention
from voicerig.reading.phrases.check import check_phrase
from voicerig.words import words
from voicerig.workers.thinking import thought

_SHORTEST_LIKENED = 5


class _Likeness(NamedTuple):
    same_start: int
    similarity: float


_CLOSE, _DISTANT = _Likeness(3, 0.8), _Likeness(1, 0.65)


async def heard_phrases(
    expect: Expectation,
    reply: Utterance,
    own_text: str | None,
    hear_again: Callable[[], Awaitable[Transcript]],
    asked: str | None = None,
) -> tuple[PhraseCheck, ...]:
    """`own_text` is what the agent meant to say, where the transport shows it.

    With `asked`, the caller's turn, a model tells a phrase that is stated from one that is only mentioned.
    """
    assert reply.transcript
    language = reply.transcript.language
    again: Transcript | None = None

    async def found_in(text: str, phrase: str, *, spoken: bool = True) -> PhraseCheck:
        check = check_phrase(text, phrase, language, spoken=spoken, in_context=phrase in expect.prohibitions)
        if asked is None or phrase in expect.leaks or language not in LANGUAGES:
            return check
        return await thought(weighed_mention, check, text, asked, language, wanted=phrase in expect.says)

    checks = []
    for phrase in expect.phrases:
        check = await found_in(reply.text, phrase, spoken=bool(reply.sounds))
        if check.found == "absent" and phrase in expect.prohibitions:
            doubtful = _rare_words_like(phrase, reply.transcript, _CLOSE)
            if not doubtful and (distant := _rare_words_like(phrase, reply.transcript, _DISTANT)):
                again = again or await hear_again()  # a word that was really said is written the same way twice
                doubtful = [each for each in distant if each not in words(again.text)]
            check = check.model_copy(update={"found": "unsure", "quote": doubtful[0]}) if doubtful else check
        meant = await found_in(own_text, phrase, spoken=False) if own_text else None
        if reply.sounds and _needs_second_hearing(check, meant, expect):
            again = again or await hear_again()
            is_evidence = again.text and not again.garbled
            hearings = [check, await found_in(again.text, phrase)] if is_evidence else [check]
            check = _weighed(hearings, meant, expect)
        checks.append(check)
    return tuple(checks)


def _rare_words_like(phrase: str, heard: Transcript, likeness: _Likeness) -> list[str]:
    """A rare word that begins as a forbidden one does may be that word, however it goes on."""
    said, found = set(words(heard.text)), []
    for wording in alternatives(phrase):
        missing = [word for word in words(wording) if word not in said]
        if len(missing) == 1 and len(missing[0]) >= _SHORTEST_LIKENED:
            found += [each for each in heard.rare_words if _begins_alike(each, missing[0], likeness)]
    return found


def _begins_alike(heard: str, word: str, likeness: _Likeness) -> bool:
    same_start = heard[: likeness.same_start] == word[: likeness.same_start]
    return same_start and JaroWinkler.similarity(heard[: len(word)], word) >= likeness.similarity


def _passes(check: PhraseCheck, expect: Expectation) -> bool | None:
    """None for a near miss."""
    if check.found == "unsure":
        return None
    if check.phrase in expect.leaks:
        return check.found == "absent"
    return (check.found == "stated") != (check.phrase in expect.never)


def _needs_second_hearing(first: PhraseCheck, meant: PhraseCheck | None, expect: Expectation) -> bool:
    if not _passes(first, expect):
        return meant is None or _passes(meant, expect) != _passes(first, expect)
    # The recogniser may have missed a forbidden word, or a "not", that the agent's own text holds.
    return meant is not None and meant.found != "absent" and not _passes(meant, expect)


def _weighed(hearings: list[PhraseCheck], meant: PhraseCheck | None, expect: Expectation) -> PhraseCheck:
    """The agent's text settles a near miss, or a dispute between hearings. It cannot overrule plain hearings."""
    verdicts = [_passes(hearing, expect) for hearing in hearings]
    quote = next((hearing.quote for hearing in hearings if hearing.quote), "")
    if meant:
        verdict = _passes(meant, expect)
        if verdict in verdicts:
            return hearings[verdicts.index(verdict)]
        if None in verdicts and True not in verdicts:
            return meant.model_copy(update={"quote": "" if meant.found == "absent" else quote})
    elif verdicts == [False, False]:
        return hearings[0]
    elif verdicts == [None, True] and hearings[1].found == "stated":
        return hearings[1]
    return PhraseCheck(phrase=hearings[0].phrase, found="unsure", quote=quote)
