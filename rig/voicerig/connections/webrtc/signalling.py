"""Trading a WebRTC offer for an answer over HTTP."""

import json
from collections.abc import Awaitable, Callable
from typing import NamedTuple
from urllib.parse import quote, urlsplit

import httpx2
from aiortc import RTCIceServer
from aiortc.rtcicetransport import parse_stun_turn_uri
from pydantic import JsonValue

from voicerig.connections.http import Answer, Endpoint
from voicerig.errors import HopError
from voicerig.model.target import Target

_WRONG_FORMAT = (400, 406, 415, 422)


class SdpAnswer(NamedTuple):
    sdp: str
    speaks_rtvi: bool


def ice_servers_in(started: JsonValue) -> list[RTCIceServer]:
    """Those that pipecat's `/start` names."""
    match started:
        case {"iceConfig": {"iceServers": list(servers)}}:
            return [found for each in servers if (found := _ice_server(each))]
    return []


def _ice_server(given: JsonValue) -> RTCIceServer | None:
    if not isinstance(given, dict):
        return None
    urls = given.get("urls")
    usable = [each for each in (urls if isinstance(urls, list) else [urls]) if isinstance(each, str) and _parses(each)]
    user, password = (each if isinstance(each := given.get(name), str) else None for name in ("username", "credential"))
    return RTCIceServer(usable, user, password) if usable else None


def _parses(url: str) -> bool:
    try:
        parse_stun_turn_uri(url)
    except ValueError:
        return False
    return True


class Signalling:
    def __init__(self, target: Target, endpoint: Endpoint) -> None:
        self._settings = target.webrtc
        self._timeout_s = target.timing.connect_s
        self._endpoint = endpoint
        self._request_data = endpoint.credentials.expand_json(dict(target.webrtc.request_data))

    async def exchange(self, make_offer: Callable[[list[RTCIceServer]], Awaitable[str]]) -> SdpAnswer:
        """`make_offer` takes the servers that the agent names."""
        async with self._endpoint.client() as client:
            refusals = []
            url, servers = await self._session(client)
            offer = await make_offer(servers)
            if self._settings.signalling != "sdp":
                body: dict[str, JsonValue] = {"sdp": offer, "type": "offer"}
                if self._request_data:
                    body["request_data"] = self._request_data
                answer = await self._post(client, url, json.dumps(body))
                if answer.ok:
                    return SdpAnswer(self._field(answer, "sdp"), speaks_rtvi=True)
                refusals.append(self._endpoint.describe(answer))
                if self._settings.signalling == "pipecat" or answer.status not in _WRONG_FORMAT:
                    raise HopError("connected", f"the offer got {refusals[0]}", answer.outage)
            answer = await self._post(client, self._endpoint.url, offer, "application/sdp")
            if answer.ok:
                return SdpAnswer(answer.text, speaks_rtvi=False)
            refusals.append(self._endpoint.describe(answer))
            raise HopError("connected", f"the offer got {'; as raw SDP it got '.join(refusals)}", answer.outage)

    async def _session(self, client: httpx2.AsyncClient) -> tuple[str, list[RTCIceServer]]:
        """pipecat's runner opens a session at `/start`, and takes the offer there."""
        url = urlsplit(self._endpoint.url)
        if not url.path.endswith("/start") or self._settings.signalling == "sdp":
            return self._endpoint.url, []
        request = {"transport": "webrtc", "enableDefaultIceServers": False, "body": self._request_data}
        answer = await self._post(client, self._endpoint.url, json.dumps(request))
        if not answer.ok:
            raise HopError("connected", f"starting a session got {self._endpoint.describe(answer)}", answer.outage)
        session = quote(self._field(answer, "sessionId"), safe="")
        path = f"{url.path.removesuffix('/start')}/sessions/{session}/api/offer"
        return url._replace(path=path).geturl(), ice_servers_in(answer.json())

    async def _post(self, client: httpx2.AsyncClient, url: str, body: str, kind: str = "application/json") -> Answer:
        return await self._endpoint.post(client, url, body, kind, timeout_s=self._timeout_s, hop="connected")

    def _field(self, answer: Answer, name: str) -> str:
        data = answer.json()
        value = data.get(name) if isinstance(data, dict) else None
        if not isinstance(value, str):
            raise HopError("connected", f"the agent's answer has no `{name}`: {self._endpoint.describe(answer)}")
        return value
