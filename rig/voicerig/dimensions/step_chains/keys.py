"""The right answers, worked out from a scenario's rules and facts."""

import hashlib

from voicerig.dimensions.step_chains.wording import turns
from voicerig.model.suites.chain_facts import Fact, computed, kind_of, written
from voicerig.model.suites.chain_scenario import ChainStep, Scenario
from voicerig.model.suites.step_chains import HELD_OUT, ChainKey, RecordField, StepKey


def key_for(scenario: Scenario) -> ChainKey:
    chapters = list(enumerate(scenario.steps, 1))
    return ChainKey(
        suite="step_chains",
        steps=tuple(_step_key(number, step, scenario.facts) for number, step in chapters),
        sections=tuple(
            (f"{number}.{at}", rule.title) for number, step in chapters for at, rule in enumerate(step.rules, 1)
        ),
        inputs_sha256=hashlib.sha256("\n".join(turns(scenario)).encode()).hexdigest(),
        held_out=scenario.id.endswith(HELD_OUT),
    )


def _step_key(number: int, step: ChainStep, facts: dict[str, Fact]) -> StepKey:
    at = step.deciding(facts)
    rule = step.rules[at]
    values = {name: computed(formula, facts) for name, formula in step.record.items()}
    return StepKey(
        id=step.id,
        rule=f"{number}.{at + 1}",
        decision=rule.decide,
        record=tuple(RecordField(name=name, kind=kind_of(each), value=written(each)) for name, each in values.items()),
        actions=rule.call,
        escalates=rule.escalates,
        planted=tuple(name for name in step.planted if name not in (*rule.decide, *rule.call)),
    )
