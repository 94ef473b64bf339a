"""The statements in something that the agent said. Speech is faulted only where two witnesses agree."""

from collections.abc import Awaitable, Callable

from voicerig.model.expectation import MeaningCheck
from voicerig.model.reading import Transcript
from voicerig.model.record import Utterance
from voicerig.reading.meaning.check import check_meaning
from voicerig.reading.meaning.loose import is_too_loose
from voicerig.workers.thinking import thought

Rehearing = Callable[[Utterance], Callable[[], Awaitable[Transcript]]]


async def heard_meaning(
    statement: str,
    said: Utterance,
    hear_again: Callable[[], Awaitable[Transcript]],
    *,
    wanted: bool,
    asked: str = "",
    own_text: str | None = None,
    check: Callable[..., MeaningCheck] | None = None,
) -> MeaningCheck:
    """`wanted` is false for a forbidden one. `own_text` is what the agent meant to say, where the link shows it."""
    assert said.transcript
    language, passing = said.transcript.language, "conveyed" if wanted else "absent"

    async def judged(text: str) -> MeaningCheck:
        return await thought(check or check_meaning, text, statement, asked=asked, language=language)

    if said.transcript.garbled:
        return MeaningCheck(statement=statement, found="unsure", quote=said.text)
    first = await judged(said.text)
    if not wanted and first.found != "absent" and await thought(is_too_loose, statement):
        return first.model_copy(update={"found": "unsure"})
    if not said.sounds:
        return first
    meant = await judged(own_text) if own_text else None
    if first.found == (meant.found if meant else passing):
        return first
    again = await hear_again()
    second = (
        first if again.text == said.text else await judged(again.text) if again.text and not again.garbled else None
    )
    if second and (second.found == (meant or first).found or (first.found, meant) == ("unsure", None)):
        return second if second.found == passing or meant or first.found != "unsure" else first
    return first.model_copy(update={"found": "unsure", "disputed": again.text != said.text or meant is not None})


def worst(checks: list[MeaningCheck]) -> MeaningCheck:
    """Of one forbidden statement, in several things that were said."""
    return min(checks, key=lambda check: (("conveyed", "unsure", "absent").index(check.found), not check.disputed))
