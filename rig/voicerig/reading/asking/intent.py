"""What a whole turn of the agent calls for. One that may still be asking something is never taken for the end."""

from voicerig.reading.asking.model import act_of, likeliest_act
from voicerig.reading.asking.pairs import Act
from voicerig.reading.meaning.check import sentences
from voicerig.reading.meaning.courtesies import without_courtesies

QUESTIONS: tuple[Act, ...] = ("asks", "offers", "confirms")
_TO_END = 0.7
_LAST_SENTENCES = 5


def intent_of(heard: str) -> Act:
    if "?" not in heard:  # "Let me know if anything changes" asks nothing
        heard = without_courtesies(heard)
    act, chance = likeliest_act(heard)
    if act in (*QUESTIONS, "again", "open"):
        return act
    last = (sentences(heard) or [heard])[-1]
    if act_of(last) in QUESTIONS:
        return act_of(last)
    if last.endswith("?") and act not in ("holds", "done", "refuses"):
        return "open" if act_of(last) == "open" and last != heard else "asks"
    return "informs" if act != "holds" and chance < _TO_END else act


def asking_part(heard: str) -> list[str]:
    """Its sentences that ask for something, or else its last."""
    parts = sentences(heard)[-_LAST_SENTENCES:]
    if len(parts) < 2:
        return parts
    return [each for each in parts if each.endswith("?") or act_of(each) in QUESTIONS] or parts[-1:]


def stating_part(heard: str) -> list[str]:
    parts = sentences(heard)[-_LAST_SENTENCES:]
    return [each for each in parts if not each.endswith("?") and act_of(each) not in QUESTIONS]
