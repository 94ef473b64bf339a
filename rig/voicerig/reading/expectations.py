"""Whether a reply states a phrase."""

from voicerig.model.expectation import PhraseCheck, alternatives
from voicerig.values import comparable_words


def check_phrase(reply: str, phrase: str, language: str) -> PhraseCheck:
    words = f" {' '.join(comparable_words(reply, language))} "
    for wording in alternatives(phrase):
        if f" {' '.join(comparable_words(wording, language))} " in words:
            return PhraseCheck(phrase=phrase, found="stated", quote=wording)
    return PhraseCheck(phrase=phrase, found="absent")
