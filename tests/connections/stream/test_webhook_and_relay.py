import asyncio
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from voicerig.callers.caller import Order
from voicerig.capture.capture import capture
from voicerig.connections.adapter import Prompt
from voicerig.connections.choose import adapter_for
from voicerig.connections.stream.twilio_webhook import _next_address
from voicerig.errors import HopError
from voicerig.model.target import Target

RELAY = '<Connect action="/after"><ConversationRelay url="ws://HOST/ws" welcomeGreeting="Hello there."/></Connect>'
DIAL = "<Dial>+14155550111</Dial>"


@asynccontextmanager
async def agent(pages, seen):
    """A page is TwiML, or a function from the request to the response."""

    async def socket(request):
        seen["/ws"] = dict(request.headers)
        call = web.WebSocketResponse()
        await call.prepare(request)
        async for message in call:
            if message.json().get("event") == "start":
                await call.close()
            if said := message.json().get("voicePrompt"):
                for token, last in (("One moment.", True), ("We open", False), (" at nine.", True)):
                    await call.send_json({"type": "text", "token": token, "last": last})
                    await asyncio.sleep(0.05)
                if "person" in said:
                    await call.send_json({"type": "end", "handoffData": "billing"})
        return call

    async def page(request):
        seen[request.path] = dict(request.query) | dict(await request.post()) | {"method": request.method}
        if callable(found := pages[request.path]):
            return found()
        return web.Response(text=f"<Response>{found.replace('HOST', request.host)}</Response>")

    application = web.Application()
    application.add_routes([web.get("/ws", socket), web.route("*", "/{page}", page)])
    async with Server(application, host="127.0.0.1") as server:
        yield f"127.0.0.1:{server.port}"


async def call(url, *said, **stream):
    target = Target(url=url, stream=stream, timing={"end_of_turn_s": 0.4, "greeting_s": 0.5})
    return await capture(adapter_for(target), Order("call", [Prompt(each) for each in said]), lambda wav: "hash")


async def test_a_menu_is_followed_to_a_relay_whose_handoff_is_a_transfer():
    seen, pages = (
        {},
        {
            "/voice": lambda: web.Response(status=307, headers={"Location": "/menu"}),
            "/menu": '<Gather action="chosen"><Say>Press two.</Say></Gather><Hangup/>',
            "/chosen": '<Redirect method="GET">/bot</Redirect>',
            "/bot": RELAY,
            "/after": DIAL,
        },
    )
    async with agent(pages, seen) as host:
        held = await call(f"relay+http://{host}/voice", "When do you open?", "I want a person.", keys=["2#"])
    assert (held.fault, held.greeting.text, held.transferred_to) == (None, "Hello there.", "+14155550111")
    assert [turn.reply.text for turn in held.turns] == ["One moment. We open at nine."] * 2
    assert held.turns[0].first_token_ms < held.turns[0].latency_ms
    assert (seen["/chosen"]["Digits"], seen["/bot"]["method"], seen["/after"]["HandoffData"]) == ("2", "GET", "billing")


async def test_a_transfer_at_the_action_of_a_stream_is_seen():
    pages = {"/voice": '<Connect action="/after"><Stream url="ws://HOST/ws"/></Connect>', "/after": DIAL}
    async with agent(pages, {}) as host:
        assert (await call(f"twilio+http://{host}/voice")).transferred_to == "+14155550111"


@pytest.mark.parametrize(
    ("twiml", "cause"),
    [("<Gather/><Redirect>/voice</Redirect>", "in 10 requests"), ("<Gather/>", "stream.keys"), (RELAY, "relay+http")],
)
async def test_a_webhook_that_leads_to_no_stream_says_why(twiml, cause):
    async with agent({"/voice": twiml}, {}) as host:
        assert cause in (await call(f"twilio+http://{host}/voice")).fault.message


@pytest.mark.parametrize(
    "address", ["http://127.0.0.1/a", "//localhost/a", "file:///a", "https://me:word@agent.example/"]
)
def test_a_remote_webhook_cannot_lead_where_a_target_could_not(address):
    with pytest.raises(HopError):
        _next_address("https://agent.example/voice", address, from_loopback=False)


async def test_a_one_time_token_is_fetched_for_the_socket():
    seen = {}
    async with agent({"/start": lambda: web.json_response({"token": "once"})}, seen) as host:
        await call(f"twilio+ws://{host}/ws", token_url=f"http://{host}/start")
    assert seen["/ws"]["Authorization"] == "Bearer once"
