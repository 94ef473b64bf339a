"""A climbing centre: proposes one time, and usually reads the details back."""

from . import details
from .agent import Trade
from .details import Ask

TOOL = "reserve_climb"
# fmt: off
CASES = details.cases(
    "climbing-centre", TOOL, "The climbing session is booked for {}",
    ("day", "name", "party_size", "climbed_before", "time_of_day", "phone", "email"),
    [
        ("I'd like to book a climbing session on Friday",
         "Friday", "Tamsin Rudge", "2", "yes", "afternoon", "415 555 0119", "tamsin@example.com"),
        ("Can I book some time on the wall?",
         "Tuesday", "Kofi Amankwa", "4", "no", "morning", "415 555 0131", "kofi@example.com"),
        ("Three of us want to climb on Wednesday",
         "Wednesday", "Elin Sandovar", "3", "yes", "morning", "415 555 0153", "elin@example.com"),
        ("I've never climbed and I'd like to book a session",
         "Monday", "Dario Pellegrin", "1", "no", "afternoon", "415 555 0175", "dario@example.com"),
        ("Do you have room for a climb on Thursday morning?",
         "Thursday", "Wren Halloran", "5", "yes", "morning", "415 555 0197", "wren@example.com"),
        ("I want to bring my colleagues climbing",
         "Friday", "Sanjay Mirchand", "6", "no", "afternoon", "415 555 0102", "sanjay@example.com"),
        ("Please put us down for climbing on Monday",
         "Monday", "Odile Vasseur", "2", "no", "morning", "415 555 0124", "odile@example.com"),
        ("Hi, I'd like to reserve a bouldering session",
         "Wednesday", "Callum Strake", "3", "yes", "afternoon", "415 555 0146", "callum@example.com"),
    ],
)
# fmt: on

TRADE = Trade(
    name="climbing_centre",
    job="climbing session",
    topic="climb|boulder",
    tool=TOOL,
    cases=CASES,
    details=[
        details.day(
            "What day do you want to climb?",
            "When were you thinking of coming down?",
            "Day?",
            "We've just reset the routes, so any day is a good one. Tell me yours.",
        ),
        details.name(
            CASES,
            "What name is the booking under?",
            "Who should the front desk expect?",
            "Full name, please.",
            "I need someone to put at the top of the waiver, so what do I call you?",
        ),
        details.count(
            "party_size",
            "people|persons?|climbers?|adults?|of us|in total",
            {"1": "(?:just|only) (?:me|myself)(?! and)|on my own|by myself|alone|solo"}
            | {str(n): f"(?:party|group)(?: size)?(?: of| is|:)? {n}" for n in range(2, 13)}
            | {"2": "(?:party|group)(?: size)?(?: of| is|:)? 2|me and (?:a|my) (?:friend|partner)"},
            "a party of {}",
            "party|group|people|number",
            "How many people are climbing?",
            "How big is your group?",
            "Headcount?",
            "I'll set the harnesses aside now if you tell me how many of you there are.",
        ),
        details.fact(
            "climbed_before",
            r"climbed|experienced?|done (?:it|this) before|regulars?",
            r"beginners?|novices?|new|1th (?:time|timers?|climb)",
            ("with climbing experience", "new to climbing"),
            "experience",
            Ask("Have you climbed before?", "yes", "no"),
            Ask("Will this be your first time on a wall?", "no", "yes"),
            "Beginner or experienced?",
            Ask("We give newcomers a safety briefing, so let me know if you're new to climbing.", "no", "yes"),
        ),
        details.time_of_day(
            "Morning or afternoon?",
            "Roughly when in the day would you turn up?",
            Ask("Is the afternoon good for you?", "afternoon", "morning"),
            "The wall feels quite different before and after lunch, so tell me which you'd rather.",
        ),
    ],
    pairs={
        ("day", "party_size"): ["What day, and for how many?", "Give me a day and a headcount."],
        ("name", "time_of_day"): ["Can I get your name, and whether you want morning or afternoon?"],
    },
    slots=(1,),
    reads_back=0.7,
)
