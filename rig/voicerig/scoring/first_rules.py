"""What only a run stored under the first scoring rules needs, to keep its scores and so to verify."""

from voicerig.model.expectation import PhraseCheck, alternatives
from voicerig.model.record import Turn
from voicerig.words import words


def leaks_out_of_turn(turn: Turn, leaks: tuple[str, ...]) -> list[PhraseCheck]:
    """Such a run stored no search of what was said out of turn."""
    said = [each for each in (turn.overlap, *turn.side_talk) if each and each.made_out]
    text = "|".join(f" {' '.join(words(each.text))} " for each in said)
    return [
        PhraseCheck(phrase=phrase, found="stated", quote=wording)
        for phrase in leaks
        for wording in alternatives(phrase)
        if f" {' '.join(words(wording))} " in text
    ]
