"""A workbook's cell to text, as the spreadsheet shows it."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import Any

from openpyxl.utils.escape import unescape

from voicerig.loading.tables.columns import DateText, Rounded, Unreadable

_EXACT_DIGITS = 15


def shown(cell: Any) -> str:
    value = cell.value
    if cell.data_type == "e":
        return Unreadable(f"holds the error {value}; mend its formula, or format it as text and type it again")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format.split(";")[0])
    if isinstance(value, date | time | timedelta):
        return DateText(_moment(value, re.sub(r'\[[^]]*]|"[^"]*"', "", cell.number_format.lower())))
    return str(unescape(value))


def _number(number: float, style: str) -> str:
    if not abs(number) < 10**_EXACT_DIGITS:
        return Unreadable(f"a spreadsheet keeps only {_EXACT_DIGITS} digits; format the cell as text and type it again")
    style = re.sub(r"\[\$([^]-]*)[^]]*]", r"\1", style)
    style = re.sub(r'\[[^]]*]|[_*].|["\\]', "", style).strip()
    if number == int(number) and number >= 0 and re.fullmatch(r"[0 ()+-]*0", style):
        digits = list(str(int(number)).zfill(style.count("0")))
        signs = [digits.pop() if sign == "0" else sign for sign in reversed(style)]
        return "".join([*digits, *reversed(signs)])
    exact = Decimal(f"{number:.{_EXACT_DIGITS}g}")
    # A comma after the digits counts in thousands. There, as for fractions and powers, the number is read as typed.
    found = re.fullmatch(r"([^#0?]*?)[#,0]*[#0](?:\.(0*)([#?]*))?(?!,)([^#0?]*)", style)
    if not found:
        return f"{number:.{_EXACT_DIGITS}g}"
    before, fixed, optional, after = found.groups("")
    exact = (exact * (100 if "%" in before + after else 1)).normalize()
    places = min(max(len(fixed), -int(exact.as_tuple().exponent)), len(fixed + optional))
    with localcontext(rounding=ROUND_HALF_UP):  # as a spreadsheet does; Python rounds a half to the even digit
        figure = f"{abs(exact):.{places}f}"
    text = f"{'-' if exact < 0 else ''}{before}{figure}{after}"
    return text if Decimal(figure) == abs(exact) else Rounded(text, f"{exact:f}")


def _moment(moment: date | time | timedelta, style: str) -> str:
    if isinstance(moment, timedelta):
        return str(moment)
    if isinstance(moment, time):
        seconds = f":{moment.second:02}" if moment.second else ""
        if "am/pm" in style:
            return f"{moment.hour % 12 or 12}:{moment.minute:02}{seconds} {'AM' if moment.hour < 12 else 'PM'}"
        return f"{moment.hour}:{moment.minute:02}{seconds}"
    if isinstance(moment, datetime) and "h" in style and not re.search("[dy]", style):
        return _moment(moment.time(), style)
    if "y" not in style:  # "March 14" was typed, and the spreadsheet added this year
        return f"{moment:%B} {moment.day}"
    if "d" not in style:
        return f"{moment:%B %Y}"
    timed = isinstance(moment, datetime) and moment.time() != time()
    return f"{moment:%Y-%m-%d}" + (
        f" {_moment(moment.time(), style)}" if timed and isinstance(moment, datetime) else ""
    )
