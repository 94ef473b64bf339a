"""The rig's SIP identity: one stack and one account, shared by all the calls to a target."""

import asyncio
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from typing import NamedTuple
from urllib.parse import quote

from baresip.call import Call
from baresip.config import Account
from baresip.errors import BaresipError, RegistrationError
from baresip.runtime import Runtime
from baresip.ua import UserAgent

from voicerig.connections.sip.advertise import advertise
from voicerig.connections.sip.own_address import own_registrar
from voicerig.connections.sip.poller import Poller
from voicerig.connections.sip.refusals import outage, refusal
from voicerig.connections.sip.route import Route
from voicerig.connections.sip.stack import stack_codecs, start_stack
from voicerig.connections.sip.trace import Trace
from voicerig.connections.voice.link import WallClock
from voicerig.errors import HopError, InputError
from voicerig.loading.credentials import Credentials
from voicerig.model.connections.sip import checked_login
from voicerig.model.target import Target

GOODBYE_S = 2.0
"""How long a BYE, CANCEL or last REGISTER may take, so that a lost one is sent again before the stack stops."""

_ENCRYPTION = {"never": (), "offered": ("mediaenc=srtp",), "required": ("mediaenc=srtp-mand",)}


class Ready(NamedTuple):
    runtime: Runtime
    agent: UserAgent
    trace: Trace


class Phone:
    """Making one checks the credentials and the CA file. The stack starts with the first call."""

    def __init__(self, target: Target) -> None:
        self.settings = target.sip
        self.connect_s = target.timing.connect_s
        self.route = Route.to(target)
        self.poller = Poller()
        self.clock = WallClock()
        self._credentials = Credentials()
        self.headers = {name: self._credentials.expand(value) for name, value in self.settings.headers.items()}
        self._user = self._credentials.expand(self.settings.user or self.settings.caller_id or "voicerig")
        self._password = self._credentials.expand(self.settings.password or "")
        try:
            checked_login(self._user)
        except ValueError as error:
            raise InputError(f"the SIP user {error}") from None
        if '"' in self._password or "\\" in self._password:
            raise InputError("the SIP stack cannot use a password that holds a double quote or a backslash")
        self._starting: asyncio.Task[Ready] | None = None
        self._started = AsyncExitStack()
        self._goodbyes: set[asyncio.Task[None]] = set()

    async def ready(self) -> Ready:
        """Calls that wait together share one attempt. After a failure, the next call tries again."""
        if self._starting is None or (self._starting.done() and self._starting.exception()):
            self._starting = asyncio.create_task(self._start())
        return await asyncio.shield(self._starting)

    def finish(self, goodbye: Coroutine[None, None, None]) -> asyncio.Task[None]:
        """Runs it beyond the reach of the caller's cancellation. `release` waits for it."""
        task = asyncio.create_task(goodbye)
        self._goodbyes.add(task)
        task.add_done_callback(self._goodbyes.discard)
        return task

    async def release(self) -> None:
        await asyncio.shield(self._stop())

    def quoted(self, text: str) -> str:
        """The far end's words, fit for a message or a record."""
        return "".join(filter(str.isprintable, self._credentials.masked(text)))[:200]

    async def _stop(self) -> None:
        if starting := self._starting:
            self._starting = None
            starting.cancel()
            await asyncio.gather(starting, return_exceptions=True)
        while self._goodbyes:
            await asyncio.wait(self._goodbyes)
        with suppress(BaresipError):
            await self._started.aclose()

    async def _start(self) -> Ready:
        route = self.route
        # The stack compares a certificate with a host name, but not with an IP address.
        unchecked = route.transport == "tls" and not route.first_hop.by_name
        if unchecked and (obstacle := await route.obstacle(self.connect_s)):
            raise HopError("connected", obstacle, "unreachable")
        async with AsyncExitStack() as started:
            trace = Trace()
            started.callback(trace.close)
            runtime = await start_stack(route.local_address, self._directives(), trace=True)
            started.push_async_callback(runtime.close)
            parameters: tuple[str, ...] = ()
            if self.settings.advertised_address:
                responder, parameters = await advertise(self.settings.advertised_address)
                started.callback(responder.close)
            home = None
            if self._needs_own_address:
                registrar, home = await own_registrar(route.callee.host)
                started.callback(registrar.close)
            try:
                agent = await UserAgent.create(runtime, self._account(parameters, home))
            except BaresipError as error:
                raise HopError("connected", f"the SIP stack cannot use this account: {error}") from None
            agent.on_incoming(self._turn_away)
            if self.settings.registers or home:
                await self._register(agent)
                started.push_async_callback(agent.unregister, timeout=GOODBYE_S)
            self._started = started.pop_all()
        return Ready(runtime, agent, trace)

    @property
    def _needs_own_address(self) -> bool:
        return bool(self.settings.advertised_address and self.route.callee.by_name and not self.settings.registers)

    def _directives(self) -> dict[str, str]:
        directives: dict[str, str] = {"sip_transports": self.route.transport, "sip_trans_def": self.route.transport}
        if self.route.transport == "udp":
            directives["sip_transports"] = "udp,tcp"  # a proxy may route the rest of the call over TCP
        elif self._needs_own_address:
            directives["sip_transports"] += ",udp"
        if self.route.ca_file:
            directives["sip_cafile"] = f'"{self.route.ca_file}"'
        if ports := self.settings.rtp_ports:
            directives["rtp_ports"] = f"{ports[0]}-{ports[1]}"
        return directives

    def _account(self, parameters: tuple[str, ...], home: str | None) -> str:
        """`home` is the rig's own registrar, where it needs one."""
        settings, route = self.settings, self.route
        srtp = settings.srtp if settings.srtp != "auto" else "offered" if route.transport == "tls" else "never"
        account = Account(
            user=settings.caller_id or quote(self._user.partition("@")[0], safe="+") or "voicerig",
            domain=home or route.callee.place,
            password=self._password,
            auth_user=self._user,
            registrar=route.first_hop.uri(route.transport) if settings.proxy else None,
            reg_interval=600 if settings.registers or home else 0,
            transport="udp" if home else route.transport,
            audio_codecs=stack_codecs(settings.codecs),
            extra_params=(*_ENCRYPTION[srtp], *parameters),
        )
        return f'"{settings.caller_name}" {account.aor()}' if settings.caller_name else account.aor()

    async def _register(self, agent: UserAgent) -> None:
        try:
            await agent.register(timeout=self.connect_s)
        except RegistrationError as error:
            if error.status:
                cause = refusal(error.status, self.quoted(f"{error.status} {error.reason}"), self.settings)
            else:
                cause = await self.route.obstacle(GOODBYE_S) or f"nothing answered at {self.route}"
            raise HopError("connected", f"REGISTER failed: {cause}", outage(error.status)) from None

    def _turn_away(self, call: Call) -> None:
        async def reject() -> None:
            with suppress(BaresipError):
                await call.reject()

        self.finish(reject())
