"""The rig's view of the MCP server. It calls no tool, so every line of the log is the agent's."""

import asyncio

import httpx2
from pydantic import ValidationError

from voicerig.dimensions.grounding.organisation.generator import generate
from voicerig.errors import Hop, HopError
from voicerig.model.suites.grounding import GroundingSettings, LoggedCall, LogPage

_LIST_TOOLS = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}


class ServerLog:
    def __init__(self, settings: GroundingSettings, client: httpx2.AsyncClient) -> None:
        self.calls: list[LoggedCall] = []
        self._settings = settings
        self._client = client
        self._fingerprint = generate(settings.seed, settings.size).fingerprint
        self._instance: str | None = None
        self._lock = asyncio.Lock()

    @property
    def latest(self) -> int:
        return self.calls[-1].number if self.calls else 0

    async def preflight(self) -> None:
        """The server holds the organisation that the target names, and offers its tools over MCP."""
        await self.catch_up("connected")
        answer = await self._request("connected", "POST", self._settings.server, _LIST_TOOLS)
        if '"search"' not in answer:
            raise self._failure("connected", "offers no `search` tool")

    async def catch_up(self, hop: Hop) -> None:
        async with self._lock:
            more = True
            while more:
                page = await self._page(hop)
                self.calls += page.calls
                more = page.more and bool(page.calls)

    async def _page(self, hop: Hop) -> LogPage:
        settings = self._settings
        try:
            page = LogPage.model_validate_json(
                await self._request(hop, "GET", f"{settings.server}/log?after={self.latest}")
            )
        except ValidationError:
            raise self._failure(hop, "is not one that `voicerig grounding serve` started") from None
        if page.organisation != self._fingerprint:
            raise self._failure(hop, f"holds another organisation than seed {settings.seed}, size {settings.size}")
        self._instance = self._instance or page.instance
        if page.instance != self._instance:
            raise self._failure(hop, "restarted during the run, and lost its log")
        return page

    async def _request(self, hop: Hop, method: str, url: str, body: object = None) -> str:
        try:
            response = await self._client.request(
                method, url, json=body, headers={"Accept": "application/json, text/event-stream"}
            )
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            why = str(error) or type(error).__name__
            raise self._failure(hop, f"cannot be reached ({why}). Is `voicerig grounding serve` running?") from None
        if not response.is_success:
            raise self._failure(hop, f"answered HTTP {response.status_code}. Check grounding.server")
        return response.text

    def _failure(self, hop: Hop, what: str) -> HopError:
        return HopError(hop, f"the MCP server at {self._settings.server} {what}")
