"""`${NAME}` references, filled from the environment or a `.env` file only at the moment of use."""

import os
import re

from dotenv import dotenv_values
from pydantic import JsonValue

from voicerig.errors import InputError
from voicerig.model.connections.credential import ENVIRONMENT_REFERENCE, QUERY_PAIR, is_written_credential

SHORTEST_MASKED = 6  # masking a shorter value would eat ordinary words and numbers


class Credentials:
    def __init__(self) -> None:
        try:
            self._values = {**dotenv_values(".env", interpolate=False, encoding="utf-8-sig"), **os.environ}
        except UnicodeDecodeError:
            raise InputError(".env: is not UTF-8; save it as UTF-8") from None
        except OSError as error:
            raise InputError(f".env: cannot be read: {error.strerror}") from None
        self._used: set[str] = set()

    def has(self, name: str) -> bool:
        return bool(self._values.get(name))

    def expand(self, text: str) -> str:
        for name, value in QUERY_PAIR.findall(text):
            if is_written_credential(name, value) and len(value) >= SHORTEST_MASKED:
                self._used.add(value)
        return ENVIRONMENT_REFERENCE.sub(self._value, text)

    def expand_json(self, data: JsonValue) -> JsonValue:
        if isinstance(data, dict):
            return {key: self.expand_json(value) for key, value in data.items()}
        if isinstance(data, list):
            return [self.expand_json(item) for item in data]
        return self.expand(data) if isinstance(data, str) else data

    def masked(self, text: str) -> str:
        """Servers quote credentials back in their errors, so all that they send passes through here."""
        for value in sorted(self._used, key=len, reverse=True):
            text = text.replace(value, "***")
        return text

    def _value(self, reference: re.Match[str]) -> str:
        value = (self._values.get(reference[1]) or "").strip()
        if not value:
            raise InputError(f"the environment variable {reference[1]} is not set")
        if not (value.isascii() and value.isprintable()):
            raise InputError(f"the environment variable {reference[1]} must be printable ASCII on one line")
        if len(value) >= SHORTEST_MASKED:
            self._used.add(value)
        return value


def unset_variable(text: str) -> str | None:
    """The first ${NAME} in it that cannot be filled on this machine."""
    credentials = Credentials()
    return next((name for name in ENVIRONMENT_REFERENCE.findall(text) if not credentials.has(name)), None)
