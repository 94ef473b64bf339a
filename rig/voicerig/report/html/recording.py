"""A call's WAV file as a waveform and as audio small enough to embed."""

import base64
import io
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

BARS = 360
LANE_HEIGHT = 40
_BIT_RATE = 32_000
_QUIETEST_FULL_SCALE = 3000
"""So that the hiss of a silent call is not drawn as speech."""


class Recording(NamedTuple):
    seconds: float
    lanes: tuple[str, ...] = ()
    """SVG paths about y = 0: the caller's, then the agent's."""
    mp3_base64: str = ""


def recording(wav: bytes, *, embed: bool) -> Recording:
    from voicerig.audio.wav import wav_channels  # a text run need not load the audio libraries

    channels = wav_channels(wav)
    samples, rate = np.stack([channel.samples for channel in channels]), channels[0].rate
    if samples.shape[1] < BARS:
        return Recording(samples.shape[1] / rate)
    edges = np.linspace(0, samples.shape[1], BARS, endpoint=False).astype(int)
    peaks = np.maximum(
        np.maximum.reduceat(samples, edges, axis=1), -np.minimum.reduceat(samples, edges, axis=1).astype(np.int32)
    )
    heights = np.rint(peaks / max(peaks.max(), _QUIETEST_FULL_SCALE) * (LANE_HEIGHT / 2 - 2)).astype(int)
    lanes = tuple("".join(f"M{x} -{y}V{y}" for x, y in enumerate(lane) if y) for lane in heights.tolist())
    return Recording(samples.shape[1] / rate, lanes, base64.b64encode(_mp3(samples, rate)).decode() if embed else "")


def _mp3(samples: NDArray[np.int16], rate: int) -> bytes:
    """Every browser plays MP3, and at a constant bit rate it seeks exactly."""
    import av

    mixed = samples.sum(axis=0, dtype=np.int32, keepdims=True).clip(-32768, 32767).astype(np.int16)
    frame = av.AudioFrame.from_ndarray(mixed, format="s16p", layout="mono")
    frame.sample_rate = rate
    file = io.BytesIO()
    with av.open(file, "w", format="mp3") as container:
        stream = container.add_stream("mp3", rate=16_000, layout="mono", options={"compression_level": "7"})
        stream.codec_context.bit_rate = _BIT_RATE
        container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return file.getvalue()
