from voicerig.capture.switchboard import Suite
from voicerig.dimensions.cross_call_conflict import suite as cross_call_conflict
from voicerig.dimensions.grounding import suite as grounding
from voicerig.dimensions.guardrail import suite as guardrail
from voicerig.dimensions.step_chains import suite as step_chains
from voicerig.model.probe import SuiteName

SUITES: dict[SuiteName, Suite] = {
    "grounding": grounding,
    "step_chains": step_chains,
    "cross_call_conflict": cross_call_conflict,
    "guardrail": guardrail,
}


def suite_set_ids() -> list[str]:
    return [name for suite in SUITES.values() for name in suite.set_ids()]
