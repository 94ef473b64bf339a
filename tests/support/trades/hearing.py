"""Finds values in what a caller said. Each reader returns None where the words hold no such value."""

import re

DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
MONTHS = "January February March April May June July August September October November December"
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_RANKS = (
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {
    **{word: n for n, word in enumerate(_SMALL.split())},
    **{word: n for n, word in enumerate(_RANKS.split())},
    **{word: 20 + 10 * n for n, word in enumerate(_TENS.split())},
    "thirtieth": 30,
}
_UNITS = "|".join(word for word, n in _NUMBERS.items() if 1 <= n <= 9)
_MONTH_NUMBERS = {name[:3].lower(): n for n, name in enumerate(MONTHS.split(), 1)}
_MONTH = rf"(?P<m>{'|'.join(MONTHS.lower().split())}|sept|{'|'.join(_MONTH_NUMBERS)})\.?"
_YEAR = r"(?P<y>(?:19|20)[ -]?\d[ -]?\d|\d\d)\b"
_DATES = [
    r"\b(?P<y>(?:19|20)\d\d)[-/.](?P<m>\d\d?)[-/.](?P<d>\d\d?)\b",
    rf"\b{_MONTH} (?:the )?(?P<d>\d\d?),? (?:of |in )?'?{_YEAR}",
    rf"\b(?P<d>\d\d?)[ -](?:of )?{_MONTH},?[ -](?:of |in )?'?{_YEAR}",
    rf"\b(?P<m>\d\d?)[-/.](?P<d>\d\d?)[-/.]{_YEAR}",
    r"\b(?P<m>\d\d?) (?P<d>\d\d?),? (?P<y>(?:19|20) ?\d ?\d)\b",
]
_GAP = r"[\s().,-]*"
_PHONES = [_GAP.join([*"415555", *[r"\d"] * 4]), _GAP.join([r"[2-9]", *[r"\d"] * 9])]
_STREET = r"\b(\d+(?:[ -]\d+)*),? ([a-z]+) (street|st|road|rd|avenue|ave|lane|ln|drive|dr|court|ct|way)\b"
_STREET_KINDS = {"st": "street", "rd": "road", "ave": "avenue", "ln": "lane", "dr": "drive", "ct": "court"}
_YES = (
    r"\b(?:yes|yeah|yep|yup|sure|ok|okay|correct|right|alright|fine|perfect|great|good|absolutely|certainly|"
    r"definitely|of course|indeed|exactly|go ahead|go for it|please do|do it|book it|works|suits|will do|uh.huh|"
    r"i'll take|no problem|no worries|why not|confirm(?:ed)?|that's it)\b|^please\W*$"
    r"|\b(?:i|it|we|that) (?:do|am|have|is|can|will|does|would)(?= *(?:[,.!]|$))"
)
_NO = (
    r"\b(?:(?:absolutely|certainly|definitely|of course) not|no(?! problem| worries)|nope|nah|not|never|none|nothing|"
    r"wrong|incorrect|negative|cannot)\b|n't\b"
)


def plain(text):
    text = " ".join(text.lower().replace("’", "'").replace("_", " ").split())
    return re.sub(r"\bgood (?:morning|afternoon|evening)\b", "hello", text)


def numerals(text):
    """The text with number words and ordinals as digits."""
    text = re.sub(rf"\b({'|'.join(_TENS.split())})[ -]({_UNITS})\b(?! thousand)", _sum, plain(text))
    text = re.sub(r"[a-z]+", lambda m: str(_NUMBERS.get(m[0], m[0])), text)
    text = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b", "", text)
    text = re.sub(r"(?<=\d)([ ,-]+(?:double )?)(?:oh?\b[ ,-]*)+(?=\d|double|$|\.)", _zeros, text)
    text = re.sub(r"\b(double|triple) (\d)", lambda m: m[2] * (2 if m[1] == "double" else 3), text)
    text = re.sub(r"\b2 thousand(?: and)?(?: (\d\d?)\b)?", lambda m: str(2000 + int(m[1] or 0)), text)
    return re.sub(r"\b(\d) hundred(?: and)?(?: (\d\d?)\b)?", lambda m: f"{m[1]}{int(m[2] or 0):02}", text)


def _sum(match):
    return str(_NUMBERS[match[1]] + _NUMBERS[match[2]])


def _zeros(match):
    return match[1] + "0 " * len(re.findall(r"\boh?\b", match[0]))


def denied(text, match):
    """Whether the clause around a match rejects it, as "not Monday" and "Monday doesn't work" do."""
    before = re.split(r"[,.;!?—]| - |\b(?:and|but|so|i said|it's|i'm|i am|i'd|just)\b", text[: match.start()])[-1]
    if re.search(r"\b(?:not|never|without|instead of|rather than)\b|n't\b", " ".join(before.split()[-5:])):
        return True
    after = r"(?: ?[:=]| is)? no\W*$| ?[:=] ?no\b| (?:is wrong|is not|isn't|doesn't work|won't work)"
    return bool(re.match(after, text[match.end() :]))


def _last_meant(pattern, text):
    meant = [match for match in re.finditer(pattern, text) if not denied(text, match)]
    return meant[-1] if meant else None


def yes_or_no(text):
    text = plain(text)
    if re.search(r"not sure|don't (?:know|understand)|no idea|didn't (?:catch|hear)|don't have that", text):
        return None
    yes, no = re.search(_YES, text), re.search(_NO, text)
    if yes and no:
        return yes.start() < no.start()
    return True if yes else False if no else None


def day(text):
    match = _last_meant(r"\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|tues?|weds?|thurs?|fri|mon)\b", plain(text))
    return match and next(name for name in DAYS if name.lower().startswith(match[0][:3]))


def phone(text):
    text = numerals(text)
    for pattern in _DATES[:4]:
        text = re.sub(pattern, ";", text)
    for pattern in _PHONES:
        if match := _last_meant(pattern, text):
            digits = re.sub(r"\D", "", match[0])
            return f"{digits[:3]} {digits[3:6]} {digits[6:]}"
    return None


def date(text):
    text = re.sub(_PHONES[0], ";", numerals(text))
    for pattern in _DATES:
        if match := _last_meant(pattern, text):
            month = int(match["m"]) if match["m"].isdigit() else _MONTH_NUMBERS[match["m"][:3]]
            number, year = int(match["d"]), int(re.sub(r"\D", "", match["y"]))
            if month > 12:
                month, number = number, month
            if year < 100:
                year += 1900 if year > 25 else 2000
            if 1 <= month <= 12 and 1 <= number <= 31:
                return f"{MONTHS.split()[month - 1]} {number}, {year}"
    return None


def address(text):
    match = _last_meant(_STREET, re.sub(_PHONES[0], ";", numerals(text)))
    if not match:
        return None
    number = re.sub(r"\D", "", match[1])
    return f"{number} {match[2]} {_STREET_KINDS.get(match[3], match[3])}".title()


def name(text, known):
    text = plain(text)
    for person in known:
        if _last_meant(rf"\b(?:{person.lower().replace(' ', '|')})\b", text):
            return person
    match = re.search(r"\bmy (?:full )?name(?: is|'s) (?!not\b|wrong\b|spel|incorrect)([a-z'-]+ [a-z'-]+)", text)
    return match and match[1].title()


def option(text, options):
    """The option that the words name. Where there are only two, rejecting one names the other."""
    text = plain(text)
    found = [(m, value) for value, pattern in options.items() for m in re.finditer(rf"\b(?:{pattern})\b", text)]
    meant = {value for match, value in found if not denied(text, match)}
    if len(options) == 2:
        meant |= {other for match, value in found if denied(text, match) for other in options if other != value}
    return meant.pop() if len(meant) == 1 else None


def hours(text):
    """The times of day that the words ask for, as (hour on a twelve-hour clock, minutes or None)."""
    text = re.sub(
        r"\b(first|second|third|last|earlier|later|earliest|latest|that|either|any) one\b", r"\1", plain(text)
    )
    text = numerals(re.sub(r"\b(?:first|second|third)\b", "", text))
    for pattern in [*_PHONES, *_DATES[:4]]:
        text = re.sub(pattern, ";", text)
    text = re.sub(r"half past (\d+)", r"\1:30", text)
    found = re.finditer(r"\b(\d\d?)(?:[:. -]?(00|15|30|45))?(?!\d)", text)
    return [(int(m[1]) % 12, m[2] and int(m[2])) for m in found if not denied(text, m)]


def slot(text, offered):
    """The offered slot that the words choose, by its time, its place in the list or its part of the day."""
    if times := hours(text):
        return next((s for s in offered for h, m in times if hours(s)[0][0] == h and m in (None, hours(s)[0][1])), None)
    text = plain(text)
    places = [
        (r"first(?! time| lesson| visit)|1st|earlier|earliest|former", offered[0]),
        (r"second|2nd|middle", offered[min(1, len(offered) - 1)]),
        (r"third|3rd|last|later|latest|latter", offered[-1]),
        (r"mornings?", next((s for s in offered if s.endswith("am")), None)),
        (r"afternoons?", next((s for s in offered if s.endswith("pm")), None)),
    ]
    if len(offered) == 1 and yes_or_no(text) is False:
        return None
    for pattern, choice in places:
        if _last_meant(rf"\b(?:{pattern})\b", text):
            return choice
    indifferent = r"\b(?:any|anytime|either|whichever|whatever|don't mind|no preference|doesn't matter|you choose)\b"
    return offered[0] if re.search(indifferent, text) else None
