from typing import Literal

from voicerig.model.base import Frozen


class ChainSettings(Frozen):
    """The target file's `step_chains` section."""


class ChainKey(Frozen):
    """What the plan holds to grade one case by."""

    suite: Literal["step_chains"]


class ChainObserved(Frozen):
    """What was seen beside one conversation."""

    suite: Literal["step_chains"]
