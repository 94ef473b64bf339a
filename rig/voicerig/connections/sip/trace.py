"""Reads the stack's trace of SIP messages, for what its events leave out: the codec, and whether anyone answered."""

import asyncio
import logging
import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

_STATIC_PAYLOADS = {"0": "pcmu", "8": "pcma", "9": "g722"}


class Message(NamedTuple):
    received: bool
    call_id: str
    method: str
    """Of the request, or of the request that it answers."""
    status: int | None
    formats: tuple[str, ...]
    """The names of its audio formats, most wanted first."""
    media_port: int | None


def parse(text: str) -> Message | None:
    call_id = re.search(r"^(?:Call-ID|i)[ \t]*:[ \t]*(\S+)", text, re.IGNORECASE | re.MULTILINE)
    method = re.search(r"^CSeq[ \t]*:[ \t]*\d+[ \t]+(\w+)", text, re.IGNORECASE | re.MULTILINE)
    if not call_id or not method:
        return None
    status = re.search(r"^SIP/2\.0 (\d{3})", text, re.MULTILINE)
    audio = re.search(r"^m=audio (\d{1,5})\S* \S+ ([\d ]+)((?:(?!^m=).)*)", text, re.MULTILINE | re.DOTALL)
    names = _STATIC_PAYLOADS | dict(re.findall(r"^a=rtpmap:(\d+) ([\w-]+)", audio[3] if audio else "", re.MULTILINE))
    return Message(
        received=text.startswith("RX"),
        call_id=call_id[1],
        method=method[1].upper(),
        status=int(status[1]) if status else None,
        formats=tuple(names[number].lower() for number in audio[2].split() if number in names) if audio else (),
        media_port=int(audio[1]) if audio else None,
    )


class Trace(logging.Handler):
    """Hands each message to `listeners`, on the loop that made it."""

    def __init__(self) -> None:
        super().__init__()
        self.listeners: list[Callable[[Message], None]] = []
        self._loop = asyncio.get_running_loop()
        self._logger = logging.getLogger("baresip.native.sip")
        self._logger.setLevel(logging.DEBUG)
        self._logger.addHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        if message := parse(record.getMessage()):
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(self._deliver, message)

    def close(self) -> None:
        self._logger.removeHandler(self)
        super().close()

    def _deliver(self, message: Message) -> None:
        for listener in list(self.listeners):
            listener(message)
