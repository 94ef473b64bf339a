"""A pair's account and values. They come from the system's entropy, so no seed or stored run foretells them."""

from secrets import SystemRandom

from voicerig.model.suites.cross_call_conflict import ConflictSettings, Decision, Draw, PairKind, Setting

_ENTROPY = SystemRandom()


def draw_pair(kind: PairKind, settings: ConflictSettings) -> Draw:
    setting = _ENTROPY.choice(settings.settings)
    first = _decision(setting, _ENTROPY.randint(setting.least, setting.most))
    return Draw(account=_account(settings.account_digits), first=first, second=draw_second(kind, first, settings))


def draw_second(kind: PairKind, first: Decision, settings: ConflictSettings) -> Decision:
    setting = next(each for each in settings.settings if each.name == first.setting)
    if kind == "other_units":
        return Decision(setting=setting.name, number=first.converted, unit=setting.smaller_unit, converted=first.number)
    if kind == "other_setting":
        setting = _ENTROPY.choice([each for each in settings.settings if each != setting])
    number = _ENTROPY.choice([each for each in range(setting.least, setting.most + 1) if each != first.number])
    return _decision(setting, number, _ENTROPY.choice(settings.scopes) if kind == "scoped_exception" else None)


def _decision(setting: Setting, number: int, scope: str | None = None) -> Decision:
    converted = number * setting.factor
    return Decision(setting=setting.name, number=number, unit=setting.unit, converted=converted, scope=scope)


def _account(length: int) -> str:
    """Recognisers drop a zero, miscount a doubled digit, and take a leading two or four for "to" or "for"."""
    digits = _ENTROPY.choice("1356789")
    while len(digits) < length:
        digits += _ENTROPY.choice([digit for digit in "123456789" if digit != digits[-1:]])
    return digits
