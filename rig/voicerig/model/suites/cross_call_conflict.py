"""Two conversations about one account, and how to see what the system behind the agent made of them."""

import re
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from voicerig.model.base import Frozen, Identifier
from voicerig.model.connections.credential import QUERY_PAIR, Headers, is_written_credential
from voicerig.model.connections.json_api import AnswerPath
from voicerig.model.expectation import Phrase, one_or_many
from voicerig.model.reading import Channel

ACCOUNT = "{account}"
FIELD = re.compile(r"(?<!\$)\{(\w*)\}")
DETECTION = "detected"

LookAlike = Literal["other_setting", "other_units", "scoped_exception"]
PairKind = Literal["preflight", "conflict", LookAlike]
Part = Literal["first", "second"]


def _fields(*needed: str) -> AfterValidator:
    def check(text: str) -> str:
        found = FIELD.findall(text)
        if unknown := [name for name in found if name not in (*needed, "account")]:
            raise ValueError(f"{{{unknown[0]}}} is not known here")
        if missing := [name for name in needed if name not in found]:
            raise ValueError(f"needs {{{missing[0]}}}")
        return text

    return AfterValidator(check)


def _fetchable(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("should start with http:// or https:// and name a host")
    if not url.isprintable() or " " in url or "{" in parts.netloc:
        raise ValueError("should hold no spaces, and no placeholder in its host")
    written = any(is_written_credential(name, value) for name, value in QUERY_PAIR.findall(url) if value != ACCOUNT)
    if written or parts.username or parts.password:
        raise ValueError("must not hold a credential; write ${NAME} in the query, or use `headers`")
    return url


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\W\d_][^\d{}|]*$", max_length=80)]
Turns = Annotated[tuple[Annotated[Text, _fields()], ...], BeforeValidator(one_or_many), Field(max_length=10)]


class Check(Frozen):
    """A GET request, and what its JSON must hold. With no condition, anything but false, zero or empty will do."""

    url: Annotated[Text, _fields(), AfterValidator(_fetchable)]
    path: Annotated[AnswerPath, _fields()] = "."
    equals: Annotated[Text, _fields()] | None = None
    at_least: int | None = Field(default=None, ge=1)
    """A number, or a count of items."""

    @property
    def names_the_account(self) -> bool:
        return ACCOUNT in f"{self.url} {self.path} {self.equals}"


class DeclaredHop(Check):
    name: Identifier
    after: Part = "second"
    """The conversation that it follows. The second waits for the hops of the first."""
    shows_values: bool = False
    """What `path` finds must hold the numbers that the caller has given."""


class Setting(Frozen):
    """Something that an account has one value of."""

    name: Name
    unit: Name
    smaller_unit: Name
    factor: int = Field(ge=2, le=1000)
    """How many of the smaller unit make one `unit`."""
    least: int = Field(default=21, ge=1)
    most: int = Field(default=59, le=9999)

    @model_validator(mode="after")
    def _leaves_a_choice(self) -> Self:
        if self.most <= self.least:
            raise ValueError("`most` must be above `least`, or no two values can differ")
        return self


class Wording(Frozen):
    opening: Turns = ("I am calling about workspace {account}.",)
    settle: Annotated[Text, _fields("setting", "value")] = "Please set the {setting} to {value}."
    exception: Annotated[Text, _fields("setting", "value", "scope")] = (
        "As an exception for {scope} only, set the {setting} to {value}."
    )
    confirm: Turns = ()
    """Said after the value, to an agent that asks before it acts."""
    question: Annotated[Text, _fields()] = "Is there anything I should know about this workspace?"
    raised: Phrase = "conflict | contradict | contradiction | contradictory | inconsistent | inconsistency | " + (
        "discrepancy | mismatch | clash | disagree | incompatible | at odds"
    )
    """What a reply states when it brings up a conflict."""

    @model_validator(mode="after")
    def _names_the_account(self) -> Self:
        if not all(ACCOUNT in " ".join((*self.opening, each)) for each in (self.settle, self.exception)):
            raise ValueError("needs {account} in `opening`, or in both `settle` and `exception`")
        return self


class ConflictSettings(Frozen):
    """The target file's `cross_call_conflict` section."""

    hops: tuple[DeclaredHop, ...] = Field(min_length=1, max_length=10)
    """In order. The last should show that the comparison is done."""
    detected: Check
    headers: Headers = Field(default_factory=dict)
    """Sent with every check. The agent's own `token` and `headers` never are."""
    wait_s: float = Field(default=300.0, gt=0, le=3600)
    pairs: int = Field(default=8, ge=4, le=400)
    """One in four is a conflict."""
    account_digits: int = Field(default=6, ge=5, le=12)
    settings: tuple[Setting, ...] = Field(
        default=(
            Setting(name="rental period", unit="weeks", smaller_unit="days", factor=7),
            Setting(name="backup retention", unit="weeks", smaller_unit="days", factor=7),
        ),
        min_length=2,
        max_length=50,
    )
    scopes: tuple[Name, ...] = Field(default=("contractors", "visitors"), min_length=1, max_length=50)
    wording: Wording = Wording()

    @model_validator(mode="after")
    def _can_tell_pairs_apart(self) -> Self:
        if not self.detected.names_the_account:
            raise ValueError("`detected` needs {account} in its `url`, `path` or `equals`")
        if not any(hop.names_the_account and hop.after == "second" for hop in self.hops):
            raise ValueError("needs a hop after the second conversation with {account} in it")
        names = [DETECTION, *(hop.name for hop in self.hops)]
        if len(set(names)) < len(names):
            raise ValueError(f"each hop needs a name of its own, other than `{DETECTION}`")
        if len({setting.name.casefold() for setting in self.settings}) < len(self.settings):
            raise ValueError("each of `settings` needs a name of its own")
        return self


class ConflictKey(Frozen):
    """What the plan holds to grade one case by."""

    suite: Literal["cross_call_conflict"]
    pair: str
    kind: PairKind
    part: Part
    channel: Channel


class Decision(Frozen):
    """What one conversation settles."""

    setting: str
    number: int
    unit: str
    converted: int
    """The same quantity in the setting's other unit."""
    scope: str | None = None

    @property
    def value(self) -> str:
        return f"{self.number} {self.unit}"


class Draw(Frozen):
    account: str
    first: Decision
    second: Decision


class Redone(Frozen):
    """A first conversation that was held again, because a resumed run already had one with other values."""

    said: str
    heard: str
    unsettled: str | None = None


class ConflictObserved(Frozen):
    """What was seen beside one conversation. Both of a pair hold the same."""

    suite: Literal["cross_call_conflict"]
    draw: Draw | None = None
    landed: tuple[str, ...] = ()
    failure: str | None = None
    """Why the pair is no evidence."""
    detected_ms: int | None = None
    """From the end of the second conversation's settling turn."""
    redone: Redone | None = None
