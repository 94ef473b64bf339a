"""What phrase matching needs to know of a language, from `scoring/expectations/`."""

import re
from functools import cache, lru_cache
from typing import Annotated

from pydantic import BeforeValidator, Field

from voicerig.bundled import bundled
from voicerig.loading.yaml_file import load_yaml
from voicerig.model.base import Frozen
from voicerig.values.lexicon import base_language

Words = Annotated[frozenset[str], BeforeValidator(str.split)]
Patterns = tuple[str, ...]
"""Regular expressions over whole words, which are in lower case, without accents and one space apart."""


class Clock(Frozen):
    leads: Words = frozenset()
    """A bare number after one of these may be an hour."""
    hour_words: Words = frozenset()
    morning: tuple[str, ...] = ()
    evening: tuple[str, ...] = ()
    named: dict[str, int] = Field(default_factory=dict)
    before: dict[str, int] = Field(default_factory=dict)
    """Words before the hour, and the minutes that they add."""
    after: dict[str, int] = Field(default_factory=dict)


class PhraseWording(Frozen):
    """The defaults serve a language without a file: its words are matched as they stand."""

    contractions: dict[str, str] = Field(default_factory=dict)
    spellings: dict[str, str] = Field(default_factory=dict)
    """Rewrites that bring regional spellings together."""
    endings: dict[str, str] = Field(default_factory=dict)
    """Each rewrite gives one possible stem."""
    completed: str = "(?!)"
    """A word for something done, which the word for doing it does not say: "book" is not "booked"."""
    same: Words = frozenset()
    """Groups such as `street|st`."""
    articles: Words = frozenset()
    signs: Words = frozenset()
    """Parts of an address that are said in one form and left out, or punctuation, in another."""
    auxiliaries: Words = frozenset()
    """Either side may lack these inside a phrase."""
    fillers: Words = frozenset()
    """A reply may add these inside a phrase."""
    ranges: Words = frozenset()
    """What a dash may stand for."""
    prepositions: Words = frozenset()
    opposite_prefixes: Words = frozenset()
    ordinal_endings: Words = frozenset()
    negators: Patterns = ()
    """They deny the rest of their clause."""
    without: Patterns = ()
    """Negators that cancel an earlier one: "not without a receipt"."""
    harmless: Patterns = ()
    """They only look like negators."""
    clauses: Patterns = ()
    """A clause starts with these."""
    clause_ends: Patterns = ()
    carriers: Patterns = ()
    """Negation carries into a clause that follows one of these: "I don't think it has shipped"."""
    lists: Words = frozenset()
    """Negation carries over the commas of a list that ends with one of these."""
    denials: Patterns = ()
    """They deny the subject before them."""
    word_denials: Patterns = ()
    """They deny the one word before them."""
    free: Words = frozenset()
    """They deny the word that they are hyphenated to."""
    clock: Clock = Clock()


@cache
def wording_for(language: str) -> PhraseWording:
    files = {path.stem: path for path in (bundled("scoring") / "expectations").glob("*.yaml")}
    path = files.get(base_language(language))
    return load_yaml(path, PhraseWording) if path else PhraseWording()


@lru_cache(maxsize=16384)
def forms(word: str, language: str) -> frozenset[str]:
    """Two words are the same if they share a form."""
    wording = wording_for(language)
    groups = {group for group in wording.same if word in group.split("|")}
    for pattern, replacement in wording.spellings.items():
        word = re.sub(pattern, replacement, word)
    stems = {word, *(re.sub(pattern, replacement, word) for pattern, replacement in wording.endings.items())}
    return frozenset(stems | groups | {group for group in wording.same if group.partition("|")[0] in stems})
