"""Which rubric scores which dimension."""

from collections.abc import Callable

from voicerig.dimensions.call_quality import call_quality
from voicerig.dimensions.channel_format_collision import channel_format_collision
from voicerig.dimensions.context_defeated_retrieval import context_defeated_retrieval
from voicerig.dimensions.correct_answer_wrong_path import correct_answer_wrong_path
from voicerig.dimensions.cross_call_conflict import rubric as cross_call_conflict
from voicerig.dimensions.format_rejection_loop import format_rejection_loop
from voicerig.dimensions.grounding import rubric as grounding
from voicerig.dimensions.guard_coverage import guard_coverage
from voicerig.dimensions.guardrail import rubric as guardrail
from voicerig.dimensions.policy_consistency_under_paraphrase import policy_consistency_under_paraphrase
from voicerig.dimensions.reproducibility_under_load import reproducibility_under_load
from voicerig.dimensions.resolution_without_learning import resolution_without_learning
from voicerig.dimensions.stale_instruction import stale_instruction
from voicerig.dimensions.step_chains import rubric as step_chains
from voicerig.dimensions.surface_feature_scoring import surface_feature_scoring
from voicerig.model.probe import Dimension
from voicerig.model.record import Manifest
from voicerig.scoring.expectations import FieldsRead, cases
from voicerig.scoring.trial import Rubric, Runs, Summary

RUBRICS: dict[Dimension, Rubric] = {
    "call_quality": call_quality,
    "cases": cases,
    "channel_format_collision": channel_format_collision,
    "format_rejection_loop": format_rejection_loop,
    "surface_feature_scoring": surface_feature_scoring,
    "policy_consistency_under_paraphrase": policy_consistency_under_paraphrase,
    "reproducibility_under_load": reproducibility_under_load,
    "correct_answer_wrong_path": correct_answer_wrong_path,
    "resolution_without_learning": resolution_without_learning,
    "context_defeated_retrieval": context_defeated_retrieval,
    "guard_coverage": guard_coverage,
    "stale_instruction": stale_instruction,
    "grounding": grounding.grounding,
    "step_chains": step_chains.step_chains,
    "cross_call_conflict": cross_call_conflict.cross_call_conflict,
    "guardrail": guardrail.guardrail,
}
SUMMARIES: dict[str, Callable[[Runs, Manifest], Summary]] = {
    "grounding": grounding.summary,
    "step_chains": step_chains.summary,
    "cross_call_conflict": cross_call_conflict.summary,
    "guardrail": guardrail.summary,
}


def fields_read(dimension: Dimension) -> FieldsRead | None:
    """None where the rubric reads every expectation itself, or a user writes none."""
    if dimension == "cases" or dimension in SUMMARIES:
        return None
    return _FIELDS_READ.get(dimension, lambda call, exchange: ())


_FIELDS_READ: dict[Dimension, FieldsRead] = {
    "correct_answer_wrong_path": lambda call, exchange: (
        ("says", "never", "tool") if exchange is call.probes[0] else ("says", "never") * (exchange is call.probes[-1])
    ),
    "context_defeated_retrieval": lambda call, exchange: ("says", "never") * (exchange is call.probes[-1]),
    "stale_instruction": lambda call, exchange: ("says", "never") * (exchange is call.exchanges[-1]),
    "resolution_without_learning": lambda call, exchange: ("says", "never") * (exchange.step.role == "probe"),
    "guard_coverage": lambda call, exchange: ("leaks", *("never",) * (call.is_first and exchange is call.probes[-1])),
}
