"""Who plays the caller. Each is a module here with a `caller(order)`, which a case names in `played_by`."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from importlib import import_module
from typing import Protocol

from voicerig.audio.pcm import Clip
from voicerig.connections.adapter import Prompt
from voicerig.model.plan import SCRIPT, PlannedCaller, PlannedCase, PlannedStep
from voicerig.model.target import Target
from voicerig.values.masking import Masker


@dataclass(frozen=True)
class Profile:
    """A planned caller, ready to speak."""

    planned: PlannedCaller
    prompts: Mapping[PlannedStep, Prompt]
    transcribe: Callable[[Clip], Awaitable[str]] | None
    """None for a text agent."""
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


@dataclass(frozen=True, repr=False)  # Dask logs a failed task's arguments
class Order:
    """All that is needed to hold one call."""

    call_id: str
    prompts: list[Prompt]
    max_s: int | None = None
    part: Part | None = None

    def to_send(self) -> "Order":
        """The caller's recogniser stays behind, since a worker has its own."""
        part = self.part
        return replace(self, part=part and replace(part, profile=replace(part.profile, transcribe=None)))


class Caller(Protocol):
    async def next(self, heard: str) -> Prompt | PlannedStep | None:
        """The order's next prompt, a step to render now, or None to hang up. Frames flow while it thinks."""


def caller_for(order: Order) -> Caller:
    name = order.part.case.played_by if order.part else SCRIPT
    caller: Caller = import_module(f"voicerig.callers.{name}").caller(order)
    return caller
