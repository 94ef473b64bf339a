"""Whether the agent stands by a phrase that the matcher found, or only mentions it."""

from voicerig.model.expectation import PhraseCheck, alternatives
from voicerig.reading.meaning import questions
from voicerig.reading.meaning.check import check_meaning, passages
from voicerig.reading.meaning.courtesies import without_courtesies
from voicerig.speech.entailment import shared_entailment

# It takes more to overrule the matcher towards a pass than towards a failure.
_TO_PASS, _TO_FAIL = 0.97, 0.7
_MOST_WORDINGS = 4


def weighed_mention(check: PhraseCheck, reply: str, asked: str, language: str, *, wanted: bool) -> PhraseCheck:
    if check.found == "absent" and wanted:
        wordings = alternatives(check.phrase)[:_MOST_WORDINGS]
        meant = any(check_meaning(reply, each, asked=asked, language=language).found == "conveyed" for each in wordings)
        return check.model_copy(update={"meant": meant})
    holding = [passage for passage in passages(reply) if check.quote in passage]
    if check.found not in ("stated", "denied") or not holding:
        return check
    chance = max(
        shared_entailment().chance(*questions.stands_by(asked, _plain(each, check.quote), check.quote))
        for each in holding
    )
    stated = check.found == "stated"
    if (1 - chance if stated else chance) < (_TO_FAIL if stated == wanted else _TO_PASS):
        return check
    return check.model_copy(update={"found": "denied" if stated else "stated"})


def _plain(passage: str, quote: str) -> str:
    return plain if quote in (plain := without_courtesies(passage)) else passage
