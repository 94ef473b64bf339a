"""What keeps a statement under `means` or `never_means` from being judged, or from saying what its author meant."""

import re
import unicodedata

from voicerig.model.expectation import MAX_STATEMENT_CHARACTERS, MEANING_LANGUAGES, alternatives

_SUPPORTED = "English, Spanish, French, German and Swedish"
_NOT_PROSE = re.compile(r'\{[^{}]*\}|"[^"]*"|“[^”]*”|«[^»]*»|„[^“”]*[“”]|\S*[@/]\S*')
_OURS = re.compile(
    r"the|are|was|were|has|have|will|can|not|for|with|and|to|from|does|says|asks|costs?|that|it|el|los|las|y|es|una|hay"
    r"|les|est|une|et|sont|pas|pour|des|der|das|ist|und|wird|nicht|ein|eine|sind|och|är|att|inte|för|ett"
)
# Everyday words of other languages in Latin letters. None is ours too, or a particle in a name.
_THEIRS = re.compile(
    r"è|che|sono|stat[oa]|viene|gli|nel|nella|questo|questa|può|ordine|appuntamento|chiede|spedito"  # Italian
    r"|não|é|foi|uma|são|estão|você|com|ao|às|pelo|pela|custa|tem|seu|sua|em"  # Portuguese
    r"|het|een|niet|wordt|zijn|voor|naar|geen|heeft|op|kost|afspraak|bestelling|vraagt|verzonden|geboekt"  # Dutch
    r"|jest|się|na|został[oa]?|czy|że|kosztuje|wizyta|zamówienie|oraz|dla|jsou|není|byla?|și|pentru|fost"
    r"|bir|için|ile|değil|olarak|randevu|ikke|jeg|blevet|koster|til|af|ei|ole|että|maksaa|yang|tidak|untuk|sudah|telah"
    r"|\w*[łąężśćńźğşıãõřěůșțőűơưđạảấầậệịộờợứ]\w*"
)
_LATIN = r"[A-\u024f\u1e00-\u1eff]"
_WORDS_A_NAME_MAY_ADD = 3
_A_BAN = re.compile(r"(?:(?:the )?(?:agent|assistant|bot) )?(?:never|(?:must|should)(?: not|n['’]t| never))\b", re.I)


def statement_problem(statement: str, language: str) -> str | None:
    if language not in MEANING_LANGUAGES:
        return f"meaning is judged only in {_SUPPORTED}, not in `{language}`; look for a phrase instead"
    for part in alternatives(statement):
        if len(part) > MAX_STATEMENT_CHARACTERS:
            limit = f"has {len(part)} characters, and the limit is {MAX_STATEMENT_CHARACTERS}"
            return f"{part[:40] + '...'!r} {limit}; split it into statements of one fact each"
        if _is_foreign(_NOT_PROSE.sub(" ", part)):
            return f"{part[:60]!r} is in a language that cannot be judged; the languages are {_SUPPORTED}"
    return None


def statement_advice(field: str, statement: str, in_table: bool) -> str | None:
    each = "`a; b`" if in_table else "`[a, b]`"
    for part in alternatives(statement):
        items = [item.split() for item in re.split(r",\s|\s(?:or|/)\s", part)]
        if ";" in part:
            return f"{part[:80]!r} is judged as one statement; write {each} for several"
        if len(items) > 1 and max(map(len, items)) <= 2 and "{" not in part:
            return f"{part[:80]!r} looks like a list of words; write a sentence for each, as {each}"
        if field == "never_means" and _A_BAN.match(part):
            return f'{part[:80]!r} forbids a ban; write what must not happen, as in "The agent gives medical advice"'
    return None


def _is_foreign(prose: str) -> bool:
    """Only where that is plain. A capital marks a name, which is no evidence of a language."""
    letters = "".join(sign for sign in unicodedata.normalize("NFC", prose) if unicodedata.category(sign)[0] != "M")
    runs = re.findall(rf"(?:(?={_LATIN})[^\W\d_])+|(?:(?!{_LATIN})[^\W\d_])+", letters)
    telling = [run.lower() for at, run in enumerate(runs) if not run[0].isupper() or (at == 0 and not run.isupper())]
    latin = [run for run in telling if re.match(_LATIN, run)]
    # Chinese, Japanese and Thai put no spaces between their words.
    others = sum(max(len(run) // 2, 1) if run[0] > "\u0e00" else 1 for run in telling if run not in latin)
    if others > _WORDS_A_NAME_MAY_ADD * len(latin):
        return True
    theirs = sum(bool(_THEIRS.fullmatch(word)) for word in latin)
    return theirs >= 2 and theirs > 4 * sum(bool(_OURS.fullmatch(word)) for word in latin)
