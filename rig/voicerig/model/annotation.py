"""Second opinions on the reader's labels and on statements: a model judge's, and a reviewer's overrides."""

from typing import Literal, Self

from pydantic import Field, model_validator

from voicerig.model.base import FormatVersion, Frozen
from voicerig.model.expectation import Statement
from voicerig.model.reading import Outcome

LONGEST_NOTE = 1000

Source = Literal["judge", "override"]
SpokenOutcome = Literal["served", "partial", "refused", "rejected", "not_understood", "unclear"]
"""Without `no_reply`, since only a reply with words can be labelled."""
Found = Literal["conveyed", "absent", "unsure"]
Subject = tuple[str, int | None, str | None]
"""A conversation, a turn, and a statement, or None for the reply's labels."""


class Labels(Frozen):
    outcome: Outcome
    typed_demand: bool
    reprimand: bool


class Opinion(Frozen):
    """Labels for one reply, or whether it conveys one statement. What is left out stays as it was."""

    conversation: str
    turn: int | None = Field(ge=0)
    """Counted from 0, like a scorecard's evidence. None is for a statement in what came before the first step."""
    outcome: SpokenOutcome | None = None
    typed_demand: bool | None = None
    reprimand: bool | None = None
    statement: Statement | None = None
    holds: bool | None = None
    """Whether the agent conveyed the statement, be it wanted or forbidden."""
    note: str = Field(default="", max_length=LONGEST_NOTE)

    @property
    def place(self) -> tuple[str, int | None]:
        return self.conversation, self.turn

    @property
    def subject(self) -> Subject:
        return self.conversation, self.turn, self.statement

    @property
    def found(self) -> Found:
        return "unsure" if self.holds is None else "conveyed" if self.holds else "absent"

    @property
    def given(self) -> dict[str, object]:
        return self.model_dump(include=set(Labels.model_fields), exclude_none=True)


class Annotation(Opinion):
    """A line of `annotations.jsonl`. A judge's line with no label and no `holds` says why in its note."""

    format: FormatVersion
    """It has no default, because a log leaves defaults out."""
    source: Source
    who: str
    """The judge's model, or the reviewer."""
    quote: str = ""
    """A verbatim stretch of the reply."""


class Override(Opinion):
    heard: str | None = None
    """The reply that the reviewer saw, so that the override is never applied to another."""

    @model_validator(mode="after")
    def _gives_a_label(self) -> Self:
        if (self.statement is None) != (self.holds is None):
            raise ValueError("needs both `statement` and `holds`, or neither")
        if self.turn is None and not self.statement:
            raise ValueError("needs a turn's number; the greeting cannot be labelled")
        if self.statement and self.given:
            raise ValueError("gives both a statement and a label; write an entry for each")
        if not (self.statement or self.given):
            raise ValueError("gives no label; add outcome, typed_demand or reprimand, or else statement and holds")
        return self


class Overrides(Frozen):
    format: FormatVersion = 1
    reviewer: str = Field(min_length=1, max_length=200)
    overrides: tuple[Override, ...]


class Relabelling(Frozen):
    """An annotation that changed a label."""

    conversation: str
    turn: int
    heard: str
    reader: Labels
    labels: Labels
    """With this annotation applied."""
    source: Source
    who: str
    quote: str = ""
    note: str = ""
    overridden: bool = False
    """It is the judge's, and an override changed the labels again."""


class Decided(Frozen):
    """An annotation that changed what was found of a statement."""

    conversation: str
    turn: int | None
    statement: str
    was: Found
    found: Found
    quote: str
    source: Source
    who: str
    note: str = ""
    overridden: bool = False
    """It is the judge's, and an override reversed it."""


class Unsure(Frozen):
    """A statement that awaits review."""

    conversation: str
    turn: int | None
    """None before the first step."""
    statement: str
    said: str
    """The caller's turn."""
    quote: str
    """The agent's sentence."""
    override: str
    """The entry for an overrides file, with `holds` left to choose."""


class Unjudged(Frozen):
    """A reply or a statement that was for the judge, and got no usable answer from it."""

    conversation: str
    turn: int | None
    who: str
    reason: str
    statement: str | None = None
