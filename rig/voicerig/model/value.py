from typing import Literal

from voicerig.model.base import Frozen

ValueKind = Literal["phone", "date", "amount", "email", "code"]


class Value(Frozen):
    """Something that a caller dictates, apart from the form that it is said or written in."""

    kind: ValueKind
    value: str
    """Canonical text: `+14155550132` (or bare digits), `1985-03-14` (or `--03-14`), `45.50 USD` (or `45.50`),
    `ana@example.com`, `AB12`."""
