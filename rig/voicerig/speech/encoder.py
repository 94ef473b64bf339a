"""The sentence encoder: text to one vector for each of its tokens."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from voicerig.audio.pcm import Floats
from voicerig.errors import SetupError
from voicerig.speech.store import ENCODER, ModelStore


class Tokens(NamedTuple):
    states: Floats
    """A row for each token."""
    words: list[int | None]
    """The word that each token is part of. None for the marks at either end."""


class Encoder:
    def __init__(self) -> None:
        import ctranslate2
        from tokenizers import Tokenizer

        folder = ModelStore().path(ENCODER)
        try:
            self._model = ctranslate2.Encoder(str(folder), device="cpu", compute_type="int8", intra_threads=1)
            self._tokenizer = Tokenizer.from_buffer((folder / "tokenizer.json").read_bytes())
        except (OSError, RuntimeError, ValueError) as error:
            raise SetupError(f"{folder} is damaged ({error}); delete it and run `voicerig models pull`") from None
        self.encode = lru_cache(maxsize=4)(self._encode)  # two heads read each reply

    def _encode(self, words: tuple[str, ...]) -> Tokens:
        """The first 128 tokens. Each text goes alone, since a batch's padding could change the rounding."""
        encoding = self._tokenizer.encode(list(words), is_pretokenized=True)
        return Tokens(np.array(self._model.forward_batch([encoding.ids]).last_hidden_state)[0], encoding.word_ids)


@cache
def shared_encoder() -> Encoder:
    """Fetched if need be, and loaded once a process."""
    return Encoder()
