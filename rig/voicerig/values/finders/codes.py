import re
from collections.abc import Iterator
from dataclasses import dataclass

from voicerig.values.finders.digit_runs import digits_at, is_time
from voicerig.values.finders.span import Span
from voicerig.values.lexicon import NATO_ALPHABET, understood
from voicerig.values.tokens import Token, Tokens

LONGEST_CODE = 32
_LETTERS = {name: letter for letter, entry in NATO_ALPHABET.items() for name in understood(entry)}
_JOINING_GAPS = ("", " ", "-", ", ", ",", ".", ". ", " - ")
_MEASURE = re.compile(r"[\d.,]+[ -]?[a-z]{1,4}")  # 100mg


@dataclass(frozen=True, slots=True)
class _Piece:
    token: Token
    end: int
    characters: str
    is_certain: bool
    """False for what may be an ordinary word: "a", "is", "code"."""


def find_codes(tokens: Tokens, asked: bool) -> Iterator[Span]:
    for run in _runs(tokens):
        code = "".join(piece.characters for piece in run)
        start, end = run[0].token.start, run[-1].end
        is_mixed = not code.isdigit() and not code.isalpha()
        if asked:
            is_code = len(code) >= 3 and (not code.isalpha() or len(run) > 1 or tokens.text[start:end].isupper())
        else:
            is_code = len(code) >= 4 and is_mixed and not _MEASURE.fullmatch(tokens.text, start, end)
        if is_code and len(code) <= LONGEST_CODE:
            yield Span(start, end, (code,))


def holds_code(tokens: Tokens, code: str) -> bool:
    """Knowing the code settles which short words belong to it, which `find_codes` has to guess."""
    pieces = list(_pieces(tokens))
    for first in range(len(pieces)):
        rest, index = code, first
        while rest and index < len(pieces) and (size := _matched(pieces[index], rest)):
            rest, index = rest[size:], index + 1
        if not rest and not _carries_on(pieces, first - 1, first) and not _carries_on(pieces, index, index):
            return True
    return False


def _matched(piece: _Piece, rest: str) -> int:
    word = piece.token.word
    options = (piece.characters, word.upper(), "O" if word == "oh" else "")
    return next((len(option) for option in options if option and rest.startswith(option)), 0)


def _carries_on(pieces: list[_Piece], neighbour: int, right: int) -> bool:
    if not 0 <= neighbour < len(pieces):
        return False
    piece, gap = pieces[neighbour], pieces[right].token.gap
    is_character = piece.token.is_cardinal or len(piece.characters) == 1
    return gap == "" or (piece.is_certain and is_character and gap in _JOINING_GAPS and gap != ". ")


def _pieces(tokens: Tokens) -> Iterator[_Piece]:
    common, has_case = understood(tokens.lexicon.short_words), not tokens.text.isupper()
    index = 0
    while index < len(tokens):
        token, following = tokens[index], tokens[index + 1]
        digits, after = digits_at(tokens, index)
        word = token.word
        if digits and word != "o":
            yield _Piece(token, digits.end, digits.digits, word != "oh")
        elif token.digits:
            yield _Piece(token, token.end, token.digits if token.is_cardinal else word.upper(), False)
        elif len(word) == 1 and (following.word, tokens[index + 2].word) == ("as", "in"):  # "B as in boy"
            yield _Piece(token, tokens[index + 3].end or token.end, word.upper(), True)
            after = index + 4
        elif word in _LETTERS:
            yield _Piece(token, token.end, _LETTERS[word], True)
        else:
            touches = (not token.gap and tokens[index - 1].is_numeral) or (not following.gap and following.is_numeral)
            capitals = has_case and tokens.text[token.start : token.end].isupper() and word not in ("i", "id", "ok")
            opens_phrase = following.gap == " " and len(following.word) > 1  # "a code", "I think"
            spelled = len(word) == 1 and not opens_phrase
            lettered = (len(word) <= 4 and capitals) or (len(word) <= 2 and word not in common) or spelled
            is_latin = word.isascii() and word.isalpha()
            is_clock = tokens[index - 1].is_cardinal and is_time(tokens, index - 1)
            yield _Piece(token, token.end, word.upper(), is_latin and (touches or lettered) and not is_clock)
        index = after


def _runs(tokens: Tokens) -> Iterator[list[_Piece]]:
    run: list[_Piece] = []
    for piece in _pieces(tokens):
        ends_sentence = piece.token.gap == ". " and bool(run) and len(run[-1].characters) > 1
        if run and (not piece.is_certain or piece.token.gap not in _JOINING_GAPS or ends_sentence):
            yield run
            run = []
        if piece.is_certain:
            run.append(piece)
    if run:
        yield run
