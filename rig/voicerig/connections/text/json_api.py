"""A text agent behind a JSON API that its target file describes."""

import uuid
from functools import partial
from urllib.parse import quote, urlsplit

from pydantic import JsonValue

from voicerig.connections.adapter import LineMaker, Prompt
from voicerig.connections.text.failures import reported_error, unfinished_completion
from voicerig.connections.text.json_shapes import filled, filled_text, find, shape
from voicerig.connections.text.poster import Service
from voicerig.connections.text.session import TextAdapter, TextSession, Written
from voicerig.connections.tool_trace import storable
from voicerig.connections.voice.live import Ear
from voicerig.errors import HopError
from voicerig.model.connections.json_api import PLACEHOLDER

MAX_SESSION_CHARACTERS = 4_000
_LONGEST_MESSAGE = 500


class JsonSession(TextSession):
    def __init__(self, service: Service) -> None:
        settings = service.target.json_api
        assert settings, "load_target refuses a JSON target without its section"
        super().__init__(service)
        self._settings = settings
        self._ids: dict[str, JsonValue] = {"conversation": str(uuid.uuid4())}
        self._history: list[JsonValue] = []

    async def open(
        self, following: Prompt | None = None, line: LineMaker | None = None, ear: Ear | None = None
    ) -> None:
        if not (start := self._settings.start):
            return
        origin = urlsplit(self._target.endpoint)
        try:
            url = self._url(f"{origin.scheme}://{origin.netloc}{start.path}")
            body = filled(start.body, self._ids, self._credentials.expand)
            answer = await self._poster.post(url, body, self._headers())
            if not answer.ok:
                raise HopError("connected", f"the agent gave {self._poster.describe(answer)}", answer.outage)
            self._keep_session(answer.json())
        except HopError as error:
            cause = "unreachable" if error.cause == "cut_off" else error.cause  # no turn was sent yet
            raise HopError("connected", f"`json.start` failed: {error}", cause) from None
        self._poster.forget_time()

    async def _ask(self, text: str) -> Written:
        values = {**self._ids, "message": text, "history": self._history}
        body = filled(self._settings.body, values, self._credentials.expand)
        answer = await self._poster.post(self._url(self._target.endpoint), body, self._headers())
        data = answer.json()
        if not answer.ok or data is None:
            raise self._poster.unusable(answer, "JSON")
        # Some APIs have an `error` field in every answer, so it counts only where there are no words.
        error = None if any(find(data, self._settings.reply)[0]) else reported_error(data)
        if failure := error or unfinished_completion(data):
            raise self._poster.reported(failure)
        if self._settings.tools:
            for name in filter(None, self._texts("tools", self._settings.tools, data, required=False)):
                self._note_tool(name)
        self._keep_session(data)
        reply = " ".join(filter(None, self._texts("reply", self._settings.reply, data, required=True)))
        self._history += [{"role": "user", "content": text}, {"role": "assistant", "content": reply}]
        return Written(reply)

    def _url(self, template: str) -> str:
        ids = {name: quote(str(value), safe="") for name, value in self._ids.items()}
        return filled_text(template, ids, self._credentials.expand)

    def _headers(self) -> dict[str, str]:
        return {
            name: filled_text(template, self._ids, self._credentials.expand).strip()
            for name, template in self._settings.headers.items()
            if set(PLACEHOLDER.findall(template)) <= set(self._ids)
        }

    def _texts(self, setting: str, path: str, data: JsonValue, *, required: bool) -> list[str]:
        values, miss = find(data, path)
        if required and not values:
            raise self._mismatch(setting, path, f"matches nothing: {miss}")
        for value in values:
            if not isinstance(value, str):
                raise self._mismatch(setting, path, f"should lead to text, but what is there {shape(value)}")
        return [str(value).strip() for value in values]

    def _keep_session(self, data: JsonValue) -> None:
        """An answer may give a new id. Without any, each turn would be a new conversation, and be judged as one."""
        if not (path := self._settings.session):
            return
        values, miss = find(data, path)
        if not values or values[0] == "":
            if "session" not in self._ids:
                raise self._mismatch("session", path, f"matches nothing: {miss or 'the id is empty'}")
            return
        session, text = values[0], str(values[0])
        if type(session) not in (str, int):
            raise self._mismatch("session", path, f"should lead to an id, but what is there {shape(session)}")
        if not (text.isascii() and text.isprintable()) or len(text) > MAX_SESSION_CHARACTERS or not text.strip("."):
            wanted = f"an id of at most {MAX_SESSION_CHARACTERS:,} printable ASCII characters"
            raise self._mismatch("session", path, f"should lead to {wanted}")
        self._ids["session"] = session
        self._poster.hide(text)
        self._poster.hide(quote(text, safe=""))

    def _mismatch(self, setting: str, path: str, problem: str) -> HopError:
        problem = storable(self._poster.masked(problem))[:_LONGEST_MESSAGE]
        return HopError("reply_captured", f"`json.{setting}` ({path}) {problem}")


adapter = partial(TextAdapter, JsonSession)
