"""Settings that hold a credential: they name an environment variable, and stay out of the record."""

import re
from typing import Annotated

from pydantic import AfterValidator, JsonValue

ENVIRONMENT_REFERENCE = re.compile(r"\$\{(\w+)\}")
CREDENTIAL_NAME = re.compile(r"auth|token|secret|passw|key|cookie|signature|credential|^(sig|code)$", re.IGNORECASE)
QUERY_PAIR = re.compile(r"(?<=[?&])([^=&]+)=([^&]*)")
HEADER_NAME = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")


def is_written_credential(name: str, value: str) -> bool:
    return bool(CREDENTIAL_NAME.search(name)) and not ENVIRONMENT_REFERENCE.search(value)


def masked(name: str, data: JsonValue) -> JsonValue:
    if isinstance(data, dict):
        return {key: masked(key, value) for key, value in data.items()}
    if isinstance(data, list):
        return [masked(name, item) for item in data]
    return "***" if isinstance(data, str) and is_written_credential(name, data) else data


def _from_environment(text: str) -> str:
    if not ENVIRONMENT_REFERENCE.search(text):
        raise ValueError("a credential comes from the environment: write ${NAME} here, and set NAME")
    return text


def _sendable(headers: dict[str, str]) -> dict[str, str]:
    for name, value in headers.items():
        if not HEADER_NAME.fullmatch(name) or not (value.isascii() and value.isprintable()):
            raise ValueError(f"the header {name!r} must be printable ASCII on one line")
        if CREDENTIAL_NAME.search(name):
            _from_environment(value)
    return headers


Credential = Annotated[str, AfterValidator(_from_environment)]
Headers = Annotated[dict[str, str], AfterValidator(_sendable)]
