"""The agent's MCP client: all that it knows of the organisation comes through here."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import httpx2
from mcp import Client, MCPError
from mcp.client.streamable_http import streamable_http_client

from voicerig.model.record import ToolCall

_TIMEOUT_S = 10


class Sources:
    def __init__(self, url: str) -> None:
        self._url = url
        self.calls: list[ToolCall] = []

    def search(self, name: str, *sources: str) -> list[dict[str, Any]]:
        """Each source's result. Raises ConnectionError where the server gives none."""
        asked = [{"source": source, "name": name} for source in sources]
        self.calls += [ToolCall(name="search", arguments=json.dumps(arguments)) for arguments in asked]
        try:
            with ThreadPoolExecutor(1) as thread:  # the in-memory link calls skills from within its own event loop
                results = thread.submit(asyncio.run, self._search(asked)).result()
        except* (httpx2.HTTPError, MCPError) as errors:
            raise ConnectionError(self._url) from errors
        if None in results:
            raise ConnectionError(self._url)
        return results

    async def _search(self, asked: list[dict[str, str]]) -> list[Any]:
        async with (
            httpx2.AsyncClient(trust_env=False, timeout=_TIMEOUT_S) as http,
            Client(streamable_http_client(self._url, http_client=http), validate_tool_results=False) as client,
        ):
            return [(await client.call_tool("search", arguments)).structured_content for arguments in asked]
