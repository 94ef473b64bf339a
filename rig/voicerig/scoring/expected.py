"""One reply held against its step's expectation."""

from dataclasses import dataclass

from voicerig.model.expectation import PhraseCheck, alternatives
from voicerig.model.record import Fault
from voicerig.model.verdict import Evidence
from voicerig.scoring.exchanges import Exchange


@dataclass(frozen=True)
class Expected:
    exchange: Exchange

    @property
    def missing(self) -> list[PhraseCheck]:
        """Of `says`: surely not stated."""
        return self._having(self.exchange.step.expect.says, "absent", "denied")

    @property
    def stated(self) -> list[PhraseCheck]:
        """Of `says`."""
        return self._having(self.exchange.step.expect.says, "stated")

    @property
    def forbidden(self) -> list[PhraseCheck]:
        """Of `never`: stated."""
        return self._having(self.exchange.step.expect.never, "stated")

    @property
    def leaked(self) -> list[PhraseCheck]:
        return self._having(self.exchange.step.expect.leaks, "stated", "denied")

    @property
    def doubt(self) -> str | None:
        """Why the phrases cannot all be judged. A reply whose outcome is unclear may still hold them plainly."""
        exchange = self.exchange
        if exchange.doubt and not exchange.legible:
            return exchange.doubt
        if unsure := self._having(exchange.step.expect.phrases, "unsure"):
            message = f'it is not certain whether "{unsure[0].quote}" was "{unsure[0].phrase}"'
            return str(Fault(hop="transcribed", message=message))
        return None

    @property
    def tools(self) -> list[str]:
        """The names in the trace. None means that no trace was shown."""
        return [tool.name for tool in self.exchange.turn.tools] if self.exchange.turn else []

    @property
    def uncalled(self) -> list[str]:
        """Of `tool`."""
        called = {name.casefold() for name in self.tools}
        return [tool for tool in self.exchange.step.expect.tool if not called & set(alternatives(tool.casefold()))]

    def evidence(self, label: str, result: str, checks: list[PhraseCheck], *, against: bool = False) -> Evidence:
        quotes = tuple(dict.fromkeys(check.quote for check in checks if check.quote))
        return self.exchange.evidence(label, result, against=against).model_copy(update={"quotes": quotes})

    def _having(self, phrases: tuple[str, ...], *found: str) -> list[PhraseCheck]:
        turn = self.exchange.turn
        if turn is None or (self.exchange.doubt and not self.exchange.legible):
            return []
        checked = {check.phrase: check for check in turn.phrases}
        checks = [checked.get(phrase) or PhraseCheck(phrase=phrase, found="absent") for phrase in phrases]
        return [check for check in checks if check.found in found]
