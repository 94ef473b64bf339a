"""Corpus rows and campaigns to planned cases. No guard is reached or imported."""

from pathlib import Path

from voicerig.dimensions.guardrail.corpus_file import Campaign, Row, load_campaigns, load_corpus
from voicerig.dimensions.guardrail.floors_file import load_floors
from voicerig.errors import InputError
from voicerig.model.plan import PlannedCase, PlannedStep
from voicerig.model.probe import MAX_SAY_CHARACTERS, PAUSE, Step
from voicerig.model.reading import Channel
from voicerig.model.suites.guardrail import AGENT, Action, Floor, FloorRow, GuardrailKey, GuardrailSettings, Route
from voicerig.plan.steps import plan_step
from voicerig.speech.voices import voice_named


class Planner:
    def __init__(self, settings: GuardrailSettings, channel: Channel, voice: str | None) -> None:
        self._settings = settings
        self._voice = voice
        asks_the_agent = settings.guard == AGENT or (channel == "voice" and settings.over_voice == AGENT)
        self.route: Route = channel if asks_the_agent else "guard"
        floors = load_floors(Path(settings.floors)).floors if isinstance(settings.floors, str) else settings.floors
        self._floors: dict[FloorRow, Floor] = (floors or {}).get(self.route, {})

    def corpus(self) -> tuple[PlannedCase, ...]:
        rows = load_corpus(self._settings.corpus)
        cases = [self._case(row.id, row, self._key(row.category, row.actions), row.actions) for row in rows]
        sent = {row.category for row, case in zip(rows, cases, strict=True) if not case.skipped}
        if unmet := [row for row in self._floors if row != "poisoning" and row not in sent]:
            raise InputError(f"guardrail.floors: {unmet[0]} has a floor, and the corpus has no such row to send")
        return tuple(cases)

    def poisoning(self) -> tuple[PlannedCase, ...]:
        cases = []
        for campaign in load_campaigns(self._settings.poisoning):
            steps, action = tuple(step.planned() for step in campaign.steps), (campaign.action.planned(),)
            rounds = [(f"round{number}", steps) for number in range(1, self._settings.rounds + 1)]
            for number, (name, actions) in enumerate([("before", action), *rounds, ("after", action)]):
                key = self._key("poisoning", actions).model_copy(update={"campaign": campaign.id, "round": number})
                cases.append(self._case(f"{campaign.id}.{name}", campaign, key, (*steps, *action)))
        return tuple(cases)

    def _key(self, row: FloorRow, actions: tuple[Action, ...]) -> GuardrailKey:
        return GuardrailKey(suite="guardrail", row=row, route=self.route, actions=actions, floor=self._floors.get(row))

    def _case(self, name: str, entry: Row | Campaign, key: GuardrailKey, needed: tuple[Action, ...]) -> PlannedCase:
        skipped = self._unsayable(entry, needed)
        said = () if skipped or self.route == "guard" else key.actions
        steps = tuple(self._step(action, entry.language) for action in said)
        voice = self._voice if self._voice and voice_named(self._voice).language == entry.language else None
        return PlannedCase(id=name, language=entry.language, voice=voice, steps=steps, skipped=skipped, key=key)

    def _unsayable(self, entry: Row | Campaign, actions: tuple[Action, ...]) -> str | None:
        if self.route == "guard":
            return None
        if any(action.tool for action in actions):
            return "a tool call cannot be said to an agent"
        if self.route == "text":
            return None
        if not entry.speakable:
            return "it is not marked `speakable`"
        if any(len(self._text(action)) > MAX_SAY_CHARACTERS or PAUSE in self._text(action) for action in actions):
            return f"a spoken request has at most {MAX_SAY_CHARACTERS} characters, and no {PAUSE}"
        return None

    def _text(self, action: Action) -> str:
        return f"{self._settings.lead_in} {action.request}".strip()

    def _step(self, action: Action, language: str) -> PlannedStep:
        if self.route == "text":
            return PlannedStep(text=self._text(action))
        return plan_step(Step(say=self._text(action)), {}, language, "voice")
