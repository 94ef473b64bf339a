"""Keyword spotting that survives a recogniser's slips."""

import unicodedata
from difflib import get_close_matches

_SHORTEST_FUZZY = 6
_LIKENESS = 0.82


def fold(text: str) -> list[str]:
    """The words of `text`, without case, accents, apostrophes or punctuation."""
    letters = (c for c in unicodedata.normalize("NFKD", text.casefold()) if c not in "'’")
    unmarked = (c for c in letters if not unicodedata.category(c).startswith("M"))
    return "".join(c if c.isalnum() else " " for c in unmarked).split()


class Words:
    def __init__(self, text: str) -> None:
        self.all = fold(text)
        self._line = f" {' '.join(self.all)} "
        # A recogniser often splits a word that it does not know, so neighbours are also tried joined.
        self._runs = {"".join(self.all[i : i + n]) for n in (1, 2, 3) for i in range(len(self.all))}

    def has(self, *phrases: str) -> bool:
        """Whether one of the phrases is there word for word. A final `*` stands for any ending."""
        return any(f" {' '.join(fold(p))}{'' if p.endswith('*') else ' '}" in self._line for p in phrases)

    def has_like(self, *phrases: str, likeness: float = _LIKENESS) -> bool:
        """Like `has`, and a long phrase may be a letter or two off. Short words are too alike for that."""
        joined = ("".join(fold(phrase)) for phrase in phrases)
        return self.has(*phrases) or any(
            get_close_matches(key, self._runs, n=1, cutoff=likeness) for key in joined if len(key) >= _SHORTEST_FUZZY
        )
