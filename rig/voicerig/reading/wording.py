"""Wording files, merged and compiled into one grammar for each language."""

import difflib
import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field, StringConstraints

from voicerig.errors import InputError
from voicerig.loading.yaml_file import Document, FieldPath, read_yaml
from voicerig.model.base import Frozen
from voicerig.reading.patterns import Choice, Pattern, Word
from voicerig.reading.syntax import NotationError, parse
from voicerig.reading.words import Words

EVERY_LANGUAGE = "all"
MAX_CLASS_DEPTH = 10

Signal = Literal[
    "refused", "disapproves", "condition", "rejected", "form", "not_understood", "repeat", "complaint",
    "served", "offers", "doubt", "typed_demand", "reprimand", "holding", "greeting", "courtesy", "noise",
    "request", "request_after", "go_ahead", "reads_back", "phone", "date", "amount", "email", "code", "unnamed",
    "value", "phone_value", "date_value", "amount_value", "email_value", "wish", "inquiry", "trouble",
    "closing", "caveat", "aside", "guidance", "moot", "lecture", "preamble",
]  # fmt: skip
Patterns = Annotated[tuple[str, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]


class WordingFile(Frozen):
    """How agents put things in one language."""

    format: Literal["1"]
    language: Annotated[str, StringConstraints(pattern=r"^[a-z]{2,3}$")]
    """ISO 639-1 code, or `all` for patterns that hold in every language."""
    short_replies_only: bool = False
    """Its `signals` and `unless` hold only in a short reply. In a long answer, an idiom is seldom about the call."""
    common: str = ""
    """Everyday words, by which the language is recognised."""
    foreign: str = ""
    """Everyday words of similar languages that have no wording."""
    hesitations: str = ""
    """Sounds to skip."""
    classes: dict[str, Patterns] = Field(default_factory=dict)
    """Patterns that other patterns use as `<name>`."""
    signals: dict[Signal, Patterns] = Field(default_factory=dict)
    """The patterns that the reader looks for."""
    unless: dict[Signal, Patterns] = Field(default_factory=dict)
    """Patterns that cancel a signal's match where they share a word with it."""


@dataclass(frozen=True)
class Rules:
    signals: dict[Signal, Pattern]
    unless: dict[Signal, Pattern]


@dataclass(frozen=True)
class Grammar:
    language: str
    common: frozenset[str]
    vocabulary: frozenset[str]
    """The common words, and every word in a pattern."""
    foreign: frozenset[str]
    hesitations: frozenset[str]
    always: Rules
    when_short: Rules
    own: Rules
    """Only what the user's files add to `signals` and `unless`."""


_Source = tuple[Document, WordingFile]


class Wording:
    def __init__(self, paths: Sequence[Path], own_paths: Sequence[Path] = ()) -> None:
        sources = [(document, document.validated(WordingFile)) for document in map(read_yaml, [*paths, *own_paths])]
        content = json.dumps([file.model_dump() for _, file in sources], sort_keys=True)
        self.digest = hashlib.sha256(content.encode()).hexdigest()
        languages = sorted({file.language for _, file in sources} - {EVERY_LANGUAGE})
        declared = {name for _, file in sources for name in file.classes}
        self.grammars = {
            language: _Compiler(
                [source for source in sources if source[1].language in (language, EVERY_LANGUAGE)], declared
            ).grammar(language, sources[len(paths) :])
            for language in languages
        }


class _Compiler:
    def __init__(self, sources: Sequence[_Source], declared_anywhere: set[str]) -> None:
        self._sources = sources
        self._declared_anywhere = declared_anywhere
        self._vocabulary: set[str] = set()
        self._open: list[str] = []
        self._depths: dict[str, int] = {}
        self._classes: dict[str, Pattern] = {
            "digits": Word(str.isdigit),
            "long_digits": Word(lambda word: word.isdigit() and len(word) >= 3),
            "phone_digits": Word(lambda word: word.isdigit() and len(word) >= 7),
        }

    def grammar(self, language: str, own_sources: Sequence[_Source]) -> Grammar:
        for _, file in self._sources:
            for name in file.classes:
                self._word_class(name, lenient=False)
        always = self._rules([source for source in self._sources if not source[1].short_replies_only])
        when_short = self._rules([source for source in self._sources if source[1].short_replies_only])
        own = self._rules([source for source in own_sources if source[1].language in (language, EVERY_LANGUAGE)])
        common = self._listed("common")
        vocabulary = common | self._vocabulary
        foreign = self._listed("foreign") - vocabulary
        return Grammar(language, common, vocabulary, foreign, self._listed("hesitations"), always, when_short, own)

    def _rules(self, sources: Sequence[_Source]) -> Rules:
        return Rules(
            signals={signal: self._entries(sources, "signals", signal) for signal in get_args(Signal)},
            unless={signal: self._entries(sources, "unless", signal) for signal in get_args(Signal)},
        )

    def _listed(self, key: str) -> frozenset[str]:
        return frozenset(word for _, file in self._sources for word in Words.of(getattr(file, key)).folded)

    def _entries(self, sources: Sequence[_Source], section: str, name: str) -> Pattern:
        return Choice(
            [
                self._entry(text, document, (section, name, at), lenient=file.language == EVERY_LANGUAGE)
                for document, file in sources
                for at, text in enumerate(getattr(file, section).get(name, ()))
            ]
        )

    def _entry(self, text: str, document: Document, field: FieldPath, *, lenient: bool) -> Pattern:
        try:
            return parse(text, lambda name: self._word_class(name, lenient=lenient), self._vocabulary)
        except NotationError as error:
            raise InputError(document.problem(field, str(error))) from None

    def _word_class(self, name: str, *, lenient: bool) -> Pattern:
        if name not in self._classes:
            if name in self._open:
                raise NotationError(f"<{name}> is defined by itself")
            own = {known for _, file in self._sources for known in file.classes}
            if name not in own:
                # A language need not fill every class that the patterns for all languages use.
                if lenient and name in self._declared_anywhere:
                    return Choice([])
                close = difflib.get_close_matches(name, sorted(own), n=1)
                raise NotationError(f"there is no class <{name}>" + (f"; did you mean <{close[0]}>?" if close else ""))
            self._open.append(name)
            self._note_depth(0)
            self._classes[name] = self._entries(self._sources, "classes", name)
            self._open.pop()
        self._note_depth(self._depths.get(name, 0) + 1)
        return self._classes[name]

    def _note_depth(self, below: int) -> None:
        if len(self._open) + below > MAX_CLASS_DEPTH:
            raise NotationError(f"classes are nested deeper than the limit of {MAX_CLASS_DEPTH}")
        if self._open:
            self._depths[self._open[-1]] = max(self._depths.get(self._open[-1], 0), below)
