"""The one interface to an agent, spoken or written."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Literal, Protocol, TypeVar

from voicerig.audio.patience import STAYING, Parting
from voicerig.audio.pcm import Clip, Samples
from voicerig.connections.voice.live import Ear
from voicerig.errors import HopError
from voicerig.model.plan import PlannedStep
from voicerig.model.probe import Capability
from voicerig.model.reading import Channel
from voicerig.model.record import Fault, Rendering, Span, Turn, Utterance

Result = TypeVar("Result")


class LiveEffects(Protocol):
    @property
    def echoes(self) -> bool:
        """Only then is `agent_frame` kept up to date."""

    def frame(self, probe_frame: Samples | None, agent_frame: Samples) -> Samples:
        """What leaves the line now: the probe or the idle noise, and any echo of the agent."""


LineMaker = Callable[[int], LiveEffects]
"""Takes the link's sample rate."""


@dataclass(frozen=True)
class Prompt:
    """One turn of the caller, ready to send."""

    text: str
    language: str = "en"
    audio: Clip | None = None
    voiced: Span | None = None
    """Where in `audio` the caller speaks."""
    rendering: Rendering | None = None
    press: str = ""
    silence_s: float | None = None
    interrupt_after_s: float | None = None
    aside: bool = False
    """It is no step of the script."""

    @classmethod
    def unspoken(cls, step: PlannedStep, language: str) -> "Prompt":
        """Text, keys or silence."""
        return cls(
            step.text, language, press=step.press, silence_s=step.silence_s, interrupt_after_s=step.interrupt_after_s
        )


@dataclass(frozen=True)
class Closing:
    """What is known once a conversation is over."""

    recording: tuple[Clip, Clip] | None = None
    """The caller and the agent, as sent and received."""
    hung_up_by: Literal["rig", "agent"] | None = None
    transferred_to: str | None = None
    codec: str | None = None
    reached_agent: bool = False
    send_lag_ms: int | None = None
    fault: Fault | None = None
    """A failed hop that only the whole conversation shows."""


class SpoiledTurn(HopError):
    """A turn was sent whole, but what came back is no evidence."""

    def __init__(self, error: HopError, turn: Turn) -> None:
        super().__init__(error.hop, str(error), error.cause)
        self.turn = turn


class GaveWay(Exception):
    """The agent's earlier turn went on, so the caller stopped. `Session.hear_the_rest` must follow."""


class Session(Protocol):
    """One conversation. `open` and `exchange` raise `HopError`; `close` is always called, and does not."""

    @property
    def words(self) -> str:
        """The last reply, while the caller can still answer it. Over voice, only an `ear` hears any."""

    @property
    def now_s(self) -> float:
        """The time in the call's recording."""

    async def open(
        self, following: Prompt | None = None, line: LineMaker | None = None, ear: Ear | None = None
    ) -> Utterance | None:
        """Connect, and return the greeting. `following` is the caller's next turn, which may interrupt."""

    async def exchange(self, prompt: Prompt, following: Prompt | None = None, ear: Ear | None = None) -> Turn:
        """It may raise `GaveWay`, but not many times running."""

    async def hear_the_rest(self, parting: Parting = STAYING) -> Turn | None:
        """Listen to the agent's last turn again, until it is over and `parting` is met.

        That turn's whole reply, with only the texts and tools that are new. None where nothing can come.
        """

    async def listen_on(self, until_s: float, ear: Ear | None) -> Utterance | None:
        """The next thing that the agent says unprompted. None if it has begun nothing by then."""

    async def wait(self, work: Coroutine[None, None, Result]) -> Result:
        """Keep the line alive until it is done."""

    async def close(self) -> Closing: ...


class Abilities(Protocol):
    @property
    def channel(self) -> Channel: ...

    @property
    def capabilities(self) -> frozenset[Capability]: ...


class Adapter(Abilities, Protocol):
    def session(self) -> Session: ...

    async def close(self) -> None:
        """Release what its sessions share. It is called once, on the loop that they ran on."""
