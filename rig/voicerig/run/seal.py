"""JSON that carries its own SHA-256, so that any changed byte shows."""

import hashlib
import json
import re

from pydantic import BaseModel

_LINE = re.compile(rb'\{"sha256":"([0-9a-f]{64})",(.*)\n', re.DOTALL)
_DOCUMENT = re.compile(rb'(.*),\n  "sha256": "([0-9a-f]{64})"\n\}\n', re.DOTALL)


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def sealed_line(model: BaseModel) -> bytes:
    body = model.model_dump_json(exclude_defaults=True).encode()
    return b'{"sha256":"%s",%s\n' % (sha256(body).encode(), body[1:])


def opened_line(line: bytes) -> bytes | None:
    """The JSON that was sealed, or None if the line has changed."""
    found = _LINE.fullmatch(line)
    return b"{" + found[2] if found and sha256(b"{" + found[2]).encode() == found[1] else None


def sealed_document(model: BaseModel) -> bytes:
    body = json.dumps(model.model_dump(mode="json"), indent=2, ensure_ascii=False).encode()
    return b'%s,\n  "sha256": "%s"\n}\n' % (body.removesuffix(b"\n}"), sha256(body).encode())


def opened_document(content: bytes) -> bytes | None:
    found = _DOCUMENT.fullmatch(content)
    return found[1] + b"\n}" if found and sha256(found[1] + b"\n}").encode() == found[2] else None
