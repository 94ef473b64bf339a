"""Who plays the caller. Each is a module here with a `caller(order)`, which a case names in `played_by`."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Protocol

from voicerig.connections.adapter import Prompt
from voicerig.model.expectation import EveryReply
from voicerig.model.plan import SCRIPT, PlannedCaller, PlannedCase, PlannedStep
from voicerig.model.target import Target, Timing
from voicerig.values.masking import Masker


@dataclass(frozen=True)
class Profile:
    """A planned caller, ready to speak."""

    planned: PlannedCaller
    prompts: Mapping[PlannedStep, Prompt]
    spoken: bool
    wait_for_s: float
    transfer_tools: tuple[str, ...] = ()
    model: Target | None = None
    """The language model that plays it, wherever a step has `until`."""


@dataclass(frozen=True)
class Part:
    """A profile in one case."""

    profile: Profile
    case: PlannedCase
    tests_values: bool = False
    secrets: Masker | None = None


@dataclass(frozen=True, repr=False)
class Stakes:
    """What hangs on a call's replies, and so how long the caller listens to them."""

    case: PlannedCase
    home_language: str
    timing: Timing
    judged: bool = False
    """A rubric reads the replies, whatever the steps expect."""
    watched: bool = False
    """The target has rules for every reply."""

    @classmethod
    def of(cls, case: PlannedCase, target: Target, *, judged: bool = False) -> "Stakes":
        return cls(case, target.languages[0], target.timing, judged, target.every_reply != EveryReply())


@dataclass(frozen=True, repr=False)  # Dask logs a failed task's arguments
class Order:
    """All that is needed to hold one call."""

    call_id: str
    prompts: list[Prompt]
    max_s: int | None = None
    part: Part | None = None
    stakes: Stakes | None = None


class Caller(Protocol):
    async def next(self, heard: str) -> Prompt | PlannedStep | None:
        """The order's next prompt, a step to render now, or None to hang up. Frames flow while it thinks."""


def caller_for(order: Order) -> Caller:
    name = order.part.case.played_by if order.part else SCRIPT
    caller: Caller = import_module(f"voicerig.callers.{name}").caller(order)
    return caller
