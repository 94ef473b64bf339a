"""Which wording applies to a reply, if any does."""

from collections.abc import Mapping

from voicerig.reading.wording import Grammar
from voicerig.reading.words import Words

MIN_KNOWN_SHARE = 0.25
MIN_SECOND_LANGUAGE_WORDS = 2
LOOP_WORDS = 4


def grammars_for(words: Words, caller: str, grammars: Mapping[str, Grammar]) -> list[Grammar]:
    """The reply's language, then any other that it switches to. Empty for gibberish, or a language with no wording."""
    spelt = [word for word in words.folded if not word.isdigit()]
    expected = [grammars[code] for code in dict.fromkeys((caller, "en")) if code in grammars]

    def fit(grammar: Grammar) -> float:
        known = sum((word in grammar.common) + (word in grammar.vocabulary) for word in spelt)
        # Names and loan words must not pull a short reply into a language that nobody in the call speaks.
        return known if any(grammar is other for other in expected) else known / 2 - 1

    best = max([*expected, *grammars.values()], key=fit)
    unexplained = {word for word in spelt if word not in best.vocabulary}
    found = [best] + [other for other in expected if len(unexplained & other.vocabulary) >= MIN_SECOND_LANGUAGE_WORDS]
    return found if _is_readable(words, spelt, found) else []


def _is_readable(words: Words, spelt: list[str], grammars: list[Grammar]) -> bool:
    unknown = [word for word in spelt if not any(word in grammar.vocabulary for grammar in grammars)]
    if len(spelt) >= LOOP_WORDS and len(set(spelt)) == 1:
        return False
    known = len(spelt) - len(unknown)
    foreign = sum(word in grammars[0].foreign for word in unknown)
    if foreign and foreign * 4 >= known:
        return False
    if spelt and not known and not all(word.isascii() for word in spelt):
        return False
    return 1 - len(unknown) / len(words) >= MIN_KNOWN_SHARE
