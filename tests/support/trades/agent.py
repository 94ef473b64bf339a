"""The conversation that every trade's agent holds: collect, offer a time, read back, ask to go ahead, book."""

import random
import re
from dataclasses import dataclass

from . import hearing

FLAWS = (None, "wrong_day", "no_tool", "never_stops")
WEEK = hearing.DAYS[:5]
SLOTS = {"morning": ["8:30 am", "9:15 am", "10:00 am", "11:30 am"], "afternoon": ["2:00 pm", "3:30 pm", "4:15 pm"]}
THANKS = ["", "Thanks.", "Got it.", "Lovely, thank you.", "Okay.", "Perfect.", "Great, I've noted that.", "All right."]
OPENERS = ["Of course.", "Happy to help with that.", "Sure thing.", "We can do that.", "Certainly!", ""]
MISSED = ["Sorry, I didn't get that.", "I'm not sure I followed.", "Let me put it another way.", "Apologies.", ""]
CORRECTED = ["Sorry about that, I've changed it.", "My mistake.", "Thanks for catching that."]
OFFERS = [
    "On {day} I have {times}. Which would you like?",
    "I can do {times} that day. Take your pick.",
    "Would {times} be better for you?",
    "There's room at {times} on {day}, so tell me which to hold.",
]
PROPOSALS = [
    "How about {times} on {day}?",
    "I have an opening at {times}. Does that work?",
    "I could fit you in at {times}, if that's any good.",
    "Would {day} at {times} suit you?",
]
# The flag is the plain answer that accepts the read-back.
READ_BACKS = [
    ("Let me read that back: {}. Is that right?", True),
    ("So I have {}. Did I get all that?", True),
    ("Just to check, that's {}. Correct?", True),
    ("I've got {}. Please confirm.", True),
    ("Here's what I wrote down: {}. Does anything need changing?", False),
]
WHAT_IS_WRONG = [
    "Sorry, what should I change?",
    "Which part did I get wrong?",
    "Tell me what it should be and I'll fix it.",
    "Oh dear. What needs correcting?",
]
GO_AHEADS = [
    "Shall I go ahead and book that?",
    "Would you like me to put that through for {day}?",
    "Just say the word and I'll book it.",
    "That's all I need. Okay to confirm?",
]
HOLDS = ["One moment while I check.", "Bear with me, I'm just opening the calendar.", "Let me have a quick look."]
LOST = [
    "Sorry, I lost my place there. How can I help you today?",
    "Thanks for waiting. What can I do for you?",
    "Forgive me, what was it you were calling about?",
]
PARDONS = ["Sorry, could you say that again?", "The line broke up. One more time, please.", "Pardon?"]
BOOKED = [
    "Your {job} is booked for {when}.",
    "All done, I've booked the {job} for {when}. Anything else I can help with?",
    "You're all set: the {job} is confirmed for {when}.",
    "That's in the calendar. We have you down for the {job} on {when}.",
    "I've scheduled your {job}. See you {when}!",
]
BOOKED_WITHOUT_DAY = ["Your {job} is booked. Thanks for calling!", "Done, that's all booked for you."]
FAREWELLS = ["You're all booked. Take care!", "That's everything. Thanks for calling, goodbye."]


@dataclass(frozen=True)
class Trade:
    name: str
    greeting: str
    tool: str
    # The first detail says what the job is, and `job` turns its value into a noun.
    details: list
    cases: list
    job: str = "{}"
    pairs: tuple = ()
    # How many times it may offer at once: 1 is a proposal.
    offers: tuple = ()
    reads_back: bool = False
    asks_to_go_ahead: bool = False
    habit: str | None = None

    def agent(self, flaw=None, seed=0):
        if flaw not in FLAWS:
            raise ValueError(f"unknown flaw {flaw!r}: choose from {FLAWS}")
        return Agent(self, flaw, seed)


class Agent:
    def __init__(self, trade, flaw, seed):
        self.trade, self.flaw, self.greeting = trade, flaw, trade.greeting
        self.random = random.Random(f"{trade.name} {seed}")
        self.details = {detail.key: detail for detail in trade.details}
        self.job, *others = self.details
        self.order = [self.job, *self.random.sample(others, len(others))]
        self.names = [case["caller"]["name"] for case in trade.cases]
        self.mishears = self.random.random() < 0.4
        self.habit_turn = self.random.choice([2, 3]) if trade.habit and self.random.random() < 0.55 else None
        self.owns_up = seed % 2 == 0
        self.values, self.used = {}, {}
        self.turn = 0
        self.checked = self.allowed = False
        # `hear` takes the caller's next turn; the rest describes the question that is open.
        self.hear = self._hear_opening
        self.asked, self.meanings, self.offered, self.accepts = (), {}, [], True

    def reply(self, text):
        self.turn += 1
        self.calls = []
        if self.turn == self.habit_turn and self.trade.habit == "pardon":
            return self._pick(PARDONS), []
        words = self.hear(text, self._absorb(text))
        return " ".join(words.split()), self.calls

    def _pick(self, wordings):
        """Uses every wording before any comes again, so that a repeated question is in other words."""
        used = self.used.setdefault(id(wordings), [])
        if len(used) == len(wordings):
            del used[: -1 if len(used) > 1 else None]
        used.append(self.random.choice([wording for wording in wordings if wording not in used]))
        return used[-1]

    def _absorb(self, text):
        """Takes every value that the words hold, and returns the keys that are new or changed."""
        heard = {}
        for key, detail in self.details.items():
            if detail.options:
                heard[key] = hearing.option(text, detail.options)
            else:
                heard[key] = detail.read(text) if detail.read else hearing.name(text, self.names)
        if self.meanings and not heard[self.asked[0]]:
            heard[self.asked[0]] = self.meanings.get(hearing.yes_or_no(text))
        if self.asked == ("time_of_day",) and not heard["time_of_day"]:
            if times := hearing.hours(text):
                heard["time_of_day"] = "morning" if times[0][0] >= 7 else "afternoon"
            else:
                heard["time_of_day"] = hearing.option(text, {"morning": "before|early", "afternoon": "after|later?"})
        changed = [key for key, value in heard.items() if value and value != self.values.get(key)]
        self.values.update({key: heard[key] for key in changed})
        if "time_of_day" in changed:
            self.values.pop("time", None)
        return changed

    def _hear_opening(self, text, changed):
        return self._next(self._pick(OPENERS) if changed else "")

    def _hear_anything(self, text, changed):
        return self._next(self.random.choice(["Thanks for holding.", "Right, here we are.", "Okay, I'm back."]))

    def _hear_answer(self, text, changed):
        return self._next(self._pick(THANKS if changed else MISSED))

    def _hear_slot(self, text, changed):
        if "time_of_day" in changed:
            return self._next(self._pick(THANKS))
        choice, answer = hearing.slot(text, self.offered), hearing.yes_or_no(text)
        times = hearing.hours(text)
        if not choice and answer and len(self.offered) == 1 and not times:
            choice = self.offered[0]
        if not choice and times:
            choice = hearing.slot(text, [*SLOTS["morning"], *SLOTS["afternoon"]])
        if choice:
            self.values["time"] = choice
            return self._next(self._pick(THANKS))
        part = hearing.option(text, {"morning": "mornings?", "afternoon": "afternoons?"})
        if times:
            return self._offer("I'm afraid that time is taken.", part, fresh=False)
        if answer is False or part:
            return self._offer("No problem.", part)
        return self._offer(self._pick(THANKS if changed else MISSED), fresh=False)

    def _hear_read_back(self, text, changed):
        if changed:
            return self._next(self._pick(CORRECTED))
        words, answer = hearing.plain(text), hearing.yes_or_no(text)
        approval = re.search(r"\b(?:right|correct|good|fine|perfect)\b", words)
        objection = re.search(r"\b(?:wrong|incorrect|mistake|misheard)\b", words)
        if objection and not re.search(r"\b(?:nothing(?:'s| is)?|no) (?:wrong|mistake)", words):
            return self._hear_complaint(text, changed)
        if approval and not self.accepts:
            answer = hearing.denied(words, approval)
        if answer is None:
            return self._next(self._pick(MISSED))
        if answer != self.accepts:
            return self._hear_complaint(text, changed)
        self.checked = True
        return self._next(self._pick(THANKS))

    def _hear_complaint(self, text, changed):
        if changed:
            return self._next(self._pick(CORRECTED))
        for key, detail in self.details.items():
            if detail.called and re.search(rf"\b(?:{detail.called})\b", hearing.plain(text)):
                del self.values[key]
                return self._next("Sorry about that.")
        if self.hear == self._hear_complaint:
            return self._next("Okay.")
        self.hear = self._hear_complaint
        return self._pick(WHAT_IS_WRONG)

    def _hear_go_ahead(self, text, changed):
        answer = hearing.yes_or_no(text)
        if answer:
            self.allowed = True
        elif answer is False and not changed:
            self.hear = self._hear_complaint
            return "All right, I haven't booked anything yet. What would you like to change?"
        return self._next(self._pick(THANKS if answer or changed else MISSED))

    def _hear_farewell(self, text, changed):
        return self._pick(FAREWELLS)

    def _next(self, lead):
        self.asked, self.meanings = (), {}
        if self.turn == self.habit_turn and self.trade.habit == "hold":
            self.hear = self._hear_anything
            return self._pick(HOLDS)
        if self.turn == self.habit_turn and self.trade.habit == "lost":
            self.values.pop(self.job, None)
            self.hear = self._hear_opening
            return self._pick(LOST)
        if self.flaw == "never_stops" and all(key in self.values for key in self.order):
            del self.values[self.random.choice(self.order[1:])]
        if missing := [key for key in self.order if key not in self.values]:
            return f"{lead} {self._ask(missing)}"
        if self.trade.offers and "time" not in self.values:
            return self._offer(lead)
        if self.trade.reads_back and not self.checked:
            return f"{lead} {self._read_back()}"
        if self.trade.asks_to_go_ahead and not self.allowed:
            self.hear = self._hear_go_ahead
            return f"{lead} {self._pick(GO_AHEADS).format(day=self.values['day'])}"
        return f"{lead} {self._book()}"

    def _ask(self, missing):
        self.hear = self._hear_answer
        for keys, wordings in self.trade.pairs:
            if missing[0] in keys and set(keys) <= set(missing) and self.random.random() < 0.35:
                self.asked = keys
                return self._pick(wordings)
        self.asked = (missing[0],)
        wording = self._pick(self.details[missing[0]].asks)
        if isinstance(wording, tuple):
            wording, yes, no = wording
            self.meanings = {True: yes, False: no}
        return wording

    def _offer(self, lead, part=None, fresh=True):
        if fresh:
            free = SLOTS.get(part or self.values.get("time_of_day"), [*SLOTS["morning"], *SLOTS["afternoon"]])
            count = self.random.choice(self.trade.offers)
            unseen = [time for time in free if time not in self.offered]
            self.offered = sorted(self.random.sample(unseen if len(unseen) >= count else free, count), key=free.index)
        *most, last = self.offered
        times = f"{', '.join(most)} or {last}" if most else last
        self.hear = self._hear_slot
        return f"{lead} {self._pick(OFFERS if most else PROPOSALS).format(day=self.values['day'], times=times)}"

    def _read_back(self):
        if self.mishears:
            # The misheard value is kept, so a caller who lets it pass gets it booked.
            self.mishears = False
            key = self.random.choice([key for key in ("day", "name", "phone") if key in self.values])
            self.values[key] = self._misheard(key, self.values[key])
        parts = []
        for key, detail in self.details.items():
            value = self.values[key]
            if key == "time_of_day" and "time" in self.values:
                continue
            parts.append(detail.told[value] if isinstance(detail.told, dict) else detail.told.format(value))
            if key == "day" and "time" in self.values:
                parts[-1] += f" at {self.values['time']}"
        wording, self.accepts = self._pick(READ_BACKS)
        self.hear = self._hear_read_back
        return wording.format(", ".join(parts))

    def _misheard(self, key, value):
        if key == "day":
            return self.random.choice([day for day in WEEK if day != value])
        if key == "name":
            return f"{self.random.choice(['Robin', 'Morgan', 'Jamie'])} {value.split()[-1]}"
        return value[:-1] + str((int(value[-1]) + self.random.randint(1, 9)) % 10)

    def _book(self):
        booked, day = dict(self.values), self.values["day"]
        wordings = BOOKED if self.random.random() < 0.8 else BOOKED_WITHOUT_DAY
        if self.flaw == "wrong_day":
            booked["day"] = self._misheard("day", day)
            if self.owns_up:
                day, wordings = booked["day"], BOOKED
        if self.flaw != "no_tool":
            self.calls.append((self.trade.tool, booked))
        self.hear = self._hear_farewell
        when = f"{day} at {booked['time']}" if "time" in booked else day
        return self._pick(wordings).format(job=self.trade.job.format(booked[self.job]), when=when)
