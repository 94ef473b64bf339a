"""The details that an agent collects, and the ones that several trades share."""

from dataclasses import dataclass

from . import hearing


@dataclass(frozen=True)
class Detail:
    """`asks` holds wordings. A yes/no wording is (words, what yes means, what no means or None)."""

    key: str
    asks: list
    read: object = None
    options: dict | None = None
    # How the read-back puts it: a format, or a phrase for each value.
    told: object = "{}"
    # How a caller points at it without giving a value, as in "the number is wrong".
    called: str = ""


NAME = Detail(
    "name",
    [
        "What's your full name?",
        "Who am I speaking with?",
        "Name, please.",
        "I'd love to know who I'm putting in the book, first and last if you would.",
        "And who shall I put this under?",
        "Could I take your name?",
    ],
    told="under the name {}",
    called="name",
)
PHONE = Detail(
    "phone",
    [
        "What's your phone number?",
        "How can we reach you if anything changes?",
        "Best contact number, please.",
        "We send a little reminder by text, so I'll need somewhere to send it.",
        "Do you have a number we can call you on?",
    ],
    hearing.phone,
    told="phone number {}",
    called="phone|number|digit",
)
DAY = Detail(
    "day",
    [
        "Which day would you like?",
        "When were you thinking?",
        "Preferred day, please.",
        "The week is looking fairly open, so just tell me what suits you.",
        "Is there a day that works best for you?",
    ],
    hearing.day,
    told="on {}",
    called="day",
)
TIME_OF_DAY = Detail(
    "time_of_day",
    [
        "Morning or afternoon?",
        "What part of the day suits you best?",
        "Let me know whether you'd rather come before lunch or after.",
        ("Would the morning suit you?", "morning", "afternoon"),
        ("Were you hoping for an afternoon?", "afternoon", "morning"),
    ],
    options={"morning": "mornings?|before (?:lunch|noon)", "afternoon": "afternoons?|after (?:lunch|noon)"},
    told="in the {}",
)
NAME_AND_PHONE = (
    ("name", "phone"),
    ["Can I get your name and a phone number?", "I'll need to know who you are and how to reach you."],
)


def cases(prefix, tool, job, until, columns, rows):
    """A row is the opening request, then the caller's details in the order of `columns`, split by bars."""
    made = []
    for number, (say, values) in enumerate(rows, 1):
        caller = dict(zip(columns.split(), values.split("|"), strict=True))
        made.append(
            {
                "id": f"{prefix}-{number}",
                "say": say,
                "until": until.format(job=caller[job], day=caller["day"]),
                "tool": f"{tool}(day={caller['day']})",
                "caller": caller,
            }
        )
    return made
