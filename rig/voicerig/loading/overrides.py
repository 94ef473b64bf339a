"""A reviewer's file of corrections to the labels of a run."""

import difflib
from collections.abc import Iterator, Sequence
from pathlib import Path

from voicerig.errors import InputError
from voicerig.loading.yaml_file import MAX_PROBLEMS_SHOWN, read_yaml
from voicerig.model.annotation import Overrides, Subject
from voicerig.model.plan import Plan

Problem = tuple[int, str, str]
"""The entry's position in the file, its field, and what is wrong."""


class OverridesFile:
    """Making one checks that each entry names a turn of the plan, and that no two decide the same thing."""

    def __init__(self, path: str | Path, plan: Plan) -> None:
        self._document = read_yaml(Path(path))
        content = self._document.validated(Overrides)
        self.reviewer, self.entries = content.reviewer, content.overrides
        self.refuse(list(self._misplaced(plan)))

    def refuse(self, problems: Sequence[Problem]) -> None:
        lines = [
            self._document.problem(("overrides", at, field), message)
            for at, field, message in problems[:MAX_PROBLEMS_SHOWN]
        ]
        if len(problems) > MAX_PROBLEMS_SHOWN:
            lines.append(f"... and {len(problems) - MAX_PROBLEMS_SHOWN} more")
        if lines:
            raise InputError("\n".join(lines))

    def _misplaced(self, plan: Plan) -> Iterator[Problem]:
        turns = {call.id: len(call.case.steps) for call in plan.calls()}
        first: dict[Subject, int] = {}
        for at, entry in enumerate(self.entries):
            name = entry.conversation[:200]
            if name not in turns:
                # The search is slow, so a long file of wrong names gets it only at its start.
                close = difflib.get_close_matches(name, turns, n=1) if at < 10 * MAX_PROBLEMS_SHOWN else []
                hint = f"did you mean {close[0]}?" if close else "a name is SET/CASE/REPEAT"
                yield at, "conversation", f"the run has no conversation {name!r}; {hint}"
            elif entry.turn is not None and entry.turn >= turns[name]:
                yield at, "turn", f"turns are counted from 0, and the last of {name} is {turns[name] - 1}"
            elif first.setdefault(entry.subject, at) != at:
                line = self._document.lines["overrides", first[entry.subject]]
                what = "this statement" if entry.statement else f"turn {entry.turn}"
                yield at, "turn", f"{what} of {name} is already overridden on line {line}"
