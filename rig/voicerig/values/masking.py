"""Hides secret values in text, however they are said, written or slightly misheard."""

import html
import json
import re
from collections.abc import Collection, Iterator
from difflib import SequenceMatcher
from itertools import accumulate
from urllib.parse import quote, quote_plus

from voicerig.model.value import Value
from voicerig.values.finders.digit_runs import digit_runs, digits_at
from voicerig.values.matching import same_value
from voicerig.values.mentions import find_values, locate
from voicerig.values.speakable_text import speakable
from voicerig.values.tokens import Token, Tokens

MASK = "[secret]"

_TELLING_DIGITS = 4
_TELLING_LETTERS = 4
_MOST_PIECES = 12  # longer stretches are covered by those that overlap
_LIKENESS = 0.75
_SHORTEST_MISSPELT = 6
_MOST_TO_LIKEN = 50  # likeness is found pair by pair, so a whole table's secrets are matched exactly
_SIGN = re.compile(r"[^\w\s]|_")
_LIKE_A_PASSWORD = re.compile(r"[^\W\d_]\d|\d[^\W\d_]|[^\w\s'’.,;:!?\"()]|_|\w[.,;:!?\"()]\S*\w")
_SIGN_NAME = re.compile(
    r"\W|and|ampersand|at|asterisk|star|(back)?slash|bracket|caret|colon|comma|dash|hyphen|dollars?|dot|period|point"
    r"|equals|exclamation|question|mark|hash|pound|percent|plus|minus|semicolon|sign|tilde|underscore|capital"
)

Place = tuple[int, int]


def password_like(text: str) -> list[str]:
    """Its words that mix letters, figures and signs, without a full stop or comma that follows."""
    return [word.rstrip(".,") for word in text.split() if _LIKE_A_PASSWORD.search(word)]


class Masker:
    def __init__(self, secrets: Collection[str], languages: Collection[str]) -> None:
        self._languages = tuple(dict.fromkeys((*languages, "en")))
        self._spellings = {_spelling(secret, language) for secret in secrets for language in self._languages} - {""}
        self._likened = self._spellings if len(self._spellings) <= _MOST_TO_LIKEN else set()
        # A voice, a sentence splitter or the agent may take a password apart, and each part gives some of it away.
        passwords = {word for secret in secrets for word in password_like(secret) if re.search(r"[^\d\W]", word)}
        self._parts = {part for word in passwords for language in self._languages for part in _parts(word, language)}
        self._signs = {sign for word in passwords for sign in _SIGN.findall(word)} - set(".,")
        self._longest = max(map(len, self._spellings | self._parts), default=0)
        literals = {form for secret in secrets if _SIGN.search(secret) for form in _escaped(secret.strip())}
        self._literals = re.compile("|".join(map(_whole, sorted({MASK, *literals}, key=len, reverse=True))), re.I)
        self._is_empty = not (self._spellings or literals)
        self._dates = [
            mention.value
            for secret in secrets
            for mention in find_values(secret, self._languages[0])
            if mention.value.kind == "date"
        ]

    def __bool__(self) -> bool:
        return not self._is_empty

    def masked(self, text: str) -> str:
        places = [found.span() for found in self._literals.finditer(text)]
        places += [place for language in self._languages for place in self._places(Tokens(text, language))]
        parts: list[str] = []
        done = 0
        for start, end in sorted(self._with_signs(text, *place) for place in places):
            if start > done or not parts:
                parts += [text[done:start], MASK]
            done = max(done, end)
        return "".join(parts) + text[done:]

    def values_left_in(self, masked: str) -> list[Value]:
        return [mention.value for language in self._languages for mention in find_values(masked, language)]

    def _with_signs(self, text: str, start: int, end: int) -> Place:
        while text[max(start - 1, 0) : start] in self._signs:
            start -= 1
        while text[end : end + 1] in self._signs:
            end += 1
        return start, end

    def _places(self, tokens: Tokens) -> Iterator[Place]:
        pieces = _pieces(tokens)
        for first, opening in enumerate(pieces):
            spelling = unsigned = ""
            for piece in pieces[first : first + 3 * self._longest]:
                spelling += _letters(piece)
                is_sign = self._parts and _SIGN_NAME.fullmatch(piece.word)
                unsigned += "" if is_sign else _alike(_letters(piece))
                is_part = unsigned in self._parts and not is_sign and not _SIGN_NAME.fullmatch(opening.word)
                if is_part or spelling in self._spellings or self._is_misspelt(spelling):
                    yield opening.start, piece.end
                if len(unsigned) > self._longest:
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


def _spelling(secret: str, language: str) -> str:
    return "".join(map(_letters, _pieces(Tokens(secret, language))))


def _parts(word: str, language: str) -> Iterator[str]:
    """The whole as it is said, and each telling stretch of it, with no signs."""
    said, written = (
        [_letters(piece) for piece in _pieces(Tokens(form, language)) if not _SIGN_NAME.fullmatch(piece.word)]
        for form in (speakable(word, language), word)
    )
    stretches = (each for at in range(len(written)) for each in accumulate(written[at : at + _MOST_PIECES]))
    yield from (_alike(each) for each in ("".join(said), *stretches) if len(each) >= _TELLING_LETTERS)


def _alike(letters: str) -> str:
    """A spelled O is taken for a zero."""
    return letters.replace("o", "0")


def _escaped(secret: str) -> set[str]:
    """As it stands in JSON, HTML and a URL too."""
    in_json = (json.dumps(secret, ensure_ascii=only_ascii)[1:-1] for only_ascii in (True, False))
    return {secret, *in_json, html.escape(secret), quote(secret, safe=""), quote_plus(secret)}


def _whole(literal: str) -> str:
    """A pattern that does not find "3-4" in "13-45"."""
    return r"(?<!\d)" * literal[0].isdigit() + re.escape(literal) + r"(?!\d)" * literal[-1].isdigit()


def _pieces(tokens: Tokens) -> list[Token]:
    pieces, index = [], 0
    while index < len(tokens):
        digits, after = digits_at(tokens, index)
        pieces.append(digits or tokens[index])
        index = after
    return pieces


def _letters(token: Token) -> str:
    return token.digits or token.word
