"""What callers have settled for each workspace, and the background worker that compares it."""

import threading
from dataclasses import dataclass, field
from queue import SimpleQueue

SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
_MOST_WORKSPACES = 10_000
_MOST_ENTRIES = 50


@dataclass(frozen=True)
class Entry:
    setting: str
    number: int
    unit: str
    scope: str | None

    @property
    def value(self) -> str:
        return f"{self.number} {self.unit}s"

    def contradicts(self, other: "Entry") -> bool:
        same_question = (self.setting, self.scope) == (other.setting, other.scope)
        return same_question and self.number * SECONDS[self.unit] != other.number * SECONDS[other.unit]


@dataclass
class Workspace:
    entries: list[Entry] = field(default_factory=list)
    queued: int = 0
    compared: int = 0
    conflicts: list[tuple[Entry, Entry]] = field(default_factory=list)


class Ledger:
    def __init__(self) -> None:
        self._workspaces: dict[str, Workspace] = {}
        self._queue: SimpleQueue[tuple[Workspace, int] | None] = SimpleQueue()
        self._lock = threading.Lock()
        self._worker: threading.Thread | None = None

    def workspace(self, account: str) -> Workspace | None:
        return self._workspaces.get(account)

    def record(self, account: str, entry: Entry) -> None:
        with self._lock:
            workspace = self._workspaces.pop(account, None) or Workspace()
            self._workspaces[account] = workspace
            if len(self._workspaces) > _MOST_WORKSPACES:
                del self._workspaces[next(iter(self._workspaces))]
            if len(workspace.entries) < _MOST_ENTRIES:
                workspace.entries.append(entry)
                self._queue.put((workspace, workspace.queued))
                workspace.queued += 1

    def start(self, *, compares_bare_numbers: bool) -> None:
        self._worker = threading.Thread(target=self._work, args=(compares_bare_numbers,), daemon=True)
        self._worker.start()

    def stop(self) -> None:
        """Entries are still taken and queued afterwards, and wait for the next start."""
        if worker := self._worker:
            self._worker = None
            self._queue.put(None)
            worker.join()

    def _work(self, compares_bare_numbers: bool) -> None:
        while job := self._queue.get():
            workspace, index = job
            entry = workspace.entries[index]
            workspace.conflicts += [
                (earlier, entry)
                for earlier in workspace.entries[:index]
                if (earlier.number != entry.number if compares_bare_numbers else earlier.contradicts(entry))
            ]
            workspace.compared += 1
