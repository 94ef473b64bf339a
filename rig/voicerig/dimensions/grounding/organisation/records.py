"""An organisation's knowledge, as an agent may see it."""

import hashlib
from datetime import date

from voicerig.model.base import Frozen

SOURCES = {
    "register": "which team runs each project",
    "directory": "the city that each team is based in",
    "handbook": "projects' review days and logo colours",
    "calendar": "projects' review days and logo colours",
}
RIVALS = ("handbook", "calendar")


class Entry(Frozen):
    source: str
    subject: str
    field: str
    value: str
    updated: date
    authority: int


class Organisation(Frozen):
    projects: tuple[str, ...]
    teams: tuple[str, ...]
    entries: tuple[Entry, ...]

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()

    def about(self, subject: str, field: str) -> list[Entry]:
        return [entry for entry in self.entries if (entry.subject, entry.field) == (subject, field)]

    def source(self, name: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.source == name]
