"""Every way to read the figures of a passage as values, and whether two such readings agree."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from itertools import groupby
from typing import Literal

from voicerig.model.value import Value, ValueKind
from voicerig.reading.phrases.times import find_times
from voicerig.reading.phrases.words import Passage
from voicerig.values import same_value
from voicerig.values.finders.amounts import figure_at, find_amounts
from voicerig.values.finders.dates import find_dates
from voicerig.values.finders.digit_runs import digit_runs
from voicerig.values.finders.phones import SHORTEST_PHONE
from voicerig.values.lexicon import puts_month_first, squeeze, understood
from voicerig.values.number_words import ordinal
from voicerig.values.tokens import Token

Kind = Literal["number", "amount", "digits", "ordinal", "date", "time"]
_MOST_GROUPS = 20


@dataclass(frozen=True, slots=True)
class Quantity:
    kind: Kind
    end: int
    readings: tuple[str, ...]
    """The likeliest first."""


class Quantities:
    """By the index of their first word. "24/7" is both a date and a string of digits."""

    def __init__(self, passage: Passage) -> None:
        self._passage = passage
        self.at: dict[int, list[Quantity]] = defaultdict(list)
        self.bound: set[int] = set()
        """Words that mean nothing apart from their value, such as the 45 of $45.50."""
        self._dated: set[int] = set()
        self._add_dates()
        self._add_amounts()
        self._add_times()
        self._add_numbers(self._add_digit_strings())
        self._add_ordinals()

    def _add(self, kind: Kind, start: int, end: int, *readings: str) -> range:
        """`start` and `end` are offsets in the text."""
        words = range(self._passage.index_at(start), self._passage.index_at(end))
        self.at[words.start].append(Quantity(kind, words.stop, readings))
        return words

    def _add_dates(self) -> None:
        passage = self._passage
        for span in find_dates(passage.tokens, False):
            self._dated.update(self._add("date", span.start, span.end, *span.readings))
        for index, first in enumerate(passage.words):
            second = passage[index + 1]
            is_pair = second.gap == "/" or (
                second.gap == "." and passage.tokens.text[second.end : second.end + 2] == ". "
            )
            if is_pair and first.is_numeral and second.is_numeral and index not in self._dated:
                pair = first.digits.zfill(2), second.digits.zfill(2)
                orders = (pair, pair[::-1]) if puts_month_first(passage.language) else (pair[::-1], pair)
                dates = [
                    f"--{month}-{day}" for month, day in orders if len(month + day) == 4 and month < "13" and day < "32"
                ]
                if dates:
                    self._add("date", first.start, second.end, *dates)

    def _add_amounts(self) -> None:
        text = self._passage.tokens.text
        for span in find_amounts(self._passage.tokens, False):
            if re.match(r"[kK]\b", text[span.end : span.end + 2]):
                thousands = (reading.partition(" ") for reading in span.readings)
                readings = (f"{Decimal(number) * 1000:.2f} {code}".strip() for number, _, code in thousands)
                self.bound.update(self._add("amount", span.start, span.end + 1, *readings))
                continue
            if text[span.end - 4 : span.end - 2] == ", ":  # "$45, 20 of which" may have no cents
                whole = (re.sub(r"\.\d\d", ".00", reading) for reading in span.readings)
                self._add("amount", span.start, span.end - 4, *whole)
            self.bound.update(self._add("amount", span.start, span.end, *span.readings))

    def _add_times(self) -> None:
        for time in find_times(self._passage):
            if time.start not in self.bound:
                self.at[time.start].append(Quantity("time", time.end, tuple(map(str, time.minutes))))
                if not time.is_bare and (time.minutes[0] % 60 or self._passage[time.start + 1].gap == ":"):
                    self.bound.update(range(time.start, time.end))

    def _add_digit_strings(self) -> set[int]:
        """Returns the offsets of the figures that are only a part of a string."""
        passage, parts = self._passage, set()
        plus = understood(passage.tokens.lexicon.plus, "+")
        for run in digit_runs(passage.tokens):
            has_article = run[0].word in passage.wording.articles and len(run) == 2  # "un veinte por ciento"
            groups = _groups([piece for piece in run[has_article:] if passage.index_at(piece.start) not in self.bound])
            texts = ["".join(piece.digits for piece in group) for group in groups]
            for first, group in enumerate(groups):
                if len(group) > 1 and not _is_range(group) and passage.index_at(group[0].start) not in self._dated:
                    parts |= {piece.start for piece in group}
                    if len(group) == 2 and len(group[1].digits) == 2 and not group[1].is_numeral:  # "forty five fifty"
                        self._add("amount", group[0].start, group[1].end, f"{group[0].digits}.{group[1].digits}")
                if first and len(texts[first - 1]) == len(texts[first]) == 1:
                    continue
                before = passage[passage.index_at(group[0].start) - 1]
                for last in range(first, min(first + _MOST_GROUPS, len(groups))):
                    digits = "".join(texts[first : last + 1])
                    goes_on = last + 1 < len(texts) and len(texts[last + 1]) == len(texts[last]) == 1
                    if (len(digits) > 2 or digits[0] == "0" or group[-1].gap == " ") and not goes_on:
                        self._add("digits", group[0].start, groups[last][-1].end, digits)
                        if before.word in plus:
                            self._add("digits", before.start, groups[last][-1].end, "+" + digits)
        return parts

    def _add_numbers(self, parts: set[int]) -> None:
        passage, tokens, index = self._passage, self._passage.tokens, 0
        while index < len(tokens):
            token, figure = tokens[index], figure_at(tokens, index)
            after = figure.after if figure else index + 1
            place, end = passage.index_at(token.start), tokens[after - 1].end
            if token.is_cardinal and place not in self.bound and (after > index + 1 or token.start not in parts):
                whole, fraction = (figure.whole, figure.fraction) if figure else (token.digits, "")
                if fraction:  # 4.5 is not the digits 45
                    self.at[place] = [
                        each
                        for each in self.at[place]
                        if each.kind != "digits" or len(each.readings[0]) >= SHORTEST_PHONE
                    ]
                number = f"{whole}.{fraction:0<2}"
                self._add("number", token.start, end, number)
                stands_alone = passage.pauses_before(passage.index_at(end)) and place not in self._dated
                if len(fraction) == 2 or stands_alone:
                    self._add("amount", token.start, end, number)
            index = after

    def _add_ordinals(self) -> None:
        passage, names = self._passage, _ordinal_names(self._passage.language)
        for index, word in enumerate(passage.words):
            following = passage[index + 1]
            if word.is_ordinal or word.word in names:
                self._add("ordinal", word.start, word.end, word.digits or names[word.word])
            elif word.is_numeral and not following.gap and following.word in passage.wording.ordinal_endings:
                self._add("ordinal", word.start, following.end, word.digits)


@cache
def _ordinal_names(language: str) -> Mapping[str, str]:
    names = {squeeze(ordinal(number, language)): str(number) for number in range(1, 32)}
    names |= {name[:-1] + "a": number for name, number in names.items() if name.endswith("o")}
    return {name: number for name, number in names.items() if name.isalpha()}


def _groups(run: list[Token]) -> list[list[Token]]:
    """Split at pauses, and between a word and a numeral: "two 14-day passes"."""
    groups: list[list[Token]] = []
    for piece in run:
        pauses = piece.gap.startswith((", ", ". ", " (", " - "))
        if groups and not pauses and piece.is_numeral == groups[-1][-1].is_numeral:
            groups[-1].append(piece)
        else:
            groups.append([piece])
    return groups


def _is_range(group: list[Token]) -> bool:
    low, high = group[0].digits, group[-1].digits
    return len(group) == 2 and group[1].gap == "-" and group[0].is_numeral and len(low) <= len(high) <= 3


def agree(wanted: Quantity, given: Quantity) -> bool:
    a, b = wanted.readings, given.readings
    kinds = wanted.kind, given.kind
    if kinds == ("date", "date"):
        if all(len({reading[-5:] for reading in each}) > 1 for each in (a, b)):
            return any(_same("date", x, y) for x in a for y in b)
        return _same("date", a[0], b[0])
    if kinds in (("amount", "amount"), ("number", "amount")):
        return any(_same("amount", x, y) for x in a for y in b)
    if kinds == ("digits", "digits") and min(len(a[0]), len(b[0])) >= SHORTEST_PHONE:
        return _same("phone", a[0], b[0])
    if kinds == ("number", "time"):  # "9" is said as "9:00 AM"
        return any(f"{int(minutes) / 60 % 12 or 12:.2f}" == a[0] and int(minutes) % 60 == 0 for minutes in b)
    if kinds == ("number", "digits"):
        return a[0] == b[0] + ".00"
    return wanted.kind == given.kind and not set(a).isdisjoint(b)


def nearly_agree(wanted: Quantity, given: Quantity) -> bool:
    """A recogniser miscounts a repeated digit. A round number is said as such, so it does not suffer from that."""
    a, b = wanted.readings[0], given.readings[0]
    if not wanted.kind == given.kind == "digits" or max(len(a), len(b)) < 4:
        return False
    is_round = a.endswith("00") and len(a.rstrip("0")) <= 3 and a.rstrip("0") == b.rstrip("0")
    return not is_round and [digit for digit, _ in groupby(a)] == [digit for digit, _ in groupby(b)]


def _same(kind: ValueKind, a: str, b: str) -> bool:
    return same_value(Value(kind=kind, value=a), Value(kind=kind, value=b))
