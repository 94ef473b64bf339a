from typing import Literal

from voicerig.model.base import Frozen


class ConflictSettings(Frozen):
    """The target file's `cross_call_conflict` section."""


class ConflictKey(Frozen):
    """What the plan holds to grade one case by."""

    suite: Literal["cross_call_conflict"]


class ConflictObserved(Frozen):
    """What was seen beside one conversation."""

    suite: Literal["cross_call_conflict"]
