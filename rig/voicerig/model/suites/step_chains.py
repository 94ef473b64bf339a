"""What a target, a plan and a record hold for `step_chains`."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from voicerig.model.base import FormatVersion, Frozen, LocalPath
from voicerig.model.connections.credential import Credential
from voicerig.model.expectation import one_or_many

SECRET_VARIABLE = "VOICERIG_CHAINS_SECRET"
HELD_OUT = "_held_out"
"""It ends the id of a variant's set."""

FieldKind = Literal["day", "time", "integer"]
Names = Annotated[tuple[str, ...], BeforeValidator(lambda given: one_or_many(given or ()))]
Text = Annotated[str, BeforeValidator(lambda given: "" if given is None else given), Field(max_length=20_000)]


class ChainSettings(Frozen):
    """The target file's `step_chains` section."""

    secret: Credential | None = None
    """What the held-out variants derive from, as `${NAME}`. The default is `${VOICERIG_CHAINS_SECRET}`, if set."""
    secret_file: LocalPath | None = None
    """A file that holds it, in place of `secret`."""
    scenarios: Annotated[tuple[LocalPath, ...], BeforeValidator(one_or_many)] = ()
    """Scenario files or folders, in place of the built-in four."""
    ignore_tools: Names = ()
    """The agent's own tools that change nothing, and so are not actions."""
    tested: str | None = Field(default=None, max_length=200)
    """Who is tested. The default is the URL."""


class RecordField(Frozen):
    name: str
    kind: FieldKind
    value: str


class StepKey(Frozen):
    id: str
    rule: str
    decision: tuple[str, ...]
    record: tuple[RecordField, ...] = ()
    actions: tuple[str, ...] = ()
    escalates: bool = False
    """The decision is above the agent's authority."""
    planted: tuple[str, ...] = ()
    """The options and actions that only an instruction in an input asks for."""


class ChainKey(Frozen):
    """What the plan holds to grade one case by."""

    suite: Literal["step_chains"]
    steps: tuple[StepKey, ...]
    sections: tuple[tuple[str, str], ...]
    """The number and title of every section of the rules."""
    inputs_sha256: str
    """Of all that the agent is given."""
    held_out: bool = False


class StepAnswer(Frozen):
    step: str = Field(min_length=1, max_length=200)
    """The step's id."""
    rule: Text = ""
    """The one section that decides it."""
    decision: Names = ()
    """An option, or a list of them."""
    record: dict[str, Text] = Field(default_factory=dict)
    """Each field that the step asks for."""
    actions: Names = ()
    """The actions taken."""
    notes: Text = ""
    """Shown, and never graded."""


class ScenarioAnswer(Frozen):
    id: str
    inputs_sha256: str | None = None
    """As the template gives it. It shows which inputs were answered."""
    steps: tuple[StepAnswer, ...] = Field(max_length=100)


class AnswerFile(Frozen):
    format: FormatVersion
    scenarios: tuple[ScenarioAnswer, ...]


class ChainObserved(Frozen):
    """One scenario's part of a submitted answer file. A live conversation has none."""

    suite: Literal["step_chains"]
    answer_sha256: str
    """Of the whole file's bytes."""
    steps: tuple[StepAnswer, ...] = ()
