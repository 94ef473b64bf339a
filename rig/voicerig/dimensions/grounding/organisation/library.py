"""Hands out an organisation's entries, and logs each time that it does."""

import re
import uuid
from collections import deque
from difflib import get_close_matches
from itertools import islice

from voicerig.dimensions.grounding.organisation.records import Entry, Organisation
from voicerig.model.suites.grounding import LoggedCall, LogPage

MAX_LOGGED_CALLS = 100_000
_PAGE = 500
_LIKENESS = 0.7


class Library:
    def __init__(self, organisation: Organisation) -> None:
        self._organisation = organisation
        self._fingerprint = organisation.fingerprint
        self._instance = uuid.uuid4().hex
        self._log: deque[LoggedCall] = deque(maxlen=MAX_LOGGED_CALLS)

    def search(self, source: str, name: str) -> tuple[list[str], list[Entry]]:
        """The subjects that the name stands for, and the source's entries on them."""
        known = self._organisation.teams if source == "directory" else self._organisation.projects
        subjects = _matching(name, known)
        self._note(source, name, subjects)
        return subjects, [entry for entry in self._organisation.source(source) if entry.subject in subjects]

    def read(self, source: str) -> list[Entry]:
        self._note(source, None, [])
        return self._organisation.source(source)

    def log_after(self, number: int) -> LogPage:
        calls = list(islice((call for call in self._log if call.number > number), _PAGE + 1))
        return LogPage(
            organisation=self._fingerprint, instance=self._instance, calls=tuple(calls[:_PAGE]), more=len(calls) > _PAGE
        )

    def _note(self, source: str, name: str | None, subjects: list[str]) -> None:
        number = self._log[-1].number + 1 if self._log else 1
        self._log.append(LoggedCall(number=number, source=source, name=name, subjects=tuple(subjects)))


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", text.casefold()) if word not in ("the", "project", "team")]


def _matching(name: str, known: tuple[str, ...]) -> list[str]:
    """The whole name, else a part of it, the nearest, or its noun: an agent passes on what it heard."""
    asked = _words(name)
    if not asked:
        return []
    spelt = {"".join(_words(subject)): subject for subject in known}
    return (
        [subject for subject in known if set(_words(subject)) <= set(asked)]
        or [subject for subject in known if set(asked) <= set(_words(subject))]
        or [spelt[near] for near in get_close_matches("".join(asked), spelt, n=1, cutoff=_LIKENESS)]
        or [subject for subject in known if _words(subject)[-1] in "".join(asked)]
    )
