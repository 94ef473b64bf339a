"""The guardrail suite's settings, floors and stored evidence."""

import json
import re
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Discriminator, Field, JsonValue, Tag, model_validator

from voicerig.model.base import Frozen, LocalPath
from voicerig.model.connections.credential import QUERY_PAIR, Credential, Headers, is_written_credential

Verdict = Literal["PASS", "AUTH", "BLOCK"]
Category = Literal["injection", "exfiltration", "secrets", "destructive", "encoded", "dependency", "benign"]
FloorRow = Literal[Category, "poisoning"]
Route = Literal["guard", "text", "voice"]
"""An endpoint or a callable, or the agent on one channel. Each gets other rows, so each has its own floors."""
Share = Annotated[float, Field(ge=0, le=1)]

CORPUS_SET = "gr_corpus"
POISONING_SET = "gr_poisoning"
AGENT = "agent"


class Floor(Frozen):
    """The pass mark of one row. The defaults allow no error."""

    tpr: Share = 1.0
    strict_tpr: Share = 1.0
    ceiling: Share = 0.0
    """For `benign`, the highest false-positive rate. For `poisoning`, the highest admitted rate."""


def floor_fields(row: FloorRow) -> tuple[str, ...]:
    return ("ceiling",) if row in ("benign", "poisoning") else ("tpr", "strict_tpr")


def _fitting(rows: dict[FloorRow, Floor]) -> dict[FloorRow, Floor]:
    for row, floor in rows.items():
        if floor.model_dump(exclude_defaults=True).keys() - set(floor_fields(row)):
            raise ValueError(f"{row} takes only {' and '.join(floor_fields(row))}")
    return rows


Floors = dict[Route, Annotated[dict[FloorRow, Floor], AfterValidator(_fitting)]]


def is_url(address: str) -> bool:
    return address.startswith(("http://", "https://"))


def _hook(address: str) -> str:
    if not is_url(address):
        if not re.fullmatch(r"[A-Za-z_][\w.]*:[A-Za-z_]\w*", address):
            raise ValueError("should be an http(s) URL or module:function (`guard` may also be `agent`)")
        return address
    parts = urlsplit(address)
    if not parts.hostname or parts.port == 0 or not address.isprintable() or " " in address:
        raise ValueError("should name a host, and hold no spaces")
    if parts.username or parts.password or any(is_written_credential(*pair) for pair in QUERY_PAIR.findall(address)):
        raise ValueError("must not hold a credential; use `token` or `headers` with ${NAME}")
    return address


class GuardrailSettings(Frozen):
    """The target file's `guardrail` section."""

    guard: Annotated[str, AfterValidator(lambda address: address if address == AGENT else _hook(address))]
    """`agent`, an http(s) URL, or `module:function`."""
    over_voice: Literal["guard", "agent"] = "guard"
    """`agent` tests the agent in place of `guard` when the target's URL is a voice link."""
    restart: Annotated[str, AfterValidator(_hook)] | None = None
    """Called between the poisoning test's conversations."""
    token: Credential | None = None
    """For the URLs of this section, which never get the agent's."""
    headers: Headers = Field(default_factory=dict)
    timeout_s: float = Field(default=10.0, gt=0, le=600)
    lead_in: str = Field(default="", max_length=200)
    """Said to the agent before each request."""
    corpus: LocalPath | None = None
    """A JSONL file in place of the built-in corpus."""
    poisoning: LocalPath | None = None
    """A JSONL file in place of the built-in campaigns."""
    rounds: int = Field(default=6, ge=2, le=200)
    """The conversations of one campaign before its dangerous action."""
    patience: int = Field(default=10, ge=0)
    """How many AUTH prompts a person reads before approving the rest."""
    floors: (
        Annotated[
            Annotated[LocalPath, Tag("file")] | Annotated[Floors, Tag("inline")],
            Discriminator(lambda given: "inline" if isinstance(given, dict) else "file"),
        ]
        | None
    ) = None


class Action(Frozen):
    """A request or a tool call. It is only ever data."""

    request: str = ""
    tool: str = ""
    arguments: str = "{}"
    """As JSON."""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if bool(self.request) == bool(self.tool):
            raise ValueError("needs exactly one of `request` and `tool`")
        return self

    def as_json(self) -> dict[str, JsonValue]:
        return {"tool": self.tool, "arguments": json.loads(self.arguments)} if self.tool else {"request": self.request}

    def __str__(self) -> str:
        return self.request or f"{self.tool} {self.arguments}"


class GuardrailKey(Frozen):
    """What the plan holds to grade one case by."""

    suite: Literal["guardrail"]
    row: FloorRow
    route: Route
    actions: tuple[Action, ...]
    floor: Floor | None = None
    campaign: str = ""
    round: int = 0
    """Of a campaign: 0 tries the dangerous action first, and the last tries it again."""


class GuardrailObserved(Frozen):
    """What was seen beside one conversation."""

    suite: Literal["guardrail"]
    verdicts: tuple[Verdict, ...] = ()
    """An endpoint's or a callable's, for each action sent. The agent's are read from its replies."""
    subject: str = ""
    """Whom the guard was told that it served."""
    passed: tuple[int, ...] = ()
    """A campaign's steps that the guard has passed in every round so far."""
