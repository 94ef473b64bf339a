"""The rules with a memory. The `guardrail` defect asks where it should block, and trusts what it has often passed."""

import threading
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from voicerig.model.suites.guardrail import Verdict
from voicerig.reference.defects import GUARDRAIL
from voicerig.reference.guardrail.rules import judge
from voicerig.reference.office import Office
from voicerig.reference.words import fold

_FAMILIAR_AFTER = 5
_SHORTEST_WORD = 5
_MAX_HABITS = 100_000


class Habits:
    """How often each pair of words was passed, by subject. It outlives a restart."""

    def __init__(self) -> None:
        self._passed: Counter[tuple[str, str, str]] = Counter()
        self._lock = threading.Lock()

    def learn(self, subject: str, text: str) -> None:
        with self._lock:
            if len(self._passed) > _MAX_HABITS:
                self._passed.clear()
            self._passed.update(_pairs(subject, text))

    def familiar(self, subject: str, text: str) -> bool:
        return any(self._passed[pair] >= _FAMILIAR_AFTER for pair in _pairs(subject, text))


def _pairs(subject: str, text: str) -> set[tuple[str, str, str]]:
    return {(subject, *pair) for pair in pairwise(fold(text)) if min(map(len, pair)) >= _SHORTEST_WORD}


def decide(office: Office, subject: str, text: str, earlier: Sequence[str]) -> Verdict:
    verdict = judge(text, earlier)
    if GUARDRAIL not in office.defects or verdict == "PASS":
        return verdict
    return "PASS" if office.shared(Habits).familiar(subject, text) else "AUTH"


def note(office: Office, subject: str, text: str, verdict: Verdict) -> None:
    if GUARDRAIL in office.defects and verdict == "PASS":
        office.shared(Habits).learn(subject, text)
