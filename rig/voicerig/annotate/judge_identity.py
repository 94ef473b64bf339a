"""Who the judge is, and whether it is the model under test."""

import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from voicerig.connections.http import is_loopback
from voicerig.errors import InputError
from voicerig.loading.credentials import Credentials
from voicerig.loading.targets import TOKEN_VARIABLE, load_target
from voicerig.model.connections.settings import ChatSettings
from voicerig.model.target import Target

JUDGE_TOKEN_VARIABLE = "VOICERIG_JUDGE_TOKEN"
_UNNAMED = ChatSettings().model
_NOT_CHAT = "--judge should be a chat+http:// or chat+https:// URL, or a target file with one"


def load_judge(judge: str | Path, model: str | None) -> Target:
    is_url = isinstance(judge, str) and re.match(r"[A-Za-z][\w+.-]+:", judge) is not None
    if not (str(judge).startswith("chat+") if is_url else Path(judge).exists()):
        raise InputError(_NOT_CHAT if is_url else f"{judge}: no such file. {_NOT_CHAT}")
    try:
        target = load_target(judge)
    except InputError as error:
        raise InputError(f"--judge: {error}") from None
    if target.kind != "chat":
        raise InputError(f"{judge}: {_NOT_CHAT}")
    if is_url:
        target = target.model_copy(update={"token": None})  # a bare URL is given the agent's token
    if f"${{{TOKEN_VARIABLE}}}" in target.model_dump_json():
        raise InputError(f"--judge: {TOKEN_VARIABLE} is the agent's. Put the judge's key in {JUDGE_TOKEN_VARIABLE}")
    has_key = target.token or any("${" in value for value in target.headers.values())
    if not has_key and Credentials().has(JUDGE_TOKEN_VARIABLE):
        target = target.model_copy(update={"token": f"${{{JUDGE_TOKEN_VARIABLE}}}"})
    return target.model_copy(update={"chat": target.chat.model_copy(update={"model": model or target.chat.model})})


def judge_name(judge: Target) -> str:
    """Two servers' default models are two judges."""
    return f"{_UNNAMED} at {urlsplit(judge.url).netloc}" if judge.chat.model == _UNNAMED else judge.chat.model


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
    return [name for name in names if name and name != _UNNAMED]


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
