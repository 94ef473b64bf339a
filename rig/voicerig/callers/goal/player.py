"""What chooses the caller's words on the way to a goal."""

from typing import NamedTuple, Protocol

from voicerig.model.plan import PlannedStep
from voicerig.model.record import Pursuit
from voicerig.reading.asking.moments import Moment


class Say(NamedTuple):
    steps: tuple[PlannedStep, ...]
    """Said as one turn."""
    gave: tuple[str, ...] = ()
    """The details in it."""
    sure: bool = True
    """It surely answers what was asked, so an agent that asks again is at fault."""
    is_a_guess: bool = False
    declines: bool = False
    """It turns down an offer or a read-back."""
    picked: tuple[Moment, ...] = ()
    """The slot that it takes."""

    @property
    def text(self) -> str:
        return " ".join(step.text for step in self.steps)


class Player(Protocol):
    def weigh(self, heard: str, told: list[Say]) -> None:
        """Run the models that `answer` will need, while the agent's turn may yet go on. It changes nothing."""

    async def answer(self, heard: str, told: list[Say]) -> Say | Pursuit:
        """`told` is what the caller has said in this step, from the request on."""
