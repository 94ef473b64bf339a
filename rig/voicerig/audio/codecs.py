"""Telephone codecs, a packet at a time."""

from typing import NamedTuple

import av
import numpy as np
from av.audio.codeccontext import AudioCodecContext

from voicerig.audio.pcm import Clip, Samples
from voicerig.model.line import Codec


class _Spec(NamedTuple):
    library_name: str
    rate: int
    bit_rate: int


_SPECS: dict[Codec, _Spec] = {
    "pcmu": _Spec("pcm_mulaw", 8000, 64000),
    "pcma": _Spec("pcm_alaw", 8000, 64000),
    "g722": _Spec("g722", 16000, 64000),
    "opus": _Spec("libopus", 16000, 40000),
}


class Resampler:
    """Resamples a live stream, giving as much time as it takes. Its delay is about 1 ms."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._resampler = av.AudioResampler(format="s16", layout="mono", rate=rate)

    def push(self, frame: av.AudioFrame) -> Samples:
        frame.pts = None
        wanted = frame.samples * self._rate // frame.sample_rate
        parts = [part.to_ndarray().ravel().astype(np.int16) for part in self._resampler.resample(frame)]
        missing = max(wanted - sum(map(len, parts)), 0)  # the filter holds a few samples back at the start
        return np.concatenate([np.zeros(missing, np.int16), *parts])


def audio_frame(samples: Samples, rate: int) -> av.AudioFrame:
    frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples).reshape(1, -1), format="s16", layout="mono")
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

    def __init__(self, codec: Codec, rate: int) -> None:
        self._spec = _SPECS[codec]
        self._rate = rate
        self._resampler = Resampler(self._spec.rate)
        self._context = _configured(av.CodecContext.create(self._spec.library_name, "w"), self._spec)
        if codec == "opus":
            self._context.options = {"application": "voip", "compression_level": "3"}

    def encode(self, samples: Samples) -> bytes:
        if self._rate != self._spec.rate:
            samples = self._resampler.push(audio_frame(samples, self._rate))
        return b"".join(map(bytes, self._context.encode(audio_frame(samples, self._spec.rate))))


class Decoder:
    def __init__(self, codec: Codec, rate: int) -> None:
        self._context = _configured(av.CodecContext.create(_SPECS[codec].library_name, "r"), _SPECS[codec])
        self._resampler = Resampler(rate)

    def decode(self, payload: bytes) -> Samples:
        """Empty for a payload that is damaged."""
        try:
            frames = self._context.decode(av.Packet(payload)) if payload else []
        except av.FFmpegError:
            frames = []
        return np.concatenate([np.zeros(0, np.int16), *map(self._resampler.push, frames)])


def through_codec(clip: Clip, codec: Codec) -> Clip:
    """The clip after encoding and decoding, at its own rate and length."""
    native = clip.resampled(_SPECS[codec].rate)
    encoder, decoder = Encoder(codec, native.rate), Decoder(codec, native.rate)
    decoded = np.concatenate([decoder.decode(encoder.encode(frame)) for frame in native.frames()])
    return Clip(Clip(decoded, native.rate).resampled(clip.rate).samples[: len(clip.samples)], clip.rate)
