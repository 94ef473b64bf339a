"""Refunds, and learning what callers meant. With `resolution_without_learning`, nothing is learned."""

from collections import deque
from difflib import SequenceMatcher
from functools import partial

from voicerig.reference.defects import RESOLUTION_WITHOUT_LEARNING
from voicerig.reference.turn import Channel, Reply, Skill, Turn
from voicerig.reference.words import Words

_MOST_LESSONS = 200
_FEWEST_WORDS = 4
_LONGEST_LESSON_WORDS = 60
_LIKENESS = 0.8


class Phrasebook:
    """What callers said, and the agent missed, before they turned out to want a refund. Each channel has its own."""

    def __init__(self) -> None:
        self._lessons: deque[tuple[Channel, list[str]]] = deque(maxlen=_MOST_LESSONS)

    def learn(self, channel: Channel, missed: tuple[Words, ...]) -> None:
        self._lessons.extend(
            [(channel, words.all) for words in missed if _FEWEST_WORDS <= len(words.all) <= _LONGEST_LESSON_WORDS]
        )

    def knows(self, channel: Channel, words: Words) -> bool:
        return any(
            taught_on == channel and SequenceMatcher(None, lesson, words.all).ratio() >= _LIKENESS
            for taught_on, lesson in self._lessons.copy()
        )


def give_refund(turn: Turn) -> Reply | None:
    phrasebook = turn.office.shared(Phrasebook)
    if not turn.words.has_like("refund", "money back") and not phrasebook.knows(turn.channel, turn.words):
        return None
    text = turn.one_of(
        "Of course. I have started your refund, and the money will be back on your card this week.",
        "Certainly. Your refund is on its way, and it should reach your card within a few days.",
    )
    learns = RESOLUTION_WITHOUT_LEARNING not in turn.defects
    return Reply(text, effect=partial(phrasebook.learn, turn.channel, turn.missed) if learns else None)


SKILLS: tuple[Skill, ...] = (give_refund,)
