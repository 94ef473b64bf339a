"""A model behind OpenAI-style chat completions that gives a second opinion on replies and statements."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import aclosing
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from pydantic import JsonValue

from voicerig.annotate.judge_identity import judge_name, load_judge, refuse_own_judge, refuse_own_model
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
from voicerig.connections.http import Answer, Endpoint
from voicerig.connections.text.failures import reported_error, unfinished_completion
from voicerig.connections.text.poster import Poster, Service
from voicerig.errors import HopError, SetupError
from voicerig.model.annotation import LONGEST_NOTE, Annotation, Subject
from voicerig.model.reading import Reading, Transcript
from voicerig.model.record import Record, Turn, Utterance
from voicerig.model.target import Target
from voicerig.scoring.annotations import Place, exchanges_by_place, why_no_label_applies
from voicerig.workers.interrupts import run_to_end

FAILURES_BEFORE_GIVING_UP = 3
_PATH = "/chat/completions"
_TRIAL = Turn(said="When do you open?", reply=Utterance(transcript=Transcript(text="At nine.", language="en")))


class _NoAnswerError(Exception):
    """The judge could not be reached, or gave no chat completion."""


class _Request(NamedTuple):
    subject: Subject
    instructions: str
    asked: str
    words: str
    """Where a quote must be found."""


class Judge:
    """Making one sends nothing, and refuses a judge that is the model under test."""

    def __init__(self, judge: str | Path, agent: Target, *, model: str | None, every_reply: bool) -> None:
        self._target = load_judge(judge, model)
        refuse_own_judge(self._target, agent)
        self.name = judge_name(self._target)
        self._agent = agent
        self._every_reply = every_reply
        self._failures: list[str] = []
        self._endpoint = Endpoint(self._target)
        self._service = Service(self._target, self._endpoint, is_judge=True)
        url = urlsplit(self._endpoint.url)
        self._url = url._replace(path=url.path.rstrip("/").removesuffix(_PATH) + _PATH).geturl()
        expand = self._endpoint.credentials.expand_json
        self._fields = {"temperature": 0} | {name: expand(value) for name, value in self._target.chat.body.items()}

    def check(self) -> None:
        """One trial question shows that the judge is there, takes the key, and is the model that it was said to be."""

        async def ask() -> None:
            async with aclosing(Poster(self._service)) as poster:
                await self._ask(poster, INSTRUCTIONS, question([_TRIAL], "text"))

        try:
            run_to_end(ask())
        except UnusableAnswerError:
            pass  # it is there, and may do better with the real questions
        except _NoAnswerError as error:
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
        async with aclosing(Poster(self._service)) as poster:
            for request in requests:
                if len(failures) >= FAILURES_BEFORE_GIVING_UP:
                    why = f"not asked, after {len(failures)} failures in a row: {failures[-1]}"
                    keep(self._annotation(request, why))
                    continue
                try:
                    answer = await self._ask(poster, request.instructions, request.asked)
                    failures.clear()
                    annotation = self._read(request, answer)
                except _NoAnswerError as error:
                    failures.append(str(error))
                    annotation = self._annotation(request, str(error))
                except UnusableAnswerError as error:
                    annotation = self._annotation(request, str(error))
                keep(annotation)

    def _read(self, request: _Request, answer: str) -> Annotation:
        if request.instructions is STATEMENT_INSTRUCTIONS:
            decision = read_decision(answer, request.words)
            return self._annotation(request, "", holds=decision.conveyed, quote=decision.quote)
        judgement = read_judgement(answer, request.words)
        return self._annotation(request, judgement.note or "", **judgement.model_dump(exclude={"note"}))

    def _annotation(self, request: _Request, note: str, **labels: object) -> Annotation:
        note = self._endpoint.credentials.masked(note).encode(errors="replace").decode()[:LONGEST_NOTE]
        origin = {"format": 1, "source": "judge", "who": self.name}
        subject = dict(zip(("conversation", "turn", "statement"), request.subject, strict=True))
        return Annotation.model_validate({**origin, **subject, "note": note, **labels})

    async def _ask(self, poster: Poster, instructions: str, asked: str) -> str:
        answer = await self._post(poster, instructions, asked)
        if answer.status in (400, 422) and "temperature" in self._fields:
            del self._fields["temperature"]  # reasoning models take none, and each server words that differently
            answer = await self._post(poster, instructions, asked)
        data = answer.json()
        if answer.ok and (failure := reported_error(data)):
            raise _NoAnswerError(poster.reported(failure))
        match data:
            case {"choices": [{"message": dict(message)}, *_], **rest} if answer.ok:
                if isinstance(model := rest.get("model"), str):
                    refuse_own_model(model, self._agent, "its answer names the model")
            case _:
                raise _NoAnswerError(poster.unusable(answer, "a chat completion"))
        if failure := unfinished_completion(data):
            raise UnusableAnswerError(poster.reported(failure))
        content = message.get("content")
        parts = (
            [part.get("text") for part in content if isinstance(part, dict)] if isinstance(content, list) else [content]
        )
        text = "".join(part for part in parts if isinstance(part, str))
        return self._endpoint.credentials.masked(text.encode(errors="replace").decode())

    async def _post(self, poster: Poster, instructions: str, asked: str) -> Answer:
        chat = self._target.chat
        system = f"{instructions}\n\n{chat.system}" if chat.system else instructions
        messages: JsonValue = [{"role": "system", "content": system}, {"role": "user", "content": asked}]
        body = {**self._fields, "model": chat.model, "messages": messages, "stream": False}
        try:
            return await poster.post(self._url, body)
        except HopError as error:
            raise _NoAnswerError(str(error).replace("the agent", "the judge")) from None


def _heard_two_ways(turn: Turn) -> bool:
    """The reader always quotes. A bare `unclear` means that two hearings disagreed, and the judge cannot listen."""
    return turn.reply is not None and turn.reply.reading == Reading(outcome="unclear")
