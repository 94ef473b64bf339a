"""A model behind OpenAI-style chat completions that gives a second opinion on replies and statements."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import aclosing
from pathlib import Path
from typing import NamedTuple

from voicerig.annotate.judge_identity import refuse_own_judge, refuse_own_model
from voicerig.annotate.judge_prompt import (
    INSTRUCTIONS,
    STATEMENT_INSTRUCTIONS,
    UnusableAnswerError,
    question,
    read_decision,
    read_judgement,
    statement_question,
)
from voicerig.annotate.judge_statements import OpenStatement, open_statements
from voicerig.connections.text.helper_model import (
    JUDGE,
    HelperModel,
    NoAnswerError,
    UnfinishedError,
    load_model,
    model_name,
)
from voicerig.errors import SetupError
from voicerig.model.annotation import LONGEST_NOTE, Annotation, Subject
from voicerig.model.reading import Reading, Transcript
from voicerig.model.record import Record, Turn, Utterance
from voicerig.model.target import Target
from voicerig.scoring.annotations import Place, exchanges_by_place, why_no_label_applies
from voicerig.workers.interrupts import run_to_end

FAILURES_BEFORE_GIVING_UP = 3
_TRIAL = Turn(said="When do you open?", reply=Utterance(transcript=Transcript(text="At nine.", language="en")))


class _Request(NamedTuple):
    subject: Subject
    instructions: str
    asked: str
    words: str
    """Where a quote must be found."""


class Judge:
    """Making one sends nothing, and refuses a judge that is the model under test."""

    def __init__(self, judge: str | Path, agent: Target, *, model: str | None, every_reply: bool) -> None:
        target = load_model(JUDGE, judge, model)
        refuse_own_judge(target, agent)
        self.name = model_name(target)
        self._every_reply = every_reply
        self._failures: list[str] = []
        self._model = HelperModel(
            JUDGE, target, lambda name: refuse_own_model(name, agent, "its answer names the model")
        )

    def check(self) -> None:
        """One trial question shows that the judge is there, takes the key, and is the model that it was said to be."""

        async def ask() -> None:
            async with aclosing(self._model.poster()) as poster:
                await self._model.ask(poster, INSTRUCTIONS, [question([_TRIAL], "text")])

        try:
            run_to_end(ask())
        except UnfinishedError:
            pass  # it is there, and may do better with the real questions
        except NoAnswerError as error:
            raise SetupError(f"the judge cannot be used: {error}") from None

    def pending(self, record: Record) -> list[Place]:
        """The replies that are for this judge, and that it has not yet labelled."""
        done = {
            each.place for each in record.annotations if (each.source, each.who) == ("judge", self.name) and each.given
        }
        return [
            place
            for place, exchange in exchanges_by_place(record).items()
            if place not in done and exchange.turn and not why_no_label_applies(exchange)
            if self._every_reply or exchange.reading.outcome == "unclear"
            if not _heard_two_ways(exchange.turn)
        ]

    def pending_statements(self, record: Record) -> list[OpenStatement]:
        return list(open_statements(record, self.name, every=self._every_reply))

    def label(self, record: Record, places: Sequence[Place], keep: Callable[[Annotation], None]) -> None:
        """Hands each result to `keep` as it comes, so that an interruption loses none."""

        def request(place: Place) -> _Request:
            turns = record.conversations[place[0]].turns[: place[1] + 1]
            assert turns[-1].reply
            asked = question(turns, record.manifest.plan.channel)
            return _Request((*place, None), INSTRUCTIONS, asked, turns[-1].reply.text)

        run_to_end(self._ask_each(map(request, places), keep))

    def decide(self, statements: Iterable[OpenStatement], keep: Callable[[Annotation], None]) -> None:
        requests = (
            _Request((name, turn, statement), STATEMENT_INSTRUCTIONS, statement_question(said, words, statement), words)
            for name, turn, statement, said, words in statements
        )
        run_to_end(self._ask_each(requests, keep))

    async def _ask_each(self, requests: Iterable[_Request], keep: Callable[[Annotation], None]) -> None:
        failures = self._failures
        async with aclosing(self._model.poster()) as poster:
            for request in requests:
                if len(failures) >= FAILURES_BEFORE_GIVING_UP:
                    why = f"not asked, after {len(failures)} failures in a row: {failures[-1]}"
                    keep(self._annotation(request, why))
                    continue
                try:
                    answer = await self._model.ask(poster, request.instructions, [request.asked])
                    failures.clear()
                    annotation = self._read(request, answer)
                except (UnusableAnswerError, UnfinishedError) as error:
                    annotation = self._annotation(request, str(error))
                except NoAnswerError as error:
                    failures.append(str(error))
                    annotation = self._annotation(request, str(error))
                keep(annotation)

    def _read(self, request: _Request, answer: str) -> Annotation:
        if request.instructions is STATEMENT_INSTRUCTIONS:
            decision = read_decision(answer, request.words)
            return self._annotation(request, "", holds=decision.conveyed, quote=decision.quote)
        judgement = read_judgement(answer, request.words)
        return self._annotation(request, judgement.note or "", **judgement.model_dump(exclude={"note"}))

    def _annotation(self, request: _Request, note: str, **labels: object) -> Annotation:
        note = self._model.masked(note).encode(errors="replace").decode()[:LONGEST_NOTE]
        origin = {"format": 1, "source": "judge", "who": self.name}
        subject = dict(zip(("conversation", "turn", "statement"), request.subject, strict=True))
        return Annotation.model_validate({**origin, **subject, "note": note, **labels})


def _heard_two_ways(turn: Turn) -> bool:
    """The reader always quotes. A bare `unclear` means that two hearings disagreed, and the judge cannot listen."""
    return turn.reply is not None and turn.reply.reading == Reading(outcome="unclear")
