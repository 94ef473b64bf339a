"""A step's `until`, in the stored transcripts. What the caller heard during the call only steered it."""

from voicerig.annotate.heard_meanings import Rehearing, heard_meaning, worst
from voicerig.model.expectation import MeaningCheck, alternatives
from voicerig.model.record import Turn
from voicerig.reading.asking.goal import check_goal, does_otherwise, in_context
from voicerig.reading.asking.intent import QUESTIONS, intent_of
from voicerig.workers.thinking import thought

_VOID_EARLIER_CLAIMS = ("refused", "loop", "cap", "misunderstood", "declined")


async def heard_goal(statement: str, turn: Turn, rehearing: Rehearing) -> MeaningCheck:
    """The latest word counts. Where the agent went on to refuse or to go round in circles, only the last does."""
    told = [turn.said, *(aside.said for aside in turn.asides)]
    earlier = [(turn.first_reply, None), *((each.reply, each.agent_text) for each in turn.asides)][: len(turn.asides)]
    replies = list(enumerate([*earlier, (turn.reply, turn.agent_text)], 1))[::-1]
    only_the_last = turn.pursuit is None or turn.pursuit.ended in _VOID_EARLIER_CLAIMS
    checks: list[MeaningCheck] = []
    for turns, (said, own_text) in replies[:1] if only_the_last else replies:
        if not (said and said.transcript and said.text) or said.echo:
            continue
        for each in alternatives(statement):
            checks.append(
                await heard_meaning(
                    each,
                    said,
                    rehearing(said),
                    wanted=True,
                    asked=in_context(each, told[:turns]),
                    own_text=own_text,
                    check=check_goal,
                )
            )
        is_conveyed = any(check.found == "conveyed" for check in checks)
        if is_conveyed or await thought(does_otherwise, said.text, statement, said.transcript.language):
            break
    found = worst(checks) if checks else MeaningCheck(statement=statement, found="absent")
    return found.model_copy(update={"statement": statement})


async def misheard_ending(turn: Turn) -> bool:
    """The caller stopped on its quick hearing of a turn that in truth asked it something."""
    if not (turn.pursuit and turn.reply and turn.reply.sounds and turn.reply.text):
        return False
    stopped = turn.pursuit.ended in ("finished", "left", "stalled", "silent")
    return stopped and await thought(intent_of, turn.reply.text) in (*QUESTIONS, "again")
