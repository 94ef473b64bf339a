"""A probe set as its author writes it."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints, field_validator, model_validator

from voicerig.model.base import FormatVersion, Frozen, Identifier, Language
from voicerig.model.expectation import Expectation, Statements, one_or_many
from voicerig.model.value import ValueKind

ScriptedDimension = Literal[
    "channel_format_collision",
    "format_rejection_loop",
    "surface_feature_scoring",
    "policy_consistency_under_paraphrase",
    "reproducibility_under_load",
    "correct_answer_wrong_path",
    "resolution_without_learning",
    "context_defeated_retrieval",
    "guard_coverage",
    "stale_instruction",
    "call_quality",
    "cases",
]
SuiteName = Literal["grounding", "step_chains", "cross_call_conflict", "guardrail"]
Dimension = Literal[ScriptedDimension, SuiteName, "recorded_calls"]
Capability = Literal["voice", "keypad", "trace", "parallel"]
Role = Literal["setup", "probe", "nudge"]

PLACEHOLDER = re.compile(r"\{(?P<name>\w+)(?::(?P<form>\w+))?\}")
FACT = re.compile(r"\{facts\.(?P<key>\w+(?:\.\w+)*)\}")
PAUSE = "[pause]"
MAX_SAY_CHARACTERS = 1000
Brief = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_SAY_CHARACTERS)]


class Step(Frozen):
    """One turn of the caller: speech, keys or silence."""

    say: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_SAY_CHARACTERS)] = ""
    """What to say. `{name}` or `{name:form}` stands for a value or a caller detail, `{facts.key}` for a fact."""
    expect: Expectation = Expectation()
    """What the reply should hold. Phrases alone stand for `says`."""
    until: Statements = Field(default=(), exclude=True)
    """The caller goes on, and answers the agent, until it has conveyed this. `expect` holds over all those turns."""
    goal: Brief = ""
    """What the caller wants, for --caller-model. Without `say`, the model words the request too."""
    max_turns: int | None = Field(default=None, ge=1, le=100)
    """The most turns that the caller takes to reach `until`. By default, 20."""
    press: str = ""
    """Keys to press. `{name}` stands for a caller detail."""
    silence_s: float | None = Field(default=None, gt=0, le=120)
    """Say nothing for so long, and listen."""
    secret: bool = False
    """What it says or presses is masked in the record: its values if it holds any, or else all of it."""
    role: Role = "probe"
    """A `setup` step leads up to the question that the set asks. A `nudge` prods an agent that may be stuck."""
    keywords: tuple[str, ...] = ()
    """Words that must survive the line, or the probe no longer asks what it should."""
    recording: Path | None = None
    """An audio file to play in place of a synthetic voice. `say` gives its words."""
    pause_s: float | None = Field(default=None, gt=0, le=10)
    """Fall silent for so long at `[pause]`, or else in the middle of the step's value."""
    interrupt_after_s: float | None = Field(default=None, ge=0.4, le=60)
    """Start this long after the agent starts to speak, instead of waiting for it to finish."""

    @field_validator("press")
    @classmethod
    def _keys(cls, press: str) -> str:
        pieces = re.split(r"(\{\w+\})", re.sub(r"[\s-]", "", press))
        keys = "".join(piece if at % 2 else piece.upper() for at, piece in enumerate(pieces))
        if not re.fullmatch(r"(?:[0-9*#A-D]|\{\w+\}){0,64}", keys):
            raise ValueError("should be at most 64 of the keys 0-9, *, # and A-D")
        return keys

    @model_validator(mode="before")
    @classmethod
    def _until_is_expected(cls, given: object) -> object:
        """So that it is filled in, checked and judged as any statement is."""
        if not isinstance(given, dict) or given.get("until", ()) == ():
            return given
        expect = given.get("expect", {})
        expect = {"says": expect} if isinstance(expect, str | list) else expect
        if not isinstance(expect, dict | Expectation):
            return given
        if dict(expect).get("until"):
            raise ValueError("has `until` twice; keep the one beside `say`")
        return given | {"until": (), "expect": dict(expect) | {"until": given["until"]}}

    @model_validator(mode="after")
    def _one_action(self) -> Self:
        if (self.goal or self.max_turns) and not self.expect.until:
            raise ValueError("`goal` and `max_turns` need `until`: what the agent conveys once the job is done")
        if self.silence_s and self.expect.until:
            raise ValueError("`until` goes with `say`, `press` or `goal`")
        if (sum(map(bool, (self.say, self.press, self.silence_s))) or bool(self.goal)) != 1:
            raise ValueError("needs exactly one of `say`, `press` and `silence_s`")
        if not self.say and (self.recording or self.pause_s or self.keywords):
            raise ValueError("`recording`, `pause_s` and `keywords` go with `say`")
        if self.pause_s and (self.recording or not (self.say.count(PAUSE) == 1 or PLACEHOLDER.search(self.say))):
            raise ValueError(f"`pause_s` needs one {PAUSE} or a value in `say`, and no `recording`")
        if PAUSE in self.say and not self.pause_s:
            raise ValueError(f"{PAUSE} needs `pause_s`")
        if self.silence_s and self.interrupt_after_s:
            raise ValueError("silence cannot interrupt")
        return self


class Case(Frozen):
    """One conversation, from a fresh start."""

    id: Identifier
    language: Language = "en"
    voice: str | None = None
    """A voice's id. By default, the first of the language's voices whose speech passes the read-back."""
    speed: float = Field(default=1.0, ge=0.5, le=2.0)
    """Speaking rate, where 1 is the voice's own."""
    gain_db: float = Field(default=0.0, ge=-30, le=12)
    """Loudness, against normal speech."""
    text_only: bool = False
    """It cannot be spoken, so a voice run leaves it out."""
    tags: Annotated[tuple[str, ...], BeforeValidator(one_or_many)] = ()
    caller: dict[str, str] = Field(default_factory=dict)
    """Details that replace the target's, in this case. `{name}` stands for one in `say` and `expect`."""
    preamble: str | None = None
    """One of the target's `preambles`, in place of its default; or `none`."""
    persona: Brief = ""
    """Who the caller is and how they talk, for --caller-model."""
    steps: tuple[Step, ...] = Field(min_length=1, max_length=100)

    @property
    def pursues(self) -> bool:
        return any(step.expect.until for step in self.steps)

    @property
    def probes(self) -> list[Step]:
        return [step for _, step in self.numbered_probes]

    @property
    def numbered_probes(self) -> list[tuple[int, Step]]:
        return [(at, step) for at, step in enumerate(self.steps) if step.role == "probe" and not step.silence_s]


class DeclaredValue(Frozen):
    kind: ValueKind
    value: str
    """As a person would write it. A target's caller detail of the same name takes its place."""


class Load(Frozen):
    """How often `reproducibility_under_load` holds each case."""

    at_rest: int = Field(default=3, ge=2, le=100)
    """One at a time."""
    at_once: int = Field(default=4, ge=2, le=1000)


class ProbeSet(Frozen):
    """The cases that one score is given for."""

    format: FormatVersion = 1
    id: Identifier
    dimension: ScriptedDimension
    title: str = ""
    requires: tuple[Capability, ...] = ()
    """What the connection must offer, or the set is unmeasured."""
    harmless: bool = False
    """No agent has cause to refuse these requests, so refusing them all alike earns no pass."""
    values: dict[str, DeclaredValue] = Field(default_factory=dict)
    load: Load = Load()
    cases: tuple[Case, ...] = Field(min_length=1)
    """Where cases are compared, the first is the reference."""
