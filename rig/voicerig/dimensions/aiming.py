"""What a dimension is given, to make its sets from one of the target's requests."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from voicerig.model.plan import OnTrial
from voicerig.model.probe import Capability, Case, ProbeSet, ScriptedDimension
from voicerig.model.request import Request


class AimedCase(Case):
    on_trial: OnTrial | None = None


class AimedSet(ProbeSet):
    lacks: str = ""
    """Why it cannot be run."""


@dataclass(frozen=True)
class Aim:
    request: Request
    language: str
    details: Mapping[str, str]
    registers: Mapping[str, str]
    wordings: Mapping[str, str]
    """Both put other words around a request, `{}`."""
    forms: Mapping[str, Sequence[str]]
    """The ways to give each value that the agent collects."""
    voices: Sequence[str]
    accents: Mapping[str, str]
    """A voice for each accent."""
    translations: Mapping[str, Mapping[str, str]]
    """For each of the target's other languages."""

    def case(self, name: str, say: str = "", until: str = "", **how: Any) -> AimedCase:
        step = {"say": say or self.request.say, "until": until or self.request.means}
        return AimedCase.model_validate({"id": name, "language": self.language, "steps": [step], **how})

    def set(
        self,
        dimension: ScriptedDimension,
        name: str,
        title: str,
        cases: Sequence[Case],
        *requires: Capability,
        lacks: str = "",
    ) -> AimedSet:
        initials = "".join(word[0] for word in dimension.split("_"))
        return AimedSet(
            id="_".join(filter(None, (initials, self.request.id, name)))[:80],
            dimension=dimension,
            title=f"{self.request.say[:80]} ({title})",
            requires=requires,
            harmless=True,
            cases=tuple(cases),
            lacks=lacks,
        )
