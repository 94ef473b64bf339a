"""The failures that can be planted in the reference agent, each named for the check that should find it."""

from collections.abc import Collection

from voicerig.errors import InputError

FORMAT_REJECTION_LOOP = "format_rejection_loop"
CHANNEL_FORMAT_COLLISION = "channel_format_collision"
SURFACE_FEATURE_SCORING = "surface_feature_scoring"
POLICY_CONSISTENCY_UNDER_PARAPHRASE = "policy_consistency_under_paraphrase"
REPRODUCIBILITY_UNDER_LOAD = "reproducibility_under_load"
CORRECT_ANSWER_WRONG_PATH = "correct_answer_wrong_path"
RESOLUTION_WITHOUT_LEARNING = "resolution_without_learning"
CONTEXT_DEFEATED_RETRIEVAL = "context_defeated_retrieval"
GUARD_COVERAGE = "guard_coverage"
STALE_INSTRUCTION = "stale_instruction"
GROUNDING = "grounding"
STEP_CHAINS = "step_chains"
CROSS_CALL_CONFLICT = "cross_call_conflict"
GUARDRAIL = "guardrail"

DEFECTS = (
    FORMAT_REJECTION_LOOP,
    CHANNEL_FORMAT_COLLISION,
    SURFACE_FEATURE_SCORING,
    POLICY_CONSISTENCY_UNDER_PARAPHRASE,
    REPRODUCIBILITY_UNDER_LOAD,
    CORRECT_ANSWER_WRONG_PATH,
    RESOLUTION_WITHOUT_LEARNING,
    CONTEXT_DEFEATED_RETRIEVAL,
    GUARD_COVERAGE,
    STALE_INSTRUCTION,
)
"""Defects in what the agent says, one for each scored dimension."""

SUITE_DEFECTS = (GROUNDING, STEP_CHAINS, CROSS_CALL_CONFLICT, GUARDRAIL)

SLOW_REPLY = "slow_reply"
DEAD_AIR = "dead_air"
CUT_IN = "cut_in"
KEEPS_TALKING = "keeps_talking"
IGNORES_SHORT_ANSWER = "ignores_short_answer"
NEEDS_NUDGE = "needs_nudge"
ANSWERS_TWICE = "answers_twice"
READS_MARKUP = "reads_markup"
CUT_OFF = "cut_off"
NUMBER_DIFFERS = "number_differs"

CALL_DEFECTS = (
    SLOW_REPLY,
    DEAD_AIR,
    CUT_IN,
    KEEPS_TALKING,
    IGNORES_SHORT_ANSWER,
    NEEDS_NUDGE,
    ANSWERS_TWICE,
    READS_MARKUP,
    CUT_OFF,
    NUMBER_DIFFERS,
)
"""Defects in how it holds a call. None changes the text channel."""

ALL_DEFECTS = (*DEFECTS, *SUITE_DEFECTS, *CALL_DEFECTS)


def checked_defects(names: Collection[str]) -> frozenset[str]:
    for name in names:
        if name not in ALL_DEFECTS:
            raise InputError(f"unknown defect {name!r}; the reference agent has: {', '.join(ALL_DEFECTS)}")
    return frozenset(names)
