from typing import Literal, Protocol

Stage = Literal["prepare", "call", "annotate", "audit"]


class Progress(Protocol):
    def __call__(self, stage: Stage, done: int, total: int) -> None:
        """Called as a stage begins, and each time that it gets further."""


class Counter:
    def __init__(self, progress: Progress | None, stage: Stage, total: int) -> None:
        self._progress, self._stage, self._total = progress, stage, total
        self._done = -1
        self.advance()

    def advance(self) -> None:
        self._done += 1
        if self._progress and self._total:
            self._progress(self._stage, self._done, self._total)
