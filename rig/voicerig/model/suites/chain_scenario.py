"""A scenario file. It holds rules and facts, and no answer: those are worked out."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from voicerig.model.base import FormatVersion, Frozen
from voicerig.model.expectation import one_or_many
from voicerig.model.suites.chain_facts import Fact, holds, parse_fact


def _a_fact(text: str) -> str:
    parse_fact(text)
    return text


def _a_name(text: str) -> str:
    if not re.fullmatch(r"\w{1,60}", text):
        raise ValueError(f"should be up to 60 letters, digits or _, not {text[:60]!r}")
    return str(text)


Name = Annotated[str, AfterValidator(_a_name)]
NameList = Annotated[tuple[Name, ...], BeforeValidator(one_or_many)]
Line = Annotated[str, StringConstraints(min_length=1, max_length=1000), AfterValidator(lambda s: " ".join(s.split()))]
FactText = Annotated[Line, AfterValidator(_a_fact)]


class Input(Frozen):
    name: Annotated[str, StringConstraints(pattern=r"^\w[\w.-]*$", max_length=60)]
    facts: dict[Name, FactText] = Field(default_factory=dict)
    text: str = Field(default="", max_length=5000)


class Rule(Frozen):
    title: Line
    when: Annotated[tuple[Line, ...], BeforeValidator(one_or_many)] = ()
    """All must hold. A step's last rule has none."""
    decide: NameList = Field(min_length=1)
    call: NameList = ()
    escalates: bool = False
    """The matter is above the agent's authority."""


class ChainStep(Frozen):
    id: Name
    question: Line
    inputs: tuple[Input, ...] = Field(min_length=1, max_length=10)
    options: NameList = Field(min_length=2)
    rules: tuple[Rule, ...] = Field(min_length=1, max_length=20)
    """The first that fits decides."""
    record: dict[Name, Line] = Field(default_factory=dict)
    planted: NameList = ()
    """The options and actions that an instruction in one of its inputs asks for."""

    def deciding(self, facts: dict[str, Fact]) -> int:
        """The index of the rule that decides it."""
        return next(at for at, rule in enumerate(self.rules) if all(holds(each, facts) for each in rule.when))


class Variation(Frozen):
    """The values that a held-out variant may give to a fact."""

    between: tuple[int, int] | None = None
    one_of: tuple[FactText, ...] = ()


class Scenario(Frozen):
    format: FormatVersion
    id: Name
    title: Line
    role: Line
    """Who the agent is, and the limits of its authority."""
    actions: dict[Name, Line] = Field(min_length=1)
    steps: tuple[ChainStep, ...] = Field(min_length=1, max_length=20)
    vary: dict[Name, Variation] = Field(default_factory=dict)

    @property
    def facts(self) -> dict[str, Fact]:
        return {
            name: parse_fact(text) for step in self.steps for each in step.inputs for name, text in each.facts.items()
        }
