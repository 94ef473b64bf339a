"""Text as words, signs and numbers. A number is one token whether it came as digits or as words."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from voicerig.values.lexicon import base_language, fold, lexicon_for
from voicerig.values.number_words import cardinal_table, ordinal_table

UNSPACED_SCRIPTS = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30fa\u30fc\u3400-\u9fff"
_MARKS = "\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0981-\u09e3\u0b82-\u0bcd\u0c00-\u0c56\u0c81-\u0cd6"
_LETTER = rf"(?:[^\W\d_{UNSPACED_SCRIPTS}]|[{_MARKS}])"
_TOKEN = re.compile(rf"\d+|[{UNSPACED_SCRIPTS}]|{_LETTER}+(?:['’]{_LETTER}+)*|[@+%$€£¥₹&]")
_ORDINAL_ENDINGS = {"en": ("st", "nd", "rd", "th"), "fr": ("er",), "es": ("o",), "sv": ("e", "a")}
_PHRASES = frozenset(
    {"xray", "snabela", "guionbajo", "tiretbas", "livressterling", "livresterling", "porciento", "pourcent", "percent"}
)
_LONGEST_NUMBER_PHRASE = 4  # quatre-vingt-dix-neuf
_LONGEST_COMPOUND = 80
_DASHES = str.maketrans("‐‑‒–—\u00a0\u202f", "-----  ")


@dataclass(frozen=True, slots=True)
class Token:
    word: str
    """Folded text."""
    start: int
    end: int
    gap: str
    """The spaces and punctuation before it."""
    digits: str = ""
    """Empty unless it is a number."""
    is_ordinal: bool = False

    @property
    def is_cardinal(self) -> bool:
        return bool(self.digits) and not self.is_ordinal

    @property
    def is_numeral(self) -> bool:
        return self.word.isdecimal()


_EDGE = Token("", 0, 0, "\n")


class Tokens:
    """A tokenised text. Looking past either end gives an empty token, so patterns need no bounds checks."""

    def __init__(self, text: str, language: str) -> None:
        self.text = text
        self.language = language
        self.lexicon = lexicon_for(language)
        self._items = list(_with_numbers(_split(text, language), language))

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Token]:
        return iter(self._items)

    def __getitem__(self, index: int) -> Token:
        return self._items[index] if 0 <= index < len(self._items) else _EDGE


def _split(text: str, language: str) -> list[Token]:
    endings = _ORDINAL_ENDINGS.get(base_language(language), ())
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text):
        last = tokens[-1] if tokens else _EDGE
        word, gap = fold(match[0]), text[last.end : match.start()].translate(_DASHES)
        if base_language(language) == "en" and _names_letter_z(word, tokens):
            word = "z"
        if match[0].isdecimal():
            digits = "".join(str(unicodedata.decimal(digit)) for digit in match[0])
            tokens.append(Token(digits, match.start(), match.end(), gap, digits))
        elif last.is_numeral and word in endings and gap in ("", ":") and _ends_day(tokens, text, match, language):
            tokens[-1] = replace(last, word=last.word + word, end=match.end(), is_ordinal=True)
        elif gap in (" ", "-") and last.word + word in _PHRASES:
            tokens[-1] = replace(last, word=last.word + word, end=match.end())
        else:
            tokens.append(Token(word, match.start(), match.end(), gap if tokens else "\n"))
    return tokens


def _names_letter_z(word: str, before: list[Token]) -> bool:
    """In the middle of a spelling, Whisper writes "zed" as "said"."""
    letters = [token.word for token in before[-3:] if len(token.word) == 1 and token.word.isalpha()]
    return word in ("zed", "zee") or (word == "said" and len(letters) == 3 and letters[-1] != "i")


def _ends_day(tokens: list[Token], text: str, ending: re.Match[str], language: str) -> bool:
    """Tell "14th" and Swedish "14:e" from the inside of a code such as "B14TH2"."""
    day = tokens[-1]
    if base_language(language) != "en" and text[day.end : ending.end()] not in (":e", ":a", "er", "º"):
        return False
    neighbours = text[max(day.start - 1, 0) : day.start] + text[ending.end() : ending.end() + 1]
    return len(day.word) <= 3 and not any(character.isalnum() for character in neighbours)


def _with_numbers(words: list[Token], language: str) -> Iterator[Token]:
    index = 0
    while index < len(words):
        first = words[index]
        number, end = _read_cardinal(words, index, language)
        day, day_end = _longest_phrase(words, index, ordinal_table(language))
        is_ordinal = day_end > end
        if is_ordinal:
            number, end = day, day_end
        if end == index:
            yield first
            index += 1
        else:
            word = "".join(token.word for token in words[index:end])
            yield Token(word, first.start, words[end - 1].end, first.gap, str(number), is_ordinal)
            index = end


def _longest_phrase(words: list[Token], index: int, table: Mapping[str, int]) -> tuple[int, int]:
    """The number and the index after it, which is `index` itself when there is none."""
    found, phrase = (0, index), ""
    for end, token in enumerate(words[index : index + _LONGEST_NUMBER_PHRASE], index + 1):
        if phrase and token.gap not in (" ", "-", ""):
            break
        phrase += token.word
        if phrase in table:
            found = table[phrase], end
    return found


@lru_cache(maxsize=4096)
def _compound_parts(word: str, language: str) -> tuple[int, ...]:
    """The numbers inside "neunzehnhundertfünfundachtzig", or nothing if it is another word."""
    table = cardinal_table(language)
    parts: list[int] = []
    while word:
        size = next((size for size in range(len(word), 2, -1) if word[:size] in table), 0)
        if not size:
            return ()
        parts.append(table[word[:size]])
        word = word[size:]
    return tuple(parts) if max(parts, default=0) >= 100 else ()


@dataclass(frozen=True, slots=True)
class _Sum:
    """A number in the making. `room` is the size that the next part must stay under."""

    closed: int = 0
    group: int = 0
    room: int = 10**12
    scale: int = 10**12

    def joined(self, part: int, largest_hundreds: int) -> "_Sum | None":
        if part >= 1000:
            fits = part < self.scale and self.group < 1000 and (self.group or not self.closed)
            return _Sum(self.closed + (self.group or 1) * part, 0, part, part) if fits else None
        if part == 100 and 0 < self.group <= (9 if self.closed else largest_hundreds):
            return _Sum(self.closed, self.group * 100, 100, self.scale)
        if part >= self.room or (part == 0 and (self.closed or self.group)):
            return None
        return _Sum(self.closed, self.group + part, 100 if part >= 100 else 0, self.scale)


def _read_cardinal(words: list[Token], index: int, language: str) -> tuple[int, int]:
    table, is_english = cardinal_table(language), base_language(language) == "en"
    total, end = _Sum(), index
    while end < len(words):
        start = end
        if end > index:
            if words[end].gap not in (" ", "-", "") and not (words[end].gap == ", " and _goes_on(total, words, end)):
                break
            if is_english and words[end].word == "and" and total.room >= 100:
                start += 1
        number, after = _longest_phrase(words, start, table)
        parts: tuple[int, ...] = (number,)
        if after == start:
            if is_english or len(words[start].word) > _LONGEST_COMPOUND:
                break
            parts, after = _compound_parts(words[start].word, language), start + 1
        grown: _Sum | None = total if parts else None
        for part in parts:
            # In French, "cinquante cents" is money.
            grown = grown and grown.joined(part, 99 if is_english else 20)
        if grown is None:
            break
        total, end = grown, after
    return total.closed + total.group, end


def _goes_on(total: _Sum, words: list[Token], index: int) -> bool:
    """A comma ends a number, except in "one thousand, two hundred"."""
    return total.room >= 1000 and any(token.word in ("hundred", "thousand") for token in words[index + 1 : index + 3])
