"""The statements that await review."""

import json
import re

from voicerig.model.annotation import Unsure
from voicerig.model.record import Record
from voicerig.scoring.statements.stored import stored_statements

_LOST_IN_PRINT = re.compile(r"[^\S ]|(?<= ) |[\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def unsure(record: Record) -> tuple[Unsure, ...]:
    return tuple(
        Unsure(
            conversation=each.call.id,
            turn=each.turn,
            statement=each.check.statement,
            said=each.said,
            quote=each.quote,
            override=f"- {{conversation: {_yaml(each.call.id)}, turn: {_yaml(each.turn)}, "
            f"statement: {_yaml(each.check.statement)}, holds: true or false}}",
        )
        for each in stored_statements(record, unsure_only=True)
    )


def _yaml(value: str | int | None) -> str:
    """In a form that survives being copied from a terminal or a page."""
    return _LOST_IN_PRINT.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))
