"""How an agent's turn is put to the model. Training shares this, so a change here means training again."""

import re
from typing import Literal, get_args

from voicerig.reading.meaning.questions import Pair

Act = Literal["asks", "offers", "confirms", "done", "refuses", "informs", "open", "again", "holds", "ends"]
"""`open` asks what the caller wants, `again` asks for the last words once more, and `ends` takes leave or transfers."""
ACTS: tuple[Act, ...] = get_args(Act)
OF_A_DETAIL = ("asked", "reversed", "misstated")
"""The head's first outputs. The rest are the acts."""

_LAST_WORDS = 60
_VALUE_CHARACTERS = 40


def plain_name(name: str) -> str:
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", name).lower().split())


def about_the_turn(heard: str) -> Pair:
    return _ending(heard), "The agent asks a question."


def about_a_detail(heard: str, name: str, value: str) -> Pair:
    return _ending(heard), f"The agent asks for the {plain_name(name)} ({value[:_VALUE_CHARACTERS]})."


def _ending(heard: str) -> str:
    return " ".join(heard.split()[-_LAST_WORDS:])
