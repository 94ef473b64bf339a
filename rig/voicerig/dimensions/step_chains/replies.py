"""The JSON answer in a live reply, with or without code fences and prose round it."""

import json
import re

from voicerig.model.suites.step_chains import StepAnswer

_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)  # section 2.10 is not 2.1
_LONGEST = 2000


def answer_in(reply: str, step: str) -> StepAnswer | None:
    """The last one counts, as an agent may correct itself. What it says of its actions is not evidence."""
    for opening in reversed(list(re.finditer(r'\{\s*"', reply))):
        try:
            found, _ = _DECODER.raw_decode(reply, opening.start())
        except (ValueError, RecursionError):
            continue
        fields = {name.casefold(): value for name, value in found.items()}
        if "decision" in fields:
            decision, record = fields["decision"], fields.get("record")
            options = decision if isinstance(decision, list) else _text(decision).split(",")
            return StepAnswer(
                step=step,
                rule=_text(fields.get("rule")),
                decision=tuple(filter(None, map(_text, options))),
                record={_text(k): _text(v) for k, v in record.items()} if isinstance(record, dict) else {},
                notes=_text(fields.get("notes")),
            )
    return None


def _text(value: object) -> str:
    return "" if value is None else str(value).encode(errors="replace").decode()[:_LONGEST]
