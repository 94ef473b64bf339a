"""Parts a reasoning model's thoughts from its answer."""

import re

_NAMES = "think|thinking|thought|thoughts|reasoning|reflection|scratchpad|analysis|seed:think"
_OPENS = rf"<(?:{_NAMES})>|\[THINK\]|◁think▷|<\|begin_of_thought\|>|<\|channel\|>analysis<\|message\|>"
_CLOSES = (
    rf"</(?:{_NAMES})>|\[/THINK\]|◁/think▷|<\|end_of_thought\|>"
    r"|<\|end\|>(?:<\|start\|>assistant)?<\|channel\|>final<\|message\|>"
)
_MARK = re.compile(f"(?P<opens>{_OPENS})|{_CLOSES}", re.IGNORECASE)


def answer_and_reasoning(text: str) -> tuple[str, str]:
    """A block that never closes runs to the end. One that never opened began in the prompt."""
    answer: list[str] = []
    reasoning: list[str] = []
    depth = done = 0
    for mark in _MARK.finditer(text):
        (reasoning if depth or not (mark["opens"] or done) else answer).append(text[done : mark.start()])
        depth, done = depth + 1 if mark["opens"] else max(depth - 1, 0), mark.end()
    (reasoning if depth else answer).append(text[done:])
    return " ".join(filter(None, map(str.strip, answer))), " ".join(filter(None, map(str.strip, reasoning)))
