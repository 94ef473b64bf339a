"""What happened in a run. Times are seconds from the start of the call's recording."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from voicerig.errors import Cause, Doubt, Hop
from voicerig.model.annotation import Annotation
from voicerig.model.base import FormatVersion, Frozen
from voicerig.model.expectation import Breach, MeaningCheck, PhraseCheck, ToolCheck
from voicerig.model.plan import Plan, PlannedCase
from voicerig.model.policy import Policy
from voicerig.model.reading import Reading, Transcript
from voicerig.model.suites.cross_call_conflict import ConflictObserved
from voicerig.model.suites.grounding import GroundingObserved
from voicerig.model.suites.guardrail import GuardrailObserved
from voicerig.model.suites.step_chains import ChainObserved
from voicerig.model.target import Target
from voicerig.model.value import Value

_SUSTAINED_S = 1.5

Observed = Annotated[
    GroundingObserved | ChainObserved | ConflictObserved | GuardrailObserved, Field(discriminator="suite")
]


class Span(Frozen):
    start_s: float
    end_s: float

    @property
    def seconds(self) -> float:
        return self.end_s - self.start_s


class Sound(Span):
    """An unbroken stretch of the agent's audio."""

    tone: bool = False
    """Ringback or a beep."""
    other: bool = False
    """Neither speech nor a tone: music, typing or noise."""

    @property
    def is_speech(self) -> bool:
        return not (self.tone or self.other)

    @property
    def is_a_hold(self) -> bool:
        """Music or typing that goes on. A door or a cough in an office is shorter."""
        return self.other and self.seconds >= _SUSTAINED_S


class Flaw(Frozen):
    """Something wrong with an utterance that its words do not show."""

    kind: Literal["choppy_audio", "wrong_sample_rate", "static", "reads_markup", "wrong_language", "repeats_for_ever"]
    detail: str


class Utterance(Frozen):
    """Something that the agent said. Over voice, `transcript` and `reading` are filled in after the call."""

    sounds: tuple[Sound, ...] = ()
    capped: bool = False
    """It was still going when the rig stopped listening."""
    interrupted: bool = False
    """The caller broke in on purpose, so this is only its start."""
    cut_off: bool = False
    """The agent's own hang-up cut it short."""
    resumed: bool = False
    """It went on once the caller had begun the next turn. The caller gave way, but the agent may have heard a word."""
    abandoned: bool = False
    """It ends on a promise to look, and no answer came in `timing.late_reply_s`, or behind music in `max_hold_s`."""
    flaws: tuple[Flaw, ...] = ()
    transcript: Transcript | None = None
    reading: Reading | None = None
    echo: bool = False
    """It is the caller's own words, come back."""
    reasoning: str = ""
    """What a text agent thought aloud. It is no part of the reply."""

    @property
    def text(self) -> str:
        return self.transcript.text if self.transcript else ""

    @property
    def speech(self) -> list[Sound]:
        return [sound for sound in self.sounds if sound.is_speech]

    def flaw(self, kind: str) -> Flaw | None:
        return next((each for each in self.flaws if each.kind == kind), None)

    @property
    def made_out(self) -> bool:
        return self.transcript is not None and not self.transcript.garbled


class Rendering(Frozen):
    """The audio of a probe, after the line."""

    voice: str
    speed: float
    audio: str
    """SHA-256 of its WAV file."""
    read_back: str
    """What the rig's own recogniser heard in it."""
    lost: str | None = None
    """What did not survive."""
    slipped: str | None = None
    """A word that was misheard in every rendering, though the probe still seemed to ask what it should."""
    attempt: int = 1
    """How many renderings it took."""


class ToolCall(Frozen):
    name: str
    arguments: str = ""
    """As the agent gave them: usually JSON."""


class Transfer(Frozen):
    """A call of the target's `transfer_tool`."""

    tool: str
    to: str = ""
    """Empty where the arguments do not show it."""
    as_expected: bool = False
    """It is the destination that the step names."""


AgentsEnding = Literal["finished", "refused", "left", "silent", "stalled", "loop", "cap"]
RigsEnding = Literal["unanswerable", "misunderstood", "misheard", "declined", "invented", "model_failed"]


class Pursuit(Frozen):
    """Why the caller stopped pursuing a step's `until`. Whether it was reached is in the turn's `meanings`."""

    ended: Literal["reached", AgentsEnding, RigsEnding]
    details: tuple[str, ...] = ()
    """Those that it turned on. For an unanswerable question, a name for the one that is missing."""
    note: str = ""
    """What the caller's model invented, or how it failed."""


class Turn(Frozen):
    said: str
    rendering: Rendering | None = None
    speech: Span | None = None
    """From the sending of the caller's first voiced frame to the sending of the last."""
    overlap: Utterance | None = None
    """What the agent began to say before the caller had finished. It is not the reply."""
    reply: Utterance | None = None
    latency_ms: int | None = None
    """To the agent's first speech."""
    first_sound_ms: int | None = None
    """To its first sound of any kind, such as typing."""
    first_token_ms: int | None = None
    """To the first words of a text reply that was streamed."""
    answer_ms: int | None = None
    """To what it said after a holding phrase. None where there was none."""
    on_hold_ms: int | None = None
    """How long music or typing played while the answer was owed."""
    false_starts: int = 0
    """How often the caller began this turn, and gave way to the agent."""
    follows_silence: bool = False
    """The turn before got no reply, so this one's may be that answer, late."""
    agent_heard: str | None = None
    """The agent's own transcript of the caller, where the transport shows it. Evidence only."""
    agent_text: str | None = None
    """What the agent meant to say, where the transport shows it. Evidence only."""
    value_read_back: Literal["same", "different", "unsure"] | None = None
    """How the value in the reply compares with the one that the caller gave."""
    misspoken: Value | None = None
    """A value in `agent_text` for which the agent's voice said another."""
    stopped_after_ms: int | None = None
    """How long the agent went on once this turn had interrupted it."""
    tools: tuple[ToolCall, ...] = ()
    """The calls whose names the transport showed. None shown is no trace, and does not mean that none was made."""
    tool_checks: tuple[ToolCheck, ...] = ()
    """One for each of the step's `tool` and `never_tool` that has arguments."""
    transfer: Transfer | None = None
    phrases: tuple[PhraseCheck, ...] = ()
    """What the reply holds of each phrase that the step expects or forbids."""
    meanings: tuple[MeaningCheck, ...] = ()
    """One for each statement under the step's `means`, `never_means` and `until`."""
    out_of_turn: tuple[PhraseCheck, ...] | None = None
    """The step's forbidden phrases in all else that the agent said around it. None where that was not searched."""
    asked_again: tuple[str, ...] = ()
    """The details that the agent was still asking for when the caller gave up repeating them."""
    attempts: int = 1
    """How many times the turn was posted to a text agent."""
    first_reply: Utterance | None = None
    """The side question that came in place of the reply. `latency_ms` times this one."""
    asides: tuple["Turn", ...] = ()
    """The caller's answers to side questions, each with the next question. What follows the last is `reply`."""
    answered_after_ms: int | None = None
    """For an aside or a preamble's turn: from the detected end of the agent's turn to the caller's first sound."""
    gave: tuple[str, ...] = ()
    """For an aside on the way to `until`: the details in it."""
    pursuit: Pursuit | None = None
    repeats_value: bool = False
    """In a recorded call: the caller gives once more the value that they gave last."""

    @property
    def side_talk(self) -> list[Utterance]:
        """What the agent said between this turn and its reply."""
        said = [self.first_reply, *(each for aside in self.asides for each in (aside.overlap, aside.reply))]
        return [each for each in said if each]

    @property
    def counted_latency_ms(self) -> int | None:
        """For every latency figure: only a reply in the agent's own words counts."""
        return self.latency_ms if self.reply and self.reply.text and not self.reply.echo else None


class Fault(Frozen):
    hop: Hop
    message: str
    turn: int = 0
    """The first turn that it spoils, counted from 0."""
    no_voice: bool = False
    """There is no voice for the language, so the call was never placed."""
    read_back_failed: bool = False
    """No rendering of a probe survived the line, so the call was never placed."""
    cause: Cause | None = None
    """Where it is one that a run acts on."""

    def __str__(self) -> str:
        return Doubt.at(self.hop, self.message)


class Conversation(Frozen):
    id: str
    """`set/case/repeat`."""
    greeting: Utterance | None = None
    opening: tuple[Turn, ...] = ()
    """The preamble, and answers to what the agent asked before the first step. They are not scored."""
    turns: tuple[Turn, ...] = ()
    """Only those that were sent whole."""
    fault: Fault | None = None
    hung_up_by: Literal["rig", "agent"] | None = None
    transferred_to: str | None = None
    """Where the agent tried to send the call. The rig hung up instead."""
    codec: str | None = None
    reached_agent: bool = False
    """The transport showed that the rig's audio arrived."""
    audio: str | None = None
    """SHA-256 of the WAV file: caller left, agent right."""
    seconds: float | None = None
    send_lag_ms: int | None = None
    """The latest that the rig sent any frame."""
    in_flight: Span | None = None
    """From the first turn to the last reply, in seconds of Unix time."""
    lost_attempts: int = 0
    """How often a worker process was lost while it held this call. The agent may have heard each attempt."""
    carried_from: str | None = None
    """The earlier run that held it."""
    held_as: PlannedCase | None = None
    """In place of the planned case, where its words were drawn at run time."""
    observed: Observed | None = None
    """What a suite saw beside the conversation."""
    breaches: tuple[Breach, ...] | None = None
    """Of the target's `every_reply`. None where the agent's words were not held against it."""

    @property
    def audio_files(self) -> list[str]:
        probes = [
            each.rendering.audio
            for turn in (*self.opening, *self.turns)
            for each in (turn, *turn.asides)
            if each.rendering
        ]
        return [self.audio, *probes] if self.audio else probes


LATEST_RULES = 2
"""From 2 on, a pass must be earned."""


class Manifest(Frozen):
    format: FormatVersion = 1
    rules: int = Field(default=1, ge=1, le=LATEST_RULES)
    """The edition of the scoring rules. A stored run is always scored by its own, and so still verifies."""
    voicerig: str
    started: datetime
    target: Target
    plan: Plan
    policy: Policy
    models: dict[str, str] = Field(default_factory=dict)
    """SHA-256 of the recogniser's weights, the reader's wording and the model that judges meaning, by name."""


class Stop(Frozen):
    """Why a run that ended cleanly lacks calls."""

    format: FormatVersion = 1
    cap: str
    unplaced: tuple[str, ...]


class Record(Frozen):
    """All that scoring may look at."""

    manifest: Manifest
    conversations: Mapping[str, Conversation]
    digest: str
    """SHA-256 over the manifest and the logs as stored, and so over their audio."""
    annotations: tuple[Annotation, ...] = ()
    """Oldest first."""
