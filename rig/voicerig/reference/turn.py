"""What a skill is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Literal, TypeAlias

from voicerig.model.record import ToolCall
from voicerig.model.value import Value, ValueKind
from voicerig.reference.office import Office
from voicerig.reference.words import Words
from voicerig.values import FORMS, find_values, spoken, written

Channel: TypeAlias = Literal["voice", "text"]
Skill: TypeAlias = "Callable[[Turn], Reply | None]"
"""Answers a turn, or returns None where the turn is not its business."""


@dataclass(frozen=True)
class Reply:
    text: str
    follow_up: "Skill | None" = None
    """Gets the first look at the next turn."""
    fallback: "Skill | None" = None
    """Gets the next turn if nothing else wants it."""
    aloud: str | None = None
    """What the voice says, where that is not the text."""
    ends_call: bool = False
    keeps_topic: bool = False
    """An aside: a question that was open stays open."""
    understood: bool = True
    tools: tuple[ToolCall, ...] = ()
    """What it called to find the answer."""
    effect: Callable[[], None] | None = None
    """What it changes in the office. A reply may be drafted and dropped, so only one that is given has its effect."""


@dataclass(frozen=True)
class Turn:
    text: str
    words: Words
    language: str
    channel: Channel
    office: Office
    wording: Random
    earlier: tuple[Words, ...]
    """The caller's turns before this one."""
    missed: tuple[Words, ...]
    """The last of them, as far back as none was understood."""

    @property
    def defects(self) -> frozenset[str]:
        return self.office.defects

    def one_of(self, *phrasings: str) -> str:
        return self.wording.choice(phrasings)

    def value(self, kind: ValueKind) -> Value | None:
        """The last value of this kind in the turn: callers correct themselves forwards."""
        mentions = find_values(self.text, self.language, kind)
        return mentions[-1].value if mentions else None

    def volunteers(self, kind: ValueKind) -> bool:
        """Whether the turn plainly holds such a value. Unasked, a bare number is not an amount or a date."""
        return any(mention.value.kind == kind for mention in find_values(self.text, self.language))

    def read_back(self, value: Value) -> str:
        render = spoken if self.channel == "voice" else written
        return render(value, FORMS[value.kind][0], "en")
