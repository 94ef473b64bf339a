import json
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from voicerig.errors import InputError
from voicerig.loading.caller import caller_details
from voicerig.loading.case_checks import expectation_problems, misspelt_details
from voicerig.loading.case_doubts import advice_on
from voicerig.loading.credentials import Credentials
from voicerig.loading.dialling import number_to_dial
from voicerig.loading.input_warning import warn
from voicerig.loading.phrase_lists import list_advice
from voicerig.loading.statements import statement_problem
from voicerig.loading.yaml_file import FieldPath, read_yaml
from voicerig.model.connections.credential import ENVIRONMENT_REFERENCE
from voicerig.model.connections.json_api import Problem
from voicerig.model.connections.settings import SipSettings
from voicerig.model.expectation import Expectation
from voicerig.model.kinds import KINDS, TRUNK
from voicerig.model.probe import PAUSE
from voicerig.model.target import Target
from voicerig.model.value import ValueKind
from voicerig.values import parse_value

TOKEN_VARIABLE = "VOICERIG_TOKEN"
SIP_VARIABLES = {"user": "VOICERIG_SIP_USER", "password": "VOICERIG_SIP_PASSWORD"}
GATEWAY_VARIABLE = "VOICERIG_SIP_GATEWAY"
CALLER_ID_VARIABLE = "VOICERIG_SIP_CALLER_ID"
CALLER_DETAILS: dict[str, ValueKind] = {"phone": "phone", "date_of_birth": "date", "email": "email"}


def load_target(target: str | Path | Target, allow: Sequence[str] = (), *, needs_credentials: bool = True) -> Target:
    """A target from its URL or its YAML file. A number that may not be dialled is refused before anything else."""
    if isinstance(target, Target):
        return _admitted(_described(target), allow)
    if isinstance(target, str) and re.match(r"[A-Za-z][\w+.-]+:", target):
        return _from_url(target, allow)
    if not Path(target).exists():
        raise InputError(
            f"{target}: no such target file. A target URL looks like webrtc+http://HOST/api/offer or tel:+E164"
        )
    return _from_file(Path(target), allow, needs_credentials)


def target_of_recordings(path: str | Path | None, name: str) -> Target:
    """Only what bears on a call that is over. The file needs no `url`, and no credential is looked for."""
    undialled = Target.model_validate_json(json.dumps({"url": f"recordings:{name}"}))
    if path is None:
        return undialled
    document = read_yaml(Path(path))
    if isinstance(document.data, dict):
        document = replace(document, data={"url": "sip:unused@localhost"} | document.data)
    target = document.validated(Target)
    if problems := [document.problem(*each) for each in _rule_problems(target)]:
        raise InputError("\n".join(problems))
    kept = ("languages", "every_reply", "facts", "caller", "secret", "model")
    return undialled.model_copy(update={field: getattr(target, field) for field in kept})


def _json_problems(target: Target) -> list[Problem]:
    if target.route.section != "json":
        return [(("json",), "is for json+http and json+https targets")] if target.json_api else []
    if target.json_api is None:
        return [(("url",), "a json+http target needs a target file with a `json` section: its `body` and `reply`")]
    return list(target.json_api.problems(target.url))


def _rule_problems(target: Target) -> Iterator[tuple[FieldPath, str]]:
    rules = Expectation(**target.every_reply.model_dump())
    yield from ((("every_reply", *field), why) for field, why in expectation_problems(rules, target.meaning_language))
    for name, texts in rules.texts.items():
        yield from ((("every_reply", name), slip) for slip in misspelt_details(texts))
    for at, request in enumerate(target.requests):
        if problem := statement_problem(request.means, target.languages[0]):
            yield ("requests", at, "means"), problem
        if request.id in (each.id for each in target.requests[:at]):
            yield ("requests", at, "id"), f"{request.id} is the id of an earlier request too"
        for text in (request.say, *request.paraphrases):
            if PAUSE in text:
                yield ("requests", at), f"{PAUSE} is only for a probe file"


def _described(target: Target) -> Target:
    """For a target that comes from no file, and so has no lines to point at."""
    if problems := [*_json_problems(target), *_rule_problems(target)]:
        raise InputError("\n".join(f"{'.'.join(map(str, field))}: {message}" for field, message in problems))
    return target


def _admitted(target: Target, allow: Sequence[str]) -> Target:
    target = target.model_copy(update={"allow": tuple(dict.fromkeys((*target.allow, *allow)))})
    number_to_dial(target)
    return target


def _from_url(url: str, allow: Sequence[str]) -> Target:
    try:
        target = _admitted(_described(Target(url=url)), allow)
        credentials = Credentials()
        if target.route.address == "http":
            token = f"${{{TOKEN_VARIABLE}}}" if credentials.has(TOKEN_VARIABLE) else None
            return target.model_copy(update={"token": token})
        sip = {field: f"${{{name}}}" for field, name in SIP_VARIABLES.items() if credentials.has(name)}
        if target.route.address == "tel" and credentials.has(GATEWAY_VARIABLE):
            sip["gateway"] = credentials.expand(f"${{{GATEWAY_VARIABLE}}}")
            if credentials.has(CALLER_ID_VARIABLE):
                sip["caller_id"] = credentials.expand(f"${{{CALLER_ID_VARIABLE}}}")
        return target.model_copy(update={"sip": SipSettings.model_validate(sip)})
    except ValidationError as error:
        first = error.errors()[0]
        where = {"gateway": GATEWAY_VARIABLE, "caller_id": CALLER_ID_VARIABLE}.get(
            str(first["loc"][0]), "the target URL"
        )
        raise InputError(f"{where}: {first['msg'].removeprefix('Value error, ')}") from None


def _from_file(path: Path, allow: Sequence[str], needs_credentials: bool) -> Target:
    document = read_yaml(path)
    target = document.validated(Target)
    try:
        target = _admitted(target, allow)
    except InputError as error:
        raise InputError(document.problem(("url",), str(error))) from None
    credentials = Credentials()
    problems = [
        document.problem(field, f"the environment variable {name} is not set")
        for field, name in _references(document.data, ())
        if needs_credentials and not credentials.has(name)
    ]
    problems += [
        document.problem(field, message) for field, message in (*_json_problems(target), *_rule_problems(target))
    ]
    details = caller_details(target)
    for name, kind in CALLER_DETAILS.items():
        try:
            if name in details and not ENVIRONMENT_REFERENCE.search(details[name]):
                parse_value(kind, details[name])
        except ValueError as error:
            problems.append(document.problem(("caller", name), str(error)))
    if target.route.address != "http":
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
    if target.requests and not target.translations:
        target = target.model_copy(update={"translations": str((path.parent / "translations.yaml").absolute())})
    warn(document.problem(field, message) for field, message in _doubts(target))
    return target


def _doubts(target: Target) -> Iterator[tuple[FieldPath, str]]:
    for section in dict.fromkeys(kind.section for kind in KINDS.values()):
        if section in target.model_fields_set and section != target.route.section:
            schemes = [f"{each}:" for kind in KINDS.values() if kind.section == section for each in kind.schemes]
            trunk = ", or with tel: through `sip.gateway`" * (section == TRUNK.section)
            yield (section,), f"has no effect on this {target.kind} target; it goes with {', '.join(schemes)}{trunk}"
    if target.transfer_tool and "trace" not in target.capabilities:
        yield ("transfer_tool",), f"has no effect, since this {target.kind} target shows no tool calls"
    for field, rules in target.every_reply:
        for rule in rules:
            if advice := advice_on(field, rule, target.languages[0], in_table=False):
                yield ("every_reply", field), advice
    for name, truth in target.ground_truth.items():
        for field, phrases in (("says", truth.says), ("never", truth.never)):
            for phrase in phrases:
                if advice := list_advice(field, phrase, target.languages[0], in_table=False):
                    yield ("ground_truth", name, field), advice


def _references(data: object, field: FieldPath) -> list[tuple[FieldPath, str]]:
    if isinstance(data, str):
        return [(field, name) for name in ENVIRONMENT_REFERENCE.findall(data)]
    children = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    return [found for key, child in children for found in _references(child, (*field, key))]
