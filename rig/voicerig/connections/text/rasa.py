"""A text agent behind Rasa's REST channel."""

import uuid
from collections.abc import Iterator
from functools import partial
from urllib.parse import quote, urlsplit

from pydantic import JsonValue

from voicerig.connections.text.poster import Service
from voicerig.connections.text.session import TextAdapter, TextSession, Written
from voicerig.errors import HopError

_PATH = "/webhooks/rest/webhook"
_WORDLESS = ("custom", "image", "attachment", "elements")
_CRASHED = (
    "gave HTTP 200 with no messages, which is what Rasa answers when it crashes on a message. "
    "Look in Rasa's log, and check that its action server is running"
)


class RasaSession(TextSession):
    def __init__(self, service: Service) -> None:
        super().__init__(service)
        self._sender = f"voicerig-{uuid.uuid4().hex}"
        url = urlsplit(service.endpoint.url)
        query = [url.query] if url.query else []
        if self._target.token:
            token = quote(self._credentials.expand(self._target.token), safe="")
            self._poster.hide(token)
            query.append(f"token={token}")
        self._url = url._replace(path=url.path if url.path.strip("/") else _PATH, query="&".join(query)).geturl()

    async def _ask(self, text: str) -> Written:
        answer = await self._poster.post(self._url, {"sender": self._sender, "message": text})
        given = answer.json()
        messages = [each for each in given if isinstance(each, dict)] if isinstance(given, list) else []
        if not answer.ok or messages != given:
            raise self._poster.unusable(answer, "a list of Rasa messages")
        if not messages:
            raise self._poster.reported(_CRASHED)
        words = " ".join(piece for message in messages for piece in _words(message))
        # A card or a picture is a reply that the rig cannot read, which is not the agent's silence.
        if not words and (kinds := [kind for kind in _WORDLESS if any(each.get(kind) for each in messages)]):
            advice = "A json+http target can name the place of the words"
            raise HopError("reply_captured", f"the reply has no text, only `{'`, `'.join(kinds)}`. {advice}")
        if not words and not any(isinstance(each.get("text"), str) for each in messages):
            raise self._poster.unusable(answer, "a list of Rasa messages")
        return Written(words)


def _words(message: dict[str, JsonValue]) -> Iterator[str]:
    if isinstance(text := message.get("text"), str) and text.strip():
        yield text.strip()
    for buttons in (message.get("buttons"), message.get("quick_replies")):
        for button in buttons if isinstance(buttons, list) else ():
            if isinstance(button, dict) and isinstance(title := button.get("title"), str):
                yield f"[{title}]"


adapter = partial(TextAdapter, RasaSession)
