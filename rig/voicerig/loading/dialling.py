"""Which targets can reach the phone network, and whether their number may be dialled. Needs no credential or model."""

import re
import unicodedata
from urllib.parse import unquote

import phonenumbers
from phonenumbers import PhoneNumber, PhoneNumberFormat, PhoneNumberType, ValidationResult

from voicerig.errors import InputError
from voicerig.model.connections.sip import SipAddress
from voicerig.model.target import Target

# Not every country's list: that would take in 100, 101 and most other PBX extensions. 9 and 0 get an outside line.
_EMERGENCY = re.compile(r"000|11[012389]|190|988|99[5789]|[09]{0,2}1?911|[09]?112|sos(\..*)?", re.IGNORECASE)
_LONGEST_EXTENSION = 9
_SHORTEST_NUMBER = 8  # digits, with the country code
_LONGEST_TYPED = 64
_SATELLITE_CODES = (870, 881, 882, 883)
_HOW_TO_ALLOW = "Add it with --allow NUMBER, or under `allow:` in the target file"


def number_to_dial(target: Target) -> str | None:
    """The E.164 number that the target reaches; None if it cannot reach the phone network. Raises to refuse."""
    typed = _typed_number(target)
    if typed is None:
        return None
    compact = _compact(typed)
    if _EMERGENCY.fullmatch(compact.lstrip("+")):
        raise _never(typed, "an emergency number")
    if compact.lstrip("+").isdigit() and len(compact.lstrip("+")) < _SHORTEST_NUMBER:
        raise _never(typed, "a short number")
    allowed = [_compact(entry) for entry in target.allow]
    # A number without its country code is read in the country of the other side, and never guessed.
    countries = {number.country_code or 0 for text in (compact, *allowed) for number in _readings(text, set())}
    if target.route.address == "sip" and compact.isdigit():
        countries |= {number.country_code or 0 for number in _readings(f"+{compact}", set())}
    readings = _readings(compact, countries)
    for number in readings:
        if kind := _forbidden_kind(number):
            raise _never(typed, kind)
    listed = [number for entry in allowed for number in _readings(entry, countries)]
    matches = {_e164(number) for number in readings if number in listed}
    if len(matches) == 1:
        return matches.pop()
    if not readings or matches:
        raise InputError(
            f"{typed!r} is not a whole phone number with its country code, such as +12025550143, "
            "so the allow-list (--allow) cannot admit it"
        )
    raise InputError(f"{_e164(readings[0])} is not on the allow-list, so it was not dialled. {_HOW_TO_ALLOW}")


def _typed_number(target: Target) -> str | None:
    if target.route.address == "tel":
        return unquote(target.url.partition(":")[2]).lstrip("/")
    if target.route.address != "sip":
        return None
    address = SipAddress.parse(target.url)
    user = unquote(address.user or "")
    compact = _compact(user.partition(";")[0])
    is_number = compact.startswith("+") or len(re.match(r"\d*", compact)[0]) > _LONGEST_EXTENSION  # type: ignore[index]
    reaches_out = target.trunk or "user=phone" in address.parameters.lower()
    return user if is_number or reaches_out or _EMERGENCY.fullmatch(compact) else None


def _compact(typed: str) -> str:
    """Without what people put between digits, or what a copied number drags along."""
    text = unicodedata.normalize("NFKC", typed[: _LONGEST_TYPED + 1]).strip().lower().removeprefix("tel:")
    text = re.sub(r"(?<=\d)\s*\(0\)", "", text)
    kept = [
        str(unicodedata.decimal(character, character))
        for character in text
        if not (character.isspace() or character in "()./" or unicodedata.category(character) in ("Pd", "Cf"))
    ]
    return "".join(kept)


def _readings(compact: str, countries: set[int]) -> list[PhoneNumber]:
    """Each whole number that the text can be. With an international prefix there is at most one."""
    if not re.fullmatch(r"\+?[0-9]{1,20}", compact):
        return []
    international = re.sub(r"^(00|011)(?=[1-9])", "+", compact)
    regions = [phonenumbers.region_code_for_country_code(code) for code in sorted(countries)]
    found = []
    for region in [None] if international.startswith("+") else regions:
        try:
            number = phonenumbers.parse(international, region)
        except phonenumbers.NumberParseException:
            continue
        whole = phonenumbers.is_possible_number_with_reason(number) == ValidationResult.IS_POSSIBLE
        if whole and number not in found:
            found.append(number)
    return found


def _forbidden_kind(number: PhoneNumber) -> str | None:
    if phonenumbers.is_valid_short_number(number) or len(_e164(number)) <= _SHORTEST_NUMBER:
        return "a short number"
    if phonenumbers.number_type(number) == PhoneNumberType.PREMIUM_RATE or number.country_code in _SATELLITE_CODES:
        return "a premium-rate number"
    return None


def _e164(number: PhoneNumber) -> str:
    return phonenumbers.format_number(number, PhoneNumberFormat.E164)


def _never(typed: str, kind: str) -> InputError:
    return InputError(f"{typed!r} is {kind}, which is never dialled, whatever the allow-list (--allow) says")
