"""Held-out variants. The secret alone says which fact changes, and to what."""

import hmac
from pathlib import Path

from voicerig.errors import InputError
from voicerig.loading.credentials import Credentials
from voicerig.loading.yaml_file import read_text
from voicerig.model.connections.credential import ENVIRONMENT_REFERENCE
from voicerig.model.suites.chain_facts import Fact, parse_fact
from voicerig.model.suites.chain_scenario import Scenario
from voicerig.model.suites.step_chains import HELD_OUT, SECRET_VARIABLE

SHORTEST_SECRET = 16
NO_SECRET = f"a held-out variant needs a secret: set {SECRET_VARIABLE} to {SHORTEST_SECRET} or more random characters"
_DRAWS = 2000


def find_secret(reference: str | None) -> str | None:
    credentials = Credentials()
    if reference is None and not credentials.has(SECRET_VARIABLE):
        return None
    if reference is not None and not ENVIRONMENT_REFERENCE.fullmatch(reference):
        raise InputError("the variants' secret comes from the environment: write '${NAME}', and set NAME")
    reference = reference or f"${{{SECRET_VARIABLE}}}"
    return _long_enough(credentials.expand(reference), reference)


def secret_in(path: Path) -> str:
    return _long_enough(read_text(path).strip(), str(path))


def _long_enough(secret: str, source: str) -> str:
    if len(secret) < SHORTEST_SECRET:
        raise InputError(f"the secret in {source} could be guessed: give it {SHORTEST_SECRET} characters or more")
    return secret


def variant_of(scenario: Scenario, secret: str) -> Scenario:
    """The same scenario with one fact changed, such that a decision changes."""

    def draw(label: str, below: int) -> int:
        return int.from_bytes(hmac.digest(secret.encode(), f"{scenario.id}/{label}".encode(), "sha256")) % below

    facts = scenario.facts
    public = _decisions(scenario, facts)
    # The fact is drawn first, so that one with few deciding values is as likely as any other.
    for name in sorted(scenario.vary, key=lambda name: draw(name, 2**64)):
        variation = scenario.vary[name]
        low, high = variation.between or (0, len(variation.one_of) - 1)
        for attempt in range(_DRAWS):
            drawn = low + draw(f"{name}/{attempt}", high - low + 1)
            value = variation.one_of[drawn] if variation.one_of else str(drawn)
            if _decisions(scenario, facts | {name: parse_fact(value)}) != public:
                return _with_fact(scenario, name, value)
    raise InputError(f"the scenario {scenario.id}: vary: no value drawn from it changes a decision")


def _decisions(scenario: Scenario, facts: dict[str, Fact]) -> list[set[str]]:
    return [set(step.rules[step.deciding(facts)].decide) for step in scenario.steps]


def _with_fact(scenario: Scenario, name: str, value: str) -> Scenario:
    data = scenario.model_dump()
    for step in data["steps"]:
        for given in step["inputs"]:
            if name in given["facts"]:
                given["facts"][name] = value
    return Scenario.model_validate(data).model_copy(update={"id": scenario.id + HELD_OUT})
