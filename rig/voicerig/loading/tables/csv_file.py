"""A CSV file to rows of text. Its separator is the one under which it has a header."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from voicerig.errors import InputError
from voicerig.loading.tables.columns import HEADER_WITHIN_ROWS, MAX_COLUMNS, MAX_ROWS, Row, Sheet, tidy
from voicerig.loading.tables.header import is_header
from voicerig.loading.western_text import garbling
from voicerig.loading.yaml_file import decode, read_bytes

_SEPARATORS = ",;\t|"


def csv_sheets(path: Path) -> tuple[list[Sheet], bool]:
    """Its one sheet, and whether the file is Unicode."""
    raw = read_bytes(path)
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError(f"{path}: is a workbook, not CSV; save it as .xlsx or as CSV UTF-8")
    text, is_unicode = decode(path, raw)
    lines = list(islice(io.StringIO(text, newline=""), 20 * MAX_ROWS + 1))
    separator = _separator(lines[:HEADER_WITHIN_ROWS])
    if len(lines) > 20 * MAX_ROWS or sum(1 for line in lines if line.strip(f"{separator} \r\n")) > MAX_ROWS:
        raise InputError(f"{path}: has more than the limit of {MAX_ROWS:,} rows; split it")
    return [Sheet(str(path), _rows(path, lines, separator, is_unicode))], is_unicode


def _separator(lines: list[str]) -> str:
    for line in lines:
        for separator in _SEPARATORS:
            cells = line.split(separator, MAX_COLUMNS)[:MAX_COLUMNS]
            if is_header([tidy(cell).strip('"') for cell in cells]):
                return separator
    return ","


def _rows(path: Path, lines: list[str], separator: str, is_unicode: bool) -> Iterator[Row]:
    number = 0
    try:
        # Strict, or a quote that is never closed would swallow the rows below it.
        for number, cells in enumerate(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), 1):
            if not any(cells):
                continue
            if any(cells[MAX_COLUMNS:]):
                raise InputError(f"{path}, row {number}: has more than the limit of {MAX_COLUMNS} columns")
            if not is_unicode and (cause := garbling(" ".join(cells))):
                raise InputError(f"{path}, row {number}: {cause}")
            yield number, cells[:MAX_COLUMNS]
    except csv.Error as error:
        advice = 'a cell that starts with " must end with one, and a " inside it is written twice'
        raise InputError(f"{path}, row {number + 1}: not valid CSV ({error}): {advice}") from None
