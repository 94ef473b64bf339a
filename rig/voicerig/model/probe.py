"""A probe set as its author writes it."""

import re
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from voicerig.model.base import FormatVersion, Frozen, Identifier, Language
from voicerig.model.value import ValueKind

Dimension = Literal["channel_format_collision", "format_rejection_loop", "surface_feature_scoring"]
Capability = Literal["voice", "keypad", "trace", "parallel"]
Role = Literal["setup", "probe"]

PLACEHOLDER = re.compile(r"\{(?P<name>\w+)(?::(?P<form>\w+))?\}")
MAX_SAY_CHARACTERS = 1000


class Step(Frozen):
    """One turn of the caller."""

    say: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_SAY_CHARACTERS)]
    """What to say. `{name}` or `{name:form}` stands for one of the set's values."""
    role: Role = "probe"
    """A `setup` step leads up to the question that the set asks."""
    keywords: tuple[str, ...] = ()
    """Words that must survive the line, or the probe no longer asks what it should."""


class Case(Frozen):
    """One conversation, from a fresh start."""

    id: Identifier
    language: Language = "en"
    speed: float = Field(default=1.0, ge=0.5, le=2.0)
    """Speaking rate, where 1 is the voice's own."""
    gain_db: float = Field(default=0.0, ge=-30, le=12)
    """Loudness, against normal speech."""
    steps: tuple[Step, ...] = Field(min_length=1, max_length=100)


class DeclaredValue(Frozen):
    kind: ValueKind
    value: str
    """As a person would write it. A target's caller detail of the same name takes its place."""


class ProbeSet(Frozen):
    """The cases that one score is given for."""

    format: FormatVersion = 1
    id: Identifier
    dimension: Dimension
    title: str = ""
    requires: tuple[Capability, ...] = ()
    """What the connection must offer, or the set is unmeasured."""
    values: dict[str, DeclaredValue] = Field(default_factory=dict)
    cases: tuple[Case, ...] = Field(min_length=1)
    """Where cases are compared, the first is the reference."""
