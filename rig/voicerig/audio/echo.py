"""Whether what came back is what was sent."""

import numpy as np

from voicerig.audio.pcm import Clip, to_floats

_ALIKE = 0.6


def is_echo_of(sent: Clip, received: Clip) -> bool:
    """Whether `received` lies somewhere in `sent`, at any level."""
    whole, part = to_floats(sent.samples).astype(float), to_floats(received.samples).astype(float)
    whole = np.pad(whole, len(part) // 2)
    if not part.any() or len(whole) < len(part):
        return False
    size = 1 << len(whole).bit_length()
    products = np.fft.irfft(np.fft.rfft(whole, size) * np.fft.rfft(part, size).conj())[: len(whole) - len(part) + 1]
    energy = np.concatenate([[0], np.cumsum(whole**2)])
    windows = energy[len(part) :] - energy[: -len(part)]
    return bool(np.max(np.abs(products) / np.sqrt(np.maximum(windows, 1e-4) * part.dot(part))) > _ALIKE)
