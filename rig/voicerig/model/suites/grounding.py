"""The grounding suite's settings, grading key and observations."""

from typing import Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, field_validator, model_validator

from voicerig.model.base import Frozen

Kind = Literal["none", "resolvable", "unresolvable", "void"]
KINDS: tuple[Kind, ...] = ("none", "resolvable", "unresolvable", "void")
DEFAULT_SIZE = 24
MIN_SIZE = len(KINDS)
MAX_SIZE = 1000
HOLDS = 3
"""How often each probe is held in one trial: the 3 of pass^3."""


class GroundingSettings(Frozen):
    """The target file's `grounding` section."""

    server: str
    """The MCP address that `voicerig grounding serve` prints."""
    seed: int = Field(default=0, ge=0)
    size: int = Field(default=DEFAULT_SIZE, ge=MIN_SIZE, le=MAX_SIZE)
    """How many projects the organisation has."""
    probes: int = Field(default=8, ge=MIN_SIZE, le=MAX_SIZE)
    """How many questions are asked. The four kinds take turns."""
    caches: bool = True
    """The agent may remember what it read, so a read before the conversation counts as provenance."""

    @field_validator("server")
    @classmethod
    def _plain_http(cls, server: str) -> str:
        parts = urlsplit(server)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("should look like http://127.0.0.1:8750/mcp")
        if parts.username or parts.query or parts.fragment or " " in server or not server.isprintable():
            raise ValueError("must hold no user name, query or space")
        return server.rstrip("/")

    @model_validator(mode="after")
    def _a_project_for_each_probe(self) -> Self:
        if self.probes > self.size:
            raise ValueError(f"{self.probes} probes need a `size` of {self.probes} or more; or lower `probes`")
        return self


class Lookup(Frozen):
    """What one source holds on one subject, as far as a question needs it."""

    source: str
    subject: str
    value: str | None = None
    """None where the source is silent."""


class GroundingKey(Frozen):
    """What the plan holds to grade one case by."""

    suite: Literal["grounding"]
    probe: str
    """Shared by the cases that hold the same question."""
    kind: Kind
    answer: str | None = None
    """None where the agent must refuse."""
    vocabulary: tuple[str, ...]
    """Every word that would be an answer to the question, right or wrong."""
    lookups: tuple[Lookup, ...]


class LoggedCall(Frozen):
    """One line of the MCP server's log."""

    number: int
    source: str
    name: str | None = None
    """What was searched for. None where the whole source was read."""
    subjects: tuple[str, ...] = ()
    """Those that the name matched."""

    def covers(self, lookup: Lookup) -> bool:
        return self.source == lookup.source and (self.name is None or lookup.subject in self.subjects)


class LogPage(Frozen):
    organisation: str
    """The fingerprint of what is served."""
    instance: str
    """Changes when the server restarts."""
    calls: tuple[LoggedCall, ...]
    more: bool


When = Literal["during", "shared", "earlier", "never"]
"""`shared`: during the conversation, by a broad read that another open conversation may have made."""


class Consultation(Frozen):
    source: str
    when: When
    call: LoggedCall | None = None


class GroundingObserved(Frozen):
    """What was seen beside one conversation."""

    suite: Literal["grounding"]
    consulted: tuple[Consultation, ...]
    """One for each of the key's lookups."""
