"""Whether the agent ends its turn by asking for the caller's details, or for a yes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from voicerig.reading.question_wording import QuestionWording, folded

_LAST_CHARACTERS = 1500
_TRAILING_STATEMENTS = 2
_WORDS_OF_A_WHOLE_QUESTION = 4

OwnPhrases = Mapping[str, Sequence[str]]
"""The user's phrases for each topic."""


@dataclass(frozen=True)
class SideQuestion:
    topics: tuple[str, ...] = ()
    """In the order asked."""
    confirms: bool = False
    again: bool = False
    """It asks for the last answer once more."""
    keypad: bool = False
    hash_key: bool = False
    typed: bool = False


def side_question(text: str, wording: QuestionWording, own: OwnPhrases) -> SideQuestion | None:
    """Only its last question counts, with the requests that lead straight up to it."""
    parts = re.split(r"(?<=[.?!])\s+|\n+", text[-_LAST_CHARACTERS:])
    sentences = [sentence for sentence in map(folded, parts) if sentence]
    topics: list[str] = []
    first = len(sentences)
    again = False
    for at in reversed(range(len(sentences))):
        sentence = sentences[at]
        asked = _asked_for(sentence, wording, own)
        if not topics and not asked and wording.confirmations.search(sentence):
            return SideQuestion(confirms=True)
        if asked:
            topics, first = asked + topics, at
        elif topics or len(sentences) - at > _TRAILING_STATEMENTS:
            break
        elif wording.again.search(sentence):
            again = True
        elif sentence.endswith("?") and not wording.afterthoughts.search(sentence):
            break
    if not topics:
        return SideQuestion(again=True) if again else None
    request = " ".join(sentences[first:])
    question = SideQuestion(tuple(dict.fromkeys(topics)), typed=bool(wording.typing.search(request)))
    if wording.keypad.search(request) and not wording.aloud.search(request):
        return replace(question, keypad=True, hash_key=bool(wording.hash_key.search(request)))
    return question


def topics_named(text: str, wording: QuestionWording, own: OwnPhrases) -> set[str]:
    """Asked for or not."""
    return {topic for topic, _ in _mentions(folded(text), wording, own)}


def _asked_for(sentence: str, wording: QuestionWording, own: OwnPhrases) -> list[str]:
    if wording.elsewhere.search(sentence):
        return []
    mentions = _mentions(sentence, wording, own)
    request = wording.requests.search(sentence)
    rest = sentence
    for _, found in mentions:
        rest = rest.replace(found[0], " ")
    clipped = not re.search(r"\w", wording.lead_ins.sub(" ", rest.rpartition(",")[2] if request else rest))
    clipped = clipped and bool(
        sentence.endswith("?") or wording.please.search(sentence) or wording.lead_ins.match(sentence)
    )
    asked = [(found.start(), topic) for topic, each in wording.outright.items() for found in each.finditer(sentence)]
    for topic, found in mentions:
        before, after = sentence[: found.start()], sentence[found.end() :]
        requested = (clipped and not request) or (request is not None and request.start() <= found.start())
        users_own = found[0] in map(_bare, own.get(topic, ())) and found[0] != _bare(topic)
        if users_own:
            requested = requested or sentence.endswith("?") or len(found[0].split()) >= _WORDS_OF_A_WHOLE_QUESTION
        if requested and (users_own or not (wording.not_after.search(before) or wording.not_before.search(after))):
            asked.append((found.start(), topic))
    return [topic for _, topic in sorted(asked)]


def _mentions(sentence: str, wording: QuestionWording, own: OwnPhrases) -> list[tuple[str, re.Match[str]]]:
    """The longest wins, so that "e-mail address" is no address."""
    patterns = [(topic, re.compile(rf"\b{re.escape(_bare(each))}\b")) for topic in own for each in own[topic]]
    every = [
        (topic, found)
        for topic, pattern in (*patterns, *wording.topics.items())
        for found in pattern.finditer(sentence)
        if found[0]
    ]
    kept: list[tuple[str, re.Match[str]]] = []
    for topic, found in sorted(every, key=lambda each: -len(each[1][0])):
        if all(found.end() <= other.start() or other.end() <= found.start() for _, other in kept):
            kept.append((topic, found))
    return kept


def _bare(phrase: str) -> str:
    return folded(phrase).strip("?, ")
