"""A workbook to rows of text, and its merged cells."""

import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.cell import coordinate_to_tuple

from voicerig.errors import InputError
from voicerig.loading.tables.columns import MAX_COLUMNS, MAX_ROWS, Merge, Row, Sheet, Unreadable
from voicerig.loading.tables.xlsx_cell import shown
from voicerig.loading.yaml_file import read_bytes

MAX_UNPACKED_BYTES = 50_000_000
_LAST_ROW = 1_048_576
# openpyxl has no error of its own for a damaged file. SyntaxError is the XML parser's, RuntimeError a zip's password.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, SyntaxError, RuntimeError, LookupError, ValueError)


def xlsx_sheets(path: Path) -> list[Sheet]:
    raw = read_bytes(path)
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(f"{path}: is an old .xls workbook, or has a password; save it as .xlsx with no password")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and validation rules, which are not read
            has_formulas = _inspect(path, raw)
            values = load_workbook(io.BytesIO(raw), read_only=True, data_only=True, keep_links=False)
            formulas = load_workbook(io.BytesIO(raw), read_only=True, keep_links=False) if has_formulas else None
            return [
                Sheet(
                    f"{path}, sheet {sheet.title}",
                    list(_rows(path, sheet, formulas and formulas[sheet.title])),
                    sheet.title,
                    _merges(sheet),
                )
                for sheet in values.worksheets
                if sheet.sheet_state == "visible"
            ]
    except (*_DAMAGE, TypeError, AttributeError, OverflowError):
        raise InputError(f"{path}: is not an .xlsx workbook, or is damaged; save it again as .xlsx or CSV") from None


def _inspect(path: Path, raw: bytes) -> bool:
    """Refuses what is too large before any of it is parsed, and tells whether it holds a formula."""
    rows, has_formulas = 0, False
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(f"{path}: unpacks to more than the limit of {MAX_UNPACKED_BYTES // 10**6} MB; split it")
        for part in archive.infolist():
            with archive.open(part) as file:
                content = file.read(part.file_size)
            if part.filename.endswith(".xml") and b"<!ENTITY" in content:
                raise InputError(f"{path}: declares XML entities, which no spreadsheet does; save it again as .xlsx")
            rows += content.count(b"</row>") + content.count(b":row>")
            has_formulas = has_formulas or bool(re.search(rb"[<:]f[ >]", content))
    if rows > MAX_ROWS:
        raise InputError(f"{path}: has more than the limit of {MAX_ROWS:,} rows; split it")
    return has_formulas


def _merges(sheet: Any) -> list[Merge]:
    """openpyxl lists them only where it loads a sheet whole, and then makes an object of every cell in each."""
    with sheet._get_source() as source:
        ranges = re.findall(rb"[<:]mergeCell\s+ref=.([A-Z]+\d+):([A-Z]+\d+)", source.read())
    corners = ((coordinate_to_tuple(first.decode()), coordinate_to_tuple(last.decode())) for first, last in ranges)
    return [Merge(top, bottom, range(left - 1, right)) for (top, left), (bottom, right) in corners]


def _cells(path: Path, sheet: Any) -> Iterator[tuple[int, tuple[Any, ...]]]:
    sheet.reset_dimensions()  # some programs state them wrongly, which would hide rows
    previous = None
    for number, row in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS + 1), 1):
        if number > _LAST_ROW:
            raise InputError(f"{path}: has more than the limit of {MAX_ROWS:,} rows; split it")
        if row is not previous:  # one object stands for every row of a gap
            yield number, row
        previous = row


def _rows(path: Path, sheet: Any, with_formulas: Any) -> Iterator[Row]:
    formulas = {
        (number, at)
        for number, row in (_cells(path, with_formulas) if with_formulas else ())
        for at, cell in enumerate(row)
        if cell.data_type == "f"
    }
    never_worked_out = Unreadable("a formula with no stored result; open the workbook in a spreadsheet and save it")
    for number, row in _cells(path, sheet):
        cells = ["" if cell.value is None else shown(cell) for cell in row]
        for at, cell in enumerate(row if formulas else ()):
            if cell.value is None and cell.data_type != "str" and (number, at) in formulas:
                cells[at] = never_worked_out
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MAX_COLUMNS:
            raise InputError(f"{path}, row {number}: has more than the limit of {MAX_COLUMNS} columns")
        if cells:
            yield number, cells
