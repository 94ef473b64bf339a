"""What the stack's counters show about a call's audio."""

from pathlib import Path

from baresip.stats import CallStats

from voicerig.connections.sip.pump import Pump

_BYTES_A_SECOND = 8000  # of G.711 and G.722 alike
_LONGEST_WAIT_S = 0.3
_TOLERATED_LOSS_S = 0.5
_TOLERATED_LOSS = 0.1
_TOLERATED_DROPS = 10


def reports_on_our_audio(stats: CallStats) -> bool:
    """These figures come only from an RTCP report block about our own stream."""
    return stats.rtt_ms > 0 or stats.tx_jitter_ms > 0


def overload(stats: CallStats, pump: Pump, variable_bit_rate: bool) -> str | None:
    # Bytes are the better measure, because keys and comfort noise are packets too.
    arrived_s = stats.rx_packets * pump.shortest_packet_s if variable_bit_rate else stats.rx_bytes / _BYTES_A_SECOND
    missing_s = arrived_s - pump.received_s
    if missing_s > max(_TOLERATED_LOSS_S, _TOLERATED_LOSS * arrived_s):
        return f"the SIP stack delivered {pump.received_s:.1f} s of the {arrived_s:.1f} s of audio that it received"
    if stats.audio_rx_discarded_bytes or stats.audio_rx_dropped_bytes:
        return "the SIP stack dropped received audio that the rig did not read in time"
    if pump.longest_wait_s > _LONGEST_WAIT_S:
        return f"the caller's speech waited {pump.longest_wait_s * 1000:.0f} ms to be sent"
    return None


def overflow(port: int) -> str | None:
    """Packets that a full socket turned away look like the network's loss to the stack. Linux counts them."""
    dropped = 0
    for table in (Path("/proc/net/udp"), Path("/proc/net/udp6")):
        rows = [row.split() for row in table.read_text().splitlines()[1:]] if table.exists() else []
        dropped += sum(int(row[-1]) for row in rows if row[1].endswith(f":{port:04X}"))
    return f"the SIP stack did not read {dropped} audio packets in time" if dropped > _TOLERATED_DROPS else None
