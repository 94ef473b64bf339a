"""Many recordings, side by side. One core for each is faster than all cores on one after another."""

import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import loky
from threadpoolctl import threadpool_limits

from voicerig.errors import InputError
from voicerig.model.options import Device
from voicerig.model.reading import Transcript
from voicerig.speech.audio_file import read_audio
from voicerig.speech.stt import Transcriber

_MOST_AT_ONCE = 8  # each holds a whole recording


class Batch:
    """For about `size` files. The model loads with the first that can be read."""

    def __init__(self, model: str, device: Device, size: int, cores: int | None = None) -> None:
        self._model = model
        self._device: Device = device
        self._cores = cores or loky.cpu_count()
        self._at_once = max(min(size, self._cores, _MOST_AT_ONCE), 1)
        self._loading = threading.Lock()
        self._transcriber: Transcriber | None = None

    def transcribe(self, files: Sequence[Path], languages: Sequence[str]) -> Iterator[Transcript | InputError]:
        """In the order of `files`. A file that cannot be read gives its error."""
        threads = ThreadPoolExecutor(self._at_once)
        try:
            with threadpool_limits(1, "blas"):  # numpy's idle threads spin on every core after each spectrogram
                yield from threads.map(lambda file: self._hear(file, languages), files)
        finally:
            threads.shutdown(wait=False, cancel_futures=True)

    def _hear(self, file: Path, languages: Sequence[str]) -> Transcript | InputError:
        try:
            clip = read_audio(file)
        except InputError as error:
            return error
        with self._loading:
            self._transcriber = self._transcriber or Transcriber(
                self._model, threads=self._cores // self._at_once, at_once=self._at_once, device=self._device
            )
        return self._transcriber.transcribe(clip, languages)
