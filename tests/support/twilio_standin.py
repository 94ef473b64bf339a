"""A loopback stand-in for Twilio Programmable Voice, written from its documentation. It dials nothing."""

import asyncio
import base64
import hmac
import itertools
import os
import secrets
import socket
import threading
import time
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from email.utils import formatdate
from unittest.mock import patch
from xml.etree import ElementTree

import aiohttp
from aiohttp import web

from tests.support import twilio_spec
from tests.support.twilio_legs import ScriptedLeg, SocketLeg
from voicerig.model.target import Target

ACCOUNT_SID = "AC" + "0123456789abcdef" * 2
AUTH_TOKEN = "made-up-auth-token-for-the-stand-in"
FROM_NUMBER = "+12025550100"
NUMBER = "+12025550143"
LIVE = ("queued", "ringing", "in-progress")


def signature(url, fields=(), token=AUTH_TOKEN):
    """Computed without the SDK, so that it checks the rig's use of it."""
    signed = url + "".join(name + value for name, value in sorted(dict(fields).items()))
    return {"X-Twilio-Signature": base64.b64encode(hmac.digest(token.encode(), signed.encode(), "sha1")).decode()}


@dataclass
class Script:
    """How the stand-in behaves. It may be changed between calls."""

    account_type: str = "Full"
    refusals: list = field(default_factory=list)
    """`(status, code)` for the next creates."""
    create_answer_s: float = 0
    """How long a create's answer is held back, while the call goes ahead."""
    create_status: int = 201
    """Any other is given although the call goes ahead."""
    queue_s: float = 0
    """How long after a create its call comes to exist."""
    outcome: str = "in-progress"
    """Or `busy`, `failed`, `no-answer`, or `ringing` for ever."""
    callbacks: str = "in order"
    """Or `reversed`, or `none`."""
    stream: str = "good"
    """Or `never`, `error`, `mute`, `slash`, `wrong signature` or `reused token`."""


class PhoneCall:
    """Stays up until the far end or the API ends it. Twilio would end it with its socket, which would hide a leak."""

    def __init__(self, form):
        self.form = form
        self.sid = f"CA{secrets.token_hex(16)}"
        self.status = "queued"
        self.created = formatdate()
        stream = ElementTree.fromstring(form["Twiml"]).find("Connect/Stream")
        self.stream_url, self.stream_callback = stream.get("url"), stream.get("statusCallback")
        self.parameters = {each.get("name"): each.get("value") for each in stream}
        self.rig = self.far = None
        self.sequence = itertools.count()
        self.held_callbacks = []

    def resource(self):
        ends = {"to": self.form["To"], "from": self.form["From"], "direction": "outbound-api"}
        return {"sid": self.sid, "account_sid": ACCOUNT_SID, "status": self.status, "date_created": self.created} | ends


class StandIn:
    def __init__(self, agent_url=None, **script):
        self.script = Script(**script)
        self.calls, self.requests, self.create_times, self.violations = [], [], [], []
        self._agent_url = agent_url and agent_url.removeprefix("twilio+")
        self._tasks = []

    @property
    def calls_up(self):
        return [call.sid for call in self.calls if call.status in LIVE]

    @asynccontextmanager
    async def running(self):
        app = web.Application(middlewares=[self._gate])
        account = f"/2010-04-01/Accounts/{ACCOUNT_SID}"
        app.router.add_get(f"{account}.json", self._account)
        app.router.add_post(f"{account}/Calls.json", self._create)
        app.router.add_get(f"{account}/Calls.json", self._list)
        app.router.add_route("*", account + "/Calls/{sid}.json", self._fetch_or_update)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        with socket.create_server(("127.0.0.1", 0)) as free:
            listen = f"127.0.0.1:{free.getsockname()[1]}"
        self.environment = {
            "TWILIO_ACCOUNT_SID": ACCOUNT_SID,
            "TWILIO_AUTH_TOKEN": AUTH_TOKEN,
            "TWILIO_FROM_NUMBER": FROM_NUMBER,
            "VOICERIG_PUBLIC_URL": f"http://{listen}",
            "VOICERIG_TWILIO_LISTEN": listen,
            "VOICERIG_TWILIO_API_URL": f"http://127.0.0.1:{runner.addresses[0][1]}",
        }
        async with aiohttp.ClientSession() as self.http:
            try:
                with patch.dict(os.environ, self.environment):
                    yield self
            finally:
                await runner.cleanup()
                for task in self._tasks:
                    task.cancel()
                ends = await asyncio.gather(*self._tasks, return_exceptions=True)
                self.violations += [repr(end) for end in ends if isinstance(end, Exception)]

    @web.middleware
    async def _gate(self, request, handler):
        self.requests.append((request.method, request.path))
        if errors := twilio_spec.violations(request.method, request.path, request.query, await request.post()):
            self.violations += errors
            return _error(400, 20001, "; ".join(errors))
        login = base64.b64encode(f"{ACCOUNT_SID}:{AUTH_TOKEN}".encode()).decode()
        if request.headers.get("Authorization") != f"Basic {login}":
            return _error(401, 20003, f"Authentication failed for {ACCOUNT_SID}")
        return await handler(request)

    async def _account(self, request):
        account = {"sid": ACCOUNT_SID, "auth_token": AUTH_TOKEN, "status": "active"}
        return web.json_response({**account, "type": self.script.account_type})

    async def _create(self, request):
        self.create_times.append(time.monotonic())
        if self.script.refusals:
            return _error(*self.script.refusals.pop(0), f"Account {ACCOUNT_SID} may not do this")
        call = PhoneCall(await request.post())
        if len(call.form["Twiml"]) > 4000 or "?" in call.stream_url or "TimeLimit" not in call.form:
            self.violations.append("the TwiML is too long, its stream has a query, or there is no TimeLimit")
        self._spawn(self._place(call))
        status = self.script.create_status
        await asyncio.sleep(self.script.create_answer_s)
        return web.json_response(call.resource(), status=201) if status == 201 else _error(status, 20500, "Failed")

    async def _list(self, request):
        wanted = [call for call in self.calls if all(call.form[end] == request.query[end] for end in ("To", "From"))]
        return web.json_response({"calls": [call.resource() for call in reversed(wanted)], "next_page_uri": None})

    async def _fetch_or_update(self, request):
        call = next((call for call in self.calls if call.sid == request.match_info["sid"]), None)
        if not call:
            return _error(404, 20404, f"{request.path} was not found")
        wanted = (await request.post()).get("Status")
        if wanted and call.status not in LIVE:
            return _error(400, 21220, "Call is not in-progress")
        if wanted == "completed" or (wanted and call.status != "in-progress"):
            self._set(call, "completed" if call.status == "in-progress" else "canceled")
        return web.json_response(call.resource())

    def _spawn(self, job):
        self._tasks.append(asyncio.create_task(job))

    def _set(self, call, status):
        call.status = status
        told = "initiated" if status == "queued" else status
        call.held_callbacks.append({"CallStatus": told, "SequenceNumber": str(next(call.sequence))})
        if self.script.callbacks == "in order" or status not in ("queued", "ringing"):
            held, call.held_callbacks = call.held_callbacks, []
            self._spawn(self.call_back(call, call.form["StatusCallback"], *reversed(held)))

    async def call_back(self, call, url, *messages):
        for message in messages if self.script.callbacks != "none" else ():
            fields = {"AccountSid": ACCOUNT_SID, "CallSid": call.sid, "CallerName": "", **message}
            with suppress(aiohttp.ClientError):
                (await self.http.post(url, data=fields, headers=signature(url, fields))).release()

    async def _place(self, call):
        if self.script.queue_s:
            await asyncio.sleep(self.script.queue_s)
        self.calls.append(call)
        for status in dict.fromkeys(["queued", "ringing", self.script.outcome]):
            if call.status in LIVE:
                self._set(call, status)
                await asyncio.sleep(0.03)
        if call.status == "in-progress" and await self._open_stream(call):
            await self._bridge(call)

    async def _open_stream(self, call):
        how = self.script.stream
        if how == "error":
            failure = {"StreamEvent": "stream-error", "StreamError": "31920 Stream - WebSocket - Handshake Error"}
            await self.call_back(call, call.stream_callback, failure)
            self._set(call, "completed")
        if how in ("never", "error"):
            return False
        token = "another-token" if how == "wrong signature" else AUTH_TOKEN
        headers = signature(call.stream_url + "/" * (how == "slash"), token=token)
        try:
            call.rig = SocketLeg(await self.http.ws_connect(call.stream_url, headers=headers), ACCOUNT_SID, call.sid)
        except aiohttp.ClientError:
            return False
        if how != "mute":
            await call.rig.start(self.calls[0].parameters if how == "reused token" else call.parameters)
        return how != "mute"

    async def _bridge(self, call):
        if self._agent_url:
            call.far = SocketLeg(await self.http.ws_connect(self._agent_url), ACCOUNT_SID, call.sid)
            await call.far.start({})
        else:
            call.far = ScriptedLeg()
        began_s = time.monotonic()
        for tick in range(50 * int(call.form["TimeLimit"])):
            await asyncio.sleep(began_s + tick / 50 - time.monotonic())
            if call.status not in LIVE or call.far.hung_up:
                break
            await call.rig.hear(await call.far.play())
            await call.far.hear(await call.rig.play())
        if call.status in LIVE:
            self._set(call, "completed")
        await asyncio.gather(call.rig.stop(), call.far.stop())


def _error(status, code, message):
    return web.json_response({"code": code, "message": message, "status": status}, status=status)


@contextmanager
def twilio_stand_in(agent_ws_url):
    """A `tel:` target whose calls reach an agent's Media Streams socket. Sets the environment while it lasts.

    On the way out it checks that every request was valid, and that no call is left up.
    """
    stand_in = StandIn(agent_ws_url)
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    running = stand_in.running()
    try:
        asyncio.run_coroutine_threadsafe(running.__aenter__(), loop).result()
        try:
            yield Target(url=f"tel:{NUMBER}", allow=(NUMBER,))
        finally:
            asyncio.run_coroutine_threadsafe(running.__aexit__(None, None, None), loop).result()
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
    assert (stand_in.violations, stand_in.calls_up) == ([], [])
