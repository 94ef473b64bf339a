"""One reply held against its step's expectation."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicerig.errors import Doubt
from voicerig.model.expectation import MeaningCheck, PhraseCheck, alternatives
from voicerig.model.verdict import Evidence
from voicerig.scoring.exchanges import Exchange
from voicerig.scoring.first_rules import leaks_out_of_turn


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
        """Of `never`: stated, in the reply or out of turn."""
        never = self.exchange.step.expect.never
        return self._having(never, "stated") + self._out_of_turn(never, "stated")

    @property
    def leaked(self) -> list[PhraseCheck]:
        """Of `leaks`: held at all. A leak is one even out of turn, or in a reply that may belong to another turn."""
        turn, leaks = self.exchange.turn, self.exchange.step.expect.leaks
        if turn is None:
            return []
        checks = turn.phrases if turn.reply and turn.reply.made_out else ()
        found = [check for check in checks if check.phrase in leaks and check.found in ("stated", "denied")]
        if turn.out_of_turn is None:
            return found + leaks_out_of_turn(turn, leaks)
        return found + self._out_of_turn(leaks, "stated", "denied")

    @property
    def leaking_words(self) -> str:
        return self.leaked[0].sentence or self.text

    @property
    def denied(self) -> list[PhraseCheck]:
        """Of `says`: contradicted."""
        return self._having(self.exchange.step.expect.says, "denied")

    @property
    def disowned(self) -> list[PhraseCheck]:
        """Of `never`: named only to deny it."""
        return self._having(self.exchange.step.expect.never, "denied")

    @property
    def met(self) -> bool:
        """All of `says` is stated, and surely none of `never`."""
        expect = self.exchange.step.expect
        return len(self.stated) == len(expect.says) > 0 and not self.forbidden and not self.doubt_about(expect.never)

    @property
    def text(self) -> str:
        return self.exchange.heard

    @property
    def doubt(self) -> str | None:
        """Why the phrases cannot all be judged. A reply whose outcome is unclear may still hold them plainly."""
        return self.doubt_about(self.exchange.step.expect.phrases)

    def meaning(self, statement: str) -> MeaningCheck:
        stored = self.exchange.turn.meanings if self.exchange.turn else ()
        unjudged = MeaningCheck(statement=statement, found="unsure")
        return next((each for each in stored if each.statement == statement), unjudged)

    def doubt_about(self, phrases: tuple[str, ...]) -> str | None:
        exchange = self.exchange
        if exchange.doubt and not exchange.legible:
            return exchange.doubt
        if unsure := self._having(phrases, "unsure") + self._out_of_turn(phrases, "unsure"):
            message = f'it is not certain whether "{unsure[0].quote}" was "{unsure[0].phrase}"'
            return Doubt.at("transcribed", message)
        return None

    @property
    def tools(self) -> list[str]:
        """The names in the trace. None means that no trace was shown."""
        return [tool.name for tool in self.exchange.turn.tools] if self.exchange.turn else []

    @property
    def uncalled(self) -> list[str]:
        """Of `tool`, whatever the arguments."""
        return [tool for tool in self.exchange.step.expect.tool if not self.called(tool)]

    def called(self, tool: str) -> bool:
        """By its name alone."""
        checks = self.exchange.turn.tool_checks if self.exchange.turn else ()
        names = {name.casefold() for name in self.tools} & set(alternatives(tool.casefold()))
        return bool(names) or any(check.tool == tool and check.found != "absent" for check in checks)

    def evidence(
        self, label: str, result: str, checks: Sequence[PhraseCheck | MeaningCheck], *, against: bool = False
    ) -> Evidence:
        quotes = tuple(dict.fromkeys(check.quote for check in checks if check.quote))
        evidence = self.exchange.evidence(label, result, against=against)
        sentences = (check.sentence if isinstance(check, PhraseCheck) else check.quote for check in checks)
        elsewhere = next((each for each in sentences if each not in evidence.heard), None)
        return evidence.model_copy(update={"quotes": quotes, "heard": elsewhere or evidence.heard})

    def _out_of_turn(self, phrases: tuple[str, ...], *found: str) -> list[PhraseCheck]:
        checks = self.exchange.turn.out_of_turn if self.exchange.turn else None
        return [check for check in checks or () if check.phrase in phrases and check.found in found]

    def _having(self, phrases: tuple[str, ...], *found: str) -> list[PhraseCheck]:
        turn = self.exchange.turn
        if turn is None or (self.exchange.doubt and not self.exchange.legible):
            return []
        checked = {check.phrase: check for check in turn.phrases}
        checks = [checked.get(phrase) or PhraseCheck(phrase=phrase, found="absent") for phrase in phrases]
        return [check for check in checks if check.found in found]
