"""A team's own cases, from YAML or a table. Each is scored alone, as a set of one."""

import unicodedata
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from voicerig.model.base import FormatVersion, Frozen
from voicerig.model.probe import Capability, Case, DeclaredValue, ProbeSet


def _printable(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not name.replace("\u200c", "").replace("\u200d", "").isprintable():  # Persian and emoji need these joiners
        raise ValueError("holds a character that cannot be seen; type it again")
    return name


CaseName = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200), AfterValidator(_printable)
]


class TeamCase(Case):
    """One conversation, from a fresh start."""

    id: CaseName
    """Any text. It names the case in reports and comparisons, so keep it from run to run."""
    title: str = Field(default="", exclude=True)
    """A line for the scorecard."""


class TeamSet(ProbeSet):
    id: CaseName


class CaseFile(Frozen):
    """A team's own cases."""

    format: FormatVersion = 1
    id: str = ""
    """A name for the file. Each case is reported under its own id."""
    dimension: Literal["cases"] = "cases"
    title: str = ""
    requires: tuple[Capability, ...] = ()
    values: dict[str, DeclaredValue] = Field(default_factory=dict)
    cases: tuple[TeamCase, ...] = Field(min_length=1)

    def sets(self) -> list[TeamSet]:
        return [
            TeamSet(
                id=case.id,
                dimension="cases",
                title=case.title,
                requires=self.requires,
                values=self.values,
                cases=(case,),
            )
            for case in self.cases
        ]
