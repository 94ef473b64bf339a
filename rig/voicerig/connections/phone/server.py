"""Serves every call's status callbacks and Media Stream. It faces the internet, so it trusts nothing unproved."""

import asyncio
import os
import secrets
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import parse_qsl

from aiohttp import web
from pydantic import ValidationError
from twilio.request_validator import RequestValidator
from twilio.twiml.voice_response import VoiceResponse

from voicerig.connections.phone import explanations
from voicerig.connections.phone.api import silent_logger
from voicerig.connections.phone.call import Call
from voicerig.connections.phone.config import Config
from voicerig.connections.phone.stream import Start, Stream, receive
from voicerig.connections.voice.link import Ending
from voicerig.errors import SetupError

MAX_MESSAGE_BYTES = 64 * 1024
_GOODBYE_S = 0.5


class Server:
    def __init__(self, config: Config, wait_s: float, on_callback: Callable[[Call], None]) -> None:
        """`wait_s` bounds the wait for a callback's body and for a socket's `start`."""
        self.calls: dict[str, Call] = {}
        self._config = config
        self._wait_s = wait_s
        self._on_callback = on_callback
        self._validator = RequestValidator(config.auth_token)
        self._spent_tokens: set[str] = set()
        self._sockets: dict[str, web.WebSocketResponse] = {}
        self._runner: web.AppRunner | None = None

    async def start(self) -> None:
        if self._runner:
            return
        app = web.Application(client_max_size=MAX_MESSAGE_BYTES)
        # A proxy may keep the public URL's path, or strip it.
        app.router.add_post("/{prefix:.*}calls/{key}/status", self._callback)
        app.router.add_get("/{prefix:.*}calls/{key}/stream{slash:/?}", self._socket)
        runner = web.AppRunner(app, access_log=None, logger=silent_logger(), shutdown_timeout=_GOODBYE_S)
        await runner.setup()
        try:
            await web.TCPSite(runner, self._config.host, self._config.port).start()
        except OSError as error:
            await runner.cleanup()
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            place = f"{self._config.host}:{self._config.port}"
            raise SetupError(f"cannot listen for Twilio at {place} ({cause}). Change twilio.listen") from None
        self._runner = runner

    async def stop(self) -> None:
        runner, self._runner = self._runner, None
        if runner:
            await runner.cleanup()

    def callback_url(self, call: Call) -> str:
        return f"{self._config.public_url}/calls/{call.key}/status"

    def twiml(self, call: Call) -> str:
        """Nothing follows the stream, so the call ends with its socket even if the rig is killed."""
        response = VoiceResponse()
        stream = response.connect().stream(url=self._stream_url(call), status_callback=self.callback_url(call))
        stream.parameter(name="token", value=call.stream_token)
        return str(response)

    async def close_stream(self, call: Call) -> None:
        if (socket := self._sockets.pop(call.key, None)) is not None:
            with suppress(TimeoutError):
                await asyncio.wait_for(socket.close(), _GOODBYE_S)

    def _stream_url(self, call: Call) -> str:
        return f"ws{self._config.public_url.removeprefix('http')}/calls/{call.key}/stream"

    def _call_of(self, request: web.Request) -> Call:
        if call := self.calls.get(request.match_info["key"]):
            return call
        raise web.HTTPForbidden

    def _require_signature(self, request: web.Request, call: Call, fields: dict[str, str], *urls: str) -> None:
        signature = request.headers.get("X-Twilio-Signature", "")
        if not any(self._validator.validate(url, fields, signature) for url in urls):
            call.refusals.add(explanations.WRONG_SIGNATURE)
            raise web.HTTPForbidden

    async def _callback(self, request: web.Request) -> web.Response:
        call = self._call_of(request)
        try:
            body = await asyncio.wait_for(request.read(), self._wait_s)
        except TimeoutError:
            raise web.HTTPRequestTimeout from None
        fields = dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))
        self._require_signature(request, call, fields, self.callback_url(call))
        if not fields.get("CallSid") or call.sid not in (None, fields["CallSid"]):
            raise web.HTTPForbidden
        call.take_callback(fields, self._config.quoted)
        self._on_callback(call)
        return web.Response(status=204)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        call = self._call_of(request)
        self._require_signature(request, call, {}, self._stream_url(call), f"{self._stream_url(call)}/")
        socket = web.WebSocketResponse(max_msg_size=MAX_MESSAGE_BYTES, timeout=_GOODBYE_S, compress=False)
        await socket.prepare(request)
        start = await self._start_of(socket)
        if refusal := self._refusal(call, start):
            call.refusals.add(refusal)
        elif start and not call.abandoned:
            self._spent_tokens.add(call.stream_token)
            self._sockets[call.key] = socket
            stream = Stream(socket, start.stream_sid, call.inbox)
            call.take_stream(stream, start.call_sid)
            ending = Ending(False, "the Twilio stream's socket dropped")
            try:
                ending = await stream.run()
            finally:
                call.end(ending)
        await socket.close()
        return socket

    async def _start_of(self, socket: web.WebSocketResponse) -> Start | None:
        with suppress(TimeoutError, ValidationError):
            async with asyncio.timeout(self._wait_s):
                message = await receive(socket)
                if message and message.event == "connected":
                    message = await receive(socket)
                return message.start if message else None
        return None

    def _refusal(self, call: Call, start: Start | None) -> str | None:
        if start is None:
            return explanations.NO_START
        token = start.parameters.get("token", "")
        if token in self._spent_tokens:
            return explanations.REUSED_TOKEN
        if not secrets.compare_digest(token.encode(), call.stream_token.encode()):
            return explanations.WRONG_TOKEN
        if call.sid not in (None, start.call_sid):
            return explanations.WRONG_TOKEN
        return None if start.playable else explanations.WRONG_FORMAT
