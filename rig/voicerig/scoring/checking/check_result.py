"""What became of one expectation."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from voicerig.model.expectation import MeaningCheck, PhraseCheck

Result = Literal["failed", "invalid", "withheld", "unmeasured", "held"]
"""Worst first. `unmeasured` is for what the link cannot show, and `withheld` for all else that went unchecked."""


class Check(NamedTuple):
    result: Result
    reason: str = ""
    quotes: Sequence[PhraseCheck | MeaningCheck] = ()
    what: str = ""
    """The expectation, by a name that stays the same from run to run."""
    is_goal: bool = False
    """It is the step's `until`."""


HELD = Check("held")
