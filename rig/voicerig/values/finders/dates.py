import datetime
from collections.abc import Iterator

from voicerig.values.finders.digit_runs import digit_runs, digits_at
from voicerig.values.finders.span import Span
from voicerig.values.lexicon import puts_month_first, understood
from voicerig.values.tokens import Token, Tokens

_LAST_YEAR_READ_AS_20XX = 39
_LEAP_YEAR = 2000
_JOINING_GAPS = (" ", ", ", ",", "-", ". ", ".", "/", "", " '", " ’", ", '")


def find_dates(tokens: Tokens, asked: bool) -> Iterator[Span]:
    yield from _named_dates(tokens, asked)
    for run in digit_runs(tokens):
        if readings := _numeric_readings(run, tokens.language, asked):
            yield Span(run[0].start, run[-1].end, readings)


def _dates(year: str, month: int, day: int) -> tuple[str, ...]:
    """Canonical dates: none if there is no such day, two if the century is left out."""
    if len(year) == 2:
        centuries = ("20", "19") if int(year) <= _LAST_YEAR_READ_AS_20XX else ("19", "20")
        return tuple(date for century in centuries for date in _dates(century + year, month, day))
    if year and not (len(year) == 4 and year[0] in "12"):
        return ()
    try:
        date = datetime.date(int(year or _LEAP_YEAR), month, day).isoformat()
    except ValueError:
        return ()
    return (date if year else "-" + date[4:],)


def _is_day(token: Token) -> bool:
    return 0 < len(token.digits) <= 2 and 1 <= int(token.digits) <= 31


def _named_dates(tokens: Tokens, asked: bool) -> Iterator[Span]:
    words = tokens.lexicon
    months = {name: number for number, entry in enumerate(words.months, 1) for name in understood(entry)}
    money = understood(*words.currencies.values(), "€")
    for index, token in enumerate(tokens):
        if token.word not in months:
            continue
        has_of = tokens[index - 1].word in understood(words.of)
        before, after = index - 1 - has_of, index + 1 + (tokens[index + 1].word in understood(words.the))
        day_first = _is_day(tokens[before]) and token.gap in (" ", "-", ". ", ".", "", "/")
        if day_first and tokens[before].gap != ":":
            has_the = tokens[before - 1].word in understood(words.the)
            day, start, last = tokens[before], tokens[before - has_the].start, index
        elif _is_day(tokens[after]) and tokens[after].gap in _JOINING_GAPS:
            day, start, last = tokens[after], token.start, after
        else:
            continue
        year, end, next_token = _year_after(tokens, last)
        counts_something = len(year) == 2 and next_token.gap == " " and not asked  # "March 14, 25 guests"
        if counts_something or next_token.word in money:
            year, end = "", tokens[last].end
        is_verb = token.word == "may" and day_first and not (has_of or year or asked)  # "these two may differ"
        if not is_verb and (readings := _dates(year, months[token.word], int(day.digits))):
            yield Span(start, end, readings)
        elif not asked and len(year) not in (0, 4) and (readings := _dates("", months[token.word], int(day.digits))):
            yield Span(start, tokens[last].end, readings)


def _year_after(tokens: Tokens, last: int) -> tuple[str, int, Token]:
    """All the digits that follow, so that a garbled year spoils the date; their end; and the token after them."""
    index = last + 1 + (tokens[last + 1].word in understood(tokens.lexicon.of))
    year, end = "", tokens[last].end
    while len(year) <= 8:
        piece, after = digits_at(tokens, index)
        if piece is None or piece.gap not in _JOINING_GAPS:
            break
        if len(year) == 4 and piece.gap not in (" ", "-") and not (piece.gap == "," and len(piece.digits) == 2):
            break
        if not year and piece.gap == ". " and len(piece.digits) != 4:
            break
        year, end, index = year + piece.digits, piece.end, after
    return year, end, tokens[index]


def _numeric_readings(run: list[Token], language: str, asked: bool) -> tuple[str, ...]:
    parts = [piece.digits for piece in run]
    digits, sizes = "".join(parts), [len(part) for part in parts]
    if len(digits) > 8:
        return ()
    if len(parts) == 3 and sizes[0] == 4 and max(sizes[1:]) <= 2:
        return _dates(parts[0], int(parts[1]), int(parts[2]))
    if len(parts) > 1 and max(sizes[:2]) <= 2:
        year = "".join(parts[2:])
        typed = len(parts) == 3 and run[1].gap == run[2].gap and run[1].gap in ("-", "/", ".")
        plain_year = len(year) == 4 and year[:2] in ("19", "20")
        return _either_order(parts[0], parts[1], year, language) if asked or typed or plain_year else ()
    if not asked or len(digits) < 6:
        return ()
    # Whisper runs groups together: "314, 1985".
    head, year = digits[:-4], digits[-4:]
    cuts = [cut for cut in (1, 2) if 1 <= len(head) - cut <= 2]
    readings = [date for cut in cuts for date in _either_order(head[:cut], head[cut:], year, language)]
    if len(digits) == 8:
        readings += _dates(digits[:4], int(digits[4:6]), int(digits[6:]))
    return tuple(readings)


def _either_order(first: str, second: str, year: str, language: str) -> tuple[str, ...]:
    month, day = (int(first), int(second)) if puts_month_first(language) else (int(second), int(first))
    return tuple(dict.fromkeys(_dates(year, month, day) + _dates(year, day, month)))
