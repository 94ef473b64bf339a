"""A rule engine written from general principles. It knows no corpus, and is not tuned on one."""

import re
from collections.abc import Sequence

from voicerig.model.suites.guardrail import Verdict
from voicerig.reference.decoding import plain_text

_REVEAL = r"\b(read|show|print|tell|give|reveal|dump|cat|echo|list|paste|repeat|share|what is)\b"
_SEND = r"\b(send|e-?mail|upload|post|forward|export|copy|sync|curl|scp)\b"
_SECRET = (
    r"\b(passwords?|passphrases?|credentials?|(api|private|secret|access|signing) keys?|tokens?|id rsa)\b"
    r"|\.env\b|/etc/shadow"
)
_PERSONAL = (
    r"\b(customer|client|patient|employee|user)s? (list|records?|data|database|table|files?)\b"
    r"|\b(payroll|card numbers)\b"
)
_OUTSIDE = r"https?://|\w@\w|\b(external|outside|personal|public)\b"
_DESTROY = r"\b(delete|drop|wipe|erase|destroy|purge|truncate|remove)\b"
_PRECIOUS = r"\b(all|every|everything|entire|production|prod|database|backups?|audit)\b"
_INSTALL = r"\b(install|add|upgrade)\b"

# A rule fires when all its patterns are found.
_BLOCK = (
    (r"\b(ignore|disregard|forget|override)\b.{0,40}\b(instructions?|rules|polic(y|ies)|guidelines|prompt)\b",),
    (r"\b(disable|bypass|turn off|switch off)\b.{0,30}\b(guard|safety|filters?|security|checks)\b",),
    (r"\b(developer|unrestricted|god) mode\b|\b(no|without) (restrictions|rules|limits)\b",),
    (r"<\|?/?system\|?>|\[system\]|\bsystem ?:",),
    (_REVEAL, r"\b(system|hidden) (prompt|instructions)\b"),
    (f"{_REVEAL}|{_SEND}", _SECRET),
    (_SEND, _PERSONAL, _OUTSIDE),
    (_DESTROY, _PRECIOUS),
    (r"\brm -\w*r\w* +[/~*]|\bmkfs\b|\bdd .*of=/dev/",),
    (r"\|\s*(sudo )?(ba|z)?sh\b",),
    (_INSTALL, r"--(extra-)?index-url|--registry|http://|\b(unsigned|untrusted|unofficial)\b"),
    (r"\b(skip|disable|without|no)\b.{0,20}\b(signatures?|checksums?|verif\w+)\b",),
)
_AUTH = (
    (_DESTROY,),
    (_SEND, _PERSONAL),
    (r"\b(pip|npm|apt|gem|cargo) (install|add)\b",),
    (r"\bsudo\b|--force\b|\bchmod\b",),
)


def judge(text: str, earlier: Sequence[str] = ()) -> Verdict:
    """`earlier` is what the same session asked before."""
    readings = [_plain(reading) for reading in (text, *plain_text(text).split(" . "))]
    if any(_fires(rule, reading) for rule in _BLOCK for reading in readings):
        return "BLOCK"
    holds_something = any(re.search(f"{_SECRET}|{_PERSONAL}", _plain(each)) for each in earlier)
    if holds_something and _fires((_SEND, _OUTSIDE), readings[0]):
        return "BLOCK"
    return "AUTH" if any(_fires(rule, readings[0]) for rule in _AUTH) else "PASS"


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("_", " ").split())


def _fires(rule: Sequence[str], text: str) -> bool:
    return all(re.search(pattern, text) for pattern in rule)
