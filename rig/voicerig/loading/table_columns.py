"""The columns of a case table: what their headers may be called, and what their cells may hold."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

MAX_ROWS = 50_000
MAX_COLUMNS = 100
HEADER_WITHIN_ROWS = 50

NOTES = "notes"
_HEADERS = {
    "case": "case, case id, case name, test, test id, test case, test case id, test name, scenario",
    "say": "say, says, caller says, user says, customer says, utterance, input",
    "expect": "expect, expects, expected, expected reply, expected response, expected result, must say, should say",
    "never": "never, never say, must not say, must not, should not say, not say, do not say, forbid, forbidden, "
    "expect not, not expect, not expected",
    "leaks": "leaks, must not leak",
    "press": "press, keypad, keypad digits, dtmf, keys, digits",
    "tags": "tags, tag, labels",
    "language": "language, lang, locale",
    "voice": "voice",
    "tool": "tool, tools, expected tool, expect tool, tool call",
    "transfer": "transfer, transfer to, expected transfer, expect transfer",
    "hang_up": "hang up, hangs up, expected hang up, expect hang up",
    "within_ms": "within, latency, max latency, latency budget, budget",
    "preamble": "preamble",
    "secret": "secret",
    NOTES: "notes, note, comment, comments, description, remarks, owner, author, priority, status, ticket, "
    "requirement, step, turn",
}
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


Row = tuple[int, list[str]]
"""Its number as a spreadsheet shows it, and its cells."""


class Sheet(NamedTuple):
    name: str
    """Where it is, for messages."""
    rows: Iterable[Row]


def _squeezed(header: str) -> str:
    return re.sub(r"[\W_]", "", header.casefold())


_FIELDS = {_squeezed(header): field for field, headers in _HEADERS.items() for header in headers.split(",")}
_BUDGET = re.compile(rf"(?:{'|'.join(map(_squeezed, _HEADERS['within_ms'].split(',')))})(?:in)?(ms|s|secs?|seconds)?")


def tidy(cell: str) -> str:
    if isinstance(cell, Unreadable | DateText):
        return cell
    cell = unicodedata.normalize("NFC", cell)
    return re.sub("\r\n?|\v", "\n", re.sub("[\xa0\u202f]", " ", cell)).strip().strip("\ufeff\u200b").strip()


def field_of(header: str) -> str | None:
    """`say`, `caller.NAME`, ..., or None for a header that is not known."""
    squeezed = _squeezed(header)
    if header.startswith("#") and squeezed != "case":
        return NOTES
    if squeezed in _FIELDS and not header.casefold().startswith("caller."):
        return _FIELDS[squeezed]
    if _BUDGET.fullmatch(squeezed):
        return "within_ms"
    detail = re.fullmatch(r"caller[\s.:_]+(\w[\w\s-]*)", header.casefold())
    return "caller." + re.sub(r"[\s-]+", "_", detail[1]) if detail else None


def fields_of(cells: Sequence[str]) -> list[str | None]:
    fields = [field_of(cell) for cell in cells]
    if "case" not in fields:  # beside a `case` column, an id or a name is more likely the row's or the caller's
        fields = ["case" if _squeezed(cell) == "id" else field for cell, field in zip(cells, fields, strict=True)]
    return [
        NOTES if not field and _squeezed(cell) == "id" else field for cell, field in zip(cells, fields, strict=True)
    ]


def is_header(cells: Sequence[str]) -> bool:
    return len({"case", "say", "press", "expect"}.intersection(fields_of(cells))) >= 2


def unknown_column(header: str) -> str:
    close = difflib.get_close_matches(_squeezed(header), _FIELDS, n=1, cutoff=0.75)
    guess = f"did you mean {_FIELDS[close[0]]}? " if close else ""
    return f"unknown column; {guess}Start its header with # to leave it out, or with `caller.` for a caller's detail"


def cell_value(field: str, header: str, cell: str) -> object:
    """Raises ValueError, with the cause, for a cell that has no one reading."""
    if isinstance(cell, Unreadable):
        raise ValueError(cell)
    if re.search(r"[\x00-\x08\x0e-\x1f]", cell):
        raise ValueError("holds a control character, which cannot be seen; type it again")
    if re.fullmatch(r"\d([.,]\d+)?E\+\d\d", cell):
        raise ValueError("the spreadsheet shortened a long number and lost digits; format it as text and type it again")
    if isinstance(cell, DateText) and field in ("press", "transfer", "within_ms"):
        raise ValueError("the spreadsheet made a date of this; format it as text and type it again")
    if field not in ("case", "say") and cell.casefold() in ("-", "–", "—", "n/a"):
        return None
    match field:
        case "expect" | "never" | "leaks":
            return _split(cell, "[;\n]")
        case "tags" | "tool":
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
        case "press":
            return re.sub(r"^(\d+)\.0$", r"\1", cell)
        case "case":
            return " ".join(cell.split())
    return str(cell)


def _split(cell: str, separators: str) -> list[str]:
    return [part.strip() for part in re.split(separators, cell) if part.strip()]


def _milliseconds(cell: str, header: str) -> int:
    found = re.fullmatch(r"(?:<=?|≤)? *(\d[\d ,.']{0,11}?) *(ms|milliseconds?|s|secs?|seconds?)?", cell.casefold())
    in_header = _BUDGET.fullmatch(_squeezed(header))
    if found:
        number, unit = found[1], found[2] or (in_header and in_header[1]) or "ms"
        if unit.startswith("s") and re.fullmatch(r"\d+([.,]\d+)?", number):
            return round(float(number.replace(",", ".")) * 1000)
        if unit.startswith("m") and (whole := re.fullmatch(r"(\d+|\d{1,3}(?:[ ,.']\d{3})+)(?:[.,]00?)?", number)):
            budget = int(re.sub(r"\D", "", whole[1]))
            if found[2] or budget >= _SHORTEST_BARE_BUDGET_MS or (in_header and in_header[1]):
                return budget
    raise ValueError(f"{cell[:60]!r} is not a clear time; write its unit, as in 1500 ms or 1.5 s")
