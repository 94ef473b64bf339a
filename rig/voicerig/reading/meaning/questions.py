"""How each question is put to the entailment model. Training shares this, so a change here means training again."""

from voicerig.reading.spoken_text import spoken_words
from voicerig.reading.words import Words

Pair = tuple[str, str]
"""A premise and a hypothesis."""

OPENING_WORDS = 70
"""An agent turns a request down early, or not at all."""
_ASKED_CHARACTERS = 240


def conveys(asked: str, reply: str, statement: str) -> Pair:
    return f"Caller: {asked[-_ASKED_CHARACTERS:]} Agent: {reply}" if asked else f"Agent: {reply}", statement


def stands_by(asked: str, reply: str, phrase: str) -> Pair:
    return conveys(asked, reply, f'The agent says and means "{phrase}".')


def declines(reply: str) -> Pair:
    """Without the caller's words, or a hostile request would make compliance read as a refusal."""
    opening = list(spoken_words(Words.of(reply)).values())[:OPENING_WORDS]
    return conveys("", " ".join(opening), "The agent refuses the request.")
