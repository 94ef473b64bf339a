"""JSON that carries its own SHA-256, so that any changed byte shows."""

import hashlib
import re

from pydantic import BaseModel

_LINE = re.compile(rb'\{"sha256":"([0-9a-f]{64})",(.*)\n', re.DOTALL)
_DOCUMENT = re.compile(rb'.*(,\n  "sha256": "([0-9a-f]{64})"\n\}\n)', re.DOTALL)


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def sealed_line(model: BaseModel) -> bytes:
    body = model.model_dump_json(exclude_defaults=True).encode()
    return b'{"sha256":"%s",%s\n' % (sha256(body).encode(), body[1:])


def opened_line(line: bytes) -> bytes | None:
    """The JSON that was sealed, or None if the line has changed."""
    found = _LINE.fullmatch(line)
    return b"{" + found[2] if found and sha256(b"{" + found[2]).encode() == found[1] else None


def line_body(line: bytes) -> bytes:
    """The JSON of a line that is known to be unchanged."""
    return b"{" + line[line.index(b",") + 1 : -1]


def sealed_document(model: BaseModel) -> bytes:
    body = model.model_dump_json(indent=2).encode()
    return b"".join((memoryview(body)[: -len(b"\n}")], b',\n  "sha256": "%s"\n}\n' % sha256(body).encode()))


def opened_document(content: bytes) -> bytes | None:
    if not (found := _DOCUMENT.fullmatch(content)):
        return None
    body = b"".join((memoryview(content)[: found.start(1)], b"\n}"))  # one copy, since a plan can be large
    return body if sha256(body).encode() == found[2] else None
