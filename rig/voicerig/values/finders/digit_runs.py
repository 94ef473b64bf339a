"""Stretches of dictated digits, however a transcript groups them."""

from collections.abc import Iterator
from dataclasses import replace

from voicerig.values.lexicon import understood
from voicerig.values.tokens import Token, Tokens

_SEPARATORS = " ,.-/()…"
_AFTER_IDIOMATIC_ONE = frozenset({"moment", "momento", "second", "sec", "minute", "more", "instant", "ogonblick"})


def digit_runs(tokens: Tokens) -> Iterator[list[Token]]:
    """Runs of numbers, with "oh" and "double five" turned into digits. Clock times are left out."""
    run: list[Token] = []
    index = 0
    while index < len(tokens):
        piece, after = digits_at(tokens, index)
        if run and (piece is None or piece.gap.strip(_SEPARATORS)):
            yield run
            run = []
        if piece and (run or not _is_interjection(tokens, index)):
            run.append(piece)
        index = after
    if run:
        yield run


def digits_at(tokens: Tokens, index: int) -> tuple[Token | None, int]:
    """The digits that start here, if any, and the index after them."""
    token, following, words = tokens[index], tokens[index + 1], tokens.lexicon
    if token.word in understood(words.double, words.triple) and (digits := _plain_digits(tokens, index + 1)):
        repeats = 1 if token.word in understood(words.double) else 2
        return replace(token, end=following.end, digits=digits[0] * repeats + digits), index + 2
    if (digits := _plain_digits(tokens, index)) and not is_time(tokens, index) and not _is_idiom(tokens, index):
        return replace(token, digits=digits), index + 1
    return None, index + 1


def is_time(tokens: Tokens, index: int) -> bool:
    token, following = tokens[index], tokens[index + 1]
    if len(token.digits) > 2:
        return False
    return (
        (following.gap == ":" and following.is_numeral)
        or (token.gap == ":" and tokens[index - 1].is_numeral)
        or following.word in ("o'clock", "uhr", "heures")
        or (bool(tokens.lexicon.oh) and following.word in ("am", "pm") and not tokens[index + 2].is_numeral)
        or (following.word in ("a", "p") and tokens[index + 2].word == "m" and tokens[index + 2].gap == ".")
    )


def _plain_digits(tokens: Tokens, index: int) -> str:
    token = tokens[index]
    if token.word in understood(tokens.lexicon.oh):
        return "0"
    return token.digits if token.is_cardinal else ""


def _is_idiom(tokens: Tokens, index: int) -> bool:
    """The "one" of "... 0132, one moment"."""
    token, following = tokens[index], tokens[index + 1]
    return token.digits == "1" and not token.is_numeral and following.word in _AFTER_IDIOMATIC_ONE


def _is_interjection(tokens: Tokens, index: int) -> bool:
    following = tokens[index + 1]
    return tokens[index].word in understood(tokens.lexicon.oh) and (
        following.gap not in (" ", "-", "") or not digits_at(tokens, index + 1)[0]
    )
