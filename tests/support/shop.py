"""A text agent whose answers a test changes between runs, and four cases for it."""

from contextlib import contextmanager

import yaml

from tests.support.chat_server import chat_server

RIGHT = "Certainly, we open at nine."
WRONG = "Certainly, we sell bicycles."
TAGS = {"north": ["Smoke"], "south": ["smoke", "slow"], "east": ["billing"], "west": []}


def write_cases(folder):
    folder.mkdir()
    for name, tags in TAGS.items():
        step = {"say": f"When does the {name} shop open", "expect": "open at nine"}
        case = {"format": 1, "id": name, "dimension": "cases", "cases": [{"id": name, "tags": tags, "steps": [step]}]}
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(case))
    return folder


def asked_about(request):
    return request.said.split()[3]


@contextmanager
def shop():
    """Yields a `chat_server` with `answers`: what it says of a shop in place of the right answer."""
    answers = {}
    with chat_server(lambda request: answers.get(asked_about(request), RIGHT)) as server:
        server.answers = answers
        yield server
