"""The HTTP routes of an organisation: MCP at a path, and the call log beneath it."""

import asyncio
from collections.abc import Sequence
from importlib import import_module

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from voicerig.dimensions.grounding.organisation.generator import generate
from voicerig.dimensions.grounding.organisation.library import Library
from voicerig.dimensions.grounding.organisation.records import Organisation

LOOPBACK_NAMES = ("127.0.0.1", "localhost")


class _StreamableHttp:
    """Stateless, so each request has a manager of its own, and the SDK is not loaded until one arrives."""

    def __init__(self, library: Library, local_only: bool, public_hosts: Sequence[str]) -> None:
        self._public_hosts = public_hosts
        self._library = library
        self._local_only = local_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        tools = await asyncio.to_thread(import_module, "voicerig.dimensions.grounding.organisation.mcp_tools")
        from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
        from mcp.server.transport_security import TransportSecuritySettings

        security = TransportSecuritySettings(
            enable_dns_rebinding_protection=self._local_only,
            allowed_hosts=[*(f"{name}:*" for name in LOOPBACK_NAMES), *self._public_hosts],
            allowed_origins=[f"http://{name}:*" for name in LOOPBACK_NAMES],
        )
        manager = StreamableHTTPSessionManager(
            tools.mcp_server(self._library), json_response=True, stateless=True, security_settings=security
        )
        async with manager.run():
            await manager.handle_request(scope, receive, send)


def organisation_routes(
    organisation: Organisation, path: str = "/mcp", *, local_only: bool = True, public_hosts: Sequence[str] = ()
) -> list[Route]:
    library = Library(organisation)

    async def log(request: Request) -> JSONResponse:
        try:
            after = int(request.query_params.get("after", "0"))
        except ValueError:
            return JSONResponse({"error": "`after` should be the number of a call"}, status_code=400)
        return JSONResponse(library.log_after(after).model_dump(mode="json"))

    return [
        Route(path, _StreamableHttp(library, local_only, public_hosts), methods=["POST"]),
        Route(f"{path}/log", log),
    ]


def hosted_routes(seed: int, size: int, path: str) -> list[Route]:
    return organisation_routes(generate(seed, size), path)
