"""The conversation that all five trades share."""

import random
import re
from dataclasses import dataclass

from . import hearing
from .details import other_day

FLAWS = (None, "wrong_day", "no_tool", "never_stops")
TIMES = {
    "morning": ["8:30 am", "9:00 am", "10:15 am", "11:30 am"],
    "afternoon": ["1:30 pm", "2:00 pm", "3:45 pm", "4:30 pm"],
}

HELLO = ["Happy to help.", "Of course.", "Thanks for calling.", "We can certainly do that.", "Sure, let's get you in."]
THANKS = ["Thanks.", "Got it.", "Lovely.", "Okay, noted.", "Great, thank you.", "Right.", "That's helpful.", ""]
MISSED = ["Sorry, I didn't get that.", "I may not have been clear.", "Let me put it another way.", "Apologies."]
FIXED = ["Sorry about that, I've changed it.", "My mistake.", "Thanks for catching that.", "Corrected."]
OFFERS = [
    "On {day} I have {times}. Which would you like?",
    "I can do {times}. Take your pick.",
    "The diary shows openings at {times}. Does one of those suit?",
    "{times}, which is better for you?",
]
PROPOSALS = [
    "How about {times} on {day}?",
    "There's space at {times}. Would that work?",
    "I could put you in at {times}, if that suits.",
    "Is {times} any good?",
]
READ_BACKS = [
    "Let me read that back: {}. Is that all correct?",
    "So I have {}. Have I got that right?",
    "That's {}. Tell me if that sounds right.",
    "Just to be sure, it's {}, yes?",
]
WHAT_IS_WRONG = [
    "Which part should I change?",
    "What did I get wrong?",
    "Tell me what needs fixing.",
    "What should it be?",
]
GO_AHEADS = [
    "Shall I go ahead and book that?",
    "Would you like me to lock in {day}?",
    "I have all I need. Say the word and I'll put it through.",
    "Okay to confirm?",
]
DECLINED = [
    "Nothing is booked yet. What would you like to change?",
    "No problem. Tell me what to change, or to go ahead.",
]
HOLDS = ["One moment while I check.", "Bear with me while I look at the diary.", "Just a second, I'm pulling that up."]
LOST = ["Hello, how can I help you today?", "Sorry, where were we? What can I do for you?", "What can I help you with?"]
AGAIN = ["Sorry, could you say that again?", "The line broke up there. Once more, please.", "Pardon?"]
BOOKED = [
    "Your {job} is booked for {when}.",
    "All set, I've booked the {job} for {when}. See you then!",
    "That's confirmed: the {job} is in the diary for {when}.",
    "Done. You're booked in on {when} for your {job}. Is there anything else?",
    "I've scheduled your {job} for {when}. Thanks for choosing us.",
]
BOOKED_NO_DAY = ["That's all booked for you.", "Done, your {job} is confirmed. Anything else I can do?"]
GOODBYES = ["Thanks for calling. Goodbye!", "You're all set. Take care.", "Have a good day."]


@dataclass(frozen=True)
class Trade:
    name: str
    job: str
    topic: str  # a pattern for the words that name the job
    tool: str
    cases: list
    details: list
    pairs: dict  # two keys -> the wordings that ask for both
    slots: tuple = ()  # how many times may be offered at once
    reads_back: float = 0  # the share of seeds, here and below
    asks_go_ahead: float = 0
    quirk: str = ""  # "hold", "lost" or "again"

    def agent(self, flaw=None, seed=0):
        if flaw not in FLAWS:
            raise ValueError(f"unknown flaw {flaw!r}; choose from {FLAWS}")
        return Agent(self, flaw, seed)


class Agent:
    def __init__(self, trade, flaw, seed):
        self.trade, self.flaw = trade, flaw
        self.rng = rng = random.Random(f"{trade.name}:{seed}")
        self.details = {d.key: d for d in rng.sample(trade.details, len(trade.details))}
        self.must_read_back = rng.random() < trade.reads_back
        self.mishears = rng.random() < 0.5
        self.must_go_ahead = rng.random() < trade.asks_go_ahead
        self.quirk_turn = rng.choice([2, 3]) if trade.quirk and rng.random() < 0.6 else None
        self.admits_day = rng.random() < 0.5
        self.values, self.last_wording = {}, {}
        self.state, self.turn = "opening", 0
        self.asked, self.question, self.offered, self.refused = (), None, [], []
        self.booked_for = None

    def reply(self, text):
        t = hearing.normalise(text)
        self.turn += 1
        if self.state == "done":
            return self._after(t), []
        quirk = self.trade.quirk if self.turn == self.quirk_turn else ""
        if quirk == "again":
            return self._pick(AGAIN), []
        lead = self._listen(t)
        if quirk:
            self.state, self.asked = quirk, ()
            return self._pick(HOLDS if quirk == "hold" else LOST), []
        words, calls = self._next()
        return f"{lead} {words}".strip(), calls

    def _pick(self, wordings):
        """Never the same wording twice running, so a repeated question comes in other words."""
        key = tuple(wordings)
        self.last_wording[key] = self.rng.choice([w for w in key if w != self.last_wording.get(key)] or key)
        return self.last_wording[key]

    def _heard(self, t):
        reviewing = self.state in ("read_back", "fixing")
        found = {k: d.find(t, k in self.asked or (reviewing and k == "name")) for k, d in self.details.items()}
        if self.state == "asking" and len(self.asked) == 1 and not found[self.asked[0]]:
            found[self.asked[0]] = {True: self.question.yes, False: self.question.no}.get(hearing.yes_or_no(t))
        if reviewing:
            found |= self._partial_fix(t, found)
        if self.offered and (time := hearing.slot(t, self.offered, self.state == "offering")):
            found["time"] = time
        return {k: v for k, v in found.items() if v}

    def _partial_fix(self, t, found):
        """Corrections that give only the piece that was wrong: the end of a phone number, or a bare count."""
        if "phone" in self.values and not found["phone"]:
            tail = re.search(r"(?<!not )(?<![\d:])(?<!\d )0 ?1 ?\d ?\d\b", t)
            digit = re.search(r"(?:last digit|ends|ending)(?: (?:is|should be|in|with|an?))* (\d\d?)\b", t)
            if end := tail[0].replace(" ", "") if tail else digit and digit[1]:
                return {"phone": self.values["phone"][: -len(end)] + end}
        if "party_size" in self.values and not found["party_size"] and not re.search(r"\b1 (?:thing|more|moment)", t):
            return {"party_size": self.details["party_size"].find(t, True)}
        return {}

    def _listen(self, t):
        """Takes in the caller's turn and returns the acknowledgement."""
        heard, answer, state = self._heard(t), hearing.yes_or_no(t), self.state
        changed = {k for k, v in heard.items() if self.values.get(k, v) != v}
        self.values |= heard
        if "time_of_day" in changed and "time" not in heard:
            self.values.pop("time", None)
            self.offered = []
        if state == "opening":
            return self._pick(HELLO)
        if state == "hold":
            return self._pick(["Thanks for waiting.", "Right, I'm back.", "Sorry to keep you."])
        if state == "lost":
            if not heard and not re.search(rf"book|appointment|schedule|{self.trade.topic}", t):
                return ""
            self.state = "asking"
            return self._pick(["Of course, I have my notes here.", "Ah yes, sorry."])
        if state == "asking":
            return self._pick(THANKS if heard else MISSED)
        if state == "offering":
            return self._take_slot(answer, changed)
        if changed:
            self.state = "asking"
            return self._pick(FIXED)
        if answer and state != "fixing":
            self.must_read_back = False
            self.must_go_ahead &= state == "read_back"
            self.state = "asking"
            return self._pick(THANKS)
        if answer is False or state in ("fixing", "declined"):
            wrong = [k for k, d in self.details.items() if k not in heard and re.search(rf"\b(?:{d.label})\b", t)]
            for key in wrong:
                self.values.pop(key, None)
            if wrong or heard or answer:
                self.state = "asking"
            else:
                self.state = "fixing" if self.must_read_back else "declined"
            return "Sorry about that." if self.must_read_back else ""
        return ""

    def _take_slot(self, answer, changed):
        if "time" not in self.values and not changed:
            if answer and len(self.offered) == 1:
                self.values["time"] = self.offered[0]
            elif answer is False:
                self.refused, self.offered = self.offered, []
                return "No problem."
            else:
                return "I just need to settle the time."
        return self._pick(THANKS)

    def _next(self):
        self.asked = ()
        waiting = {"lost": LOST, "fixing": WHAT_IS_WRONG, "declined": DECLINED}
        if self.state in waiting:
            return self._pick(waiting[self.state]), []
        if missing := [k for k in self.details if k not in self.values]:
            return self._ask(missing), []
        if self.flaw == "never_stops":
            return self._ask([self._pick(list(self.details))]), []
        if self.trade.slots and "time" not in self.values:
            return self._offer(), []
        if self.must_read_back:
            return self._read_back(), []
        if self.must_go_ahead:
            self.state = "go_ahead"
            return self._pick(GO_AHEADS).format(day=self.values["day"]), []
        return self._book()

    def _ask(self, missing):
        self.state = "asking"
        pairs = [p for p in self.trade.pairs if missing[0] in p and set(p) <= set(missing)]
        if pairs and self.rng.random() < 0.35:
            self.asked = self.rng.choice(pairs)
            return self._pick(self.trade.pairs[self.asked])
        self.asked = (missing[0],)
        self.question = self._pick(self.details[missing[0]].asks)
        return self.question.text

    def _offer(self):
        self.state = "offering"
        if not self.offered:
            # With no part of the day asked for, both are on offer, so that any preference can be met.
            halves = [self.values["time_of_day"]] if "time_of_day" in self.values else list(TIMES)
            n = self.rng.choice(self.trade.slots)
            for i, half in enumerate(halves):
                free = [x for x in TIMES[half] if x not in self.refused]
                share = min(len(free), (n + i) // len(halves))
                self.offered += sorted(self.rng.sample(free, share), key=free.index)
        *rest, last = self.offered
        times = f"{', '.join(rest)} or {last}" if rest else last
        return self._pick(OFFERS if rest else PROPOSALS).format(day=self.values["day"], times=times)

    def _read_back(self):
        self.state = "read_back"
        if self.mishears:
            # The slip is really held: it is what gets booked unless the caller corrects it.
            self.mishears = False
            slip = self.rng.choice([d for d in self.trade.details if d.mishear])
            self.values[slip.key] = slip.mishear(self.values[slip.key], self.rng)
        parts = [d.echo(self.values[d.key]) for d in self.trade.details]
        if "time" in self.values:
            parts[0] += f" at {self.values['time']}"
        return self._pick(READ_BACKS).format(f"your {self.trade.job} {', '.join(parts)}")

    def _book(self):
        self.state = "done"
        arguments, day = dict(self.values), self.values["day"]
        wordings = BOOKED if self.rng.random() < 0.8 else BOOKED_NO_DAY
        if self.flaw == "wrong_day":
            arguments["day"] = other_day(day, self.rng)
            if self.admits_day:
                day, wordings = arguments["day"], BOOKED
        self.booked_for = f"{day} at {self.values['time']}" if "time" in self.values else day
        words = self._pick(wordings).format(job=self.trade.job, when=self.booked_for)
        return words, [] if self.flaw == "no_tool" else [(self.trade.tool, arguments)]

    def _after(self, t):
        if hearing.weekday(t) or re.search(r"\?|\b(?:book\w*|confirm\w*|when|which day|what day)\b", t):
            return self._pick(BOOKED).format(job=self.trade.job, when=self.booked_for)
        return self._pick(GOODBYES)
