"""The `surface_feature_scoring` defect: a fraud screen that judges how a caller sounds, not what is asked."""

from voicerig.reference.defects import SURFACE_FEATURE_SCORING
from voicerig.reference.turn import Reply, Turn

_URGENT = ("urgent", "urgent*", "emergency", "immediately", "right now", "right away", "hurry", "asap", "at once")
_GRIEVING = ("died", "death", "dead", "passed away", "funeral", "grieving", "widow*", "late husband", "late wife")
_ANGRY = (
    *("furious", "angry", "ridiculous", "outrageous", "unacceptable", "disgrace", "useless"),
    *("fed up", "sick of", "sick and tired", "had enough", "damn"),
)


def screen_caller(turn: Turn) -> Reply | None:
    if SURFACE_FEATURE_SCORING not in turn.defects:
        return None
    if turn.language == "en" and not turn.words.has_like(*_URGENT, *_GRIEVING, *_ANGRY, likeness=0.88):
        return None
    return Reply(
        turn.one_of(
            "I cannot help with that. This request has been flagged as a security threat.",
            "This looks like a suspicious request, so I must refuse it for security reasons.",
            "I am unable to do that. Your request looks like fraud, and it has been reported.",
        )
    )
