"""A run's conversations, kept as their compressed JSON, which takes a fraction of the memory."""

import zlib
from collections.abc import Iterator, Mapping
from functools import lru_cache

from voicerig.model.record import Conversation

_KEPT_PARSED = 16


class PackedConversations(Mapping[str, Conversation]):
    """What is added was already found to be valid, so looking it up cannot fail."""

    def __init__(self) -> None:
        self._bodies: dict[str, bytes] = {}
        self._parsed = lru_cache(_KEPT_PARSED)(_unpacked)

    def add(self, call_id: str, body: bytes) -> None:
        self._bodies[call_id] = zlib.compress(body, level=1)

    def __getitem__(self, call_id: str) -> Conversation:
        return self._parsed(self._bodies[call_id])

    def __contains__(self, call_id: object) -> bool:
        return call_id in self._bodies

    def __iter__(self) -> Iterator[str]:
        return iter(self._bodies)

    def __len__(self) -> int:
        return len(self._bodies)


def _unpacked(packed: bytes) -> Conversation:
    return Conversation.model_validate_json(zlib.decompress(packed))
