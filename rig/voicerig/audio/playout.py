"""Lays received packets on the call's clock.

- Sound starts at the moment when its first packet arrived, so no buffer adds to the agent's latency.
- Within a sound, packets keep the sender's spacing, so jitter and reordering do not chop the words.
- Time that no packet covers is silence.
"""

import numpy as np

from voicerig.audio.pcm import Clip, Samples, level_dbfs

MAX_LATENESS_S = 0.12
"""Within a sound, a packet may be laid this far into the past. Readers stay at least as far behind the clock."""

_UNSTAMPED_LATENESS_S = 0.06
_SILENT_DRIFT_S = 0.005
_SOUND_DBFS = -45.0
_HANGOVER_S = 0.25
_REORDER_S = 0.2
_MAX_BACKLOG_S = 300.0


class Playout:
    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._samples: Samples = np.zeros(rate * 30, np.int16)
        self._end_s = 0.0
        self._sound_until_s = 0.0
        self._sender_offset_s = 0.0
        self._last_stamp_s: float | None = None
        self.received_s = 0.0

    def place(self, samples: Samples, arrived_s: float, stamp_s: float | None = None) -> None:
        """`stamp_s` is the packet's time on the sender's clock, where the transport gives one."""
        if not len(samples) or self._end_s - arrived_s > _MAX_BACKLOG_S:
            return
        if stamp_s is not None and self._last_stamp_s is not None and 0 <= self._last_stamp_s - stamp_s < _REORDER_S:
            self._write(samples, max(stamp_s + self._sender_offset_s, 0))
            return
        start_s = self._start(arrived_s, stamp_s)
        if stamp_s is not None:
            self._sender_offset_s, self._last_stamp_s = start_s - stamp_s, stamp_s
        self._write(samples, start_s)
        self._end_s = start_s + len(samples) / self._rate
        if level_dbfs(samples) > _SOUND_DBFS:
            self._sound_until_s = self._end_s + _HANGOVER_S

    def between(self, start_s: float, end_s: float) -> Clip:
        start, end = round(start_s * self._rate), round(end_s * self._rate)
        self._grow(end)
        return Clip(self._samples[start:end], self._rate)

    def _start(self, arrived_s: float, stamp_s: float | None) -> float:
        due_s = self._end_s if stamp_s is None else stamp_s + self._sender_offset_s
        if not self._end_s - _REORDER_S < due_s < max(self._end_s, arrived_s) + _REORDER_S:
            due_s = self._end_s  # the sender's clock jumped, as on a new stream
        if due_s < self._sound_until_s:
            allowed_s = _UNSTAMPED_LATENESS_S if stamp_s is None else MAX_LATENESS_S
            return due_s if arrived_s - due_s <= allowed_s else arrived_s
        return due_s if abs(arrived_s - due_s) <= _SILENT_DRIFT_S else max(arrived_s, self._sound_until_s)

    def _write(self, samples: Samples, start_s: float) -> None:
        start = max(round(start_s * self._rate), 0)
        self._grow(start + len(samples))
        self._samples[start : start + len(samples)] = samples
        self.received_s += len(samples) / self._rate

    def _grow(self, size: int) -> None:
        if size > len(self._samples):
            self._samples = np.pad(self._samples, (0, max(size, 2 * len(self._samples)) - len(self._samples)))
