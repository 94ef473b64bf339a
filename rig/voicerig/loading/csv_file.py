"""A CSV file to rows of text. Its separator is the one under which it has a header."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from voicerig.errors import InputError
from voicerig.loading.table_columns import HEADER_WITHIN_ROWS, MAX_COLUMNS, MAX_ROWS, Row, Sheet, is_header, tidy
from voicerig.loading.yaml_file import read_bytes, read_text

_SEPARATORS = ",;\t|"


def csv_sheets(path: Path) -> list[Sheet]:
    if read_bytes(path).startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError(f"{path}: is a workbook, not CSV; save it as .xlsx or as CSV UTF-8")
    text = read_text(path)
    lines = list(islice(io.StringIO(text, newline=""), 20 * MAX_ROWS + 1))
    separator = _separator(lines[:HEADER_WITHIN_ROWS])
    if len(lines) > 20 * MAX_ROWS or sum(1 for line in lines if line.strip(f"{separator} \r\n")) > MAX_ROWS:
        raise InputError(f"{path}: has more than the limit of {MAX_ROWS:,} rows; split it")
    return [Sheet(str(path), _rows(path, lines, separator))]


def _separator(lines: list[str]) -> str:
    for line in lines:
        for separator in _SEPARATORS:
            cells = line.split(separator, MAX_COLUMNS)[:MAX_COLUMNS]
            if is_header([tidy(cell).strip('"') for cell in cells]):
                return separator
    return ","


def _rows(path: Path, lines: list[str], separator: str) -> Iterator[Row]:
    number = 0
    try:
        # Strict, or a quote that is never closed would swallow the rows below it.
        for number, cells in enumerate(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), 1):
            if not any(cells):
                continue
            if any(cells[MAX_COLUMNS:]):
                raise InputError(f"{path}, row {number}: has more than the limit of {MAX_COLUMNS} columns")
            # Cyrillic, Greek or Arabic read as Western letters, and letters that were lost on saving.
            if any(re.search("[À-ÿ]{5}|\ufffd|Ã[\xa0-\xbf]|â€", cell) for cell in cells):
                raise InputError(f"{path}, row {number}: its letters are garbled; save the table as CSV UTF-8")
            yield number, cells[:MAX_COLUMNS]
    except csv.Error as error:
        advice = 'a cell that starts with " must end with one, and a " inside it is written twice'
        raise InputError(f"{path}, row {number + 1}: not valid CSV ({error}): {advice}") from None
