"""Moves one call's audio between the stack's buffers and 20 ms frames at one rate.

- The stack gives received audio no timeline, so it is stamped here as it arrives.
- The stack sends on a clock of its own. A frame's wait is measured, and kept short by adding or dropping silence.
"""

import asyncio
import statistics
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import numpy as np
from baresip.audio import AudioInfo, CallAudio
from baresip.errors import AudioNotActive, AudioRestarted

from voicerig.audio.codecs import Resampler, audio_frame
from voicerig.audio.octave import OctaveResampler
from voicerig.audio.pcm import FRAME_S, Samples, frame_size, level_dbfs
from voicerig.connections.voice.link import Arrival

POLL_S = 0.005
_QUIET_DBFS = -60.0
_ABOVE_NOISE_DB = 3.0
_NOISE_FRAMES = 100
_LONGEST_QUEUE_S = 2.5 * FRAME_S
_SAMPLE_BYTES = 2
_ENCODER_S = 0.006  # from the buffer to the wire, through a thread that polls: the median against a socket's own stamps


class _Converter:
    """Follows the rate, which a re-INVITE may change."""

    def __init__(self) -> None:
        self._rates = (0, 0)

    def convert(self, samples: Samples, from_rate: int, to_rate: int) -> Samples:
        if from_rate == to_rate:
            return samples
        if self._rates != (from_rate, to_rate):
            self._rates, self._resampler = (from_rate, to_rate), Resampler(to_rate)
            self._octave = OctaveResampler(doubles=to_rate > from_rate)
        if from_rate == 2 * to_rate or to_rate == 2 * from_rate:
            return self._octave.push(samples)
        return self._resampler.push(audio_frame(samples, from_rate))


class Pump:
    """Safe in any state of the call: without media, it reads nothing and drops what is written."""

    def __init__(self, audio: CallAudio, rate: int) -> None:
        self._audio = audio
        self._rate = rate
        self._inward, self._outward = _Converter(), _Converter()
        self._polled_s = time.monotonic()
        self._written_bytes = 0
        self._queued: deque[tuple[int, float, bool]] = deque()
        self._waits: deque[float] = deque(maxlen=5)
        self._levels: deque[float] = deque(maxlen=_NOISE_FRAMES)
        self._since_silence = _NOISE_FRAMES
        self.received_s = 0.0
        self.shortest_packet_s = FRAME_S
        self.longest_wait_s = 0.0
        """The longest that a frame with sound in it waited to be sent."""

    @property
    def send_delay_s(self) -> float:
        """How long the last few frames took from `write` to the wire."""
        return statistics.median(self._waits) + _ENCODER_S if self._waits else 0.0

    async def run(self, deliver: Callable[[Arrival], None]) -> None:
        """Deliver what arrives, at most 20 ms at a time, until cancelled."""
        while True:
            for arrival in self.read():
                deliver(arrival)
            await asyncio.sleep(POLL_S)

    def read(self) -> list[Arrival]:
        since_s, self._polled_s = self._polled_s, time.monotonic()
        # Whatever is new happened between two polls, most likely half a period ago.
        event_s = max(self._polled_s - POLL_S / 2, since_s)
        try:
            info = self._audio.info()
            self._time_departures(info, event_s)
            data = self._audio.read(info.rx_buffered) if info.rx_buffered else b""
        except (AudioNotActive, AudioRestarted):
            return []
        if not data:
            return []
        first_channel = np.frombuffer(data, np.int16)[:: info.rx_channels]
        samples = self._inward.convert(first_channel, info.rx_sample_rate, self._rate)
        seconds = len(first_channel) / info.rx_sample_rate
        self.received_s += seconds
        self.shortest_packet_s = min(self.shortest_packet_s, seconds)
        # After a stall several packets wait. They came a frame apart, and none before the last poll.
        first_s = max(event_s - max(seconds - FRAME_S, 0), since_s)
        size = frame_size(self._rate)
        return [
            Arrival(samples[start : start + size], min(first_s + start / self._rate, event_s))
            for start in range(0, len(samples), size)
        ]

    def write(self, frame: Samples) -> None:
        """Queue 20 ms. Call it every 20 ms, with silence where there is nothing to say."""
        with suppress(AudioNotActive, AudioRestarted):
            info = self._audio.info()
            if not info.tx_ready:
                return
            quiet = self._is_quiet(frame)
            queued_s = info.tx_buffered / (_SAMPLE_BYTES * info.tx_channels * info.tx_sample_rate)
            if quiet and queued_s > _LONGEST_QUEUE_S + max(info.tx_ptime_ms / 1000 - FRAME_S, 0):
                return
            data = self._outward.convert(frame, self._rate, info.tx_sample_rate).repeat(info.tx_channels).tobytes()
            if quiet and not queued_s:  # one frame in hand, so that a late write leaves no hole in a word
                self._written_bytes += self._audio.write(data)
            self._queued.append((self._written_bytes, time.monotonic(), quiet))
            self._written_bytes += self._audio.write(data)

    def _is_quiet(self, frame: Samples) -> bool:
        """Against the line's own noise, because a noisy line is never silent."""
        level = level_dbfs(frame)
        self._levels.append(level)
        self._since_silence = 0 if level < _QUIET_DBFS - _ABOVE_NOISE_DB else self._since_silence + 1
        if self._since_silence < _NOISE_FRAMES:  # the line has no noise, which spares the search for its level
            return level < _QUIET_DBFS
        return level < max(_QUIET_DBFS, min(self._levels) + _ABOVE_NOISE_DB)

    def _time_departures(self, info: AudioInfo, now_s: float) -> None:
        if not info.tx_ready:
            self._queued.clear()
        while self._queued and self._queued[0][0] < self._written_bytes - info.tx_buffered:
            _, written_s, quiet = self._queued.popleft()
            self._waits.append(max(now_s - written_s, 0))
            if not quiet:
                self.longest_wait_s = max(self.longest_wait_s, self._waits[-1])
