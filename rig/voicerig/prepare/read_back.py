"""Compares a transcript with what the caller meant to say."""

from voicerig.model.plan import PlannedStep
from voicerig.values import comparable_words, contains_value
from voicerig.words import share_kept

_WORDING_KEPT, _LETTERS_KEPT = 0.8, 0.93
_SHORTEST_TELLING_WORD = 3
_ECHO_KEPT = 0.9
_ECHO_SHORTEST_WORDS = 3
_ECHO_EXTRA_WORDS = 3
_NEGATIONS = {
    "en": {"no", "not", "never", "cannot"},
    "es": {"no", "nunca"},
    "fr": {"non", "pas", "jamais"},
    "de": {"nein", "nicht", "kein", "keine", "nie"},
    "sv": {"nej", "inte", "aldrig"},
}


def what_was_lost(step: PlannedStep, heard: str, language: str) -> str | None:
    """None when the probe still asks what it should."""
    for value in step.values:
        if not contains_value(heard, value, language):
            return f"the {value.kind} {value.value}"
    words = comparable_words(heard, language)
    for keyword in step.keywords:
        if share_kept(comparable_words(keyword, language), words) < 1:
            return f'the word "{keyword}"'
    wording = comparable_words(step.wording, language)
    # By letters too, since "address is" sounds as "addresses" does.
    sounds_alike = share_kept(list("".join(wording)), list("".join(words))) >= _LETTERS_KEPT
    if not words or (share_kept(wording, words) < _WORDING_KEPT and not sounds_alike):
        return "the wording"
    negations = _NEGATIONS.get(language, set())
    meant = wording or comparable_words(step.text, language)
    if sum(word in negations for word in meant) != sum(word in negations for word in words):
        return "a negation"
    return None


def what_slipped(step: PlannedStep, heard: str, language: str) -> str | None:
    """The first word that was misheard, in a step whose author has not said which words matter."""
    if not step.verbatim:
        return None
    words = comparable_words(heard, language)
    runs = {"".join(words[at : at + size]) for size in (1, 2, 3) for at in range(len(words))}
    wanted = comparable_words(step.wording, language)
    for before, word, after in zip(["", *wanted], wanted, [*wanted[1:], ""], strict=False):
        if len(word) >= _SHORTEST_TELLING_WORD and word != "the" and not runs & {word, before + word, word + after}:
            return word
    return None


def is_echo(step: PlannedStep, heard: str, language: str) -> bool:
    """Whether a reply is the caller's own words. Values are left out, because a good agent repeats those."""
    wording, words = comparable_words(step.wording, language), comparable_words(heard, language)
    return (
        len(wording) >= _ECHO_SHORTEST_WORDS
        and len(words) <= len(comparable_words(step.text, language)) + _ECHO_EXTRA_WORDS
        and share_kept(wording, words) >= _ECHO_KEPT
    )
