"""The notation of wording files, turned into patterns. docs/reader.md describes it."""

import re
from collections.abc import Callable
from functools import lru_cache

from voicerig.reading.patterns import KEY_LETTERS, Choice, Edge, NotNext, Pattern, Repeat, Series, Word
from voicerig.reading.words import Words, fold

GAP_WORDS = 4
MOST_REPEATS = 8
MAX_NESTING = 6
CACHED_WORDS = 20_000

_LETTERS = r"[^\W_]+"
_TOKEN = re.compile(rf"<\w+>|\.\.\.|\*?{_LETTERS}(?:['’-]{_LETTERS})*['’]?\*?|\S")
_ANY_WORD = Word(lambda _: True)


class NotationError(ValueError):
    """A pattern is badly written."""


def parse(text: str, word_class: Callable[[str], Pattern], vocabulary: set[str]) -> Pattern:
    """The pattern that `text` writes. Its whole words are added to `vocabulary`."""
    parser = _Parser(text, word_class, vocabulary)
    pattern = parser.choice(0)
    if parser.tokens:
        raise NotationError("a ) has no ( before it")
    return pattern


class _Parser:
    def __init__(self, text: str, word_class: Callable[[str], Pattern], vocabulary: set[str]) -> None:
        self.tokens: list[str] = _TOKEN.findall(text)[::-1]
        self._word_class = word_class
        self._vocabulary = vocabulary

    def choice(self, depth: int) -> Pattern:
        if depth > MAX_NESTING:
            raise NotationError(f"brackets are nested deeper than the limit of {MAX_NESTING}")
        options = [self._series(depth)]
        while self._take("|"):
            options.append(self._series(depth))
        return Choice(options)

    def _take(self, token: str) -> bool:
        if self.tokens and self.tokens[-1] == token:
            self.tokens.pop()
            return True
        return False

    def _series(self, depth: int) -> Pattern:
        parts = []
        while self.tokens and self.tokens[-1] not in ("|", ")"):
            barred = self._take("~")
            part = self._item(depth)
            repeated, optional = self._take("+"), self._take("?")
            if repeated or optional:
                part = Repeat(part, MOST_REPEATS if repeated else 1, optional=optional)
            parts.append(NotNext(part) if barred else part)
        if not parts:
            raise NotationError("an alternative is empty; mark an optional part with ?")
        return parts[0] if len(parts) == 1 else Series(parts)

    def _item(self, depth: int) -> Pattern:
        token = self.tokens.pop() if self.tokens else "~"
        if token == "(":
            inner = self.choice(depth + 1)
            if not self._take(")"):
                raise NotationError("a ( is never closed")
            return inner
        if token == "...":
            return Repeat(Series([NotNext(self._word_class("clause_break")), _ANY_WORD]), GAP_WORDS, optional=True)
        if token in ("^", "$"):
            return Edge(start=token == "^")
        if token == "_":
            return _ANY_WORD
        if token.startswith("<") and token.endswith(">"):
            return self._word_class(token[1:-1])
        return self._word(token)

    def _word(self, token: str) -> Pattern:
        pattern, whole_words = _word(token)
        self._vocabulary.update(whole_words)
        return pattern


@lru_cache(maxsize=CACHED_WORDS)
def _word(token: str) -> tuple[Pattern, tuple[str, ...]]:
    """The pattern for one written word, and the whole words in it."""
    pieces = (fold(token),) if token.isascii() and token.isalpha() else Words.of(token).folded
    if not pieces:
        raise NotationError(f"{token!r} means nothing here; leave punctuation out")
    joined = "".join(pieces)
    stem = token.endswith("*")
    if token.startswith("*"):
        return Word(lambda word: joined in word if stem else word.endswith(joined)), ()
    whole_words = () if stem else (joined, *pieces)
    if len(pieces) == 1:
        return _literal(joined, stem=stem), whole_words
    # Transcripts write "can't" as "can t" or as "cant".
    apart = [_literal(piece, stem=False) for piece in pieces[:-1]] + [_literal(pieces[-1], stem=stem)]
    return Choice([_literal(joined, stem=stem), Series(apart)]), whole_words


def _literal(text: str, *, stem: bool) -> Pattern:
    if stem:
        return Word(lambda word: word.startswith(text), text if len(text) >= KEY_LETTERS else None)
    return Word(text.__eq__, text)
