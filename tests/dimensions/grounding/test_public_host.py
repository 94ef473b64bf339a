import httpx2
import pytest
from starlette.applications import Starlette

from voicerig.dimensions.grounding.organisation.generator import generate
from voicerig.dimensions.grounding.organisation.server import organisation_routes


@pytest.mark.parametrize(("host", "status"), [("tunnel.example", 200), ("other.example", 421)])
async def test_only_the_named_tunnel_is_served(host, status):
    application = Starlette(routes=organisation_routes(generate(0, 4), public_hosts=["tunnel.example"]))
    async with httpx2.AsyncClient(transport=httpx2.ASGITransport(application)) as client:
        answer = await client.post(
            f"https://{host}/mcp",
            json={"jsonrpc": "2.0", "id": 1, "method": "ping"},
            headers={"Accept": "application/json, text/event-stream"},
        )
    assert answer.status_code == status
