"""Telephone codecs, a packet at a time."""

import io
from typing import NamedTuple

import av
import numpy as np
from av.audio.codeccontext import AudioCodecContext

from voicerig.audio.pcm import FRAME_S, Clip, Samples
from voicerig.model.line import LineCodec


class _Spec(NamedTuple):
    library_name: str
    rate: int
    bit_rate: int
    lag: int = 0
    """The samples by which the decoded audio trails the original."""


_SPECS: dict[LineCodec, _Spec] = {
    "pcmu": _Spec("pcm_mulaw", 8000, 64000),
    "pcma": _Spec("pcm_alaw", 8000, 64000),
    "g722": _Spec("g722", 16000, 64000, lag=22),
    "g726": _Spec("g726", 8000, 32000),
    "opus": _Spec("libopus", 16000, 40000, lag=104),
    "opus-12k": _Spec("libopus", 16000, 12000, lag=104),
    "opus-8k": _Spec("libopus", 16000, 8000, lag=104),
}


class Resampler:
    """Resamples a live stream, giving as much time as it takes. Its delay is about 1 ms."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._resampler = av.AudioResampler(format="s16", layout="mono", rate=rate)

    def push(self, frame: av.AudioFrame) -> Samples:
        frame.pts = None
        wanted = frame.samples * self._rate // frame.sample_rate
        parts = [
            np.frombuffer(bytes(part.planes[0]), np.int16, part.samples) for part in self._resampler.resample(frame)
        ]
        missing = max(wanted - sum(map(len, parts)), 0)  # the filter holds a few samples back at the start
        return np.concatenate([np.zeros(missing, np.int16), *parts])


def audio_frame(samples: Samples, rate: int) -> av.AudioFrame:
    frame = av.AudioFrame("s16", "mono", len(samples))
    if len(samples):
        frame.planes[0].update(samples.tobytes())
    frame.sample_rate = rate
    return frame


def _configured(context: object, spec: _Spec) -> AudioCodecContext:
    assert isinstance(context, AudioCodecContext)
    context.format = "s16"
    context.layout = "mono"
    context.sample_rate = spec.rate
    context.bit_rate = spec.bit_rate
    return context


class Encoder:
    """20 ms frames at any rate in, one payload out for each."""

    def __init__(self, codec: LineCodec, rate: int) -> None:
        self._spec = _SPECS[codec]
        self._rate = rate
        self._resampler = Resampler(self._spec.rate)
        self._context = _configured(av.CodecContext.create(self._spec.library_name, "w"), self._spec)
        if self._spec.library_name == "libopus":
            self._context.options = {"application": "voip", "compression_level": "3"}

    def encode(self, samples: Samples) -> bytes:
        if self._rate != self._spec.rate:
            samples = self._resampler.push(audio_frame(samples, self._rate))
        return b"".join(map(bytes, self._context.encode(audio_frame(samples, self._spec.rate))))


class Decoder:
    def __init__(self, codec: LineCodec, rate: int) -> None:
        self._context = _configured(av.CodecContext.create(_SPECS[codec].library_name, "r"), _SPECS[codec])
        self._resampler = Resampler(rate)

    def decode(self, payload: bytes) -> Samples:
        """Empty for a payload that is damaged."""
        try:
            frames = self._context.decode(av.Packet(payload)) if payload else []
        except av.FFmpegError:
            frames = []
        return np.concatenate([np.zeros(0, np.int16), *map(self._resampler.push, frames)])


def through_codec(clip: Clip, codec: LineCodec) -> Clip:
    """The clip after encoding and decoding, at its own rate and length, and in its own place in time."""
    if not len(clip.samples):
        return clip
    spec = _SPECS[codec]
    native = clip.resampled(spec.rate)
    # Silence after it pushes out what the codec still holds. G.711 holds nothing.
    flushed = native if codec in ("pcmu", "pcma") else native.then(Clip.silence(2 * FRAME_S, spec.rate))
    decoded = _through_g726(flushed) if codec == "g726" else _through_packets(flushed, codec)
    heard = Clip(decoded[spec.lag :], spec.rate).resampled(clip.rate).samples[: len(clip.samples)]
    return Clip(heard, clip.rate)


def _through_packets(clip: Clip, codec: LineCodec) -> Samples:
    # Opus is decoded at 48 kHz, and the live resampler would add a lag of its own.
    decoded_rate = 48000 if _SPECS[codec].library_name == "libopus" else clip.rate
    encoder, decoder = Encoder(codec, clip.rate), Decoder(codec, decoded_rate)
    decoded = np.concatenate([decoder.decode(encoder.encode(frame)) for frame in clip.frames()])
    return Clip(decoded, decoded_rate).resampled(clip.rate).samples


def _through_g726(clip: Clip) -> Samples:
    """As one stream, since only a demuxer can tell this decoder the size of a code word."""
    spec = _SPECS["g726"]
    encoder = _configured(av.CodecContext.create(spec.library_name, "w"), spec)
    packets = [*encoder.encode(audio_frame(clip.samples, spec.rate)), *encoder.encode(None)]
    options = {"code_size": str(spec.bit_rate // spec.rate), "sample_rate": str(spec.rate)}
    with av.open(io.BytesIO(b"".join(map(bytes, packets))), "r", format="g726", options=options) as stream:
        return np.concatenate([frame.to_ndarray().ravel() for frame in stream.decode(audio=0)]).astype(np.int16)
