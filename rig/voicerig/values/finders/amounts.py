from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from voicerig.values.finders.digit_runs import digits_at, is_time
from voicerig.values.finders.span import Span
from voicerig.values.lexicon import CURRENCY_SIGNS, base_language, understood
from voicerig.values.number_words import cardinal_table
from voicerig.values.tokens import Tokens

MOST_WHOLE_DIGITS = 12
_CODES = (
    "USD",
    "EUR",
    "GBP",
    "SEK",
    "NOK",
    "DKK",
    "CHF",
    "CAD",
    "AUD",
    "NZD",
    "MXN",
    "JPY",
    "INR",
    "CNY",
    "BRL",
    "PLN",
)
_NAMESAKES = {"USD": ("CAD", "AUD", "NZD", "MXN"), "SEK": ("NOK", "DKK"), "JPY": ("CNY",)}


@dataclass(frozen=True, slots=True)
class Figure:
    whole: str
    fraction: str
    after: int


def find_amounts(tokens: Tokens, asked: bool) -> Iterator[Span]:
    names = {name: code for code, entry in tokens.lexicon.currencies.items() for name in understood(entry)}
    units = {name: (code, *_NAMESAKES.get(code, ())) for name, code in (names | CURRENCY_SIGNS).items()}
    units |= {code.lower(): (code,) for code in _CODES}
    index = 0
    while index < len(tokens):
        span, index = _amount_at(tokens, index, units, asked)
        if span:
            yield span


def _amount_at(
    tokens: Tokens, index: int, units: Mapping[str, tuple[str, ...]], asked: bool
) -> tuple[Span | None, int]:
    first, words = tokens[index], tokens.lexicon
    leads = first.word in CURRENCY_SIGNS or first.word.upper() in _CODES
    codes = units[first.word] if leads else ()
    figure = figure_at(tokens, index + leads)
    if figure is None:
        return None, index + 1
    whole, fraction, after = figure.whole, figure.fraction, figure.after
    minor = understood(words.cents, *words.minor_units.values())
    if tokens[after].word in units and tokens[after].gap in (" ", "", "-") and not _leads_next(tokens, after):
        codes, after = codes or units[tokens[after].word], after + 1
    in_cents = not codes and not fraction and len(whole) <= 2 and tokens[after].word in minor
    if in_cents:
        whole, fraction, after = "0", whole.zfill(2), after + 1
    elif not fraction:
        fraction, after = _cents_at(tokens, after, minor, loosely=asked or bool(codes))
        if fraction and not codes and tokens[after].word in units:
            codes, after = units[tokens[after].word], after + 1
    if asked and tokens[after].is_cardinal and tokens[after].gap in (" ", "-", ".", ",") and not codes:
        while tokens[after].is_cardinal:  # a string of digits, of which no part is an amount
            after += 1
        return None, after
    is_money = bool(codes) or tokens[after - 1].word in minor
    if len(whole) > MOST_WHOLE_DIGITS or len(fraction) > 2 or not (asked or is_money):
        return None, after
    if not is_money and tokens[after].word in understood(words.percent, "%"):
        return None, after
    number = f"{int(whole)}.{fraction:0<2}"
    readings = [f"{number} {code}" for code in codes] or [number]
    if not codes and first.is_numeral and after == index + 1 and len(whole) > 2 and not whole.endswith("00"):
        readings.append(f"{int(whole[:-2])}.{whole[-2:]}")  # Whisper writes "forty-five fifty" as 4550
    return Span(first.start, tokens[after - 1].end, tuple(readings)), after


def _leads_next(tokens: Tokens, index: int) -> bool:
    """In "2 $5 tickets" the sign belongs to the 5."""
    following = tokens[index + 1]
    return (
        tokens[index].word in CURRENCY_SIGNS and bool(tokens[index].gap) and following.is_numeral and not following.gap
    )


def figure_at(tokens: Tokens, index: int) -> Figure | None:
    first = tokens[index]
    if not first.is_cardinal or is_time(tokens, index):
        return None
    whole, fraction, after = first.digits, "", index + 1
    is_english = base_language(tokens.language) == "en"
    marks = (",",) if is_english else (",", ".", " ")
    mark = tokens[after].gap
    if first.is_numeral and len(whole) <= 3 and whole[0] != "0" and mark in marks:
        while tokens[after].is_numeral and len(tokens[after].digits) == 3 and tokens[after].gap == mark:
            after += 1
        whole = "".join(tokens[group].digits for group in range(index, after))
    if first.is_numeral and tokens[after].is_numeral and tokens[after].gap in (".", ","):
        fraction, after = tokens[after].digits, after + 1
    elif tokens[after].word in understood(tokens.lexicon.point):
        fraction, after = _spoken_fraction(tokens, after)
    scale = cardinal_table(tokens.language).get(tokens[after].word, 0)
    if scale >= 1000 and tokens[after].gap == " " and len(whole + fraction) <= 6:  # "$1.5 million"
        whole, fraction, after = str(int(whole + fraction) * scale // 10 ** len(fraction)), "", after + 1
    return Figure(whole, fraction, after)


def _spoken_fraction(tokens: Tokens, point: int) -> tuple[str, int]:
    fraction, after = "", point + 1
    while len(fraction) <= 2:
        piece, following = digits_at(tokens, after)
        if piece is None or piece.gap not in (" ", "-"):
            break
        fraction, after = fraction + piece.digits, following
    return (fraction, after) if fraction else ("", point)


def _cents_at(tokens: Tokens, index: int, minor: frozenset[str], loosely: bool) -> tuple[str, int]:
    """Read "and fifty cents"; loosely, also a bare "fifty" or "oh five"."""
    joined = tokens[index].word in understood(tokens.lexicon.conjunction)
    cents, following = tokens[index + joined], tokens[index + joined + 1]
    if cents.is_cardinal and len(cents.digits) <= 2 and following.word in minor:
        return cents.digits.zfill(2), index + joined + 2
    piece, after = digits_at(tokens, index + joined)
    if not loosely or piece is None or (joined and tokens[index].word != "con"):
        return "", index
    if piece.gap not in (" ", "-") and not (piece.gap == ", " and tokens[index - 1].is_cardinal):
        return "", index
    if piece.digits == "0" and following.is_cardinal and len(following.digits) == 1:
        return "0" + following.digits, after + 1
    return (piece.digits, after) if len(piece.digits) == 2 else ("", index)
