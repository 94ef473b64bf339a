import asyncio
import re
import signal
import socket
import struct
import subprocess
import sys
import time

import pytest

from tests.support.peers import RATE, prompt, silence, tone
from tests.support.sip_calls import TONE_HZ, call, heard_while_playing, media_port, phone_for, play, refused, until
from tests.support.sip_peers import free_port
from tests.support.sip_sipp import BYE, CANCEL, answer, expect, pause, reinvite, reply, request, sdp, sipp
from voicerig.audio.codecs import Encoder
from voicerig.connections.choose import adapter_for
from voicerig.connections.sip.link import SipLink
from voicerig.model.target import Target


@pytest.mark.paced
async def test_an_echo_comes_back_in_silence_on_the_terminal_and_a_second_run_works(tmp_path, capfd):
    with sipp(tmp_path, answer(), BYE, calls=2) as agent:
        for host in ("127.0.0.1", "localhost"):
            async with call(f"sip:agent@{host}:{agent.port}") as link:
                assert await heard_while_playing(link) == TONE_HZ
            assert (link.inbox.codec, link.inbox.ending, link.inbox.overload) == ("pcmu", None, None)
        assert await agent.played_through()
    assert capfd.readouterr() == ("", "")


@pytest.mark.paced
async def test_fast_answers_on_a_busy_loop_all_connect_and_none_holds_another(tmp_path):
    async def hog():
        while True:
            time.sleep(0.03)
            await asyncio.sleep(0)

    with sipp(tmp_path, answer(), BYE, calls=6) as agent:
        async with phone_for(agent.url) as phone:
            links, busy = [SipLink(phone) for _ in range(6)], asyncio.create_task(hog())
            await asyncio.gather(*(link.connect() for link in links))
            busy.cancel()
            assert await asyncio.gather(*map(heard_while_playing, links)) == [TONE_HZ] * 6
            await asyncio.gather(*(link.close() for link in links))
        assert await agent.played_through()


@pytest.mark.paced
async def test_early_media_is_kept_with_the_times_at_which_it_came(tmp_path):
    with sipp(tmp_path, reply("183 Session Progress", sdp()), pause(1), answer(), BYE) as agent:
        async with call(agent.url) as link:
            times = [arrival.at_s for arrival in link.inbox.audio]
            assert len(times) > 25
            assert times == sorted(times)
            assert times[-1] - times[0] > 0.5


@pytest.mark.parametrize(
    ("status", "words"),
    [
        ("486 Busy Here", "the agent is busy"),
        ("404 Not Found", "was not found"),
        ("488 Not Acceptable Here", "no common codec"),
        ("603 Decline", "declined"),
        ("503 Service Unavailable", "was refused"),
    ],
)
async def test_each_refusal_has_its_own_message(tmp_path, status, words):
    with sipp(tmp_path, reply(status), expect("ACK")) as agent:
        message = await refused(agent.url)
    assert words in message
    assert status in message


async def test_an_answer_in_a_codec_that_was_not_offered_is_no_common_codec(tmp_path):
    with sipp(tmp_path, answer(codec="g729"), BYE) as agent:
        assert "no common codec" in await refused(agent.url)


async def test_a_plain_answer_is_hung_up_when_srtp_is_required(tmp_path):
    with sipp(tmp_path, answer(), BYE) as agent:
        assert "without SRTP" in await refused(agent.url, srtp="required")


@pytest.mark.paced
async def test_a_call_that_only_rings_is_cancelled(tmp_path):
    with sipp(tmp_path, reply("180 Ringing"), CANCEL) as agent:
        assert "no answer" in await refused(agent.url, connect_s=1)
        assert await agent.played_through()


@pytest.mark.paced
async def test_cancelling_the_task_cancels_a_ringing_call(tmp_path):
    with sipp(tmp_path, reply("180 Ringing"), CANCEL) as agent:
        task = asyncio.create_task(refused(agent.url))
        await until(lambda: "180 Ringing" in agent.messages)
        task.cancel()
        await asyncio.wait([task])
        assert task.cancelled()
        assert await agent.played_through()


@pytest.mark.parametrize(("transport", "words"), [("udp", "nothing answered"), ("tcp", "refused the connection")])
async def test_a_closed_port_is_named(transport, words):
    port = free_port()
    message = await refused(f"sip:agent@127.0.0.1:{port};transport={transport}", connect_s=0.5)
    assert words in message
    assert str(port) in message


@pytest.mark.paced
async def test_a_lost_first_invite_is_sent_again(tmp_path):
    port = free_port()
    async with phone_for(f"sip:agent@127.0.0.1:{port}") as phone:
        link = SipLink(phone)
        with socket.socket(type=socket.SOCK_DGRAM) as hole:
            hole.bind(("127.0.0.1", port))
            hole.settimeout(10)
            connecting = asyncio.create_task(link.connect())
            assert (await asyncio.to_thread(hole.recv, 9000)).startswith(b"INVITE")
        with sipp(tmp_path, answer(), BYE, port=port) as agent:
            await connecting
            await link.close()
            assert await agent.played_through()


async def test_a_redirect_is_reported_and_not_followed(tmp_path):
    async with media_port() as elsewhere:
        moved = reply("302 Moved", contact=f"Contact: <sip:other@127.0.0.1:{elsewhere.port}>")
        with sipp(tmp_path, moved, expect("ACK"), pause(0.3)) as agent:
            message = await refused(agent.url)
            assert await agent.played_through()
        assert f"sip:other@127.0.0.1:{elsewhere.port}" in message
        assert not elsewhere.packets


@pytest.mark.paced
async def test_a_transfer_is_recorded_and_hung_up_and_not_followed(tmp_path):
    async with media_port() as elsewhere:
        queue = f"sip:queue@127.0.0.1:{elsewhere.port}"
        refer = request("REFER", 1, f"Refer-To: <{queue}>\nContent-Length: 0\n")
        with sipp(tmp_path, answer(), refer, expect(202), expect("NOTIFY"), pause(1)) as agent:
            async with call(agent.url) as link:
                await until(lambda: "BYE sip:" in agent.messages)
                assert link.inbox.transfer_to == queue
                assert link.inbox.ending.by_agent
        assert not elsewhere.packets


@pytest.mark.paced
async def test_the_agents_bye_ends_the_call_as_its_own(tmp_path):
    with sipp(tmp_path, answer(), pause(0.2), request("BYE", 1), expect(200)) as agent:
        async with call(agent.url) as link:
            await until(lambda: link.inbox.ending)
            await play(link, tone(0.1, TONE_HZ))
        assert link.inbox.ending.by_agent


@pytest.mark.paced
async def test_hold_is_noticed_and_audio_returns_after_it(tmp_path):
    with sipp(tmp_path, answer(), reinvite(1, direction="sendonly"), pause(0.5), reinvite(2), BYE) as agent:
        async with call(agent.url) as link:
            await until(lambda: link.inbox.on_hold)
            await play(link, silence(0.2))
            await until(lambda: not link.inbox.on_hold)
            assert await heard_while_playing(link) == TONE_HZ
        assert await agent.played_through()


@pytest.mark.paced
@pytest.mark.parametrize(("codec", "payload_type"), [("pcma", 8), ("g722", 9)])
async def test_a_reinvite_that_moves_the_media_and_changes_the_codec_is_followed(tmp_path, codec, payload_type):
    async with media_port() as moved:
        with sipp(tmp_path, answer(), pause(1.5), reinvite(1, codec=codec, port=moved.port), BYE) as agent:
            async with call(agent.url) as link:
                assert await heard_while_playing(link) == TONE_HZ
                await until(lambda: moved.packets and link.inbox.codec == codec)
                moved.echo = True
                assert await heard_while_playing(link) == TONE_HZ
        assert moved.packets[-1][1] & 0x7F == payload_type


@pytest.mark.paced
async def test_repeated_keys_arrive_as_separate_events(tmp_path):
    async with media_port() as media:
        with sipp(tmp_path, answer(port=media.port), BYE) as agent:
            async with call(agent.url) as link:
                for key in "1100#":
                    assert await link.press(key)
                    await play(link, silence(0.25))
                await play(link, silence(0.3))
    ends = {packet[4:8]: packet[12] for packet in media.packets if packet[1] & 0x7F == 101 and packet[13] & 0x80}
    assert list(ends.values()) == [1, 1, 0, 0, 11]


@pytest.mark.paced
async def test_keys_are_left_to_tones_where_the_agent_takes_no_events(tmp_path):
    with sipp(tmp_path, answer(keys=False), BYE) as agent:
        async with call(agent.url) as link:
            assert not await link.press("1")


@pytest.mark.paced
@pytest.mark.parametrize(("greets", "words"), [(False, "no audio arrived"), (True, "one-way audio")])
async def test_one_way_audio_is_invalid_and_names_nat(tmp_path, greets, words):
    hello = prompt("Hello.")

    async def greet(deaf):
        await until(lambda: deaf.packets)
        encoder = Encoder("pcmu", RATE)
        for number, frame in enumerate(hello.audio.frames() if greets else []):
            header = struct.pack("!BBHII", 0x80, 0, number, 160 * number, 1)
            deaf.transport.sendto(header + encoder.encode(frame), deaf.source)
            await asyncio.sleep(0.02)

    timing = {"greeting_s": 1, "reply_s": 0.5, "end_of_turn_s": 0.4, "short_reply_s": 0}
    async with media_port() as deaf:
        with sipp(tmp_path, answer(port=deaf.port), BYE) as agent:
            adapter = adapter_for(Target(url=agent.url, timing=timing))
            session = adapter.session()
            try:
                await asyncio.gather(session.open(), greet(deaf))
                await session.exchange(hello)
            finally:
                closing = await session.close()
                await adapter.close()
    assert words in closing.fault.message
    assert "NAT" in closing.fault.message


@pytest.mark.paced
async def test_audio_from_the_agent_is_no_proof_that_ours_reaches_it(tmp_path):
    with sipp(tmp_path, answer(), BYE) as agent:
        async with call(agent.url) as link:
            assert await heard_while_playing(link)
    assert not link.inbox.reaches_agent


@pytest.mark.paced
async def test_audio_that_the_rig_did_not_read_in_time_is_reported(tmp_path):
    with sipp(tmp_path, answer(), BYE) as agent:
        async with call(agent.url) as link:
            await play(link, silence(0.2))
            time.sleep(2)
    assert "the SIP stack" in link.inbox.overload


@pytest.mark.paced
@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
async def test_the_invite_carries_the_caller_the_headers_and_the_advertised_address(tmp_path, monkeypatch, host):
    monkeypatch.setenv("TENANT_KEY", "key-123456")
    settings = {
        "caller_id": "+12025550143",
        "caller_name": "Zoë; 100%s",
        "headers": {"X-Case": "a %s b", "X-Key": "${TENANT_KEY}"},
        "advertised_address": "127.0.0.9",
        "rtp_ports": (21000, 21100),
        "codecs": ("pcma", "pcmu"),
    }
    with sipp(tmp_path, answer(), BYE) as agent:
        async with call(agent.url.replace("127.0.0.1", host), **settings) as link:
            assert await heard_while_playing(link) == TONE_HZ
        assert await agent.played_through()
    assert 'From: "Zoë; 100%s" <sip:+12025550143@' in agent.messages
    assert "X-Case: a %s b\nX-Key: key-123456\n" in agent.messages
    assert re.search(r"m=audio 21[01]\d\d RTP/AVP 8 0 101\nc=IN IP4 127.0.0.9\n", agent.messages)


@pytest.mark.paced
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_to_the_command_hangs_up(tmp_path, stop):
    with sipp(tmp_path, answer(), BYE) as agent:
        command = [sys.executable, "-m", "voicerig", "call", agent.url, "--say", "Hello."]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, cwd=tmp_path) as rig:
            try:
                await until(lambda: "ACK sip:" in agent.messages or rig.poll() is not None, 120)
                rig.send_signal(stop)
                _, errors = rig.communicate(timeout=60)
            finally:
                rig.kill()
        assert await agent.played_through()
    assert "Traceback" not in errors
    assert rig.returncode > 0
