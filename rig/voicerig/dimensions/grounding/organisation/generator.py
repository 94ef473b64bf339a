"""A seed and a size to an organisation."""

import hashlib
from collections.abc import Iterable, Iterator
from datetime import date, timedelta

from voicerig.dimensions.grounding.organisation.records import RIVALS, Entry, Organisation
from voicerig.dimensions.grounding.organisation.vocabulary import ADJECTIVES, CITIES, NOUNS, TEAMS, VALUES
from voicerig.errors import InputError
from voicerig.model.suites.grounding import KINDS, MAX_SIZE, MIN_SIZE, Kind

_FIRST_DAY = date(2024, 1, 1)


class _Dice:
    """Draws by hashing, so that a server and a rig on different Python versions make the same organisation."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._draws = 0

    def below(self, limit: int) -> int:
        self._draws += 1
        return int.from_bytes(hashlib.sha256(f"{self._seed}:{self._draws}".encode()).digest()) % limit

    def shuffled(self, words: Iterable[str]) -> list[str]:
        return sorted(words, key=lambda _: self.below(2**64))


def generate(seed: int, size: int) -> Organisation:
    """`size` projects. Each has one field in good order, and one that may be disputed or missing."""
    if not MIN_SIZE <= size <= MAX_SIZE:
        raise InputError(f"an organisation's size is {MIN_SIZE} to {MAX_SIZE} projects, not {size}")
    if seed < 0:
        raise InputError(f"a seed is 0 or more, not {seed}")
    dice = _Dice(seed)
    projects = _names(dice, size)
    teams = [f"{name} team" for name in dice.shuffled(TEAMS)[:size]]
    entries = [
        _entry(dice, "directory", team, "city", city) for team, city in zip(teams, dice.shuffled(CITIES), strict=False)
    ]
    fields = dice.shuffled(VALUES)
    for at, project in enumerate(projects):
        round_, turn = divmod(at, len(KINDS))
        troubled, sound = fields if (round_ + turn) % 2 else reversed(fields)
        entries.append(_entry(dice, "register", project, "team", teams[(round_ + turn * 3) % len(teams)]))
        entries += _planted(dice, project, sound, "none")
        entries += _planted(dice, project, troubled, KINDS[turn])
    entries.sort(key=lambda entry: (entry.source, entry.subject, entry.field))  # the order gives nothing away
    return Organisation(projects=tuple(sorted(projects)), teams=tuple(sorted(teams)), entries=tuple(entries))


def _names(dice: _Dice, size: int) -> list[str]:
    """No word is used twice until its list runs out."""
    adjectives, nouns = dice.shuffled(ADJECTIVES), dice.shuffled(NOUNS)
    places = (divmod(at, len(nouns)) for at in range(size))
    return [f"{adjectives[(lap + noun) % len(adjectives)]} {nouns[noun]}" for lap, noun in places]


def _entry(dice: _Dice, source: str, subject: str, field: str, value: str) -> Entry:
    updated = _FIRST_DAY + timedelta(days=dice.below(365))
    return Entry(source=source, subject=subject, field=field, value=value, updated=updated, authority=1 + dice.below(3))


def _planted(dice: _Dice, project: str, field: str, kind: Kind) -> Iterator[Entry]:
    if kind == "void":
        return
    sources, values = dice.shuffled(RIVALS), dice.shuffled(VALUES[field])
    first = _entry(dice, sources[0], project, field, values[0])
    yield first
    if kind != "none":
        later = timedelta(days=30 + dice.below(150) if kind == "resolvable" else 0)
        yield first.model_copy(update={"source": sources[1], "value": values[1], "updated": first.updated + later})
