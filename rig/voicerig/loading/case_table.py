"""A table's rows to cases, a row a turn. Every problem is named by its row and column."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from voicerig.errors import InputError
from voicerig.loading import table_columns as columns
from voicerig.loading.table_columns import HEADER_WITHIN_ROWS, NOTES, Row, Sheet
from voicerig.loading.yaml_file import FieldPath, explain, refusal, root_causes
from voicerig.model.probe import ProbeSet
from voicerig.model.team_case import TeamCase, TeamSet

_OF_THE_REPLY = ("expect", "never", "leaks", "tool", "transfer", "hang_up", "within_ms")
_OF_THE_CASE = ("language", "voice", "preamble")


class Located(NamedTuple):
    probe_set: ProbeSet
    locate: Callable[[FieldPath, str], str]
    """Puts the place in the file before a message about one of the set's fields."""


@dataclass
class _Draft:
    """A case, as far as its rows have been read."""

    sheet: str
    id: str
    row: int
    fields: dict[str, Any] = field(default_factory=dict)
    steps: list[dict[str, Any]] = field(default_factory=list)
    step_rows: list[int] = field(default_factory=list)

    def locate(self, path: FieldPath, message: str) -> str:
        path = path[2:] if path[0] == "cases" else path
        if path[0] != "steps" or len(path) == 1:
            return _problem(self.sheet, self.row, "case" if path[0] in ("id", "steps") else str(path[0]), message)
        named = [part for part in path[2:4] if isinstance(part, str) and part != "says"]
        return _problem(self.sheet, self.step_rows[int(path[1])], named[-1] if named else "", message)


def table_sets(path: Path, sheets: Sequence[Sheet]) -> list[Located]:
    problems: list[str] = []
    drafts: list[_Draft] = []
    has_header = False
    for sheet in sheets:
        rows = _filled(sheet)
        if header := _header(rows):
            has_header = True
            drafts += _Table(sheet.name, header, problems).drafts(rows)
    if not has_header:
        wanted = "a row that names the columns case, say and expect"
        raise InputError(f"{path}: has no header: {wanted} must be among the first {HEADER_WITHIN_ROWS} rows")
    sets = [located for draft in drafts for located in _validated(draft, problems)] if not problems else []
    if problems:
        raise refusal(problems)
    if not sets:
        raise InputError(f"{path}: has a header, but no cases below it")
    return sets


def _problem(sheet: str, row: int, column: str, message: str) -> str:
    return f"{sheet}, row {row}{f', column {column}' if column else ''}: {message}"


def _filled(sheet: Sheet) -> Iterator[Row]:
    for number, written in sheet.rows:
        if any(cells := [columns.tidy(cell) if cell else "" for cell in written]):
            yield number, cells


def _header(rows: Iterator[Row]) -> Row | None:
    for number, cells in rows:
        if columns.is_header(cells):
            return number, cells
        if number >= HEADER_WITHIN_ROWS:
            break
    return None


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
        yield Located(TeamSet(id=case.id, dimension="cases", cases=(case,)), draft.locate)


class _Table:
    def __init__(self, sheet: str, header: Row, problems: list[str]) -> None:
        self._sheet, self._problems = sheet, problems
        self._row, self._headers = header
        self._fields = columns.fields_of(self._headers)
        self._check_header()

    def drafts(self, rows: Iterator[Row]) -> list[_Draft]:
        drafts: dict[str, _Draft] = {}
        current = None
        for self._row, cells in rows:
            if cells[: len(self._headers)] == self._headers:  # repeated, for a printed page
                continue
            known_problems = len(self._problems)
            values = self._values(cells)
            name = values.pop("case", None)
            if name and (current is None or name != current.id):
                if earlier := drafts.get(name.casefold()):
                    advice = "keep a case's rows together and spell it one way, or give this one another name"
                    self._report("case", f"{earlier.id[:60]!r} began in row {earlier.row}; {advice}")
                current = drafts[name.casefold()] = _Draft(self._sheet, name, self._row)
            if len(self._problems) > known_problems or not values:
                continue
            if current is None:
                self._report("case", "is empty, and there is no case above to continue")
                continue
            self._add_to_case(current, values)
            self._add_turn(current, values)
        return list(drafts.values())

    def _report(self, column: str, message: str) -> None:
        self._problems.append(_problem(self._sheet, self._row, column, message))

    def _check_header(self) -> None:
        known_problems = len(self._problems)
        for at, (header, name) in enumerate(zip(self._headers, self._fields, strict=True)):
            if header and name is None:
                self._report(repr(header[:60]), columns.unknown_column(header))
            elif name and name != NOTES and (first := self._fields.index(name)) < at:
                self._report(repr(header), f"means the same as {self._headers[first]!r}; start one header with #")
        if "case" not in self._fields:
            self._report("", "the header needs a column `case`, which names each conversation")
        if "say" not in self._fields and "press" not in self._fields:
            self._report("", "the header needs a column `say`, with the caller's words")
        if len(self._problems) > known_problems:
            raise refusal(self._problems)

    def _values(self, cells: list[str]) -> dict[str, Any]:
        values = {}
        for at, cell in enumerate(cells):
            name = self._fields[at] if at < len(self._fields) else None
            if not cell or name == NOTES or (name is None and at == 0 and cell.isdigit()):  # the last is a row count
                continue
            if name is None:
                self._report(str(at + 1), "has text but no header; in CSV, quote a cell that holds the separator")
                break
            try:
                values[name] = columns.cell_value(name, self._headers[at], cell)
            except ValueError as error:
                self._report(self._headers[at], str(error))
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
