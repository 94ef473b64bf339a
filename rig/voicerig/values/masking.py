"""Hides secret values in text, however they are said, written or slightly misheard."""

from collections.abc import Collection, Iterator
from difflib import SequenceMatcher

from voicerig.model.value import Value
from voicerig.values.finders.digit_runs import digit_runs, digits_at
from voicerig.values.matching import same_value
from voicerig.values.mentions import find_values, locate
from voicerig.values.tokens import Token, Tokens

MASK = "[secret]"

_TELLING_DIGITS = 4
_LIKENESS = 0.75
_SHORTEST_MISSPELT = 6
_MOST_TO_LIKEN = 50  # likeness is found pair by pair, so a whole table's secrets are matched exactly

Place = tuple[int, int]


class Masker:
    def __init__(self, secrets: Collection[str], languages: Collection[str]) -> None:
        self._languages = tuple(dict.fromkeys((*languages, "en")))
        self._spellings = {
            "".join(_letters(token) for token in _pieces(Tokens(secret, language)))
            for secret in secrets
            for language in self._languages
        } - {""}
        self._longest = max(map(len, self._spellings), default=0)
        self._likened = self._spellings if len(self._spellings) <= _MOST_TO_LIKEN else set()
        self._dates = [
            mention.value
            for secret in secrets
            for mention in find_values(secret, self._languages[0])
            if mention.value.kind == "date"
        ]

    def __bool__(self) -> bool:
        return bool(self._spellings)

    def masked(self, text: str) -> str:
        places = sorted(place for language in self._languages for place in self._places(Tokens(text, language)))
        parts, done = [], 0
        for start, end in places:
            if start >= done:
                parts += [text[done:start], MASK]
            done = max(done, end)
        return "".join(parts) + text[done:]

    def _places(self, tokens: Tokens) -> Iterator[Place]:
        pieces = _pieces(tokens)
        for first, opening in enumerate(pieces):
            spelling = ""
            for piece in pieces[first : first + self._longest]:
                spelling += _letters(piece)
                if spelling in self._spellings or self._is_misspelt(spelling):
                    yield opening.start, piece.end
                if len(spelling) > self._longest:
                    break
        for run in digit_runs(tokens):
            if self._gives_away("".join(token.digits for token in run)):
                yield run[0].start, run[-1].end
        for kind, span in locate(tokens, "date") if self._dates else ():
            if any(same_value(Value(kind=kind, value=each), date) for each in span.readings for date in self._dates):
                yield span.start, span.end

    def _is_misspelt(self, spelling: str) -> bool:
        return len(spelling) >= _SHORTEST_MISSPELT and any(
            abs(len(secret) - len(spelling)) <= 1
            and not secret.isdigit()
            and SequenceMatcher(None, secret, spelling).ratio() > 0.8
            for secret in self._likened
        )

    def _gives_away(self, digits: str) -> bool:
        """It holds a secret's digits, a telling part of them, or them with a slip."""
        for secret in ("".join(filter(str.isdigit, spelling)) for spelling in self._likened):
            if len(secret) >= _TELLING_DIGITS - 1 and len(digits) >= _TELLING_DIGITS - 1:
                size = min(len(secret), _TELLING_DIGITS)
                if any(secret[at : at + size] in digits for at in range(len(secret) - size + 1)):
                    return True
                if len(digits) < 2 * len(secret) and SequenceMatcher(None, secret, digits).ratio() >= _LIKENESS:
                    return True
        return False


def _pieces(tokens: Tokens) -> list[Token]:
    pieces, index = [], 0
    while index < len(tokens):
        digits, after = digits_at(tokens, index)
        pieces.append(digits or tokens[index])
        index = after
    return pieces


def _letters(token: Token) -> str:
    return token.digits or token.word
