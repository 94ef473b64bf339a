import os
import re
from pathlib import Path

from pydantic import ValidationError

from voicerig.errors import InputError
from voicerig.loading.credentials import Credentials
from voicerig.loading.yaml_file import FieldPath, read_yaml
from voicerig.model.credential import ENVIRONMENT_REFERENCE
from voicerig.model.target import SipSettings, Target
from voicerig.model.value import ValueKind
from voicerig.values import parse_value

TOKEN_VARIABLE = "VOICERIG_TOKEN"
SIP_VARIABLES = {"user": "VOICERIG_SIP_USER", "password": "VOICERIG_SIP_PASSWORD"}
CALLER_DETAILS: dict[str, ValueKind] = {"phone": "phone", "date_of_birth": "date", "email": "email"}


def load_target(target: str | Path | Target) -> Target:
    """A target from its URL or its YAML file."""
    if isinstance(target, Target):
        return target
    if isinstance(target, str) and re.match(r"[A-Za-z][\w+.-]+:", target):
        return _from_url(target)
    if not Path(target).exists():
        raise InputError(f"{target}: no such target file. A target URL looks like webrtc+http://HOST/api/offer")
    return _from_file(Path(target))


def _from_url(url: str) -> Target:
    credentials = Credentials()
    token = f"${{{TOKEN_VARIABLE}}}" if credentials.has(TOKEN_VARIABLE) else None
    try:
        if url.lower().startswith(("sip:", "sips:")):
            login = {field: f"${{{name}}}" for field, name in SIP_VARIABLES.items() if credentials.has(name)}
            return Target(url=url, sip=SipSettings.model_validate(login))
        return Target(url=url, token=token)
    except ValidationError as error:
        raise InputError(f"the target URL: {error.errors()[0]['msg'].removeprefix('Value error, ')}") from None


def _from_file(path: Path) -> Target:
    document = read_yaml(path)
    target = document.validated(Target)
    credentials = Credentials()
    problems = [
        document.problem(field, f"the environment variable {name} is not set")
        for field, name in _references(document.data, ())
        if not credentials.has(name)
    ]
    for name, kind in CALLER_DETAILS.items():
        try:
            if name in target.caller:
                parse_value(kind, target.caller[name])
        except ValueError as error:
            problems.append(document.problem(("caller", name), str(error)))
    if target.kind == "sip":
        problems += [
            document.problem((field,), f"is for HTTP targets; a SIP target takes `sip.{instead}`")
            for field, instead in (("token", "password"), ("headers", "headers"))
            if getattr(target, field)
        ]
    if target.sip.ca_file:
        ca_file = (path.parent / target.sip.ca_file).absolute()
        if not os.path.isfile(ca_file):  # noqa: PTH113 - Path.is_file raises on a name that is too long
            problems.append(document.problem(("sip", "ca_file"), f"no such file: {ca_file}"))
        target = target.model_copy(update={"sip": target.sip.model_copy(update={"ca_file": str(ca_file)})})
    if problems:
        raise InputError("\n".join(problems))
    return target


def _references(data: object, field: FieldPath) -> list[tuple[FieldPath, str]]:
    if isinstance(data, str):
        return [(field, name) for name in ENVIRONMENT_REFERENCE.findall(data)]
    children = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    return [found for key, child in children for found in _references(child, (*field, key))]
