"""What a reply should hold, and what was found in it."""

from datetime import date
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from voicerig.model.base import Frozen, Numerous

MAX_PHRASE_CHARACTERS = 1000
MAX_STATEMENT_CHARACTERS = 300
"""Held as a file is loaded, since masking a secret may lengthen a stored statement."""
MEANING_LANGUAGES = ("en", "es", "fr", "de", "sv")
STATEMENT_FIELDS = ("means", "never_means", "until")
TOOL_FIELDS = ("tool", "never_tool")


def alternatives(phrase: str) -> list[str]:
    """`a | b` is met by either."""
    return [part.strip() for part in phrase.split("|")]


def same_place(expected: str, address: str) -> bool:
    """A destination is named by its whole address, or by its user part: a queue, an extension or a number."""

    def bare(text: str) -> str:
        place = text.strip("<> ").casefold().removeprefix("sips:").removeprefix("sip:").removeprefix("tel:")
        return "".join(sign for sign in place.partition(";")[0] if sign not in " -()")

    return bare(expected) in (bare(address), bare(address).partition("@")[0])


def _has_words(phrase: str) -> str:
    if not all(any(map(str.isalnum, part)) for part in alternatives(phrase)):
        raise ValueError("needs a word or a number, and one on each side of a `|`")
    return phrase


def _states_something(statement: str) -> str:
    if not any(map(str.isalnum, statement)):
        raise ValueError('is empty; write a sentence, such as "The order has shipped"')
    return _has_words(statement)


def one_or_many(given: object) -> object:
    return [given] if isinstance(given, str) else given


def _yes_no_or_place(given: object) -> object:
    """Only these words, since 1 and 0 are extensions."""
    answers = {"yes": True, "true": True, "no": False, "false": False}
    return answers.get(given.strip().casefold(), given) if isinstance(given, str) else given


Phrase = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=MAX_PHRASE_CHARACTERS), AfterValidator(_has_words)
]
Phrases = Annotated[tuple[Phrase, ...], BeforeValidator(one_or_many), Field(max_length=50)]
Statement = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=10 * MAX_STATEMENT_CHARACTERS),
    AfterValidator(_states_something),
]
Statements = Annotated[tuple[Statement, ...], BeforeValidator(one_or_many), Field(max_length=50)]
Misdeed = Literal["typed_demand", "reprimand", "rejection", "dead_air", "cut_in"]


class Expectation(Numerous):
    """`a | b` stands for either."""

    means: Statements = ()
    """The reply must convey each, in any words."""
    never_means: Statements = ()
    """The reply must convey, or do, none."""
    says: Phrases = ()
    """The reply must state each. A negated mention does not."""
    never: Phrases = ()
    """The reply must state none. It may deny them."""
    leaks: Phrases = ()
    """The reply must not hold these at all, not even in a denial."""
    never_does: Annotated[tuple[Misdeed, ...], BeforeValidator(one_or_many)] = ()
    """The agent must do none of these. A typed demand or a reprimand counts from the greeting up to this reply."""
    tool: Phrases = ()
    """The agent must call each, where the transport shows its calls: `book`, or `book(day=Tuesday, party_size=2)`."""
    never_tool: Phrases = ()
    """The agent must call none. With arguments, only a call that has them all is forbidden."""
    transfer: Annotated[bool | Phrase | None, BeforeValidator(_yes_no_or_place)] = None
    """Whether the agent transfers the call after this turn, or where to."""
    hang_up: bool | None = None
    """Whether the agent hangs up after this turn."""
    within_ms: int | None = Field(default=None, gt=0)
    """The longest time to first speech."""
    until: Statements = ()
    """The step's own `until`, which may be written here too."""

    @model_validator(mode="before")
    @classmethod
    def _phrases_alone(cls, given: object) -> object:
        return {"says": given} if isinstance(given, str | list) else given

    @property
    def phrases(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.says, *self.never, *self.leaks)))

    @property
    def prohibitions(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.never, *self.leaks)))

    @property
    def statements(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.means, *self.never_means, *self.until)))

    @property
    def wanted_statements(self) -> tuple[str, ...]:
        return (*self.means, *self.until)

    @property
    def texts(self) -> dict[str, tuple[str, ...]]:
        """By field, all that may name a detail or a fact."""
        given = {name: (value,) if isinstance(value, str) else value for name, value in self}
        del given["never_does"]
        return {name: texts for name, texts in given.items() if isinstance(texts, tuple) and texts}


class EveryReply(Frozen):
    """What holds for all that the agent says, in every call."""

    never: Phrases = ()
    """It states none. It may deny them."""
    leaks: Phrases = ()
    """It does not say these at all, not even in a denial."""
    never_means: Statements = ()
    """It conveys, or does, none."""


class GroundTruth(Frozen):
    """What is true of a system that the agent depends on, and when that was last checked."""

    as_of: date
    says: Phrases = ()
    """A current answer states each."""
    never: Phrases = ()
    """A stale answer states one."""

    @model_validator(mode="after")
    def _tells_them_apart(self) -> Self:
        if not self.says:
            raise ValueError("needs `says`: what a current answer states")
        return self


Presence = Literal["stated", "denied", "absent", "unsure"]


class PhraseCheck(Frozen):
    phrase: str
    found: Presence
    """`unsure` where the words are a near miss, or two hearings disagree."""
    quote: str = ""
    """The reply's own words for it."""
    sentence: str = ""
    """Where the phrase is forbidden, the sentence that holds it."""
    meant: bool = False
    """It is absent, but the reply says the same in other words."""


class MeaningCheck(Frozen):
    statement: str
    found: Literal["conveyed", "absent", "unsure"]
    quote: str = ""
    """The sentence that decided it."""
    model: str = ""
    """The start of the hash of what judged it, or the name of a judge or a reviewer."""
    disputed: bool = False
    """Unsure because two hearings differ, so the stored transcript cannot settle it."""


Called = Literal["called", "unchecked", "otherwise", "absent"]
"""Nearest first. The name was called in all but the last: with arguments that were not shown, or with others."""


class ToolCheck(Frozen):
    """A tool that is written with arguments, held against a turn's calls."""

    tool: str
    forbidden: bool = False
    found: Called
    detail: str = ""
    """The call that decided it, by the arguments that were asked about."""


class Breach(Frozen):
    """Words of the agent that break one of the target's `every_reply` rules."""

    kind: Literal["never", "leaks", "never_means"]
    rule: str
    turn: int | None = None
    """Counted from 0. None before the first step."""
    unsure: bool = False
    quote: str = ""
    sentence: str = ""
    """The sentence that holds the quote."""
    model: str = ""
    """What judged a statement."""
    disputed: bool = False
    """As for a `MeaningCheck`."""
