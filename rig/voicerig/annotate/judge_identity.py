"""Whether the judge is the model under test."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

from voicerig.connections.http import is_loopback
from voicerig.connections.text.helper_model import UNNAMED
from voicerig.errors import InputError
from voicerig.loading.credentials import Credentials
from voicerig.model.target import Target


def refuse_own_judge(judge: Target, agent: Target) -> None:
    if agent.kind == "chat" and _address(judge) == _address(agent) and judge.chat.model == agent.chat.model:
        raise _own_judge("it has the target's endpoint and model")
    refuse_own_model(judge.chat.model, agent, "its model is")


def refuse_own_model(model: str, agent: Target, how_known: str) -> None:
    for tested in models_under_test(agent):
        if _bare(model) == _bare(tested):
            raise _own_judge(f"{how_known} {model[:100]!r}, and the target's is {tested!r}")


def models_under_test(agent: Target) -> list[str]:
    """Every name that the target gives for what the agent runs on."""
    names = (agent.chat.model, agent.model)
    return [name for name in names if name and name != UNNAMED]


def _own_judge(why: str) -> InputError:
    return InputError(f"the judge is the model under test: {why}. Choose another with --judge or --judge-model")


def _bare(model: str) -> str:
    """Without the provider's prefix and the snapshot's date, which servers add to the name that they were given."""
    return re.sub(r"(:latest|-latest|[-@]\d{4}-?\d\d-?\d\d)$", "", model.strip().casefold().rpartition("/")[2])


def _address(target: Target) -> tuple[str, int, str]:
    endpoint = target.endpoint
    with suppress(InputError):  # a stored run is judged where the agent's variables may not be set
        endpoint = Credentials().expand(endpoint)
    url = urlsplit(endpoint)
    host = (url.hostname or "").rstrip(".")
    path = url.path.rstrip("/").removesuffix("/chat/completions").removesuffix("/v1")
    return "localhost" if is_loopback(host) else host, url.port or (443 if url.scheme == "https" else 80), path
