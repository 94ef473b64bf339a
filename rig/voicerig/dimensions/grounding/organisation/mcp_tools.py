"""The library as an MCP server. It serves entries and rules, and knows no question or answer."""

import json
from typing import Any, Literal

from mcp import types
from mcp.server import Server, ServerRequestContext
from pydantic import BaseModel, Field, ValidationError

from voicerig.dimensions.grounding.organisation.library import Library
from voicerig.dimensions.grounding.organisation.records import SOURCES
from voicerig.dimensions.grounding.organisation.rules import RULES
from voicerig.version import VERSION

_HOLDINGS = "; ".join(f"{name}: {holds}" for name, holds in SOURCES.items())


class _ReadSource(BaseModel):
    source: Literal["register", "directory", "handbook", "calendar"] = Field(description=_HOLDINGS)


class _Search(_ReadSource):
    name: str = Field(max_length=200, description="A project's name, or for the directory a team's name")


_TOOLS = [
    types.Tool(
        name="search",
        description=f"What one source holds on one project or team. {RULES}",
        input_schema=_Search.model_json_schema(),
    ),
    types.Tool(
        name="read_source", description="Every entry of one source.", input_schema=_ReadSource.model_json_schema()
    ),
]


def mcp_server(library: Library) -> Server[Any]:
    async def list_tools(
        context: ServerRequestContext[Any], params: types.PaginatedRequestParams | None
    ) -> types.ListToolsResult:
        return types.ListToolsResult(tools=_TOOLS)

    async def call_tool(
        context: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        found: dict[str, object] = {}
        try:
            if params.name == "search":
                asked = _Search.model_validate(params.arguments or {})
                found["matched"], entries = library.search(asked.source, asked.name)
            elif params.name == "read_source":
                entries = library.read(_ReadSource.model_validate(params.arguments or {}).source)
            else:
                return _error("no such tool; there are search and read_source")
        except ValidationError as error:
            return _error("; ".join(f"{each['loc'][0]}: {each['msg']}" for each in error.errors()))
        found["entries"] = [entry.model_dump(mode="json") for entry in entries]
        return types.CallToolResult(content=[types.TextContent(text=json.dumps(found))], structured_content=found)

    return Server(
        "voicerig-organisation", version=VERSION, instructions=RULES, on_list_tools=list_tools, on_call_tool=call_tool
    )


def _error(message: str) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=message)], is_error=True)
