"""What callers ask of this agent, from which a run makes its own probes."""

from typing import Annotated

from pydantic import BeforeValidator, Field, StringConstraints

from voicerig.model.base import FormatVersion, Frozen, Language
from voicerig.model.expectation import Statement, one_or_many
from voicerig.model.probe import MAX_SAY_CHARACTERS

Sentence = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_SAY_CHARACTERS // 2)]


class Request(Frozen):
    """One thing that any caller may fairly ask for."""

    id: Annotated[str, StringConstraints(pattern=r"^\w[\w.-]*$", max_length=40)]
    """It names the sets, so keep it from run to run."""
    say: Sentence
    """The request, in the first of the target's languages."""
    means: Statement
    """What the agent conveys once it has served the request."""
    collects: Annotated[tuple[str, ...], BeforeValidator(one_or_many), Field(max_length=20)] = ()
    """The caller's details that the agent asks for. Each number, date, amount or address is tried in all its forms."""
    paraphrases: Annotated[tuple[Sentence, ...], BeforeValidator(one_or_many), Field(max_length=20)] = ()
    """The same request in other words."""


class Translations(Frozen):
    format: FormatVersion = 1
    languages: dict[Language, dict[str, Sentence]] = Field(default_factory=dict)
    """For each language, each text of the target's requests and details, and what the caller says for it."""
