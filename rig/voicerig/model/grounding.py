from typing import Literal

from voicerig.model.base import Frozen


class GroundingSettings(Frozen):
    """The target file's `grounding` section."""


class GroundingKey(Frozen):
    """What the plan holds to grade one case by."""

    suite: Literal["grounding"]


class GroundingObserved(Frozen):
    """What was seen beside one conversation."""

    suite: Literal["grounding"]
