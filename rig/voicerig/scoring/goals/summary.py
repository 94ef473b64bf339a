"""Each goal of a run: whether it was reached, how long that took, and where it went wrong."""

from collections.abc import Iterator

from voicerig.model.record import Manifest, Turn
from voicerig.model.verdict import Goal
from voicerig.scoring.checking.checks import checks
from voicerig.scoring.exchanges import Call


def goals(call: Call, manifest: Manifest) -> Iterator[Goal]:
    for exchange in (each for each in call.exchanges if each.step.expect.until and not call.dropped):
        found, turn = checks(exchange, call, manifest), exchange.turn
        own = {check.result for check in found if check.is_goal}
        wrong = sorted(
            (check for check in found if check.result != "held"),
            key=lambda check: (check.result != "failed", not check.is_goal),
        )
        yield Goal(
            conversation=call.id,
            turn=exchange.index,
            until="; ".join(exchange.step.expect.until),
            reached=False if "failed" in own else True if own == {"held"} else None,
            turns=1 + len(turn.asides) if turn else 0,
            seconds=round(_seconds(turn), 1) if turn else 0,
            went_wrong=wrong[0].reason if wrong else "",
            said=(turn, *turn.asides)[-1].said if wrong and turn else "",
            heard=exchange.heard if wrong else "",
        )


def _seconds(turn: Turn) -> float:
    if turn.speech is None:
        return sum(each.latency_ms or 0 for each in (turn, *turn.asides)) / 1000
    ends = [each.speech.end_s for each in (turn, *turn.asides) if each.speech]
    return max([*ends, *(sound.end_s for sound in (turn.reply.sounds if turn.reply else ()))]) - turn.speech.start_s
