"""What all of one agent's conversations share."""

import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TypeVar, cast

from voicerig.reference.defects import checked_defects

Shared = TypeVar("Shared")


class Office:
    def __init__(self, defects: Collection[str] = (), seed: int = 0, *, ivr: bool = False) -> None:
        self.defects = checked_defects(defects)
        self.seed = seed
        self.ivr = ivr
        """A keypad menu and an identity check stand before the agent."""
        self.base_url: str | None = None
        """Where its own services answer, once it is served."""
        self._shared: dict[type, object] = {}
        self._lock = threading.Lock()
        self._open_conversations = 0

    @property
    def open_conversations(self) -> int:
        """Calls in progress and chat requests in flight, the asker's own among them."""
        return self._open_conversations

    @contextmanager
    def attending(self) -> Iterator[None]:
        """Count one more open conversation."""
        with self._lock:
            self._open_conversations += 1
        try:
            yield
        finally:
            with self._lock:
                self._open_conversations -= 1

    def shared(self, kind: type[Shared]) -> Shared:
        """The office's one instance of a class, made on first use. Skills run in several threads."""
        with self._lock:
            if kind not in self._shared:
                self._shared[kind] = kind()
            return cast(Shared, self._shared[kind])
