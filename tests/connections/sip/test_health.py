import socket
import sys
from types import SimpleNamespace

import pytest
from baresip.stats import CallStats

from tests.support.peers import noise
from tests.support.sip_calls import call, play
from tests.support.sip_sipp import BYE, answer, sipp
from voicerig.connections.sip.health import overflow, overload


@pytest.mark.parametrize("variable_bit_rate", [False, True])
@pytest.mark.parametrize(("delivered_s", "overloaded"), [(9.9, False), (7.4, True)])
def test_audio_that_the_stack_received_and_did_not_deliver_is_overload(variable_bit_rate, delivered_s, overloaded):
    pump = SimpleNamespace(received_s=delivered_s, shortest_packet_s=0.02, longest_wait_s=0.04)
    ten_seconds = CallStats(rx_packets=500, rx_bytes=20_000 if variable_bit_rate else 80_000)
    assert bool(overload(ten_seconds, pump, variable_bit_rate)) == overloaded


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux counts a socket's drops")
def test_packets_that_a_full_socket_turned_away_are_overload():
    with socket.socket(type=socket.SOCK_DGRAM) as unread:
        unread.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        unread.bind(("127.0.0.1", 0))
        assert overflow(unread.getsockname()[1]) is None
        for _ in range(50):
            unread.sendto(bytes(172), unread.getsockname())
        assert "did not read" in overflow(unread.getsockname()[1])


@pytest.mark.paced
async def test_a_backlog_is_worked_off_on_a_noisy_line(tmp_path):
    with sipp(tmp_path, answer(), BYE) as agent:
        async with call(agent.url) as link:
            await play(link, noise(0.2, -35))
            for frame in noise(1, -35).frames():  # as the adapter does when it catches up after a stall
                await link.send(frame)
            assert link._call.audio.info().tx_buffered < 0.1 * 8000 * 2
