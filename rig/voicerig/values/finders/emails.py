import re
from collections.abc import Iterator, Mapping

from voicerig.values.finders.span import Span
from voicerig.values.lexicon import understood
from voicerig.values.tokens import Token, Tokens

ADDRESS = re.compile(r"[a-z0-9_][a-z0-9._+-]{0,63}@(?:[a-z0-9-]{1,63}\.){1,6}[a-z]{2,24}")
_MOST_TOKENS = 64
_LEAD_INS = frozenset({"is", "it's", "that's", "to", "es", "est", "c'est", "ist", "ar"})
_SPELLING_GAPS = (" ", ", ", "-", ". ", ".", ",")
# "Find us at example.com" names a site.
_BEFORE_A_SITE = understood(
    "us|me|it|them|him|her|online|look|looking|available|found|website|site|page|portal|app|more|is|are|or|in|out|up",
    "account|directly",
)


def find_emails(tokens: Tokens, asked: bool) -> Iterator[Span]:
    signs = {word: sign for sign, entry in tokens.lexicon.address_signs.items() for word in understood(entry, sign)}
    for index, token in enumerate(tokens):
        if signs.get(token.word) != "@":
            continue
        first, last = _reach(tokens, index, -1, signs), _reach(tokens, index, 1, signs)
        if token.word != "@" and first == index - 1 and tokens[first].word in _BEFORE_A_SITE:
            continue
        start, end = tokens[first].start, tokens[last].end
        local, domain = range(first, index), range(index + 1, last + 1)
        readings = [
            f"{_joined(tokens, local, signs, as_digits)}@{_joined(tokens, domain, signs, as_digits)}"
            for as_digits in (True, False)
        ]
        if ADDRESS.fullmatch(typed := tokens.text[start:end].lower()):
            readings.insert(0, typed)
        if valid := tuple(dict.fromkeys(reading for reading in readings if ADDRESS.fullmatch(reading))):
            yield Span(start, end, valid)


def _reach(tokens: Tokens, at: int, step: int, signs: Mapping[str, str]) -> int:
    """The farthest token on one side of the "at" that is still part of the address."""
    edge = at + step
    is_typed = tokens[at].word == "@" and not tokens[at].gap and not tokens[at + 1].gap
    for _ in range(_MOST_TOKENS):
        outer = tokens[edge + step]
        left, right = (tokens[edge], outer) if step > 0 else (outer, tokens[edge])
        if not outer.word or "@" in (signs.get(outer.word), signs.get(tokens[edge].word)):
            break
        if is_typed and step < 0 and " " in right.gap and not _is_dictated(left, right, signs):
            break
        if not _belong_together(left, right, signs, in_domain=step > 0):
            break
        edge += step
    while step > 0 and edge > at + 1 and tokens[edge].word in signs:
        edge -= 1
    return edge


def _is_dictated(left: Token, right: Token, signs: Mapping[str, str]) -> bool:
    return left.word in signs or right.word in signs or (_is_character(left) and _is_character(right))


def _is_character(token: Token) -> bool:
    return token.is_cardinal or (len(token.word) == 1 and token.word.isalpha())


def _belong_together(left: Token, right: Token, signs: Mapping[str, str], in_domain: bool) -> bool:
    if not right.gap.strip("._-"):
        return True
    if right.gap not in _SPELLING_GAPS:
        return False
    if _is_dictated(left, right, signs):
        return True
    # "ana eight five", but not "example.com, one moment"
    return right.gap == " " and not in_domain and (right.is_cardinal or left.is_cardinal) and left.word not in _LEAD_INS


def _joined(tokens: Tokens, indexes: range, signs: Mapping[str, str], as_digits: bool) -> str:
    text = ""
    for index in indexes:
        before, token = tokens[index - 1], tokens[index]
        is_real_dot = token.gap == "." and "-" in (before.gap, tokens[index + 1].gap)  # A-N-A.L-O-P-E-Z
        is_spelling = _is_character(before) and _is_character(token) and not is_real_dot
        if text and not token.gap.strip("._-") and not is_spelling and not {before.word, token.word} & signs.keys():
            text += token.gap
        text += signs.get(token.word) or (token.digits if as_digits and token.is_cardinal else token.word)
    return text
