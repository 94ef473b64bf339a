"""A step's statements, in its reply and in what the agent said around it."""

from voicerig.annotate.heard_goal import heard_goal
from voicerig.annotate.heard_meanings import Rehearing, heard_meaning, worst
from voicerig.annotate.out_of_turn import said_around
from voicerig.model.expectation import MeaningCheck, alternatives
from voicerig.model.plan import PlannedCase
from voicerig.model.record import Conversation, Turn, Utterance


async def heard_statements(
    heard: Conversation, case: PlannedCase, index: int, rehearing: Rehearing
) -> tuple[MeaningCheck, ...]:
    turn, step = heard.turns[index], case.steps[index]
    reply = turn.reply if turn.reply and turn.reply.text and not turn.reply.echo else None
    meanings = []
    for statement in step.expect.statements:
        if statement in step.expect.until:
            meanings.append(await heard_goal(statement, turn, rehearing))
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
