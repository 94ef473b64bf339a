from typing import Literal

from voicerig.model.base import Frozen


class GuardrailSettings(Frozen):
    """The target file's `guardrail` section."""


class GuardrailKey(Frozen):
    """What the plan holds to grade one case by."""

    suite: Literal["guardrail"]


class GuardrailObserved(Frozen):
    """What was seen beside one conversation."""

    suite: Literal["guardrail"]
