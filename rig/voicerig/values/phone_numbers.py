"""What the numbering plans say about a canonical phone number."""

import re
from dataclasses import dataclass
from functools import lru_cache

_NORTH_AMERICAN = re.compile(r"1?([2-9]\d\d[2-9]\d{6})")


@dataclass(frozen=True)
class Phone:
    country_code: str
    """Empty when the number does not tell."""
    national_groups: tuple[str, ...]
    """As dialled at home, with the trunk zero."""
    international_groups: tuple[str, ...]
    """What follows the country code."""


@lru_cache(maxsize=1024)
def describe_phone(number: str) -> Phone:
    """A bare number that is valid in North America is taken to be from there; no other country is guessed."""
    import phonenumbers

    home = _NORTH_AMERICAN.fullmatch(number)
    try:
        parsed = phonenumbers.parse("+1" + home[1] if home else number)
    except phonenumbers.NumberParseException:
        parsed = None
    if parsed is None or (home and not phonenumbers.is_valid_number(parsed)):
        groups = in_groups(number.lstrip("+"))
        return Phone("", groups, groups)
    styles = phonenumbers.PhoneNumberFormat
    national = re.findall(r"\d+", phonenumbers.format_number(parsed, styles.NATIONAL))
    country_code, *abroad = re.findall(r"\d+", phonenumbers.format_number(parsed, styles.INTERNATIONAL))
    return Phone(country_code, _short_groups(national), _short_groups(abroad))


def is_possible_phone(number: str) -> bool:
    import phonenumbers

    try:
        reason = phonenumbers.is_possible_number_with_reason(phonenumbers.parse(number))
    except phonenumbers.NumberParseException:
        return False
    return reason == phonenumbers.ValidationResult.IS_POSSIBLE


def in_groups(characters: str) -> tuple[str, ...]:
    """Threes, ending in a four rather than a one."""
    starts = range(0, max(len(characters) - 1, 1), 3)
    return (*(characters[start : start + 3] for start in starts[:-1]), characters[starts[-1] :])


def _short_groups(groups: list[str]) -> tuple[str, ...]:
    return tuple(part for group in groups for part in in_groups(group))
