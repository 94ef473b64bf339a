"""WAV bytes. The same audio always gives the same bytes, because files are named by their hash."""

import io

import numpy as np
import soundfile

from voicerig.audio.pcm import Clip


def wav_bytes(*channels: Clip) -> bytes:
    length = max(len(channel.samples) for channel in channels)
    columns = [np.pad(channel.samples, (0, length - len(channel.samples))) for channel in channels]
    file = io.BytesIO()
    soundfile.write(file, np.column_stack(columns), channels[0].rate, format="WAV", subtype="PCM_16")
    return file.getvalue()


def wav_channels(data: bytes) -> list[Clip]:
    samples, rate = soundfile.read(io.BytesIO(data), dtype="int16", always_2d=True)
    return [Clip(np.ascontiguousarray(column), rate) for column in samples.T]
