"""The rows of a case table, and what the cells of each column may hold."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from voicerig.loading.tables.header import budget_unit
from voicerig.loading.tool_syntax import has_brackets, split_outside

MAX_ROWS = 50_000
MAX_COLUMNS = 100
HEADER_WITHIN_ROWS = 50

_LANGUAGES = {
    "ar": "arabic",
    "de": "german deutsch",
    "en": "english",
    "es": "spanish español",
    "fr": "french français",
    "hi": "hindi",
    "it": "italian italiano",
    "nl": "dutch nederlands",
    "pl": "polish polski",
    "pt": "portuguese português",
    "ru": "russian русский",
    "sv": "swedish svenska",
    "tr": "turkish türkçe",
    "zh": "chinese mandarin",
}
_ANSWERS = dict.fromkeys(("yes", "y", "true", "x", "ja", "wahr", "oui", "vrai", "sí"), True) | dict.fromkeys(
    ("no", "n", "false", "nein", "falsch", "non", "faux"), False
)
_SHORTEST_BARE_BUDGET_MS = 100


class Unreadable(str):
    """Stands for a cell whose content is lost, and says why. It matters only in a column that is read."""


class DateText(str):
    """A cell that the spreadsheet holds as a date or a time."""


class Rounded(str):
    """A number whose format hides some of its digits."""

    held: str

    def __new__(cls, shown: str, held: str) -> Self:
        cell = super().__new__(cls, shown)
        cell.held = held
        return cell


Row = tuple[int, list[str]]
"""Its number as a spreadsheet shows it, and its cells."""


class Merge(NamedTuple):
    top: int
    bottom: int
    columns: range


class Sheet(NamedTuple):
    name: str
    """Where it is, for messages."""
    rows: Iterable[Row]
    title: str = ""
    merges: Sequence[Merge] = ()


def tidy(cell: str) -> str:
    if isinstance(cell, Unreadable | DateText | Rounded):
        return cell
    cell = unicodedata.normalize("NFC", cell)
    return re.sub("\r\n?|\v", "\n", re.sub("[\xa0\u202f]", " ", cell)).strip().strip("\ufeff\u200b").strip()


def cell_value(field: str, header: str, cell: str) -> object:
    """Raises ValueError, with the cause, for a cell that has no one reading."""
    if isinstance(cell, Unreadable):
        raise ValueError(cell)
    if re.search(r"[\x00-\x08\x0e-\x1f]", cell):
        raise ValueError("holds a control character, which cannot be seen; type it again")
    if "\ufffd" in cell:
        raise ValueError("lost a letter when it was saved; type it again, and save the table as CSV UTF-8")
    if re.fullmatch(r"\d([.,]\d+)?E\+\d\d", cell):
        raise ValueError("the spreadsheet shortened a long number and lost digits; format it as text and type it again")
    if isinstance(cell, DateText) and field in ("press", "transfer", "within_ms"):
        raise ValueError("the spreadsheet made a date of this; format it as text and type it again")
    if field not in ("case", "say") and cell.casefold() in ("-", "–", "—", "n/a"):
        return None
    match field:
        case "expect" | "never" | "leaks":
            return _split(cell, "[;\n]")
        case "means" | "never_means" | "until":
            return _split(cell, "[;\n]") or [""]  # separators alone are an empty statement
        case "tool" | "never_tool":
            tools = split_outside(cell, ",;\n") if has_brackets(cell) else _split(cell, "[,;\n]")
            return [tool for tool in tools if tool]
        case "tags":
            return _split(cell, "[,;\n]")
        case "hang_up" | "secret":
            if (answer := (_ANSWERS | {"1": True, "0": False}).get(cell.casefold())) is None:
                raise ValueError(f"should be yes or no, not {cell[:60]!r}")
            return answer
        case "transfer":
            return _ANSWERS.get(cell.casefold(), cell)
        case "language":
            name = re.split(r"[-_ (]", cell.casefold())[0]
            return next((code for code, names in _LANGUAGES.items() if name in names.split()), name)
        case "within_ms":
            return _milliseconds(cell, header)
        case "press" | "max_turns":
            return re.sub(r"^(\d+)\.0$", r"\1", cell)
        case "case" | "title":
            return " ".join(cell.split())
    return str(cell)


def _split(cell: str, separators: str) -> list[str]:
    return [part.strip() for part in re.split(separators, cell) if part.strip()]


def _milliseconds(cell: str, header: str) -> int:
    found = re.fullmatch(r"(?:<=?|≤)? *(\d[\d ,.']{0,11}?) *(ms|milliseconds?|s|secs?|seconds?)?", cell.casefold())
    in_header = budget_unit(header)
    if found:
        number, unit = found[1], found[2] or in_header or "ms"
        if unit.startswith("s") and re.fullmatch(r"\d+([.,]\d+)?", number):
            return round(float(number.replace(",", ".")) * 1000)
        if unit.startswith("m") and (whole := re.fullmatch(r"(\d+|\d{1,3}(?:[ ,.']\d{3})+)(?:[.,]00?)?", number)):
            budget = int(re.sub(r"\D", "", whole[1]))
            if found[2] or budget >= _SHORTEST_BARE_BUDGET_MS or in_header:
                return budget
    raise ValueError(f"{cell[:60]!r} is not a clear time; write its unit, as in 1500 ms or 1.5 s")
