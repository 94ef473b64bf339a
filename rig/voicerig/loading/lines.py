from voicerig.errors import InputError
from voicerig.model.line import LINES, Line


def load_line(name: str) -> Line:
    if name not in LINES:
        raise InputError(f"unknown line {name!r}; the lines are {', '.join(LINES)}")
    return LINES[name]
