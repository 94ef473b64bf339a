"""A user's recording, in any common format, as a clip."""

from collections.abc import Callable
from pathlib import Path

import av
import numpy as np

from voicerig.audio.pcm import Clip, Samples, to_samples
from voicerig.errors import InputError

MAX_MINUTES = 60
MIN_RATE, MAX_RATE = 4_000, 384_000

# Playlists are left out: they would make the decoder open other files and addresses.
_CONTAINERS = "wav,w64,flac,mp3,mov,aac,ogg,matroska,aiff,au,caf,amr,asf"
_BATCH_S = 1


def read_audio(path: Path | str) -> Clip:
    """The first audio stream, at its own rate, with its channels averaged."""
    return _read(Path(path), _mono, None)


def read_stereo(path: Path, highest_rate: int) -> tuple[Samples, int]:
    """The first audio stream's two channels, interleaved, and their rate."""

    def both(frame: av.AudioFrame) -> Samples:
        if (count := frame.layout.nb_channels) != 2:
            what = "is mono" if count == 1 else f"has {count} channels"
            raise InputError(f"{path}: {what}, so the caller cannot be told from the agent. Export two channels")
        return to_samples(np.nan_to_num(frame.to_ndarray()).ravel().astype(np.float32))

    read = _read(path, both, highest_rate)
    return read.samples, read.rate


def _read(path: Path, samples_of: Callable[[av.AudioFrame], Samples], highest_rate: int | None) -> Clip:
    try:
        if not path.is_file():
            raise InputError(f"{path}: {'is not a file' if path.exists() else 'no such file'}")
        with path.open("rb") as file, av.open(file, "r", options={"format_whitelist": _CONTAINERS}) as container:
            return _decode(container, path, samples_of, highest_rate)
    except av.FFmpegError:
        raise InputError(f"{path}: is damaged, or is not audio (WAV, FLAC, MP3, M4A or Ogg)") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


def _decode(
    container: av.container.InputContainer,
    path: Path,
    samples_of: Callable[[av.AudioFrame], Samples],
    highest_rate: int | None,
) -> Clip:
    too_long = InputError(f"{path}: is longer than the limit of {MAX_MINUTES} minutes; split it")
    if not container.streams.audio or container.streams.audio[0].codec_context is None:
        raise InputError(f"{path}: holds no audio")
    if (container.duration or 0) > MAX_MINUTES * 60 * av.time_base:
        raise too_long
    rate = container.streams.audio[0].rate
    if not MIN_RATE <= rate <= MAX_RATE:
        raise InputError(f"{path}: its sample rate of {rate} Hz is outside {MIN_RATE} to {MAX_RATE} Hz")
    rate = min(rate, highest_rate or rate)
    # Interleaved, because PyAV cannot hand over more than seven planes.
    resampler = av.AudioResampler(format="flt", rate=rate, frame_size=rate * _BATCH_S)
    parts: list[Samples] = []
    try:
        for frame in container.decode(audio=0):
            frame.pts = None
            parts += map(samples_of, resampler.resample(frame))
            if len(parts) * _BATCH_S > MAX_MINUTES * 60:  # the header may lie
                raise too_long
        parts += map(samples_of, resampler.resample(None))
    except ValueError:
        raise InputError(f"{path}: is damaged, or changes its format partway") from None
    return Clip(np.concatenate(parts), rate) if parts else Clip.silence(0, rate)


def _mono(frame: av.AudioFrame) -> Samples:
    return to_samples(np.nan_to_num(frame.to_ndarray()).reshape(frame.samples, -1).mean(axis=1, dtype=np.float64))
