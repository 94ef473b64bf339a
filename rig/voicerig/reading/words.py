"""A reply as plain words. Case, accents and punctuation are dropped, so a transcript reads as the text would."""

import re
import unicodedata
from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

_WORD = re.compile(r"\d+|(?:[^\W\d_\u02bc]|[\u0300-\u036f])+")


class Span(NamedTuple):
    """Words `start` up to, but not including, `end`."""

    start: int
    end: int

    @property
    def positions(self) -> range:
        return range(self.start, self.end)


@dataclass(frozen=True)
class Words:
    source: str
    folded: tuple[str, ...]
    offsets: tuple[tuple[int, int], ...]

    @classmethod
    def of(cls, text: str) -> "Words":
        found = [(word, match.span()) for match in _WORD.finditer(text) if (word := fold(match[0]))]
        return cls(text, tuple(word for word, _ in found), tuple(offset for _, offset in found))

    def __len__(self) -> int:
        return len(self.folded)

    def without(self, dropped: Container[str]) -> "Words":
        kept = [at for at, word in enumerate(self.folded) if word not in dropped]
        return Words(self.source, tuple(self.folded[at] for at in kept), tuple(self.offsets[at] for at in kept))

    def quote(self, span: Span) -> str:
        return self.source[self.offsets[span.start][0] : self.offsets[span.end - 1][1]]


def fold(word: str) -> str:
    if word.isascii():
        return word.lower()
    return "".join(char for char in unicodedata.normalize("NFKD", word).casefold() if not unicodedata.combining(char))
