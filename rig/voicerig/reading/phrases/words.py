"""A reply or a phrase as plain words, each of which knows its place in the original text."""

import re
from bisect import bisect_left
from dataclasses import replace

from voicerig.reading.phrases.wording import wording_for
from voicerig.values.tokens import Token, Tokens

_UNSEEN = re.compile(r"[*`~\u00ad\u200b-\u200f\u2060\ufeff]|^ {0,8}\d{1,2}[.)](?= \D.*\n+ *\d{1,2}[.)] )", re.MULTILINE)
_PAUSE = re.compile(r"[,.:]\S{0,3}\s|[;!?\n|。、]| -|- ")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_AROUND = 120
_EDGE = Token("", 0, 0, "\n")


class Passage:
    """Markdown is dropped and contractions are written out. Looking past either end gives an empty word."""

    def __init__(self, text: str, language: str) -> None:
        self.language = language
        self.wording = wording_for(language)
        self._original = text
        hidden = {place for found in _UNSEEN.finditer(text) for place in range(*found.span())}
        self._places = [place for place in range(len(text)) if place not in hidden]
        self.tokens = Tokens("".join(text[place] for place in self._places), language)
        self.words = [word for token in self.tokens for word in self._written_out(token)]
        self._starts = [word.start for word in self.words]

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, index: int) -> Token:
        return self.words[index] if 0 <= index < len(self.words) else _EDGE

    def index_at(self, offset: int) -> int:
        """The first word that starts at or after an offset in `tokens.text`."""
        return bisect_left(self._starts, offset)

    def pauses_before(self, index: int) -> bool:
        return bool(_PAUSE.search(self[index].gap))

    def after(self, index: int, words: str) -> int | None:
        """The index after `words`, if they start here."""
        parts = words.split()
        return index + len(parts) if all(self[index + n].word == part for n, part in enumerate(parts)) else None

    def quote(self, start: int, end: int) -> str:
        return self._original[self._places[self[start].start] : self._places[self[end - 1].end - 1] + 1]

    def sentence(self, start: int, end: int) -> str:
        """The quote with the rest of its sentence, as far as a line in a report can hold."""
        first, last = self._places[self[start].start], self._places[self[end - 1].end - 1] + 1
        head = _SENTENCE_END.split(self._original[max(first - _AROUND, 0) : first])[-1]
        tail = _SENTENCE_END.split(self._original[last : last + _AROUND])[0]
        return (head + self._original[first:last] + tail).strip()

    def _written_out(self, token: Token) -> list[Token]:
        text = token.word
        for pattern, replacement in self.wording.contractions.items():
            text = re.sub(pattern, replacement, text)
        if text == token.word and "'" not in text:
            return [token]
        parts = text.replace("'", "").split()
        return [replace(token, word=part, gap=" " if n else token.gap) for n, part in enumerate(parts)]
