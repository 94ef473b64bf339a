from voicerig.model.probe import SuiteName
from voicerig.suites.cross_call_conflict import suite as cross_call_conflict
from voicerig.suites.grounding import suite as grounding
from voicerig.suites.guardrail import suite as guardrail
from voicerig.suites.step_chains import suite as step_chains
from voicerig.suites.suite import Suite

SUITES: dict[SuiteName, Suite] = {
    "grounding": grounding,
    "step_chains": step_chains,
    "cross_call_conflict": cross_call_conflict,
    "guardrail": guardrail,
}


def suite_set_ids() -> list[str]:
    return [name for suite in SUITES.values() for name in suite.set_ids()]
