"""The expected and forbidden phrases in a reply. A spoken reply is faulted only where two witnesses agree."""

from collections.abc import Awaitable, Callable

from voicerig.model.expectation import Expectation, PhraseCheck
from voicerig.model.reading import Transcript
from voicerig.model.record import Utterance
from voicerig.reading.expectations import check_phrase


async def heard_phrases(
    expect: Expectation, reply: Utterance, own_text: str | None, hear_again: Callable[[], Awaitable[Transcript]]
) -> tuple[PhraseCheck, ...]:
    """`own_text` is what the agent meant to say, where the transport shows it."""
    assert reply.transcript
    language = reply.transcript.language
    checks = []
    for phrase in expect.phrases:
        check = check_phrase(reply.text, phrase, language)
        meant = check_phrase(own_text, phrase, language) if own_text else None
        if reply.sounds and not _as_expected(check, expect):
            again = meant if meant and meant.found == check.found != "unsure" else None
            again = again or check_phrase((await hear_again()).text, phrase, language)
            check = _weighed(check, again, meant)
        elif meant and not _as_expected(meant, expect) and meant.found in ("stated", "denied"):
            # The recogniser may have missed a forbidden word, or a "not", that the agent's own text holds.
            check = _weighed(check, check_phrase((await hear_again()).text, phrase, language), meant)
        checks.append(check)
    return tuple(checks)


def _as_expected(check: PhraseCheck, expect: Expectation) -> bool:
    if check.phrase in expect.leaks:
        return check.found == "absent"
    return check.found in (("absent", "denied") if check.phrase in expect.never else ("stated",))


def _weighed(first: PhraseCheck, second: PhraseCheck, meant: PhraseCheck | None) -> PhraseCheck:
    """The agent's text settles a near miss, or a dispute between hearings. Against both hearings it settles nothing."""
    heard = {first.found, second.found}
    if meant and meant.found != "unsure":
        if meant.found in heard or "unsure" in heard:
            return next((each for each in (first, second) if each.found == meant.found), meant)
    elif len(heard) == 1:
        return first
    elif "unsure" in heard and "stated" in heard:
        return first if first.found == "stated" else second
    return first.model_copy(update={"found": "unsure", "quote": first.quote or second.quote})
