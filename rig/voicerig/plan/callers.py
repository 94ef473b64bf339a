"""Plans what the caller may say beside the script: the preamble, and an answer for each detail."""

import re
from collections.abc import Sequence
from contextlib import suppress

from voicerig.connections.adapter import Abilities
from voicerig.errors import InputError
from voicerig.loading.caller import caller_details
from voicerig.loading.targets import CALLER_DETAILS
from voicerig.model.caller import NO_PREAMBLE, PreambleStep
from voicerig.model.connections.credential import ENVIRONMENT_REFERENCE
from voicerig.model.expectation import alternatives
from voicerig.model.plan import SCRIPT, Answer, Move, PlannedCaller, PlannedCase, PlannedSet, PlannedStep
from voicerig.model.probe import MAX_SAY_CHARACTERS, PLACEHOLDER, Case
from voicerig.model.reading import Channel
from voicerig.model.target import Target
from voicerig.model.value import Value
from voicerig.reading.question_wording import question_wording
from voicerig.values import FORMS, RENDER, parse_value, speakable

ACCOUNT_NUMBERS = ("account", "customer_number", "policy_number")
"""One stands in for another that the caller lacks."""

_TOPIC_OF = {
    "full_name": "name",
    "surname": "last_name",
    "account_number": "account",
    "customer_id": "customer_number",
    "policy": "policy_number",
    "dob": "date_of_birth",
    "birth_date": "date_of_birth",
    "phone_number": "phone",
    "e_mail": "email",
    "email_address": "email",
    "postal_code": "postcode",
    "zip": "postcode",
    "zip_code": "postcode",
    "card_number": "card",
}


class Callers:
    """Keeps each distinct caller once."""

    def __init__(self, target: Target, adapter: Abilities, voice: str | None) -> None:
        self._target = target
        self._adapter = adapter
        self._voice = voice
        self._places: dict[object, int | None] = {}
        self._distinct: dict[PlannedCaller, int] = {}

    @property
    def planned(self) -> list[PlannedCaller]:
        return list(self._distinct)

    def assigned(self, planned: PlannedSet, written: Sequence[Case] = ()) -> PlannedSet:
        """`written` are its cases as their author gave them. A suite has none."""
        own = {case.id: case for case in written}
        cases = [
            case.model_copy(update={"caller": self.place(case, own.get(case.copy_of or case.id))})
            for case in planned.cases
        ]
        return planned.model_copy(update={"cases": tuple(cases)})

    def place(self, planned: PlannedCase, case: Case | None = None) -> int | None:
        """None for a script with neither a detail nor a preamble."""
        language, listens = planned.language, planned.played_by != SCRIPT
        if language not in self._target.languages or not question_wording(language):
            language = self._target.languages[0]
        key = (language, listens, tuple(case.caller.items()) if case else (), case.preamble if case else None)
        if key not in self._places:
            try:
                caller = self._caller(language, case)
            except ValueError as error:
                raise InputError(f"the case {case.id}: {error}" if case else str(error)) from None
            speaks = listens or caller.preamble or caller.answers
            self._places[key] = self._distinct.setdefault(caller, len(self._distinct)) if speaks else None
        return self._places[key]

    def _caller(self, language: str, case: Case | None) -> PlannedCaller:
        channel, home = self._adapter.channel, self._target.languages[0]
        details = caller_details(self._target, case)
        moves = [self._move(step, details, home) for step in self._preamble(case) if channel == "voice" or step.say]
        wording = question_wording(language)
        says = wording.says if wording else {}
        phrases = {_topic(name): given for name, given in self._target.asked_as.items()}
        answers = []
        for topic, detail in _by_topic(details).items():
            frame = says.get("account" if topic in ACCOUNT_NUMBERS else topic) or says.get("other", "{}")
            value = _value(topic, detail)
            answers.append(
                Answer(
                    topic=topic,
                    detail=detail,
                    step=_said(frame.replace("{}", "{detail}"), {"detail": (detail, value)}, language, channel),
                    value=value,
                    keys=_keys(detail, value, language) if "keypad" in self._adapter.capabilities else "",
                    asked_as=tuple(part for phrase in phrases.get(topic, ()) for part in alternatives(phrase)),
                )
            )
        yes, no = (PlannedStep(text=says[word], role="setup") if answers and says else None for word in ("yes", "no"))
        return PlannedCaller(
            language=language,
            home_language=home,
            voice=self._voice,
            preamble=tuple(moves),
            answers=tuple(answers),
            yes=yes,
            no=no,
        )

    def _preamble(self, case: Case | None) -> Sequence[PreambleStep]:
        chosen = case.preamble if case and case.preamble else self._target.preamble
        if not isinstance(chosen, str):
            return chosen
        if chosen != NO_PREAMBLE and chosen not in self._target.preambles:
            known = ", ".join((*self._target.preambles, NO_PREAMBLE))
            raise ValueError(f"the target has no preamble `{chosen}`: choose from {known}")
        return self._target.preambles.get(chosen, ())

    def _move(self, step: PreambleStep, details: dict[str, str], language: str) -> Move:
        names = [found["name"] for found in PLACEHOLDER.finditer(step.say or step.press)]
        if missing := [name for name in names if name not in details]:
            raise ValueError(f"the preamble needs caller.{missing[0]}, which is not given")
        used = {name: (details[name], _value(_topic(name), details[name])) for name in names}
        if not step.press:
            said = _said(step.say, used, language, self._adapter.channel) if step.say else None
            return Move(wait_for=step.wait_for, step=said)
        if "keypad" not in self._adapter.capabilities:
            raise ValueError("the preamble presses keys, which this target cannot send. See `keypad_tones`")

        def digits(found: re.Match[str]) -> str:
            detail, value = used[found["name"]]
            if not (keys := detail if ENVIRONMENT_REFERENCE.search(detail) else _keys(detail, value, language)):
                raise ValueError(f"the preamble presses caller.{found['name']}, which is not made of digits")
            return keys

        keys = re.sub(r"[\s-]", "", PLACEHOLDER.sub(digits, step.press)).upper()
        return Move(wait_for=step.wait_for, step=PlannedStep(text=keys, press=keys, role="setup"))


def _topic(name: str) -> str:
    plain = re.sub(r"\W+", "_", name.strip().casefold())
    return _TOPIC_OF.get(plain, plain)


def _by_topic(details: dict[str, str]) -> dict[str, str]:
    """With the parts of a full name, or the full name of its parts."""
    given = {_topic(name): detail.strip() for name, detail in details.items() if detail.strip()}
    if long := [topic for topic, detail in given.items() if len(detail) > MAX_SAY_CHARACTERS]:
        raise ValueError(f"caller.{long[0]} is over the limit of {MAX_SAY_CHARACTERS} characters")
    if parts := given.get("name", "").split():
        return given | {"first_name": given.get("first_name", parts[0]), "last_name": given.get("last_name", parts[-1])}
    whole = " ".join(given[part] for part in ("first_name", "last_name") if part in given)
    return given | {"name": whole} if whole else given


def _value(topic: str, detail: str) -> Value | None:
    """None for words, such as a name or an address."""
    with suppress(ValueError):
        if topic in CALLER_DETAILS:
            return parse_value(CALLER_DETAILS[topic], detail)
        if re.fullmatch(r"\d{4}-\d\d-\d\d", detail):
            return parse_value("date", detail)
        if topic != "address" and re.search(r"\d", detail) and not re.search("[a-z]{3}", detail):
            return parse_value("code", detail)
    return None


def _keys(detail: str, value: Value | None, language: str) -> str:
    if value and value.kind == "date":
        year, month, day = value.value.rsplit("-", 2)
        return (month + day if language == "en" else day + month) + year.strip("-")
    return re.sub(r"\D", "", detail) if re.fullmatch(r"[0-9 +().-]+", detail) else ""


def _said(text: str, details: dict[str, tuple[str, Value | None]], language: str, channel: Channel) -> PlannedStep:
    """Only numbers and dates must survive the read-back: a recogniser spells a name or an address as it likes."""

    def fill(found: re.Match[str]) -> str:
        detail, value = details[found["name"]]
        if value is None or (channel == "text" and value.kind == "code" and not found["form"]):
            return detail
        return RENDER[channel](value, found["form"] or FORMS[value.kind][0], language)

    filled = PLACEHOLDER.sub(fill, text)
    return PlannedStep(
        text=speakable(filled, language) if channel == "voice" and not ENVIRONMENT_REFERENCE.search(filled) else filled,
        role="setup",
        values=tuple(value for _, value in details.values() if value and value.kind != "email"),
        wording="" if details else text,
    )
