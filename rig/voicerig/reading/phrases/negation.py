"""Which words of a reply are denied. Clauses are told by their words too, since a transcript may lack punctuation."""

import re
from collections.abc import Iterator
from itertools import accumulate

from voicerig.reading.phrases.wording import Patterns
from voicerig.reading.phrases.words import Passage

_LONGEST_SCOPE = 10
_LONGEST_SUBJECT = 7
_LONGEST_LIST = 6


class Negation:
    """Sets of word indexes."""

    def __init__(self, passage: Passage) -> None:
        self._passage = passage
        wording, words = passage.wording, [word.word for word in passage.words]
        self._text = " " + " ".join(words) + " "
        self._index = {offset: n for n, offset in enumerate(accumulate((len(w) + 1 for w in words), initial=0))}
        harmless = {index for found in self._find(wording.harmless) for index in found}
        self._without = {found[-1] for found in self._find(wording.without)} - harmless
        self.negators = ({found[-1] for found in self._find(wording.negators)} - harmless) | self._without
        self._clauses = {found.start for found in self._find(wording.clauses)}
        self._clauses |= {found.stop for found in self._find(wording.clause_ends)}
        self._carried = {found.stop for found in self._find(wording.carriers)}
        self.governed = set(self._after_negators())
        """Denied by what comes before."""
        self.retracted = set(self._before_denials(harmless))
        """Denied by what follows."""

    def _find(self, patterns: Patterns) -> Iterator[range]:
        for pattern in patterns:
            for found in re.finditer(f" (?=({pattern}) )", self._text):
                yield range(self._index[found.start()], self._index[found.end(1)])

    def _after_negators(self) -> Iterator[int]:
        left = 0
        for index in range(len(self._passage)):
            if left and self._ends_scope(index):
                left = 0
            if index in self.negators:
                left = 0 if left and index in self._without else _LONGEST_SCOPE
            elif left:
                left -= 1
                yield index

    def _ends_scope(self, index: int) -> bool:
        passage = self._passage
        if not passage.pauses_before(index):
            return index in self._clauses and index not in self._carried
        if passage[index].gap != ", " or index - 1 in self.negators:
            return True
        for ahead in range(index, index + _LONGEST_LIST):
            if passage[ahead].word in passage.wording.lists:
                return False
            if ahead in self._clauses or passage[ahead].gap not in (" ", ", ", "-"):
                break
        return True

    def _before_denials(self, harmless: set[int]) -> Iterator[int]:
        passage = self._passage
        for found in self._find(passage.wording.denials):
            yield from self._subject(found.start)
        for found in self._find(passage.wording.word_denials):
            if found[-1] not in harmless and not passage.pauses_before(found.start):
                yield found.start - 1
        for index, word in enumerate(passage.words):
            if word.word in passage.wording.free and word.gap == "-":
                yield index - 1

    def _subject(self, verb: int) -> list[int]:
        """Of "a refund for order 12 isn't possible", only "a refund"."""
        passage, wording = self._passage, self._passage.wording
        subject: list[int] = []
        for index in range(verb - 1, max(verb - 1 - _LONGEST_SUBJECT, -1), -1):
            word = passage[index]
            if passage.pauses_before(index + 1) or (word.digits and subject and not passage[index + 1].digits):
                break
            subject = [] if word.word in wording.prepositions else [*subject, index]
            opens = index in self._clauses or word.word in wording.articles
            if opens and passage[index - 1].word not in wording.prepositions:
                break
        return subject
