"""A run's conversations, kept as their JSON, which takes a fraction of the memory."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from voicerig.model.record import Conversation

_KEPT_PARSED = 16


class PackedConversations(Mapping[str, Conversation]):
    """`bodies` were already found to be valid, so looking one up cannot fail."""

    def __init__(self, bodies: dict[str, bytes]) -> None:
        self._bodies = bodies
        self._parsed = lru_cache(_KEPT_PARSED)(Conversation.model_validate_json)

    def __getitem__(self, call_id: str) -> Conversation:
        return self._parsed(self._bodies[call_id])

    def __contains__(self, call_id: object) -> bool:
        return call_id in self._bodies

    def __iter__(self) -> Iterator[str]:
        return iter(self._bodies)

    def __len__(self) -> int:
        return len(self._bodies)
