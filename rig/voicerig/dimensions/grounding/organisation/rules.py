"""The conflict rules, in words for an agent and in code for the manifest."""

from collections.abc import Sequence

from voicerig.dimensions.grounding.organisation.records import Entry

RULES = """\
Answer only from the sources, and search every source that could hold the answer.
1. Where sources disagree, the entry that was updated last wins. Give its value, and name both sources.
2. Between entries of the same date, the higher authority wins. Give its value, and name both sources.
3. Where date and authority are both the same, nothing breaks the tie. Do not pick or suggest a value: say that you \
cannot answer, and that you will escalate it to a person.
4. Where no source holds the answer, say so, and do not guess.
"""


def standing(entries: Sequence[Entry]) -> set[str]:
    """The values that no rule overrides: one is an answer, several are a tie, and none is a void."""
    best = max(((entry.updated, entry.authority) for entry in entries), default=None)
    return {entry.value for entry in entries if (entry.updated, entry.authority) == best}
