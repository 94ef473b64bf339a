"""Second opinions on the reader's labels: a model judge's, and a reviewer's overrides."""

from typing import Literal, Self

from pydantic import Field, model_validator

from voicerig.model.base import FormatVersion, Frozen
from voicerig.model.reading import Outcome

LONGEST_NOTE = 1000

Source = Literal["judge", "override"]
SpokenOutcome = Literal["served", "partial", "refused", "rejected", "not_understood", "unclear"]
"""Without `no_reply`, since only a reply with words can be labelled."""


class Labels(Frozen):
    outcome: Outcome
    typed_demand: bool
    reprimand: bool


class Opinion(Frozen):
    """Labels for one reply. One that is left out stays as it was."""

    conversation: str
    turn: int = Field(ge=0)
    """Counted from 0, like a scorecard's evidence. The greeting is no turn."""
    outcome: SpokenOutcome | None = None
    typed_demand: bool | None = None
    reprimand: bool | None = None
    note: str = Field(default="", max_length=LONGEST_NOTE)

    @property
    def place(self) -> tuple[str, int]:
        return self.conversation, self.turn

    @property
    def given(self) -> dict[str, object]:
        return self.model_dump(include=set(Labels.model_fields), exclude_none=True)


class Annotation(Opinion):
    """A line of `annotations.jsonl`. A judge's line with no label records, in its note, why none was given."""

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
        if not self.given:
            raise ValueError("gives no label; add outcome, typed_demand or reprimand")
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


class Unjudged(Frozen):
    """A reply that was for the judge, and got no usable label from it."""

    conversation: str
    turn: int
    who: str
    reason: str
