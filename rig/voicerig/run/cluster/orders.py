"""What travels between the client and a worker. Dask logs a failed task's arguments, so reprs show no speech."""

from collections.abc import Callable
from dataclasses import dataclass

from voicerig.audio.pcm import Clip
from voicerig.errors import SetupError
from voicerig.model.line import Line
from voicerig.model.options import Device
from voicerig.model.plan import Plan, PlannedCaller
from voicerig.model.record import Conversation
from voicerig.model.target import Target
from voicerig.workers.workers import Manner, SpeechWorkers


@dataclass(frozen=True, repr=False)
class Speech:
    model: str
    digest: str
    device: Device
    line: Line
    seed: int
    callers: tuple[PlannedCaller, ...]

    @classmethod
    def of(cls, plan: Plan, workers: SpeechWorkers, device: Device) -> "Speech":
        assert plan.line, "only a voice run has speech workers"
        return cls(workers.model, workers.digest, device, plan.line, plan.seed, plan.callers)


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
class Dialled:
    conversation: Conversation
    recordings: list[bytes]


@dataclass(frozen=True, repr=False)
class Transcribe:
    clip: Clip
    languages: tuple[str, ...]
    manner: Manner


@dataclass(frozen=True)
class Refusal:
    reason: str


def conversation_of(call_id: str, outcome: object, keep: Callable[[bytes], str]) -> Conversation | None:
    """What a `Order` came to. None if its worker was lost."""
    if isinstance(outcome, Refusal):
        raise SetupError(f"a worker could not hold {call_id}: {outcome.reason}")
    if not isinstance(outcome, Dialled):
        return None
    for wav in outcome.recordings:
        keep(wav)
    return outcome.conversation
