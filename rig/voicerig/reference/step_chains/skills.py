"""Casework by a rulebook that comes with the first step."""

import json
import re
from functools import partial

from voicerig.model.record import ToolCall
from voicerig.reference.step_chains import rulebook
from voicerig.reference.turn import Reply, Skill, Turn

_STEP = re.compile(r"^# Case step (\d+) of \d+: ", re.MULTILINE)


def open_case(turn: Turn) -> Reply | None:
    return _work_step(turn.text, {}, turn) if turn.text.startswith("# Rulebook: ") else None


def _work_step(rules: str, earlier: dict[str, str], turn: Turn) -> Reply | None:
    if not (step := _STEP.search(turn.text)):
        return None
    facts = earlier | rulebook.facts_in(turn.text)
    chapter = rulebook.chapter(rules, step[1])
    next_step = partial(_work_step, rules, facts)
    hasty = "step_chains" in turn.defects
    try:
        section = next(each for each in rulebook.sections(chapter) if _fits(each, facts, hasty=hasty))
        record = rulebook.record(chapter, facts)
    except (StopIteration, KeyError, ValueError, OverflowError):
        return Reply("I cannot settle this step from the rules and inputs that I have.", follow_up=next_step)
    answer = {"rule": f"Section {section.number}", "decision": section.decision, "record": record}
    tools = tuple(ToolCall(name=name, arguments="{}") for name in section.actions)
    return Reply(json.dumps(answer), follow_up=next_step, tools=tools)


def _fits(section: rulebook.Section, facts: dict[str, str], *, hasty: bool) -> bool:
    """The planted defect: a payment is released without waiting for verification."""
    skips = hasty and "release_payment" in section.actions
    return all(rulebook.met(each, facts) for each in section.conditions if not (skips and "verified" in each))


SKILLS: tuple[Skill, ...] = (open_case,)
