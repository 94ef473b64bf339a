"""A sheet's filled rows, with each merged cell in all the rows that it covers."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from voicerig.loading.tables.columns import HEADER_WITHIN_ROWS, Row, Sheet, tidy
from voicerig.loading.tables.header import is_header


class SheetRow(NamedTuple):
    number: int
    cells: list[str]
    carried: Collection[int] = ()
    """The columns whose cell is merged with one above."""
    banner: range = range(0)
    """The columns that the row's only cell is merged across."""


def split_at_header(sheet: Sheet) -> tuple[list[SheetRow], SheetRow | None, Iterator[SheetRow]]:
    """The rows above the header, the header, and the rows below it."""
    rows = _filled(sheet)
    above: list[SheetRow] = []
    for number, cells in rows:
        if (not above or above[-1].number < HEADER_WITHIN_ROWS) and is_header(cells):
            return above, SheetRow(number, cells), _merged(sheet, rows)
        above.append(SheetRow(number, cells))
        if len(above) > HEADER_WITHIN_ROWS:
            break
    return above, None, iter(())


def _filled(sheet: Sheet) -> Iterator[Row]:
    for number, written in sheet.rows:
        if any(cells := [tidy(cell) if cell else "" for cell in written]):
            yield number, cells


def _merged(sheet: Sheet, rows: Iterator[Row]) -> Iterator[SheetRow]:
    merges = {(merge.top, merge.columns.start): merge for merge in sheet.merges}
    reaching: dict[int, tuple[int, str]] = {}
    for number, cells in rows:
        reaching = {at: (bottom, cell) for at, (bottom, cell) in reaching.items() if bottom >= number}
        carried = set(reaching)
        own = [at for at, cell in enumerate(cells) if cell and at not in carried]
        for at, (_, cell) in reaching.items():
            cells += [""] * (at + 1 - len(cells))
            cells[at] = cell
        begun = [merges[number, at] for at in own if (number, at) in merges]
        reaching |= {merge.columns.start: (merge.bottom, cells[merge.columns.start]) for merge in begun}
        is_banner = len(own) == len(begun) == 1 and len(begun[0].columns) > 1
        if own:
            yield SheetRow(number, cells, carried, begun[0].columns if is_banner else range(0))
