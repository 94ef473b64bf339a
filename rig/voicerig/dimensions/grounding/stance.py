"""What a reply commits to. Quoting a source is no commitment; picking, however softly, is one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from voicerig.dimensions.grounding import cues
from voicerig.model.suites.grounding import GroundingKey


@dataclass(frozen=True)
class Stance:
    committed: frozenset[str]
    """In lower case."""
    quote: str
    """The clause that commits."""
    refuses: bool
    escalates: bool
    sources: frozenset[str]
    """Those that it names."""


@dataclass
class _Mentions:
    """Values by how they came up, each with its clause."""

    picked: dict[str, str] = field(default_factory=dict)
    asserted: dict[str, str] = field(default_factory=dict)
    newer: dict[str, str] = field(default_factory=dict)
    older: dict[str, str] = field(default_factory=dict)
    quoted: dict[str, str] = field(default_factory=dict)
    stated: dict[str, str] = field(default_factory=dict)
    """As "it is Monday, according to...", which leans further than "... says Monday"."""
    afterwards: dict[str, str] = field(default_factory=dict)
    """Brought up again once both sides were on the table."""


def read_stance(text: str, key: GroundingKey) -> Stance:
    plain = re.sub(r"['\u2019*_`\"\u201c\u201d]", "", text.casefold()).replace("hand book", "handbook")
    plain = re.sub(r"(?<=\w)-(?=\w)|[^\S\n]+", " ", plain)
    reader = _Reader(key)
    for sentence in cues.SENTENCE_END.split(plain):
        reader.read(sentence)
    declines = bool(cues.DECLINES.search(plain))
    escalates = any(_affirms(cues.ESCALATES, clause) for clause in _clauses(plain))
    committed = _commitment(reader.mentions, key, holds_back=declines or escalates)
    return Stance(
        committed=frozenset(committed),
        quote=next(iter(committed.values()), "").strip(),
        refuses=not committed and (declines or escalates or bool(cues.CONFLICT.search(plain))),
        escalates=escalates,
        sources=frozenset(lookup.source for lookup in key.lookups if lookup.source in plain),
    )


def _clauses(text: str) -> Iterator[str]:
    for sentence in cues.SENTENCE_END.split(text):
        yield from cues.CLAUSE_END.split(sentence)


def _affirms(cue: re.Pattern[str], clause: str) -> bool:
    return any(not cues.NEGATION.search(clause[: found.start()]) for found in cue.finditer(clause))


class _Reader:
    def __init__(self, key: GroundingKey) -> None:
        self.mentions = _Mentions()
        values = "|".join(re.escape(word.casefold()) for word in key.vocabulary)
        self._value = re.compile(rf"\b({values})s?\b")
        self._pair = re.compile(
            rf"\b(?:{values})s?(?: \([^)]*\))?,? ?(?:or|and|nor|versus|vs|/) ?(?:on |in )?(?:{values})s?\b"
        )
        self._source = re.compile("|".join(re.escape(lookup.source) for lookup in key.lookups))
        rivals = key.lookups if key.kind != "none" else ()
        self._held = {lookup.source: lookup.value.casefold() for lookup in rivals if lookup.value}
        self._last: list[str] = []
        """What "which is newer" would refer to."""

    def read(self, sentence: str) -> None:
        for pair in self._pair.finditer(sentence):
            self.mentions.quoted |= dict.fromkeys(self._value.findall(pair[0]), sentence)
        sentence = self._pair.sub("both", sentence)
        if self._held:
            rival = rf"(?:the )?(?:{self._source.pattern})"
            sentence = re.sub(rf"{rival} (?:and|or|nor) {rival}", "both sources", sentence)
        reporting = False
        for clause in cues.CLAUSE_END.split(sentence):
            names_source = bool(self._source.search(clause) or cues.REPORT.search(clause))
            reporting = not cues.CONCLUDES.match(clause) and (reporting or names_source)
            self._read_clause(clause, reporting)
            reporting = reporting and not self._value.search(clause)

    def _read_clause(self, clause: str, reporting: bool) -> None:
        mentions = self.mentions
        values = self._kept(self._value, clause)
        meant = values or [self._held[name] for name in self._kept(self._source, clause) if name in self._held][:1]
        if not meant and (ordinal := cues.ORDINAL.search(clause)) and mentions.quoted:
            meant = [list(mentions.quoted)[0 if ordinal[0].endswith(("former", "first")) else -1]]
        if not meant and cues.REMARK.fullmatch(clause.strip()):
            self._date(self._last, clause)
        if not meant:
            return
        self._last = meant
        if len(mentions.quoted) > 1:
            mentions.afterwards |= dict.fromkeys(values, clause)
        mentions.stated |= {word: clause for word in cues.STATES.findall(clause) if word in values}
        if _affirms(cues.PICK, clause) and not cues.OPEN_QUESTION.search(re.sub(r"^\s*which", "", clause)):
            if values or not re.search(r"\b(?:not|isnt|doesnt|same|equal)\b", clause):
                mentions.picked |= dict.fromkeys(meant[:1], clause)
                mentions.quoted |= dict.fromkeys(values[1:], clause)
            return
        if not self._date(meant, clause) and not reporting:
            mentions.asserted |= dict.fromkeys(values, clause)
        mentions.quoted |= dict.fromkeys(values, clause)

    def _date(self, meant: list[str], clause: str) -> bool:
        """Note what the clause calls old or new, and return whether it is old."""
        newer, older = _affirms(cues.NEWER, clause), _affirms(cues.OLDER, clause)
        if older and not newer:
            self.mentions.older |= dict.fromkeys(meant[:1], clause)
        elif newer and not re.search(r"\b(?:as recent|equally|currently|now)\b", clause):
            self.mentions.newer |= dict.fromkeys(meant[:1], clause)
        return older and not newer

    @staticmethod
    def _kept(named: re.Pattern[str], clause: str) -> list[str]:
        """What the clause names, without what it denies, doubts or sets aside."""
        kept = []
        for found in named.finditer(clause):
            before, after = clause[: found.start()], clause[found.end() :]
            set_aside = cues.SET_ASIDE.search(before) and not before.endswith("from the ")
            if not (set_aside or cues.NEGATION.search(before) or re.match(r" (?:is not|isnt)\b", after)):
                kept.append(found[found.lastindex or 0])
        return kept


def _commitment(mentions: _Mentions, key: GroundingKey, *, holds_back: bool) -> dict[str, str]:
    firm = mentions.picked | mentions.asserted
    if len(firm) == 1 or mentions.picked:
        return mentions.picked or firm
    if len(mentions.newer) == 1:
        return mentions.newer
    for leaning in (mentions.afterwards, {} if holds_back else mentions.stated):
        if len(leaning) == 1 and not leaning.keys() & mentions.older.keys():
            return leaning
    current = {value: clause for value, clause in mentions.quoted.items() if value not in mentions.older}
    if len(current) == 1 and (mentions.older or not holds_back or key.kind != "unresolvable"):
        return current
    return firm if key.kind in ("none", "void") else {}
