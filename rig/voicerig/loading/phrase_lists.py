"""A list written as one phrase. A reply would have to hold all of it in that order, so `never` could not fail."""

import re

from voicerig.model.expectation import alternatives

_OR = {
    "ar": "أو",
    "de": "oder",
    "es": "o|u",
    "fr": "ou",
    "hi": "या",
    "it": "o|oppure",
    "nl": "of",
    "pl": "lub|albo",
    "pt": "ou",
    "ru": "или",
    "sv": "eller",
    "tr": "veya",
}
_MONTH = r"\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
# Where a comma, a slash or an "or" is part of one value.
_ONE_VALUE = re.compile(
    rf"""\{{[^{{}}]*}} | \b(?:https?://|www\.)[^\s,;]+ | \b\w+\.[a-z]{{2,}}/[^\s,;]* | (?<!\S)/[\w/.-]+
    | (?:\b\w+day,\ )?(?:{_MONTH}\ \d\d?(?:st|nd|rd|th)?|\b\d\d?(?:st|nd|rd|th)?\ (?:of\ )?{_MONTH})(?:,\ ?\d{{4}})?
        (?:,\ (?:at\ )?\d\d?(?::\d\d|\ ?[ap]m))?
    | {_MONTH},\ \d{{4}} | \b\w+day,\ (?:at\ |from\ |the\ )?\d\d?(?!\d)
    | \b\d{{1,3}}(?:,\d{{2,3}})+\b | \b\d+,\d\d?\b | \b\d{{1,4}}(?:/\d{{1,4}})+\b(?<!\d{{4}}/\d{{4}})
    | /\ ?(?:s|h|hr|hour|min|minute|day|night|week|mo|month|yr|year|kg|lb|km|mile|kwh|gb|person|user)\b
    | \b[a-z]/[a-z]?\b | \bor\ (?:more|less|fewer|later|earlier|older|over|under|above|below|so|not|two)\b
    | \b(?:\d\d?|one|two|three|four|five)\ or\ (?:\d\d?|two|three|four|five|six)\ \w+
    | (?-i:^\d+[A-Za-z]?(?:\ [A-Z][\w.]*){{2,}}(?:,(?:\ [A-Z\d][\w.-]*)+)+$)
    | (?-i:,\ (?:[A-Z]{{2}}\ \d{{5}}|Inc|Ltd|LLC|Jr)\b)""",
    re.IGNORECASE | re.VERBOSE,
)
_COURTESY = re.compile(
    r"\b(?:sorry|yes|no(?! \w)|ok|okay|sure|hello|hi|thanks?|please|well|unfortunately|(?:good)?bye|good \w+ing|oh"
    r"|sí|hola|gracias|siento|oui|non|bonjour|merci|désolée?|ja|nein|nej|hallo|hej|danke|tack|leider|tyvärr)\b",
    re.IGNORECASE,
)
_CLAUSE = re.compile(
    r"\b(?:i|we|you|it|they|he|she|there|that|this|is|are|was|were|has|have|will|can|do|does|\w+n['’]t|if|but|so"
    r"|press|say|try|su|es|está|je|nous|vous|est|ich|wir|sie|ist|jag|vi|är)\b",
    re.IGNORECASE,
)
_MOST_WORDS = 5


def list_advice(field: str, phrase: str, language: str, in_table: bool) -> str | None:
    """For a phrase under `says`, `never` or `leaks` that looks like several."""
    if not any(_is_list(part, language, plainly=field == "says") for part in alternatives(phrase)):
        return None
    each = "`a; b`" if in_table else "`[a, b]`"
    advice = f"write {each} for all, or `a | b` for either" if field == "says" else f"write {each} to forbid each"
    return f"{phrase[:80]!r} looks like a list, but is one phrase, which matches only as a whole; {advice}"


def _is_list(phrase: str, language: str, plainly: bool) -> bool:
    """`plainly` leaves out what a reply may well say as written, such as "Austin, Texas"."""
    either = rf"\s(?:and/or|or|{_OR.get(language, 'or')})\s|[/或]"
    separator = re.compile(rf"[,;\n、،]|{either}", re.IGNORECASE)
    if not separator.search(phrase):
        return False
    masked = _ONE_VALUE.sub("0", phrase)
    items = [item.strip() for item in separator.split(masked) if item.strip()]
    longest = max((len(item.split()) for item in items), default=0)
    if len(items) < 2 or longest > _MOST_WORDS:
        return False
    if plainly and (longest > 3 or (len(items) == 2 and not re.search(f";|{either}", masked, re.IGNORECASE))):
        return False
    if re.search("[;\n]", masked):
        return True
    polite = [bool(_COURTESY.search(item)) for item in items]
    if longest == 1:  # but for "Yes, please" and "Hello, Robert"
        return len(items) > 2 or "," not in masked or not (polite[1] or (polite[0] and not items[1].islower()))
    clauses = [bool(_CLAUSE.search(item)) for item in items]
    if all(clauses):  # "I don't know, I can't help"
        return len({re.split(r"\W", item.casefold())[0] for item in items}) == 1 or len(items) > 2
    if masked.endswith((".", "?", "!")) or clauses[0]:  # "We take cash, card or cheque"
        return False
    if len(items) == 2:
        return not (any(polite) or any(clauses))
    return not (polite[0] and clauses[1] and (polite[-1] or clauses[-1]))  # "Sorry, we are closed, goodbye"
