import re
from collections.abc import Iterator

from voicerig.values.finders.digit_runs import digit_runs
from voicerig.values.finders.span import Span
from voicerig.values.lexicon import understood
from voicerig.values.tokens import Token, Tokens

SHORTEST_PHONE, LONGEST_PHONE = 7, 15
_WHOLE_PHONE = 10
_OTHER_NUMBER = re.compile(
    r"\d{1,3}(,\d{3})+(\.\d+)?|\d{1,3}(\.\d{3}){2}|"  # thousands
    r"\d+\.\d{5,}|\d+[.,]\d\d|(19|20)\d\d ?[-–] ?(19|20)\d\d"  # decimals, and a range of years
)


def find_phones(tokens: Tokens, asked: bool) -> Iterator[Span]:
    plus_words = understood(tokens.lexicon.plus, "+")
    plus_before = {tokens[index + 1].start: token for index, token in enumerate(tokens) if token.word in plus_words}
    for run in digit_runs(tokens):
        for pieces in _one_number_each(run):
            start, end = pieces[0].start, pieces[-1].end
            plus = plus_before.get(start) if start else None
            # The trunk zero of "+44 (0)20" is not dialled.
            digits = "".join(p.digits for p in pieces if not (plus and p.digits == "0" and p.gap.endswith("(")))
            if not SHORTEST_PHONE <= len(digits) <= LONGEST_PHONE:
                continue
            if plus:
                yield Span(plus.start, end, ("+" + digits,))
            elif asked or not _is_something_else(tokens.text, start, end):
                bracketed = tokens.text[start - 1 : start] == "(" and ")" in tokens.text[start:end]
                yield Span(start - bracketed, end, (digits,))


def _is_something_else(text: str, start: int, end: int) -> bool:
    touching = text[max(start - 1, 0) : start] + text[end : end + 1]
    return bool(re.search("[A-Za-z]", touching) or _OTHER_NUMBER.fullmatch(text, start, end))


def _one_number_each(run: list[Token]) -> Iterator[list[Token]]:
    """Split where a whole number is followed by another, or by a sentence that opens with a figure."""
    left = sum(len(piece.digits) for piece in run)
    pieces: list[Token] = []
    size = 0
    for piece in run:
        another = left >= _WHOLE_PHONE and piece.gap.strip(" (") in (",", ".", "/")
        if size >= _WHOLE_PHONE and (another or (piece.gap == ". " and pieces[-1].gap != ". " and left > 1)):
            yield pieces
            pieces, size = [], 0
        pieces.append(piece)
        size, left = size + len(piece.digits), left - len(piece.digits)
    yield pieces
