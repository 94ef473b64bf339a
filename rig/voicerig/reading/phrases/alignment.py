"""Lays a phrase against a reply, word by word and value by value."""

import re
from collections.abc import Iterator
from functools import cached_property

from voicerig.reading.phrases.likeness import Flaw, likeness
from voicerig.reading.phrases.negation import Negation
from voicerig.reading.phrases.values import Quantities, agree, nearly_agree
from voicerig.reading.phrases.words import Passage
from voicerig.values.finders.emails import ADDRESS
from voicerig.values.lexicon import NATO_ALPHABET, understood

_MOST_SKIPPED = 4
_MOST_JOINED, _MOST_SPELLED = 3, 24
_LETTERS = {name: letter.lower() for letter, entry in NATO_ALPHABET.items() for name in understood(entry)}
_SITE_OR_MAILBOX = re.compile(r"\S*\w[@.][a-z]{2}\S*", re.IGNORECASE)
_CODE = re.compile(r"(?=.*\d)(?=.*[A-Z])[A-Z\d -]+|[a-z]+-?\d+")

Step = tuple[int, int, Flaw]
"""The next word of the phrase, the next of the reply, and what was wrong on the way."""


class Text(Passage):
    def __init__(self, text: str, language: str) -> None:
        super().__init__(text, language)
        self.quantities = Quantities(self)
        self.negation = Negation(self)

    @cached_property
    def joined(self) -> list[list[tuple[str, int]]]:
        """For each word: itself and the compounds that it could start, each with the index after it."""
        return [list(self._compounds(start)) for start in range(len(self))]

    def _compounds(self, start: int) -> Iterator[tuple[str, int]]:
        text, index, whole_words = "", start, 0
        while self[index].word and index - start < _MOST_SPELLED and self[index].word != self[index].digits:
            word = self[index].word
            whole_words += len(word) > 1
            if whole_words > _MOST_JOINED or (text and len(word) > 1 and self.pauses_before(index)):
                return
            text += word
            index += 4 if len(word) == 1 and self.after(index + 1, "as in") else 1  # "B as in boy"
            yield text, min(index, len(self))


class Alignment:
    def __init__(self, phrase: Text, reply: Text) -> None:
        self._phrase, self._reply, self._wording = phrase, reply, reply.wording
        self._is_address = bool(_SITE_OR_MAILBOX.fullmatch(phrase.tokens.text))
        self._is_code = bool(_CODE.fullmatch(phrase.tokens.text))
        self._is_negative = bool(phrase.negation.negators)
        self._skippable = self._wording.articles | self._wording.auxiliaries | self._wording.fillers
        self._skippable |= self._wording.prepositions - self._wording.ranges

    def mentions(self) -> Iterator[tuple[int, int, Flaw]]:
        """The start and end of each in the reply. Each pair of places is visited once, from the latest start."""
        phrase, reply = self._phrase, self._reply
        first = 0
        while first < len(phrase) - 1 and self._is_optional(first):
            first += 1
        seen: set[tuple[Step, bool]] = set()
        for start in reversed(range(len(reply))):
            if self._continues_before(start) or (first and phrase[first - 1].digits and self._is_counted(start)):
                continue
            opening = Flaw.NEGATED if start in reply.negation.governed and not self._is_negative else Flaw.NONE
            pending = [step for place in {0, first} for step in self._matches(place, start)]
            pending = [(place, index, flaw | opening) for place, index, flaw in pending]
            while pending:
                place, index, flaw = step = pending.pop()
                if (step, bool(opening)) in seen:
                    continue
                seen.add((step, bool(opening)))
                if place < len(phrase):
                    pending += [(p, i, flaw | more) for p, i, more in self._steps(place, index)]
                elif not self._continues_after(index):
                    yield start, index, flaw | self._flaw_of_whole(start, index)

    def _flaw_of_whole(self, start: int, end: int) -> Flaw:
        is_retracted = end - 1 in self._reply.negation.retracted and not self._is_negative
        typed = {self._phrase.tokens.text.lower(), self._reply.quote(start, end).lower()}
        # A dot more or less is another mailbox.
        is_other_mailbox = len(typed) == 2 and all(map(ADDRESS.fullmatch, typed))
        return (Flaw.NEGATED if is_retracted else Flaw.NONE) | (Flaw.NEAR_MISS if is_other_mailbox else Flaw.NONE)

    def _steps(self, place: int, index: int) -> Iterator[Step]:
        phrase, reply, wording = self._phrase, self._reply, self._wording
        word = phrase[place].word
        is_inner = place < len(phrase) - 1
        is_dash = word in wording.ranges and "-" in reply[index].gap
        if is_inner and (self._is_optional(place) or word in wording.auxiliaries or is_dash):
            yield place + 1, index, Flaw.NONE
        skipped = Flaw.NONE
        for at in range(index, index + _MOST_SKIPPED + 1):
            yield from ((p, i, flaw | skipped) for p, i, flaw in self._matches(place, at))
            given = reply[at]
            if given.word in wording.signs or (given.word in wording.ranges and "-" in phrase[place].gap):
                continue
            if not given.gap or self._is_code or (reply.pauses_before(at + 1) and reply[at + 1].gap != ", "):
                return
            if at in reply.negation.negators and not self._is_negative:
                skipped = Flaw.NEGATED
            elif given.word not in self._skippable:
                return

    def _matches(self, place: int, index: int) -> Iterator[Step]:
        phrase, reply = self._phrase, self._reply
        if index >= len(reply):
            return
        for wanted in phrase.quantities.at.get(place, ()):
            for given in reply.quantities.at.get(index, ()):
                if agree(wanted, given):
                    yield wanted.end, given.end, Flaw.NONE
                elif nearly_agree(wanted, given):
                    yield wanted.end, given.end, Flaw.NEAR_MISS
        first, other = phrase[place], reply[index]
        if place in phrase.quantities.bound or (first.is_cardinal and other.is_cardinal):
            return
        if place in phrase.negation.negators and reply.pauses_before(index + 1) and phrase[place + 1].gap == " ":
            return  # "No, refunds are free" does not say "no refunds".
        is_name = phrase.tokens.text[first.start].isupper()
        for text, end in phrase.joined[place]:
            if self._is_code and (spelled := self._spelled(text, index)):
                yield end, spelled, Flaw.NONE
            for heard, after in reply.joined[index]:
                if len(heard) > len(text) + 4 and after > index + 1:
                    break
                is_split = end > place + 1 or after > index + 1
                if is_split and (abs(len(heard) - len(text)) > 4 or (heard[0] != text[0] and not is_name)):
                    continue
                flaw = likeness(text, heard, reply.language, is_name=is_name, is_split=is_split)
                if flaw == Flaw.NEAR_MISS and (first.digits or (end > place + 1 and after > index + 1)):
                    continue
                if flaw == Flaw.NEAR_MISS and is_split and (text in heard or heard in text):
                    continue  # a word more or less, and not a word misheard
                if flaw is not None and not (self._is_code and len(text) < 4 and text != heard):
                    yield end, after, flaw

    def _spelled(self, letters: str, index: int) -> int | None:
        words = (self._reply[index + n].word for n in range(len(letters)))
        return (
            index + len(letters) if all(_LETTERS.get(w, w) == x for w, x in zip(words, letters, strict=True)) else None
        )

    def _is_optional(self, place: int) -> bool:
        word = self._phrase[place].word
        is_capital = place > 0 and self._phrase.quote(place, place + 1) == "A"  # "gate A 12"
        is_letter = self._is_code or self._is_address or is_capital or not self._phrase[place].gap
        return word in self._wording.signs or (word in self._wording.articles and not is_letter)

    def _is_counted(self, start: int) -> bool:
        """An article that also means "one" cannot be dropped in favour of another number."""
        return self._reply[start - 1].digits not in ("", "1")

    def _continues_before(self, start: int) -> bool:
        word, before = self._reply[start], self._reply[start - 1]
        if self._is_address:
            is_joined = word.gap in (".", "-", "_", "") or before.word in self._wording.signs
            return is_joined and "@" in self._phrase.tokens.text
        return self._is_code and not word.gap and before.word.isalnum()

    def _continues_after(self, end: int) -> bool:
        word = self._reply[end]
        if self._is_address:
            return word.gap in (".", "-", "_", "")
        return self._is_code and not word.gap and word.word.isalnum()
