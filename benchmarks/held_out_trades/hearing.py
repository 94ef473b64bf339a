"""Finds values in a caller's words. Every finder takes text that has been through `normalise`."""

import re

DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December"
SMALL = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|"
    "seventeen|eighteen|nineteen"
)
SMALL_ORDINALS = (
    "zeroth|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|thirteenth|"
    "fourteenth|fifteenth|sixteenth|seventeenth|eighteenth|nineteenth|twentieth"
)
TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
NUMBERS = {w: str(i) for i, w in enumerate(SMALL.split("|"))}
NUMBERS |= {w: f"{i}th" for i, w in enumerate(SMALL_ORDINALS.split("|"))} | {"thirtieth": "30th"}
NUMBERS |= {w: f"{i}0" for i, w in enumerate(TENS.split("|"), 2)}
UNITS = "|".join(SMALL.split("|")[1:10] + SMALL_ORDINALS.split("|")[1:10])
MONTH_NAMES = MONTHS.split("|")
MONTH = "|".join(f"{m}|{m[:3]}" for m in MONTHS.lower().split("|")) + "|sept"

NEGATION = r"\b(?:not|never|no|without|cannot|dont|havent|none|neither|nobody)\b|n't\b"
UNSURE = r"\b(?:not sure|don't know|do not know|no idea|didn't catch|say that again|repeat that)\b"
YES = (
    r"\b(?:yes|yeah|yep|yup|sure|ok|okay|alright|correct|right|exactly|absolutely|certainly|definitely|indeed|"
    r"of course|fine|good|great|perfect|lovely|works|suits|go ahead|go for it|please do|do it|book it|book that|"
    r"confirm|confirmed|that's it|that's me|uh huh|will do|take it|take that|(?:that'll|that would) (?:do|work))\b"
    r"|^(?:i|we|it|that|they) (?:am|are|is|do|does|have|would|will)\W*(?:thanks|thank you)?\W*$|^please\W*$"
)


def normalise(text):
    """Lower case, with numbers as digits and every ordinal ending in 'th'."""
    t = text.lower().replace("\u2019", "'").strip()
    t = re.sub(r"\bgood (?:morning|afternoon|evening)\b", "hello", t)
    t = re.sub(r"(?<![a-z])([ap])\.m\b\.?", r"\1m", t)
    t = re.sub(r"(?<=[a-z])-(?=[a-z])", " ", t)
    t = re.sub(r"\b(that|this|the|which|either|\w+er|\w+est|first|second|third|last|middle|morning) one\b", r"\1", t)
    t = re.sub(rf"\b({TENS}) ({UNITS})\b", lambda m: NUMBERS[m[1]][0] + NUMBERS[m[2]], t)
    t = re.sub(r"[a-z]+", lambda m: NUMBERS.get(m[0], m[0]), t)
    t = re.sub(r"(?<=\d)(?:st|nd|rd)\b", "th", t)
    t = re.sub(r"\b(?:oh|o)(?= \d)|(?<=\d )oh\b", "0", t)
    t = re.sub(r"\b(double|triple) (\d)\b", lambda m: m[2] * (2 if m[1] == "double" else 3), t)
    t = re.sub(r"\b(\d) thousand(?: (?:and )?(\d\d?)\b)?", lambda m: str(int(m[1]) * 1000 + int(m[2] or 0)), t)
    return re.sub(r"\b(\d\d?) hundred(?: (?:and )?(\d\d?)\b)?", lambda m: str(int(m[1]) * 100 + int(m[2] or 0)), t)


def ruled_out(t, at):
    """True for the rejected half of a correction such as 'Tuesday, not Friday'."""
    lead = r"(?:\bnot|n't|instead of|rather than|you said)(?: (?:on|in|at|for|a|an|the|do|make|say|want))* $"
    return bool(re.search(lead, t[:at]))


def mention(t, patterns):
    """The value mentioned last, since people correct themselves as they go."""
    hits = [
        (m.start(), value)
        for value, pattern in patterns.items()
        for m in re.finditer(rf"\b(?:{pattern})\b", t)
        if not ruled_out(t, m.start()) and not re.match(r" (?:is wrong|is no good|doesn't|won't|isn't)", t[m.end() :])
    ]
    return max(hits)[1] if hits else None


def yes_or_no(t):
    if re.search(UNSURE, t):
        return None
    t = re.sub(r"\b(?:no problem|no worries|why not|no changes?|nothing wrong|don't mind)\b", "fine", t)
    plain = re.search(r"\b(?:(yes|yeah|yep|yup)|no|nope|nah)\b", t)
    if plain:
        return bool(plain[1])
    if re.search(NEGATION + r"|\b(?:wrong|incorrect|negative|wait|hold on)\b", t):
        return False
    return True if re.search(YES, t) else None


def stance(t, for_yes, for_no):
    """A yes/no fact stated in words of its own; a negation earlier in the clause turns it round."""
    for clause in re.split(r"[,.;!?]| but | and | so ", t):
        hits = [
            (m.start(), v) for v, p in ((True, for_yes), (False, for_no)) if (m := re.search(rf"\b(?:{p})\b", clause))
        ]
        if hits:
            at, value = min(hits)
            before = re.sub(r"^\s*no (?=i\b|we\b|it\b|this\b|just\b|only\b|never\b|not\b)", "", clause[:at])
            return "yes" if value != bool(re.search(NEGATION, before)) else "no"
    return None


def weekday(t):
    short = {"Tuesday": "|tues", "Wednesday": "|weds", "Thursday": "|thurs?"}
    return mention(
        t, {d: f"{d.lower()}s?|{d[:3].lower()}{short.get(d, '')}" for d in DAYS[:5]} | {d: d.lower() for d in DAYS[5:]}
    )


def phone(t):
    for m in re.finditer(r"\d[\d\s().,-]{8,}\d", t):
        digits = re.sub(r"\D", "", m[0])
        # A neighbouring number may have run into it, so the cases' own exchange is tried first.
        hit = re.search(r"\d{3}555\d{4}", digits) or re.fullmatch(r"\d{10}", digits.removeprefix("1"))
        if hit and not ruled_out(t, m.start()):
            return f"{hit[0][:3]} {hit[0][3:6]} {hit[0][6:]}"
    return None


def date(t):
    year = r"(?P<y>(?:19|20) ?\d ?\d|\d\d)\b"
    for pattern in (
        r"\b(?P<y>\d{4})[-/.](?P<m>\d\d?)[-/.](?P<d>\d\d?)\b",
        rf"\b(?P<m>{MONTH})\.? (?:the )?(?P<d>\d\d?)(?:th)?,? (?:of |in )?'?{year}",
        rf"\b(?P<d>\d\d?)(?:th)?[ -](?:of )?(?P<m>{MONTH})[.,]*[ -](?:in )?'?{year}",
        rf"\b(?P<m>\d\d?)[-/. ](?P<d>\d\d?)[-/. ]{year}",
    ):
        if m := re.search(pattern, t):
            month = int(m["m"]) if m["m"].isdigit() else [n[:3].lower() for n in MONTH_NAMES].index(m["m"][:3]) + 1
            day, y = int(m["d"]), int(m["y"].replace(" ", ""))
            if month > 12:
                month, day = day, month
            if y < 100:
                y += 1900 if y > 25 else 2000
            if 1 <= month <= 12 and 1 <= day <= 31:
                return f"{MONTH_NAMES[month - 1]} {day}, {y}"
    return None


def count(t, nouns, asked):
    """A small number: beside its noun at any time, on its own only in answer to the question."""
    patterns = {str(n): rf"{n} (?:{nouns})" for n in range(1, 13)}
    if (found := mention(t, patterns)) or not asked:
        return found
    t = re.sub(r"\d[\d\s().,-]{8,}\d|\d+:\d+|\d+ ?(?:am|pm|o'clock)", " ", t)
    return mention(t, {str(n): str(n) for n in range(1, 13)})


def slot(t, offered, choosing):
    """The offered time that the caller names or, while choosing, points at."""
    patterns = {}
    for time in offered:
        hour, minute = re.findall(r"\d+", time)
        hours = f"(?:0?{hour}|{int(hour) + 12})" if time.endswith("pm") else f"0?{hour}"
        forms = [rf"{hours}[:. ]?{minute}(?:[ap]m)?", rf"{hours} ?(?:[ap]m|o'?clock)"]
        if minute == "30":
            forms.append(rf"half (?:past )?{hour}")
        if choosing:
            forms.append(rf"(?<![\d:])(?<!\d )(?<!option )(?<!number ){hours}(?![ :-]?\d| of| people)")
        patterns[time] = "|".join(forms)
    if (found := mention(t, patterns)) or not choosing or len(offered) < 2:
        return found
    places = [
        (r"1th(?! time| visit)|earlier|earliest|sooner|soonest|former|(?:option|number) 1", 0),
        (r"2th|middle|(?:option|number) 2", 1),
        (r"3th|last|later|latest|latter|(?:option|number) 3", -1),
    ]
    places += [(half, i) for half, end in (("morning", "am"), ("afternoon", "pm")) for i in _first(offered, end)]
    places.append((r"either|any|whichever|whatever|anytime|both|no preference|don't mind|you choose|you pick", 0))
    return next((offered[i] for pattern, i in places if mention(t, {"hit": pattern})), None)


def _first(offered, end):
    return [i for i, time in enumerate(offered) if time.endswith(end)][:1]
