"""The real SDK against the stand-in. Every test ends by checking that no call is up and no credential got out."""

import asyncio
import logging
import signal
import socket
import sys
from contextlib import asynccontextmanager
from itertools import pairwise

import aiohttp
import pytest

from tests.support import twilio_spec
from tests.support.peers import tone
from tests.support.twilio_standin import ACCOUNT_SID, AUTH_TOKEN, FROM_NUMBER, NUMBER, StandIn, signature
from voicerig.audio.pcm import level_dbfs
from voicerig.callers.caller import Order
from voicerig.capture.capture import capture
from voicerig.connections.adapter import Prompt
from voicerig.connections.choose import adapter_for
from voicerig.connections.phone import account
from voicerig.errors import SetupError
from voicerig.model.record import Span
from voicerig.model.target import Target

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:twilio")

TIMING = {"connect_s": 5, "greeting_s": 0.1, "reply_s": 1, "end_of_turn_s": 0.4, "short_reply_s": 0}
IMPATIENT = TIMING | {"connect_s": 1}
HUM = Prompt("hum", audio=tone(0.6, 300), voiced=Span(start_s=0, end_s=0.6))


@pytest.fixture
def line(caplog, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(account, "_BACK_OFF_S", (0.05, 0.1, 0.2))
    caplog.set_level(logging.DEBUG)

    @asynccontextmanager
    async def opened(target=(), **script):
        async with StandIn(**script).running() as twilio:
            fields = {"timing": TIMING, "twilio": {"calls_per_second": 50}, **dict(target)}
            adapter = adapter_for(Target(url=f"tel:{NUMBER}", allow=(NUMBER,), **fields))
            records = []

            async def dial(*prompts):
                held = await capture(adapter, Order("call", prompts), lambda wav: "hash")
                records.append(held.model_dump_json())
                return held

            try:
                yield twilio, dial
                left_up_by_close = twilio.calls_up
            finally:
                await adapter.close()
        assert (left_up_by_close, twilio.calls_up, twilio.violations) == ([], [], [])
        output = "".join(records) + caplog.text
        assert ACCOUNT_SID not in output and AUTH_TOKEN not in output
        assert not [each for each in caplog.records if each.name.startswith("voicerig")]

    return opened


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


async def mid_turn(twilio):
    await until(lambda: twilio.calls and twilio.calls[0].far and len(twilio.calls[0].far.heard) > 25)
    return twilio.calls[0]


@pytest.mark.skipif(not twilio_spec.spec(), reason=twilio_spec.SKIP_REASON)
async def test_every_request_is_held_to_twilios_own_description():
    async with StandIn().running() as twilio:
        url = f"{twilio.environment['VOICERIG_TWILIO_API_URL']}/2010-04-01/Accounts/{ACCOUNT_SID}/Calls.json"
        answer = await twilio.http.post(url, data={"To": NUMBER, "From": FROM_NUMBER, "Timelimit": "60"})
    (violation,) = twilio.violations
    assert answer.status == 400 and "Timelimit" in violation


@pytest.mark.paced
@pytest.mark.parametrize("script", [{}, {"callbacks": "reversed", "stream": "slash"}, {"callbacks": "none"}])
async def test_a_turn_is_heard_both_ways(line, script):
    settings = {"twilio": {"send_digits": "w1#"}, "limits": {"max_call_s": 77}}
    async with line(settings, **script) as (twilio, dial):
        held = await dial(HUM)
    (call,) = twilio.calls
    assert (held.fault, held.codec, held.reached_agent, held.hung_up_by) == (None, "pcmu", True, "rig")
    assert held.turns[0].reply.sounds[0].start_s > held.turns[0].speech.end_s + 0.2
    assert sum(level_dbfs(frame) > -45 for frame in call.far.heard) == 30
    sent = [call.form[name] for name in ("To", "From", "TimeLimit", "Timeout", "SendDigits")]
    assert sent == [NUMBER, FROM_NUMBER, "77", "5", "w1#"]


@pytest.mark.paced
@pytest.mark.parametrize(
    ("script", "message"),
    [
        ({"outcome": "busy"}, "the number was busy"),
        ({"outcome": "busy", "callbacks": "reversed"}, "the number was busy"),
        ({"outcome": "no-answer"}, "no answer"),
        ({"outcome": "ringing"}, "no answer"),
        ({"outcome": "failed"}, "could not complete the call"),
        ({"stream": "never"}, "never connected: callbacks arrive"),
        ({"stream": "never", "callbacks": "none"}, "no callback came either. Check that http://127.0.0.1:"),
        ({"stream": "error"}, "error 31920: the WebSocket handshake failed"),
        ({"stream": "mute"}, "no usable `start`"),
        ({"stream": "wrong signature"}, "a wrong signature"),
    ],
)
async def test_a_call_that_does_not_connect_says_why(line, script, message):
    async with line({"timing": IMPATIENT}, **script) as (twilio, dial):
        fault = (await dial(HUM)).fault
    assert fault.hop == "connected" and message in fault.message
    assert len(twilio.create_times) == 1


@pytest.mark.paced
async def test_a_token_opens_only_one_stream(line):
    async with line({"timing": IMPATIENT}, stream="reused token") as (_, dial):
        assert (await dial()).fault is None
        assert "a reused token" in (await dial()).fault.message


@pytest.mark.paced
async def test_a_strangers_requests_are_refused_and_the_call_goes_on(line):
    async with line() as (twilio, dial):
        holding = asyncio.create_task(dial(HUM))
        call = await mid_turn(twilio)
        url, ended = call.form["StatusCallback"], {"CallSid": call.sid, "CallStatus": "completed"}
        guessed, another = url.replace("/calls/", "/calls/0"), ended | {"CallSid": "CA" + "0" * 32}
        for to, fields, headers, status in [
            (url, ended, {}, 403),
            (url, ended, signature(url, ended, token="another-token"), 403),
            (guessed, ended, signature(guessed, ended), 403),
            (url, another, signature(url, another), 403),
            (url, {"Padding": "x" * 100_000}, {}, 413),
        ]:
            assert (await twilio.http.post(to, data=fields, headers=headers)).status == status
        with pytest.raises(aiohttp.WSServerHandshakeError):
            await twilio.http.ws_connect(call.stream_url)
        replay = {"streamSid": "MZ", "callSid": call.sid, "customParameters": call.parameters}
        for first in ({"event": "start", "start": replay}, [], "x" * 100_000):
            async with twilio.http.ws_connect(call.stream_url, headers=signature(call.stream_url)) as intruder:
                await intruder.send_json(first)
                assert (await intruder.receive()).type is not aiohttp.WSMsgType.TEXT
        held = await holding
    assert held.fault is None and held.turns[0].reply


@pytest.mark.paced
async def test_a_socket_dropped_mid_turn_is_not_the_agents_hang_up(line):
    async with line() as (twilio, dial):
        holding = asyncio.create_task(dial(HUM))
        await (await mid_turn(twilio)).rig.socket.close()
        held = await holding
    assert "socket dropped" in held.fault.message and held.hung_up_by is None


@pytest.mark.paced
async def test_the_agents_hang_up_is_told_from_the_time_limit(line):
    async with line({"limits": {"max_call_s": 4}}) as (twilio, dial):
        holding = asyncio.create_task(dial(HUM))
        (await mid_turn(twilio)).far.hung_up = True
        assert (await holding).hung_up_by == "agent"
        held = await dial(HUM, HUM, HUM, HUM)
    assert "limits.max_call_s (4 s)" in held.fault.message and held.hung_up_by is None


@pytest.mark.paced
async def test_a_backlog_at_twilio_is_given_back_in_a_pause(line):
    async with line() as (twilio, dial):
        holding = asyncio.create_task(dial(Prompt("", silence_s=2)))
        rig = (await mid_turn(twilio)).rig
        rig.buffer += b"\xff" * 4000
        await holding
        assert len(rig.buffer) < 2000


@pytest.mark.paced
async def test_too_many_requests_is_retried_but_not_for_ever(line):
    async with line(refusals=[(429, 20429)] * 6) as (twilio, dial):
        assert "4 times: too many requests" in (await dial()).fault.message
        assert (await dial()).fault is None
    assert (len(twilio.create_times), len(twilio.calls)) == (7, 1)
    assert twilio.create_times[3] - twilio.create_times[2] >= 0.2


@pytest.mark.paced
async def test_calls_at_once_are_dialled_at_the_set_pace(line):
    async with line({"twilio": {"calls_per_second": 2}}) as (twilio, dial):
        calls = await asyncio.gather(dial(HUM), dial(HUM), dial(HUM))
    assert all(call.turns[0].reply for call in calls)
    assert min(later - earlier for earlier, later in pairwise(twilio.create_times)) > 0.25
    assert sum(path.endswith(f"{ACCOUNT_SID}.json") for _, path in twilio.requests) == 1


@pytest.mark.paced
@pytest.mark.parametrize(
    "script",
    [{"create_answer_s": 30}, {"create_answer_s": 30, "callbacks": "none", "stream": "never"}, {"create_status": 503}],
)
async def test_a_create_with_no_clear_answer_is_hung_up_and_never_repeated(line, script):
    async with line({"timing": IMPATIENT}, **script) as (twilio, dial):
        message = (await dial()).fault.message
    assert "not dialled again" in message and "found it and hung up" in message
    assert (len(twilio.create_times), len(twilio.calls)) == (1, 1)


@pytest.mark.paced
async def test_the_search_for_a_lost_call_spares_a_good_one(line):
    async with line(callbacks="none") as (twilio, dial):
        good = asyncio.create_task(dial(HUM, HUM))
        await mid_turn(twilio)
        twilio.script.create_status, twilio.script.stream = 503, "never"
        assert "found it and hung up" in (await dial()).fault.message
        assert (await good).fault is None


@pytest.mark.paced
async def test_a_lost_call_that_turns_up_late_is_hung_up(line):
    async with line({"timing": IMPATIENT}, create_status=503, queue_s=2.5, outcome="ringing") as (twilio, dial):
        assert "none was found" in (await dial()).fault.message
        await until(lambda: twilio.calls and not twilio.calls_up)


@pytest.mark.parametrize(
    ("target", "script", "message"),
    [
        ({}, {"account_type": "Trial"}, "trial account"),
        ({"twilio": {"auth_token": "${TWILIO_FROM_NUMBER}"}}, {}, "Check TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN"),
        ({}, {"refusals": [(400, 21210)]}, "owns or has verified"),
        ({}, {"refusals": [(400, 21211)]}, "valid phone number"),
        ({}, {"refusals": [(400, 21215)]}, "Geographic Permissions"),
        ({}, {"refusals": [(400, 21219)]}, "not verified"),
    ],
)
async def test_an_error_that_must_recur_is_explained_and_not_asked_for_again(line, target, script, message):
    async with line(target, **script) as (twilio, dial):
        first, requests = (await dial()).fault, len(twilio.requests)
        assert message in first.message
        assert ((await dial()).fault, len(twilio.requests), twilio.calls) == (first, requests, [])


async def test_a_port_in_use_is_named_before_anything_is_dialled(line):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        async with line({"twilio": {"listen": f"127.0.0.1:{taken.getsockname()[1]}"}}) as (twilio, dial):
            with pytest.raises(SetupError, match=r"Change twilio\.listen"):
                await dial()
    assert twilio.requests == []


CALLER = f"""
from voicerig.callers.caller import Order
from voicerig.connections.choose import adapter_for
from voicerig.model.target import Target
from voicerig.capture.capture import capture
from voicerig.workers.interrupts import run_to_end, then_close

adapter = adapter_for(Target(url="tel:{NUMBER}", allow=("{NUMBER}",), timing={{"greeting_s": 60}}))
try:
    run_to_end(then_close(adapter, capture(adapter, Order("call", []), lambda wav: "hash")))
except KeyboardInterrupt:
    print("interrupted")
"""


@pytest.mark.paced
@pytest.mark.parametrize(
    ("script", "signals"), [({}, 1), ({"create_answer_s": 1, "outcome": "ringing", "callbacks": "none"}, 3)]
)
async def test_sigterm_leaves_no_call_up_even_in_the_middle_of_the_create(line, script, signals):
    async with line(**script) as (twilio, _):
        pipe = asyncio.subprocess.PIPE
        rig = await asyncio.create_subprocess_exec(sys.executable, "-c", CALLER, stdout=pipe, stderr=pipe)
        await (until(lambda: twilio.calls) if script else mid_turn(twilio))
        for _ in range(signals):
            rig.send_signal(signal.SIGTERM)
            await asyncio.sleep(0.1)
        assert await rig.communicate() == (b"interrupted\n", b"")
