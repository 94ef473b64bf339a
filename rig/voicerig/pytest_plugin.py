"""The `voicerig` fixture. Every pytest run imports this file, so the rig itself is loaded only by a test that calls."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from voicerig.model.target import Target
    from voicerig.model.verdict import Scorecard

_LISTS = ("probes", "dimensions", "sets", "tags", "skip_tags", "wording", "allow")


class Rig:
    """Holds each run in a new folder under the test's `tmp_path`. Options are the fields of `RunOptions`."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self.folders: list[Path] = []

    def run(self, target: str | Path | Target, **options: object) -> Scorecard:
        """Returns the scorecard, whatever the verdict."""
        from voicerig.model.options import RunOptions
        from voicerig.run.job import run_probes

        single = {name: [options[name]] for name in _LISTS if isinstance(options.get(name), str | Path)}
        chosen = RunOptions.model_validate(options | single)
        self.folders.append(self._home / f"voicerig-{len(self.folders) + 1}")
        return run_probes(target, self.folders[-1], chosen)

    def check(self, target: str | Path | Target, **options: object) -> Scorecard:
        """Fails the test on a failure or an invalid set, and skips it if a set was unmeasured."""
        __tracebackhide__ = True
        from voicerig.report.terminal import printable

        scorecard = self.run(target, **options)
        if scorecard.exit_code == 1 or any(each.lacks_evidence for each in scorecard.sets.values()):
            lines = [*_problems(scorecard), f"See {self.folders[-1] / 'report.html'}"]
            pytest.fail("\n".join(lines), pytrace=False)
        unmeasured = [f"{name}: {each.reason}" for name, each in scorecard.sets.items() if each.passed is None]
        if unmeasured or scorecard.exit_code:
            pytest.skip(printable(f"unmeasured: {'; '.join(unmeasured)}"))
        return scorecard


def _problems(scorecard: Scorecard) -> Iterator[str]:
    from voicerig.report.terminal import finding_line, printable

    for name, result in scorecard.sets.items():
        if result.status == "invalid":
            yield printable(f"{name} is invalid, and says nothing about the agent: {result.reason}")
        elif result.withheld:
            yield printable(f"{name} was not checked: {result.reason}")
        elif result.passed is False:
            yield printable(f"{name} failed with {result.score:g} / 10: {result.reason}")
            for evidence in [each for each in result.evidence if each.against][:3]:
                yield f"  caller: {printable(evidence.said)}"
                yield f"  agent:  {printable(evidence.heard) or '(nothing)'}"
    yield from (finding_line(finding).plain for finding in scorecard.findings if finding.serious)


@pytest.fixture
def voicerig(tmp_path: Path) -> Rig:
    """Calls an agent: `voicerig.check(target, probes="cases.csv")` asserts, and `voicerig.run(...)` only scores."""
    return Rig(tmp_path)
