"""Whether two values are the same, or near enough for one to be a mishearing of the other."""

from rapidfuzz.distance import Levenshtein

from voicerig.model.value import Value
from voicerig.values.phone_numbers import describe_phone


def same_value(a: Value, b: Value) -> bool:
    """A country code, trunk zero, currency or year that only one of them has makes no difference."""
    if a.kind != b.kind:
        return False
    if a.kind == "phone":
        return _same_phone(a.value, b.value)
    if a.kind == "date":
        return a.value[-5:] == b.value[-5:] and _agree(a.value[:-5].strip("-"), b.value[:-5].strip("-"))
    if a.kind == "amount":
        (number_a, _, currency_a), (number_b, _, currency_b) = a.value.partition(" "), b.value.partition(" ")
        return _in_cents(number_a) == _in_cents(number_b) and _agree(currency_a, currency_b)
    return a.value.casefold() == b.value.casefold()


def resembles(a: Value, b: Value) -> bool:
    """Not the same, but close enough that one is probably the other misheard."""
    if a.kind != b.kind or same_value(a, b):
        return False
    if a.kind == "phone":
        return Levenshtein.distance(_national(a.value), _national(b.value)) <= 3
    if a.kind == "date":
        return _dates_resemble(a.value, b.value)
    if a.kind == "amount":
        cents_a, cents_b = (_in_cents(value.value.partition(" ")[0]) for value in (a, b))
        shifted = cents_a.rstrip("0") == cents_b.rstrip("0")
        return shifted or Levenshtein.distance(cents_a, cents_b) <= 1 or _teen_for_ten(cents_a, cents_b)
    if a.kind == "email":
        return Levenshtein.distance(a.value, b.value) <= max(2, len(a.value.partition("@")[0]) // 3)
    return Levenshtein.distance(a.value, b.value) <= max(1, min(len(a.value), len(b.value)) // 3)


def _agree(a: str, b: str) -> bool:
    return not a or not b or a == b


def _in_cents(number: str) -> str:
    whole, _, fraction = number.partition(".")
    return f"{whole}{fraction:0<2}".lstrip("0")


def _same_phone(a: str, b: str) -> bool:
    if a.startswith("+") == b.startswith("+"):
        return a == b or (not a.startswith("+") and _without_prefix(a) == _without_prefix(b))
    full, bare = (a, b) if a.startswith("+") else (b, a)
    phone = describe_phone(full)
    at_home = ("".join(phone.national_groups), "".join(phone.international_groups))
    return bare in (*at_home, full[1:], "00" + full[1:], "011" + full[1:])


def _without_prefix(digits: str) -> str:
    return digits[1:] if len(digits) == 11 and digits[0] == "1" else digits.removeprefix("0")


def _national(number: str) -> str:
    return "".join(describe_phone(number).international_groups) if number[:1] == "+" else _without_prefix(number)


def _dates_resemble(a: str, b: str) -> bool:
    (year_a, month_a, day_a), (year_b, month_b, day_b) = a.rsplit("-", 2), b.rsplit("-", 2)
    same_year = _agree(year_a.strip("-"), year_b.strip("-"))
    if (month_a, day_a) == (month_b, day_b):
        return True
    return same_year and (month_a == month_b or day_a == day_b or (month_a, day_a) == (day_b, month_b))


def _teen_for_ten(a: str, b: str) -> bool:
    """Fifteen for fifty."""
    return any(x.replace(f"1{n}", f"{n}0", 1) == y for x, y in ((a, b), (b, a)) for n in range(3, 10))
