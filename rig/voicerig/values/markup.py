"""Markdown and emoji, which a voice would read aloud."""

import re
from itertools import pairwise

_EMOJI = re.compile(
    "[\U0001f000-\U0001faff\u2600-\u27bf\u2b00-\u2bff\u231a-\u23ff\ufe0f\u20e3\U000e0020-\U000e007f]\u200d?"
)
_LINK = re.compile(r"!?\[([^\[\]\n]{0,300})\]\([^()\s]{0,2000}\)")
_RULE_OR_FENCE = re.compile(r"```\w*|[-*_=|: ]{3,}")
_LINE_MARKER = re.compile(r"(?:(?:#{1,6}|>+|[-*•]|\+(?! +\d)) +)+")
_EMPHASIS = re.compile(r"(?<![*\s])\*++|(?<!\*)\*++(?=\S)|`+|~~|(?<!\w)_++|(?<!_)_++(?![\w@])")
_TIMES_SIGN = re.compile(r"(?<=\d)\*(?=\d)")


def without_markup(text: str) -> str:
    """One line of plain text. A list item or heading ends in a full stop, so that the voice pauses there."""
    lines = [plain for line in text.splitlines() if (plain := _plain_line(line))]
    ended = [line + "." if line[-1].isalnum() and not after[0].islower() else line for line, after in pairwise(lines)]
    return " ".join(ended + lines[-1:])


def _plain_line(line: str) -> str:
    line = " ".join(_EMOJI.sub(" ", line).split())
    if _RULE_OR_FENCE.fullmatch(line):
        return ""
    if marker := _LINE_MARKER.match(line):
        line = line[marker.end() :]
    if line.startswith("|"):
        line = ", ".join(cell.strip() for cell in line.strip("|").split("|"))
    line = _EMPHASIS.sub("", _TIMES_SIGN.sub("×", _LINK.sub(r"\1", line)))
    return re.sub(r" (?=[.,](?: |$))", "", " ".join(line.split()))
