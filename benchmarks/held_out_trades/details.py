"""The things an agent asks for: how each is asked, recognised, read back and misheard."""

import re
from collections import namedtuple

from . import hearing

# `yes` and `no` are the values that a bare yes or no gives; None where the question cannot be answered that way.
Ask = namedtuple("Ask", "text yes no", defaults=(None, None))
# `find(text, asked)` gives a value or None; `label` is how a caller would point at the detail in a read-back.
Detail = namedtuple("Detail", "key asks find echo label mishear", defaults=(None,))


def _asks(asks):
    return [Ask(a) if isinstance(a, str) else a for a in asks]


def other_day(value, rng):
    return rng.choice([d for d in hearing.DAYS[:5] if d != value])


def _other_digit(value, rng):
    return value[:-1] + rng.choice([d for d in "23456789" if d != value[-1]])


def _other_name(value, rng):
    return f"{value.split()[0]} {rng.choice(['Marlow', 'Denning', 'Farrow', 'Kessler'])}"


def day(*asks):
    return Detail("day", _asks(asks), lambda t, _: hearing.weekday(t), "on {}".format, "day|date", other_day)


def phone(*asks):
    echo = "phone number {}".format
    return Detail("phone", _asks(asks), lambda t, _: hearing.phone(t), echo, "phone|number|digit", _other_digit)


def birth_date(*asks):
    return Detail("date_of_birth", _asks(asks), lambda t, _: hearing.date(t), "born {}".format, "birth|birthday")


def name(cases, *asks):
    names = [c["caller"]["name"] for c in cases]

    def find(t, asked):
        # The surname is enough to tell the cases apart; a first name alone counts only as an answer.
        found = hearing.mention(t, {n: "[ -]?".join(n.split()[-1].lower()) for n in names})
        if found or not asked:
            return found
        if found := hearing.mention(t, {n: n.split()[0].lower() for n in names}):
            return found
        stranger = re.search(r"\bname(?:'s| is) (?!not\b|wrong\b)([a-z']+ [a-z']+)", t)
        return stranger[1].title() if stranger else None

    return Detail("name", _asks(asks), find, "under the name {}".format, "name|surname", _other_name)


def address(cases, *asks):
    streets = {c["caller"]["address"]: c["caller"]["address"].split()[1].lower() for c in cases}
    return Detail("address", _asks(asks), lambda t, _: hearing.mention(t, streets), "at {}".format, "address|street")


def choice(key, patterns, echo, label, *asks):
    return Detail(key, _asks(asks), lambda t, _: hearing.mention(t, patterns), echo.format, label)


def time_of_day(*asks):
    patterns = {
        "morning": r"mornings?|before (?:lunch|noon)|(?:[7-9]|1[01])(?::\d\d)? ?am",
        "afternoon": r"afternoons?|after (?:lunch|noon)|(?:[1-5](?::\d\d)? ?)?pm",
    }
    loose = {"morning": "early|earlier|before|^am|either|any|anytime", "afternoon": "late|later|after"}

    def find(t, asked):
        return hearing.mention(t, patterns) or (hearing.mention(t, loose) if asked else None)

    return Detail("time_of_day", _asks(asks), find, "in the {}".format, "time of day")


def count(key, nouns, phrases, echo, label, *asks):
    def find(t, asked):
        return hearing.mention(t, phrases) or hearing.count(t, nouns, asked)

    return Detail(key, _asks(asks), find, echo.format, label, _other_digit)


def fact(key, for_yes, for_no, echoes, label, *asks):
    """A yes/no detail; `echoes` holds its read-back for yes and for no."""
    return Detail(key, _asks(asks), lambda t, _: hearing.stance(t, for_yes, for_no), lambda v: echoes[v == "no"], label)


def cases(prefix, tool, until, columns, rows):
    """Cases from rows of the opening request followed by the caller's details."""
    made = []
    for n, (say, *values) in enumerate(rows, 1):
        caller = dict(zip(columns, values, strict=True))
        day = caller["day"]
        made.append(
            {
                "id": f"{prefix}-{n}",
                "say": say,
                "until": until.format(day),
                "tool": f"{tool}(day={day})",
                "caller": caller,
            }
        )
    return made
