"""Real sockets on loopback. Times are held only loosely, because the machine may be busy."""

import asyncio
import json
import re

import pytest
from aiohttp import web

from tests.support.http_server import closed_port, serving
from tests.support.peers import HOLDING, STILL_THERE, prompt, speech
from tests.support.webrtc_peer import WebRtcAgent
from voicerig.callers.caller import Order
from voicerig.capture.capture import capture
from voicerig.connections.choose import adapter_for
from voicerig.connections.voice.link import Work
from voicerig.connections.webrtc import rtvi
from voicerig.connections.webrtc.signalling import ice_servers_in
from voicerig.errors import InputError
from voicerig.model.target import Target

TIMING = {"connect_s": 10, "greeting_s": 0.2, "reply_s": 2, "end_of_turn_s": 0.5, "short_reply_s": 0}
TOKEN = "made-up-token"


@pytest.fixture(autouse=True)
def _prepared(monkeypatch):
    monkeypatch.setenv("AGENT_TOKEN", TOKEN)
    speech(HOLDING), speech(STILL_THERE)  # rendering would stall a live call


async def dial(url, turns=0, **fields):
    target = Target(**{"url": f"webrtc+{url}", "timing": TIMING, **fields})
    return await capture(adapter_for(target), Order("call", [prompt(HOLDING)] * turns), lambda wav: "hash")


async def call(agent, turns=0, path="/api/offer", **fields):
    async with agent.running() as url:
        return await dial(url + path, turns, **fields)


def event(kind, **data):
    return {"label": "rtvi-ai", "type": kind, "data": data}


@pytest.mark.paced
@pytest.mark.parametrize(("codec", "drop"), [("opus", None), ("pcmu", lambda number: number % 20 == 7)])
async def test_a_reply_is_heard_whole_with_its_text(codec, drop):
    events = [event("user-transcription", text="Hi", final=True), event("bot-tts-text", text=f"Your {TOKEN}")]
    events += [
        event("llm-function-call-started", function_name="find"),
        event("llm-function-call-in-progress", function_name="find", tool_call_id="1", arguments={"q": TOKEN}),
        event("llm-function-call-stopped", function_name="find", tool_call_id="1"),
        event("llm-function-call", function_name="older", tool_call_id="2", args={}),
    ]
    agent = WebRtcAgent(speech(STILL_THERE), codec=codec, drop=drop, events=events)
    held = await call(agent, 1, token="${AGENT_TOKEN}")
    (turn,) = held.turns
    assert (turn.agent_heard, turn.agent_text) == ("Hi", "Your ***")
    assert [(each.name, each.arguments) for each in turn.tools] == [("find", '{"q": "***"}'), ("older", "{}")]
    assert turn.reply.sounds[-1].end_s - turn.reply.sounds[0].start_s > speech(STILL_THERE).seconds - 0.3
    assert turn.reply.sounds[0].start_s > turn.speech.end_s + 0.3
    assert [message["type"] for message in agent.messages] == ["client-ready"]
    assert bool(agent.dropped) == bool(drop)


@pytest.mark.paced
async def test_a_loopback_call_offers_only_loopback_and_uses_no_ice_server():
    agent = WebRtcAgent()
    assert (await call(agent, webrtc={"request_data": {"line": "sales"}})).fault is None
    assert set(re.findall(r"a=candidate:\S+ \d+ \S+ \d+ (\S+) \d+ typ (\w+)", agent.offers[0])) == {
        ("127.0.0.1", "host")
    }
    assert re.findall(r"m=(\w+)", agent.offers[0]) == ["audio", "application"]
    assert json.loads(agent.requests[0][2])["request_data"] == {"line": "sales"}
    link = adapter_for(Target(url="webrtc+http://127.0.0.1/api/offer")).session()._link
    assert link._audio.sender.transport.transport.iceGatherer._connection.stun_server is None
    await link.close()


@pytest.mark.paced
async def test_the_runner_route_opens_a_session_first():
    agent = WebRtcAgent()
    assert (await call(agent, path="/start")).fault is None
    assert [request[0] for request in agent.requests] == ["/start", "/sessions/first/api/offer"]


@pytest.mark.paced
@pytest.mark.parametrize(
    ("signalling", "posted"), [("sdp", ["application/sdp"]), ("auto", ["application/json", "application/sdp"])]
)
async def test_raw_sdp_with_a_bearer_token(signalling, posted):
    agent = WebRtcAgent(signalling="sdp", token=TOKEN)
    assert (await call(agent, token="${AGENT_TOKEN}", webrtc={"signalling": signalling})).fault is None
    assert [request[1] for request in agent.requests] == posted
    assert agent.messages == []


@pytest.mark.paced
async def test_speaking_events_with_no_audio_are_no_reply():
    held = await call(WebRtcAgent(events=[event("bot-started-speaking"), event("bot-tts-text", text="Hello")]), 1)
    assert (held.turns[0].reply, held.turns[0].agent_text, held.fault.hop) == (None, "Hello", "reply_captured")


@pytest.mark.paced
async def test_an_error_that_the_bot_reports_is_quoted_in_place_of_a_guess():
    held = await call(
        WebRtcAgent(events=[event("error", error=f"401 Incorrect API key {TOKEN}", fatal=False)]),
        2,
        token="${AGENT_TOKEN}",
    )
    assert (
        held.fault.message == 'the agent reported an error ("401 Incorrect API key ***"), and no reply to turn 1 came'
    )
    assert (held.fault.cause, len(held.turns)) == ("agent_error", 1)


@pytest.mark.parametrize(("status", "cause"), [(502, "unreachable"), (503, "unreachable"), (401, None)])
async def test_a_gateway_with_no_agent_behind_it_is_an_outage(status, cause):
    async def refuse(request):
        return web.Response(status=status)

    async with serving(refuse) as url:
        assert (await dial(url)).fault.cause == cause


@pytest.mark.paced
async def test_peer_left_is_the_agents_hang_up():
    held = await call(WebRtcAgent(hang_up=True), 2)
    assert (held.hung_up_by, held.fault.turn, len(held.turns)) == ("agent", 0, 1)


@pytest.mark.paced
async def test_closing_the_connection_is_the_agents_hang_up():
    agent = WebRtcAgent()
    async with agent.running() as url:
        calling = asyncio.create_task(dial(url, 1, timing={"greeting_s": 20}))
        while not agent.messages and not calling.done():
            await asyncio.sleep(0.05)
        await agent.disconnect()
        held = await calling
    assert (held.hung_up_by, held.fault.hop) == ("agent", "probe_delivered")


@pytest.mark.paced
@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        ("a=sendrecv", "a=recvonly", "sends no audio"),
        ("opus/48000", "AMR/8000", "no common codec"),
        (r"(?s).+", "<html>Welcome</html>", "not usable SDP"),
        (r"(?s).+", "", "not usable SDP"),
        (r"a=ice-ufrag.*\n", "", "not usable SDP"),
        (r"a=setup.*\n", "", "not usable SDP"),
        (r"a=setup:\w+", f"a=setup:{TOKEN}", "not usable SDP"),
        (r"a=rtpmap:\d+ opus.*\n", "a=fmtp:5 x=1\r\n", "no common codec"),
        (r"(?s)m=application.*", "", "not usable SDP"),
        (r"a=candidate.*\n", "", "no media path"),
        (r"(a=fingerprint:\S+) \w\w:\w\w:\w\w", r"\1 00:00:00", "no media path"),
    ],
)
async def test_an_unusable_answer_fails_the_first_hop(pattern, replacement, cause):
    agent = WebRtcAgent(edit_answer=lambda sdp: re.sub(pattern, replacement, sdp))
    held = await call(agent, token="${AGENT_TOKEN}", timing={"connect_s": 2})
    assert (held.fault.hop, held.audio) == ("connected", None)
    assert cause in held.fault.message
    assert TOKEN not in held.fault.message


@pytest.mark.parametrize(
    ("status", "text", "cause"), [(500, "oops", "HTTP 500 (oops)"), (200, "Welcome", "no `sdp`"), (404, "", "path")]
)
async def test_a_failed_offer_names_the_cause(status, text, cause):
    async def handle(request):
        return web.Response(status=status, text=text)

    async with serving(handle) as url:
        held = await dial(url)
    assert held.fault.hop == "connected"
    assert cause in held.fault.message


async def test_a_token_that_is_quoted_back_is_masked():
    held = await call(WebRtcAgent(token="another"), token="${AGENT_TOKEN}")
    assert "HTTP 401 (Bearer *** is not valid)" in held.fault.message


async def test_a_closed_port_fails_the_first_hop():
    async with closed_port() as url:
        held = await dial(url)
    assert held.fault.hop == "connected"
    assert "could not connect" in held.fault.message


async def test_a_malformed_ice_server_is_bad_input():
    with pytest.raises(InputError, match="ice_servers"):
        adapter_for(
            Target(url="webrtc+http://127.0.0.1/api/offer", webrtc={"ice_servers": [{"url": "stun:"}]})
        ).session()


@pytest.mark.parametrize(
    "message",
    [
        b"\xff",
        "ping",
        "[]",
        json.dumps(event("bot-tts-text", text=1)),
        json.dumps(event("llm-function-call-in-progress", tool_call_id="1", function_name=None)),
        json.dumps(event("user-transcription", text="Hi", final=False)),
    ],
)
def test_other_channel_messages_are_ignored(message):
    assert rtvi.understand(message) is None


def test_a_tool_runs_from_its_event_until_it_has_stopped():
    work = Work()
    for kind, running in (("in-progress", {"a"}), ("stopped", set())):
        rtvi.note_work(json.dumps({"type": f"llm-function-call-{kind}", "data": {"tool_call_id": "a"}}), work)
        assert work.running == running
    rtvi.note_work(json.dumps({"type": "metrics"}), work)
    assert work.events == 2


def test_the_usable_servers_of_a_started_session_are_taken():
    relay = {"urls": ["turn:relay.example:3478", "ftp:relay.example"], "username": "ann", "credential": "sesame"}
    (server,) = ice_servers_in({"iceConfig": {"iceServers": [relay, {"urls": 5}, None]}})
    assert (server.urls, server.username, server.credential) == (["turn:relay.example:3478"], "ann", "sesame")


def test_a_key_is_written_for_old_and_new_bots_and_a_bot_that_takes_none_says_so():
    assert json.loads(rtvi.key_press("5"))["data"] == {"buttons": ["5"], "button": "5"}
    refusal = rtvi.understand(json.dumps({"type": "error-response", "data": {"error": "Unsupported type dtmf"}}))
    assert "from version 1.5" in refusal.text
