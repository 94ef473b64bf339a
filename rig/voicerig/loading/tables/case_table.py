"""A table's rows to cases, a row a turn. Every problem is named by its row and column."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from voicerig.errors import InputError
from voicerig.loading.input_warning import warn
from voicerig.loading.tables import columns
from voicerig.loading.tables.columns import HEADER_WITHIN_ROWS, Rounded, Sheet
from voicerig.loading.tables.header import NOTES, fields_of, is_plain_header, unknown_column
from voicerig.loading.tables.rows import SheetRow, split_at_header
from voicerig.loading.yaml_file import FieldPath, explain, refusal, root_causes
from voicerig.model.expectation import STATEMENT_FIELDS, TOOL_FIELDS
from voicerig.model.probe import ProbeSet
from voicerig.model.team_case import TeamCase, TeamSet

_OF_THE_REPLY = (*STATEMENT_FIELDS, "expect", "never", "leaks", *TOOL_FIELDS, "transfer", "hang_up", "within_ms")
_OF_THE_CASE = ("language", "voice", "preamble", "persona")


class Located(NamedTuple):
    probe_set: ProbeSet
    locate: Callable[[FieldPath, str], str]
    """Puts the place in the file before a message about one of the set's fields."""
    is_unicode: bool = True


@dataclass
class _Draft:
    """A case, as far as its rows have been read."""

    sheet: str
    id: str
    row: int
    is_banner: bool
    fields: dict[str, Any] = field(default_factory=dict)
    steps: list[dict[str, Any]] = field(default_factory=list)
    step_rows: list[int] = field(default_factory=list)

    def locate(self, path: FieldPath, message: str) -> str:
        path = path[2:] if path[0] == "cases" else path
        if path[0] != "steps" or len(path) == 1:
            return _problem(self.sheet, self.row, "case" if path[0] in ("id", "steps") else str(path[0]), message)
        named = [part for part in path[2:4] if isinstance(part, str) and part != "says"]
        return _problem(self.sheet, self.step_rows[int(path[1])], named[-1] if named else "", message)


def table_sets(path: Path, sheets: Sequence[Sheet], is_unicode: bool = True) -> list[Located]:
    problems: list[str] = []
    doubts: list[str] = []
    tables: list[_Table] = []
    wanted = f"a row that names the columns case, say and expect must be among the first {HEADER_WITHIN_ROWS} rows"
    for sheet in sheets:
        above, header, rows = split_at_header(sheet)
        if header:
            tables.append(_Table(sheet, header, problems, doubts))
            tables[-1].read(rows)
        elif _is_tabular(above):
            doubts.append(f"{sheet.name}: is not read: {wanted}. If it holds no cases, hide it")
    if not tables:
        raise InputError(f"{path}: has no header: {wanted}")
    _tell_ids_apart(tables)
    drafts = [draft for table in tables for draft in table.drafts]
    sets = [located for draft in drafts for located in _validated(draft, problems)] if not problems else []
    if problems:
        raise refusal(problems)
    if not sets:
        raise InputError(f"{path}: has a header, but no cases below it")
    warn(doubts)
    return [located._replace(is_unicode=is_unicode) for located in sets]


def _problem(sheet: str, row: int, column: str, message: str) -> str:
    return f"{sheet}, row {row}{f', column {column}' if column else ''}: {message}"


def _is_tabular(rows: Sequence[SheetRow]) -> bool:
    has_columns = sum(sum(map(bool, row.cells)) > 1 for row in rows) > 1
    return has_columns or any("say" in fields_of(row.cells) for row in rows[:-1])


def _tell_ids_apart(tables: Sequence["_Table"]) -> None:
    """Ids key baselines, so a sheet that is added, or whose header is only loosely ours, changes no other's."""
    taken: set[str] = set()
    for table in sorted(tables, key=lambda table: not is_plain_header(table.headers)):
        if any(draft.id in taken for draft in table.drafts):
            for draft in table.drafts:
                draft.id = f"{table.sheet.title}/{draft.id}"
        taken.update(draft.id for draft in table.drafts)


def _numbering(name: str) -> str | None:
    """What TC-07 and TC-08 have in common."""
    pattern, numbers = re.subn(r"\d+", "0", name)
    return pattern if numbers else None


def _validated(draft: _Draft, problems: list[str]) -> Iterator[Located]:
    if not draft.steps:
        problems.append(
            _problem(draft.sheet, draft.row, "say", f"the case {draft.id[:60]!r} has nothing to say or press")
        )
        return
    try:
        case = TeamCase.model_validate({"id": draft.id, "steps": draft.steps, **draft.fields})
    except ValidationError as error:
        problems += [draft.locate(detail["loc"], explain(detail, TeamCase)) for detail in root_causes(error.errors())]
    else:
        draft.steps.clear()
        yield Located(TeamSet(id=case.id, dimension="cases", title=case.title, cases=(case,)), draft.locate)


class _Table:
    def __init__(self, sheet: Sheet, header: SheetRow, problems: list[str], doubts: list[str]) -> None:
        self.sheet, self.headers, self._row = sheet, header.cells, header.number
        self.drafts: list[_Draft] = []
        self._problems, self._doubts = problems, doubts
        self._unsure_headings: list[tuple[int, str]] = []
        self._fields = fields_of(self.headers)
        self._check_header()

    def read(self, rows: Iterator[SheetRow]) -> None:
        known_problems = len(self._problems)
        for row in rows:
            self._row = row.number
            is_header_again = row.cells[: len(self.headers)] == self.headers  # for a printed page
            if not is_header_again and not self._is_heading(row):
                self._add_row(row)
        if len(self._problems) == known_problems:  # or a case may be empty only because its row was refused
            self._drop_sections()
        first: dict[str, _Draft] = {}
        for draft in self.drafts:
            if (earlier := first.setdefault(draft.id.casefold(), draft)) is not draft:
                self._row = draft.row
                advice = "keep a case's rows together and spell it one way, or give this one another name"
                self._report("case", f"{earlier.id[:60]!r} began in row {earlier.row}; {advice}")

    def _is_heading(self, row: SheetRow) -> bool:
        """A lone cell in the margin or across the table. One under `case` may yet name the rows below it."""
        at, *others = (at for at, cell in enumerate(row.cells) if cell and at not in row.carried)
        case_at = self._fields.index("case")
        if others or at == case_at:
            return False
        is_across = case_at in row.banner or (len(row.banner) > 2 and at <= min(case_at + 1, len(self._fields) - 1))
        if is_across and self._fields[at] not in (None, NOTES, "title"):
            self._unsure_headings.append((row.number, row.cells[at]))
        return is_across or not any(self.headers[: at + 1])

    def _drop_sections(self) -> None:
        """A name with nothing under it heads the cases below, unless it is numbered as they are."""
        cases = [draft for draft in self.drafts if draft.steps]
        numberings = {_numbering(draft.id) for draft in cases}
        kept = []
        for draft in self.drafts:
            numbering = _numbering(draft.id)
            is_bare = bool(cases) and not draft.steps and draft.row < cases[-1].row and set(draft.fields) <= {"title"}
            if not is_bare or (numbering and numbering in numberings and not draft.is_banner):
                kept.append(draft)
            elif not draft.is_banner and (None in numberings or draft.fields):
                self._unsure_headings.append((draft.row, draft.id))
        self.drafts = kept
        if unsure := [f"{name[:40]!r} (row {row})" for row, name in sorted(self._unsure_headings)]:
            names = ", ".join(unsure[:5]) + (f" and {len(unsure) - 5} more" if len(unsure) > 5 else "")
            self._doubts.append(f"{self.sheet.name}: taken for section headings, and not tested: {names}")

    def _add_row(self, row: SheetRow) -> None:
        known_problems = len(self._problems)
        values = self._values(row)
        name, title = values.pop("case", None), values.pop("title", None)
        if name and not (self.drafts and name == self.drafts[-1].id):
            self.drafts.append(_Draft(self.sheet.name, name, self._row, is_banner=bool(row.banner)))
        if len(self._problems) > known_problems or not (values or name):
            return
        if not self.drafts:
            self._report("case", "is empty, and there is no case above to continue")
            return
        draft = self.drafts[-1]
        if title and draft.fields.setdefault("title", title) != title and not name:
            self._report("case", f"is empty beside {title[:60]!r}; give that case an id, or repeat the one above")
        if draft.steps:
            # Merged words are said once in a case. The other merged cells hold for each turn that begins beside them.
            carried = {self._fields[at] for at in row.carried if at < len(self._fields)}
            begins_turn = bool((values.keys() - carried) & {"say", "press"})
            values = {
                key: value for key, value in values.items() if key not in carried or (begins_turn and key != "say")
            }
        self._add_to_case(draft, values)
        self._add_turn(draft, values)

    def _report(self, column: str, message: str) -> None:
        self._problems.append(_problem(self.sheet.name, self._row, column, message))

    def _check_header(self) -> None:
        known_problems = len(self._problems)
        for at, (header, name) in enumerate(zip(self.headers, self._fields, strict=True)):
            if header and name is None:
                self._report(repr(header[:60]), unknown_column(header))
            elif name and name != NOTES and (first := self._fields.index(name)) < at:
                self._report(repr(header), f"means the same as {self.headers[first]!r}; start one header with #")
        if "case" not in self._fields:
            self._report("", "the header needs a column `case`, which names each conversation")
        if {"say", "press", "goal"}.isdisjoint(self._fields):
            self._report("", "the header needs a column `say`, with the caller's words")
        if len(self._problems) > known_problems:
            raise refusal(self._problems)

    def _values(self, row: SheetRow) -> dict[str, Any]:
        values = {}
        for at, cell in enumerate(row.cells):
            name = self._fields[at] if at < len(self._fields) else None
            if not cell or name == NOTES or (name is None and at == 0 and cell.isdigit()):  # the last is a row count
                continue
            if name is None:
                self._report(str(at + 1), "has text but no header; in CSV, quote a cell that holds the separator")
                break
            if isinstance(cell, Rounded) and at not in row.carried:
                doubt = (
                    f"holds {cell.held}, but shows {cell}, which is what is tested; show all its digits, or round it"
                )
                self._doubts.append(_problem(self.sheet.name, self._row, self.headers[at], doubt))
            try:
                values[name] = columns.cell_value(name, self.headers[at], cell)
            except ValueError as error:
                self._report(self.headers[at], str(error))
        return {name: value for name, value in values.items() if value is not None}

    def _add_to_case(self, draft: _Draft, values: dict[str, Any]) -> None:
        for name, value in values.items():
            if name == "tags":
                draft.fields["tags"] = list(dict.fromkeys([*draft.fields.get("tags", ()), *value]))
            elif name in _OF_THE_CASE or name.startswith("caller."):
                home = draft.fields if name in _OF_THE_CASE else draft.fields.setdefault("caller", {})
                if home.setdefault(name.removeprefix("caller."), value) != value:
                    self._report(name, "differs from an earlier row of this case, and a case has only one")

    def _add_turn(self, draft: _Draft, values: dict[str, Any]) -> None:
        for action in ("say", "press"):
            if action in values:
                draft.steps.append({action: values[action], "secret": values.get("secret", False), "expect": {}})
                draft.step_rows.append(self._row)
        if "goal" in values and "say" not in values and "press" not in values:
            draft.steps.append({"expect": {}})
            draft.step_rows.append(self._row)
        for name in ("goal", "max_turns"):
            if name in values and draft.steps:
                draft.steps[-1][name] = values[name]
        if values.get("secret") and "say" not in values and "press" not in values:
            self._report("secret", "belongs in the row that says or presses the secret")
        for name in (name for name in _OF_THE_REPLY if name in values):
            if not draft.steps:
                advice = "fill in `say` or `press`. To wait for a greeting, use `wait_for` in the target's preamble"
                self._report("say", f"the row expects a reply, but the caller has said nothing yet; {advice}")
                return
            expect, value = draft.steps[-1]["expect"], values[name]
            if isinstance(value, list):
                expect.setdefault("says" if name == "expect" else name, []).extend(value)
            elif expect.setdefault(name, value) != value:
                self._report(name, "differs from the turn above, which a row with nothing to say adds to")
