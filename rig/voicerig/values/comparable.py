"""Words with the transcriber's choices of formatting taken out, for word error rates."""

import re

from voicerig.values.finders.amounts import find_amounts
from voicerig.values.finders.digit_runs import digits_at
from voicerig.values.lexicon import base_language, said, squeeze, understood
from voicerig.values.tokens import Tokens

_ENGLISH_VARIANTS = {
    "can't": "can not",
    "cannot": "can not",
    "won't": "will not",
    "shan't": "shall not",
    "let's": "let us",
    "gonna": "going to",
    "wanna": "want to",
    "ok": "okay",
    "alright": "all right",
    "mr": "mister",
    "mrs": "missus",
    "dr": "doctor",
    "&": "and",
    "email": "e mail",
    "pm": "p m",
}
_ENGLISH_ENDINGS = {"n't": "not", "'d": "would", "'ll": "will", "'re": "are", "'ve": "have", "'m": "am"}
_TAKES_IS = frozenset({"it", "that", "what", "there", "here", "he", "she", "who", "where", "how", "when"})


def comparable_words(text: str, language: str) -> list[str]:
    """Tokenising folds case, accents and punctuation, and splits scripts without spaces by character.

    Numbers come out as single digits, since a transcript groups them as it likes: "415" or "four fifteen".
    """
    tokens = Tokens(_with_amounts_in_one_form(_without_empty_minutes(text), language), language)
    words = _with_signs_as_words(_with_numbers_as_digits(tokens), tokens)
    if base_language(language) == "en":
        words = [part for word in words for part in _uncontracted(word).split()]
    return [word.replace("'", "") for word in words]


def _without_empty_minutes(text: str) -> str:
    return re.sub(r"(?<=\d):00\b", "", text)


def _with_amounts_in_one_form(text: str, language: str) -> str:
    parts, done = [], 0
    for span in find_amounts(Tokens(text, language), False):
        parts += [text[done : span.start], span.readings[0].replace(".00", "")]
        done = span.end
    return " ".join([*parts, text[done:]])


def _with_numbers_as_digits(tokens: Tokens) -> list[str]:
    words: list[str] = []
    index = 0
    while index < len(tokens):
        token, (piece, after) = tokens[index], digits_at(tokens, index)
        is_lone_oh = after == index + 1 and not (token.digits or tokens[index - 1].digits or tokens[after].digits)
        digits = piece.digits if piece and not is_lone_oh else token.digits
        words += list(digits) or [token.word]
        index = after
    return words


def _with_signs_as_words(words: list[str], tokens: Tokens) -> list[str]:
    """A spoken "dot" or "dash" goes, because the sign that a transcript may put for it goes as punctuation."""
    lexicon = tokens.lexicon
    signs = lexicon.address_signs
    names = {"@": signs["@"], "+": lexicon.plus, "%": lexicon.percent}
    silent = understood(said(signs["."]), signs["-"], signs["_"], lexicon.point)
    return [squeeze(said(names[word])) if word in names else word for word in words if word not in silent]


def _uncontracted(word: str) -> str:
    if word in _ENGLISH_VARIANTS:
        return _ENGLISH_VARIANTS[word]
    if word.endswith("'s") and word[:-2] in _TAKES_IS:
        return f"{word[:-2]} is"
    endings = _ENGLISH_ENDINGS.items()
    return next((f"{word.removesuffix(ending)} {full}" for ending, full in endings if word.endswith(ending)), word)
