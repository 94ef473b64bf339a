"""A step's statements, in its reply and in what the agent said around it."""

from collections.abc import Awaitable, Callable

from voicerig.annotate.heard_meanings import heard_meaning, worst
from voicerig.annotate.out_of_turn import said_around
from voicerig.model.expectation import MeaningCheck, alternatives
from voicerig.model.plan import PlannedCase
from voicerig.model.reading import Transcript
from voicerig.model.record import Conversation, Turn, Utterance
from voicerig.reading.asking.goal import check_goal, gives_another_moment, in_context
from voicerig.reading.asking.model import act_of
from voicerig.workers.thinking import thought

Rehearing = Callable[[Utterance], Callable[[], Awaitable[Transcript]]]


async def heard_statements(
    heard: Conversation, case: PlannedCase, index: int, rehearing: Rehearing
) -> tuple[MeaningCheck, ...]:
    turn, step = heard.turns[index], case.steps[index]
    reply = turn.reply if turn.reply and turn.reply.text and not turn.reply.echo else None
    meanings = []
    for statement in step.expect.statements:
        if statement in step.expect.until:
            meanings.append(await _goal(statement, turn, rehearing))
            continue
        wanted = statement in step.expect.means
        around = [said for said, rules in said_around(heard, case, index) if statement in rules.never_means]
        checks: list[MeaningCheck] = []
        for said in filter(None, (reply, *([with_side_talk(turn)] if wanted else around))):
            if not any(check.found == "conveyed" for check in checks):
                own_text = turn.agent_text if said is reply else None
                checks.append(await heard_either(statement, said, rehearing, wanted, step.text, own_text))
        meanings.append(worst(checks) if checks else MeaningCheck(statement=statement, found="absent"))
    return tuple(meanings)


async def _goal(statement: str, turn: Turn, rehearing: Rehearing) -> MeaningCheck:
    """The latest word counts. Where the agent went on to refuse or to go round in circles, only the last does."""
    told = [turn.said, *(aside.said for aside in turn.asides)]
    replies = [(turn.first_reply, None), *((each.reply, each.agent_text) for each in turn.asides[:-1])] * bool(
        turn.asides
    )
    replies.append((turn.reply, turn.agent_text))
    only_the_last = turn.pursuit is None or turn.pursuit.ended in (
        "refused",
        "loop",
        "cap",
        "misunderstood",
        "declined",
    )
    checks = [MeaningCheck(statement=statement, found="absent")]
    for at, (said, own_text) in list(enumerate(replies, 1))[::-1][: 1 if only_the_last else None]:
        if not (said and said.transcript and said.text) or said.echo:
            continue
        for each in alternatives(statement):
            asked = in_context(each, told[:at])
            checks.insert(
                -1,
                await heard_meaning(
                    each, said, rehearing(said), wanted=True, asked=asked, own_text=own_text, check=check_goal
                ),
            )
        taken_back = all(
            gives_another_moment(said.text, each, said.transcript.language) for each in alternatives(statement)
        )
        if taken_back or any(check.found == "conveyed" for check in checks):
            break
    return worst(checks).model_copy(update={"statement": statement})


async def misheard_ending(turn: Turn) -> bool:
    """The caller stopped on its quick hearing of a turn that in truth asked it something."""
    if not (turn.pursuit and turn.reply and turn.reply.sounds and turn.reply.text):
        return False
    stopped = turn.pursuit.ended in ("finished", "refused", "left", "stalled", "silent")
    return stopped and await thought(act_of, turn.reply.text) in ("asks", "offers", "confirms", "again")


async def heard_either(
    statement: str, said: Utterance, rehearing: Rehearing, wanted: bool, asked: str, own_text: str | None
) -> MeaningCheck:
    """`a | b` is conveyed where either is."""
    checks = [
        await heard_meaning(each, said, rehearing(said), wanted=wanted, asked=asked, own_text=own_text)
        for each in alternatives(statement)
    ]
    return worst(checks).model_copy(update={"statement": statement})


def with_side_talk(turn: Turn) -> Utterance | None:
    """An answer may come with a side question. It is read with what follows, which may take it back."""
    said = [each for each in (*turn.side_talk, turn.reply) if each and each.text and not each.echo]
    if not said or said == [turn.reply]:
        return None
    assert said[0].transcript
    text, garbled = " ".join(each.text for each in said), not all(each.made_out for each in said)
    transcript = said[0].transcript.model_copy(update={"text": text, "garbled": garbled})
    return Utterance(sounds=tuple(sound for each in said for sound in each.sounds), transcript=transcript)
