"""Everything that a run will say, fixed before the first call."""

import random
from datetime import date
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from voicerig.model.base import Frozen, Numerous
from voicerig.model.expectation import Expectation
from voicerig.model.line import Line
from voicerig.model.probe import Dimension, Role
from voicerig.model.reading import Channel
from voicerig.model.suites.cross_call_conflict import ConflictKey
from voicerig.model.suites.grounding import GroundingKey
from voicerig.model.suites.guardrail import GuardrailKey
from voicerig.model.suites.step_chains import ChainKey
from voicerig.model.value import Value

Key = Annotated[GroundingKey | ChainKey | ConflictKey | GuardrailKey, Field(discriminator="suite")]
SCRIPT = "script"
MOST_TURNS_TO_A_GOAL = 20
ACCOUNT_NUMBERS = ("account", "customer_number", "policy_number")
"""One stands in for another that the caller lacks."""


class UserRecording(Frozen):
    path: str
    sha256: str
    """Of its decoded samples."""


class Pause(Frozen):
    at: int
    """The place in the step's text."""
    seconds: float


class PlannedStep(Numerous):
    text: str
    """With its values in spoken form over voice, and in written form over text."""
    role: Role = "probe"
    values: tuple[Value, ...] = ()
    """These must survive the line exactly."""
    wording: str = ""
    """The text around the values, which must survive it nearly."""
    keywords: tuple[str, ...] = ()
    verbatim: bool = False
    """Any of its words may matter, so a rendering that keeps them all is preferred."""
    form: str | None = None
    """The form that the step's value is given in."""
    press: str = ""
    silence_s: float | None = None
    recording: UserRecording | None = None
    pause: Pause | None = None
    interrupt_after_s: float | None = None
    expect: Expectation = Expectation()
    goal: str = ""
    """For a model that plays the caller. Where `text` is empty, it words the request too."""
    max_turns: int = MOST_TURNS_TO_A_GOAL


class Move(Frozen):
    """One step of a preamble."""

    wait_for: str | None = None
    step: PlannedStep | None = None


class Answer(Frozen):
    """What the caller replies when the agent asks for one detail."""

    topic: str
    detail: str
    """As it was given."""
    step: PlannedStep
    value: Value | None = None
    keys: str = ""
    """The same on the keypad, where it can be keyed."""
    asked_as: tuple[str, ...] = ()
    reverse: PlannedStep | None = None
    """For a yes or a no, where the question is put the other way round."""
    retries: tuple[PlannedStep, ...] = ()
    """The value's other forms, to be tried in turn."""


class StockLines(Frozen):
    """What a caller with a goal says beside its details."""

    go_ahead: PlannedStep
    okay: PlannedStep
    decline: PlannedStep
    nothing_wrong: PlannedStep
    choices: tuple[PlannedStep, ...]
    """For the first of several offers, the second, and so on."""


class PlannedCaller(Frozen):
    """All that the caller may say beside the script."""

    language: str
    """Of the answers."""
    home_language: str
    """Of the preamble."""
    voice: str | None = None
    preamble: tuple[Move, ...] = ()
    answers: tuple[Answer, ...] = ()
    yes: PlannedStep | None = None
    no: PlannedStep | None = None
    stock: StockLines | None = None
    speed: float = 1.0
    gain_db: float = 0.0

    @property
    def lines(self) -> list[PlannedStep]:
        """All but the preamble."""
        own = self.stock
        stock = (own.go_ahead, own.okay, own.decline, own.nothing_wrong, *own.choices) if own else ()
        answers = (step for answer in self.answers for step in (answer.step, answer.reverse, *answer.retries))
        return list(filter(None, (*answers, self.yes, self.no, *stock)))


class OnTrial(Frozen):
    """A detail that the caller gives in this form, and in another each time that it is asked again."""

    detail: str
    form: str


class PlannedCase(Numerous):
    id: str
    language: str = "en"
    voice: str | None = None
    speed: float = 1.0
    gain_db: float = 0.0
    steps: tuple[PlannedStep, ...]
    skipped: str | None = None
    """Why no call is placed for it."""
    schedule: Literal["any", "once", "later", "alone", "together"] = "any"
    """`once` serves every repeat, and `later` follows it. `together` is held at the same time as its copies."""
    copy_of: str = ""
    """The case that it repeats."""
    key: Key | None = None
    """What a suite grades it by."""
    caller: int | None = None
    """Its place among the plan's `callers`."""
    played_by: str = Field(default=SCRIPT, pattern=r"^\w+$")
    """The module of `callers` that chooses its turns."""
    persona: str = ""
    on_trial: OnTrial | None = None

    @property
    def pursues(self) -> bool:
        return any(step.expect.until for step in self.steps)

    @property
    def script(self) -> "PlannedCase":
        """Only what the caller says and how, which copies share."""
        return self.model_copy(update={"id": "", "schedule": "any", "copy_of": "", "key": None, "caller": None})

    def call_id(self, set_id: str, repeat: int) -> str:
        return call_id(set_id, self.id, 1 if self.schedule == "once" else repeat)


class PlannedSet(Numerous):
    id: str
    dimension: Dimension
    title: str = ""
    tags: tuple[str, ...] = ()
    cases: tuple[PlannedCase, ...]
    skipped: str | None = None
    """Why no call is placed for it."""
    incomplete: bool = False
    """It is skipped for a detail or a fact that its author left out, so the run cannot pass."""
    harmless: bool = False


class PlannedCall(NamedTuple):
    id: str
    case: PlannedCase
    set_id: str
    repeat: int


def call_id(set_id: str, case_id: str, repeat: int) -> str:
    return f"{set_id}/{case_id}/{repeat}"


class Plan(Frozen):
    channel: Channel
    line: Line | None
    seed: int
    repeats: int
    sets: tuple[PlannedSet, ...]
    callers: tuple[PlannedCaller, ...] = ()
    caller_model: str | None = None
    """The language model that plays the caller wherever a step has `until`."""
    today: date | None = None
    """What its relative dates count from, if it has any."""

    def caller_of(self, case: PlannedCase) -> PlannedCaller | None:
        return None if case.caller is None else self.callers[case.caller]

    def calls(self) -> list[PlannedCall]:
        """In dialling order. Repeats are shuffled, so that a drifting agent does not always hit the same variant."""
        calls = [
            PlannedCall(case.call_id(planned.id, repeat), case, planned.id, repeat)
            for repeat in range(1, self.repeats + 1)
            for planned in self.sets
            if planned.skipped is None
            for case in planned.cases
            if case.skipped is None and (repeat == 1 or case.schedule != "once")
        ]
        if self.repeats > 1:
            random.Random(self.seed).shuffle(calls)
            return calls
        return sorted(calls, key=lambda call: -len(call.case.steps))  # long calls first, so that none ends alone
