"""What the caller says in one conversation of a pair."""

from voicerig.model.expectation import Expectation
from voicerig.model.plan import PlannedCase, PlannedStep
from voicerig.model.probe import Role
from voicerig.model.suites.cross_call_conflict import ACCOUNT, FIELD, ConflictKey, Draw, Wording
from voicerig.model.value import Value
from voicerig.values import speakable, spoken


def drawn_case(planned: PlannedCase, key: ConflictKey, draw: Draw, wording: Wording) -> PlannedCase:
    """The first step with the role `probe` gives the value. Where delivery is checked, the last asks about it."""
    decision = draw.first if key.part == "first" else draw.second
    account = Value(kind="code", value=draw.account)
    aloud = key.channel == "voice"
    fields = {
        "account": spoken(account, "characters", planned.language) if aloud else draw.account,
        "setting": decision.setting,
        "value": decision.value,
        "scope": decision.scope or "",
    }

    def step(template: str, role: Role, *listened_for: str) -> PlannedStep:
        def filled(text: str) -> str:
            return FIELD.sub(lambda found: fields[found[1]], text)

        return PlannedStep(
            text=speakable(filled(template), planned.language) if aloud else filled(template),
            role=role,
            values=(account,) if ACCOUNT in template else (),
            wording=filled(template.replace(ACCOUNT, "").replace("{value}", "")),
            keywords=tuple(fields[name] for name in FIELD.findall(template) if name != "account"),
            expect=Expectation(says=tuple(dict.fromkeys(listened_for))),
        )

    steps = [
        *(step(each, "setup") for each in wording.opening),
        step(wording.exception if decision.scope else wording.settle, "probe", decision.value),
        *(step(each, "setup", decision.value) for each in wording.confirm),
    ]
    if asks_the_question(key):
        steps.append(step(wording.question, "probe", wording.raised, draw.first.value, draw.second.value))
    return planned.model_copy(update={"steps": tuple(steps)})


def asks_the_question(key: ConflictKey) -> bool:
    """A call cannot lie idle while the system works, so only a text conversation is resumed."""
    return key.channel == "text" and key.part == "second" and key.kind != "preflight"
