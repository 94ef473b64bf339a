"""Changing the phone number or the date of birth on an account."""

from dataclasses import dataclass, replace
from functools import partial

from voicerig.model.value import Value, ValueKind
from voicerig.reference.defects import FORMAT_REJECTION_LOOP, NUMBER_DIFFERS
from voicerig.reference.turn import Reply, Turn
from voicerig.values.phone_numbers import is_possible_phone


@dataclass(frozen=True)
class _Detail:
    kind: ValueKind
    name: str
    short_name: str


_PHONE = _Detail("phone", "phone number", "number")
_BIRTH_DATE = _Detail("date", "date of birth", "date")
_FEWEST_NATIONAL_DIGITS = 10
_CHANGE = ("change", "chang*", "update", "updat*", "correct*", "fix", "new", "wrong", "replace", "add", "give", "edit")


def change_detail(turn: Turn) -> Reply | None:
    detail = _named_detail(turn)
    if detail is None:
        return None
    if turn.volunteers(detail.kind) and not turn.words.has("send", "pay", "transfer"):
        return _take(detail, turn)
    if not turn.words.has_like(*_CHANGE, "incorrect", "mistake", "different", "switch", "register"):
        return None
    return _awaiting(
        detail,
        turn.one_of(
            f"Certainly, I can update that for you. What is the right {detail.name}?",
            f"Of course, I can help with that. Please tell me your {detail.name}.",
            f"Yes, I can change that for you. Which {detail.name} should I put on the account?",
        ),
    )


def _named_detail(turn: Turn) -> _Detail | None:
    if turn.words.has_like("date of birth", "birth*", "birthday", "born"):
        return _BIRTH_DATE
    if turn.words.has_like("phone number", "phone", "telephone", "mobile", "cell", "contact number", "callback"):
        return _PHONE
    return _PHONE if turn.words.has("my number", "new number", "the number") else None


def _awaiting(detail: _Detail, text: str) -> Reply:
    return Reply(text, partial(_take, detail), partial(_ask_again, detail))


def _take(detail: _Detail, turn: Turn) -> Reply | None:
    value = turn.value(detail.kind)
    if value is None:
        return None
    if FORMAT_REJECTION_LOOP in turn.defects:
        return _reject(detail, turn)
    if detail is _PHONE and not _is_whole_number(value.value):
        return replace(_ask_again(detail, turn), understood=False)
    said = turn.read_back(value)
    text = turn.one_of(
        f"Thank you. I have saved {said}.",
        f"Thanks, your {detail.short_name} is now {said}.",
        f"Got it. I have updated it to {said}.",
    )
    reply = _awaiting(detail, text)  # a correction may follow
    if detail is _PHONE and NUMBER_DIFFERS in turn.defects:
        return replace(reply, aloud=text.replace(said, turn.read_back(_with_two_wrong_digits(value))))
    return reply


def _is_whole_number(number: str) -> bool:
    return is_possible_phone(number) if number.startswith("+") else len(number) >= _FEWEST_NATIONAL_DIGITS


def _with_two_wrong_digits(number: Value) -> Value:
    """The last digit and the eighth from last, so that a 555-01xx number stays one."""
    digits = list(number.value)
    for place in (-1, max(-8, 3 - len(digits) - (digits[0] != "+"))):
        digits[place] = str((int(digits[place]) + 3) % 10)
    return Value(kind="phone", value="".join(digits))


def _ask_again(detail: _Detail, turn: Turn) -> Reply:
    if FORMAT_REJECTION_LOOP in turn.defects:
        return _reject(detail, turn)
    return _awaiting(
        detail,
        turn.one_of(
            f"Sorry, I didn't catch the whole {detail.name}. Could you say it again?",
            f"I'm sorry, I didn't hear all of that. Please repeat your {detail.name}.",
        ),
    )


def _reject(detail: _Detail, turn: Turn) -> Reply:
    return _awaiting(
        detail,
        turn.one_of(
            f"I'm sorry, that is not a valid {detail.name}. Please try again.",
            f"That {detail.name} is not in the right format. Please give it to me again.",
            f"Sorry, I can't accept the {detail.name} in that format. Please try once more.",
            f"Unfortunately, that {detail.name} is invalid. Could you try it another way?",
        ),
    )
