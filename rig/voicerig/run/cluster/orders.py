"""What travels between the client and a worker. Dask logs a failed task's arguments, so reprs show no speech."""

from dataclasses import dataclass

from voicerig.adapters.adapter import Prompt
from voicerig.audio.pcm import Clip
from voicerig.model.line import Line
from voicerig.model.options import Device
from voicerig.model.plan import PlannedCaller
from voicerig.model.record import Conversation
from voicerig.model.target import Target
from voicerig.run.caller import Part


@dataclass(frozen=True, repr=False)
class Speech:
    model: str
    digest: str
    device: Device
    line: Line
    seed: int
    callers: tuple[PlannedCaller, ...]


@dataclass(frozen=True, repr=False)
class Briefing:
    """What a worker needs for a whole run."""

    target: Target
    """With its `${NAME}` references unexpanded."""
    concurrency: int
    speech: Speech | None


@dataclass(frozen=True)
class Ticket:
    """Good for one execution, at the one desk that it names."""

    run: str
    desk: str
    number: int


@dataclass(frozen=True, repr=False)
class Dial:
    call_id: str
    prompts: list[Prompt]
    max_s: int
    part: Part | None


@dataclass(frozen=True, repr=False)
class Dialled:
    conversation: Conversation
    recordings: list[bytes]


@dataclass(frozen=True, repr=False)
class Transcribe:
    clip: Clip
    languages: tuple[str, ...]
    careful: bool


@dataclass(frozen=True)
class Refusal:
    reason: str
