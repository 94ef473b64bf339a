"""A caller's detail to the sentence that gives it."""

import re
from contextlib import suppress

from voicerig.loading.targets import CALLER_DETAILS
from voicerig.model.connections.credential import ENVIRONMENT_REFERENCE
from voicerig.model.plan import ACCOUNT_NUMBERS, Answer, PlannedStep
from voicerig.model.probe import MAX_SAY_CHARACTERS, PLACEHOLDER
from voicerig.model.reading import Channel
from voicerig.model.value import Value
from voicerig.reading.asking.moments import moments
from voicerig.reading.asking.pairs import plain_name
from voicerig.values import FORMS, RENDER, parse_value, speakable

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
_YES_OR_NO = {"yes": "yes", "true": "yes", "y": "yes", "no": "no", "false": "no", "n": "no"}
_A_PERSON = re.compile(r"\b(patient|customer|client|member|guest|student|resident|owner|tenant|holder|user|driver)$")
_PLAINLY_WHEN = re.compile(r"((preferred|appointment|booking|visit|week|day|date|time|of|part|slot) ?)+")


def answer_for(
    topic: str, detail: str, says: dict[str, str], language: str, channel: Channel, form: str = ""
) -> Answer:
    """With a `form`, the value's other forms follow as retries."""
    value = value_of(topic, detail, language)
    if (word := _YES_OR_NO.get(detail.casefold())) and says:
        fact = _as_a_fact(plain_name(topic), word, says)
        texts = [f"{says[f'plain_{each}']} {fact}".strip() for each in (word, "no" if word == "yes" else "yes")]
        step, reverse = (PlannedStep(text=text, role="setup", wording=text) for text in texts)
        return Answer(topic=topic, detail=detail, step=step, reverse=reverse)
    frame = _frame(topic, detail, says, language)
    forms = forms_of(value, language, channel) if value and form else [""]
    first = forms.index(form) if form in forms else 0
    steps = [
        said(
            frame.replace("{}", f"{{detail:{each}}}" if each else "{detail}"),
            {"detail": (detail, value)},
            language,
            channel,
        )
        for each in (*forms[first:], *forms[:first])
    ]
    if frame.startswith("{}"):
        steps = [step.model_copy(update={"text": step.text[0].upper() + step.text[1:]}) for step in steps]
    return Answer(topic=topic, detail=detail, step=steps[0], value=value, retries=tuple(steps[1:]))


def forms_of(value: Value, language: str, channel: Channel) -> list[str]:
    """Those that differ."""
    return list({RENDER[channel](value, form, language): form for form in reversed(FORMS[value.kind])}.values())[::-1]


def _frame(topic: str, detail: str, says: dict[str, str], language: str) -> str:
    name = plain_name(topic)
    if topic in ACCOUNT_NUMBERS or topic in ("name", "first_name", "last_name", "address", "postcode", *CALLER_DETAILS):
        return says.get("account" if topic in ACCOUNT_NUMBERS else topic, "{}")
    is_a_moment = not value_of(topic, detail, language) and moments(detail, language)
    if "named" not in says:  # the name is likely to be English
        return says.get("wanted" if is_a_moment else "other", "{}")
    counted = name.removeprefix("number of ").removeprefix("num ")
    if _PLAINLY_WHEN.fullmatch(name):
        kind = "wanted"
    elif name.split()[0] in ("from", "to"):
        kind = name.split()[0]
    elif re.search(r"[^su]s$", name):
        kind, name = ("counted", counted.removesuffix("s" * (detail == "1"))) if detail.isdigit() else ("several", name)
    else:
        kind = "named"
    return says[kind].replace("{name}", name.replace("pin", "PIN") if name == "pin" else name)


def _as_a_fact(name: str, word: str, says: dict[str, str]) -> str:
    """What a bare yes or no would leave open, as after "Are you new, or have you been before?"."""
    if "is_yes" not in says:
        return ""
    verb, _, rest = name.partition(" ")
    if rest and verb != "is" and re.search("[^su]s$", verb):
        kind, rest = "does", f"{'have' if verb == 'has' else verb[:-1]} {rest}"
    elif _A_PERSON.search(name):
        noun = name.removeprefix("is ")
        kind, rest = "is", f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
    elif verb == "can" and rest:
        kind = "can"
    else:
        return f"{'not ' * (word == 'no')}{name.removeprefix('is ')}.".capitalize()
    return says[f"{kind}_{word}"].replace("{name}", rest)


def topic_of(name: str) -> str:
    plain = re.sub(r"\W+", "_", name.strip().casefold())
    return _TOPIC_OF.get(plain, plain)


def by_topic(details: dict[str, str]) -> dict[str, str]:
    """With the parts of a full name, or the full name of its parts."""
    given = {topic_of(name): detail.strip() for name, detail in details.items() if detail.strip()}
    if long := [topic for topic, detail in given.items() if len(detail) > MAX_SAY_CHARACTERS]:
        raise ValueError(f"caller.{long[0]} is over the limit of {MAX_SAY_CHARACTERS} characters")
    if parts := given.get("name", "").split():
        return given | {"first_name": given.get("first_name", parts[0]), "last_name": given.get("last_name", parts[-1])}
    whole = " ".join(given[part] for part in ("first_name", "last_name") if part in given)
    return given | {"name": whole} if whole else given


def value_of(topic: str, detail: str, language: str) -> Value | None:
    """None for words, such as a name or an address, and for a time or a small count."""
    with suppress(ValueError):
        if topic in CALLER_DETAILS:
            return parse_value(CALLER_DETAILS[topic], detail)
        if re.fullmatch(r"\d{4}-\d\d-\d\d", detail):
            return parse_value("date", detail)
        if re.match(r"[$€£]", detail):
            return parse_value("amount", detail)
        if re.fullmatch(r"\d\d?", detail) or any(each.kind == "time" for each in moments(detail, language)):
            return None
        if topic != "address" and re.search(r"\d", detail) and not re.search("[a-z]{3}", detail):
            return parse_value("code", detail)
    return None


def keys_of(detail: str, value: Value | None, language: str) -> str:
    if value and value.kind == "date":
        year, month, day = value.value.rsplit("-", 2)
        return (month + day if language == "en" else day + month) + year.strip("-")
    return re.sub(r"\D", "", detail) if re.fullmatch(r"[0-9 +().-]+", detail) else ""


def said(text: str, details: dict[str, tuple[str, Value | None]], language: str, channel: Channel) -> PlannedStep:
    """Only numbers and days must survive the read-back: a recogniser spells a name or an address as it likes."""

    def fill(found: re.Match[str]) -> str:
        detail, value = details[found["name"]]
        if value is None or (channel == "text" and value.kind == "code" and not found["form"]):
            return detail
        return RENDER[channel](value, found["form"] or FORMS[value.kind][0], language)

    filled = PLACEHOLDER.sub(fill, text)
    found = [each for detail, value in details.values() if not value for each in moments(detail, language)]
    dates = [Value(kind="date", value=each.day) for each in found if each.kind == "date"]
    return PlannedStep(
        text=speakable(filled, language) if channel == "voice" and not ENVIRONMENT_REFERENCE.search(filled) else filled,
        role="setup",
        values=(*(value for _, value in details.values() if value and value.kind != "email"), *dates),
        keywords=tuple(each.quote for each in found if each.kind in ("weekday", "part")),
        wording="" if details else text,
    )
