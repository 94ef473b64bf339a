"""How the caller gets to the agent, as a target file gives it."""

from typing import Annotated, Self

from pydantic import Field, StringConstraints, field_validator, model_validator

from voicerig.model.base import Frozen
from voicerig.model.expectation import Phrase
from voicerig.model.probe import MAX_SAY_CHARACTERS, PLACEHOLDER, Step

NO_PREAMBLE = "none"


class PreambleStep(Frozen):
    """One move through a menu or a login."""

    wait_for: Phrase | None = None
    """Listen until the agent has said this. `a | b` stands for either."""
    say: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_SAY_CHARACTERS)] = ""
    """`{name}` stands for one of the caller's details."""
    press: str = ""
    """Keys. `{name}` stands for the digits of one of the caller's details."""
    secret: bool = False
    """What it says or presses is masked in the record."""

    @field_validator("press")
    @classmethod
    def _keys(cls, press: str) -> str:
        try:
            Step(press=PLACEHOLDER.sub("0", press) or "0")
        except ValueError:
            raise ValueError("should be at most 64 of the keys 0-9, *, # and A-D, or a detail as {name}") from None
        return press

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if self.say and self.press:
            raise ValueError("takes `say` or `press`, not both")
        if not (self.say or self.press or self.wait_for):
            raise ValueError("needs `wait_for`, `say` or `press`")
        return self


Preamble = Annotated[tuple[PreambleStep, ...], Field(max_length=30)]
