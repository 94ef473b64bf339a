"""A piano tuner: reads the details back, and sometimes loses the thread."""

from . import details
from .agent import Trade
from .details import Ask

TOOL = "schedule_tuning"
# fmt: off
CASES = details.cases(
    "piano-tuner", TOOL, "The piano tuning is booked for {}",
    ("day", "name", "phone", "address", "piano_type", "piano_make"),
    [
        ("I'd like my piano tuned on Wednesday",
         "Wednesday", "Cordelia Ashby", "415 555 0117", "28 Larkspur Lane", "upright", "Yamaha"),
        ("Our piano has gone flat and needs tuning",
         "Monday", "Emeka Oduya", "415 555 0139", "410 Juniper Street", "grand", "Steinway"),
        ("Could you tune a grand piano on Friday?",
         "Friday", "Sunniva Roake", "415 555 0152", "73 Corbett Avenue", "grand", "Kawai"),
        ("I want to book a piano tuning",
         "Thursday", "Anton Belsky", "415 555 0174", "156 Halyard Road", "upright", "Petrof"),
        ("Can the tuner come out on Tuesday?",
         "Tuesday", "Lucia Ferrante", "415 555 0196", "92 Mulberry Court", "upright", "Baldwin"),
        ("We've just moved house and the upright needs a tuning",
         "Friday", "Desmond Pell", "415 555 0103", "37 Tamarack Drive", "upright", "Kimball"),
        ("I need a tuning on Thursday, ahead of a recital",
         "Thursday", "Hana Morikawa", "415 555 0125", "820 Alder Way", "grand", "Bechstein"),
        ("Hello, I'm calling to get my piano tuned",
         "Tuesday", "Oren Tavish", "415 555 0148", "64 Quarry Terrace", "grand", "Schimmel"),
    ],
)
# fmt: on

TRADE = Trade(
    name="piano_tuner",
    job="tuning",
    topic="piano|tun(?:e|ing)",
    tool=TOOL,
    cases=CASES,
    details=[
        details.day(
            "Which day would you like the tuner to come?",
            "When will somebody be home to let us in?",
            "Day of the week, please.",
            "It takes a couple of hours and needs a quiet house, so pick a day when things are calm.",
        ),
        details.name(
            CASES,
            "What's your name?",
            "Who should the tuner ask for at the door?",
            "Name, please.",
            "I like to know whose piano I'm writing down, so tell me what you're called.",
        ),
        details.phone(
            "What's your phone number?",
            "How can we reach you if we're running late?",
            "Best number?",
            "The tuner rings ahead when setting off, so let me have something to dial.",
        ),
        details.address(
            CASES,
            "What's the address?",
            "Where does the piano live?",
            "Street and house number, please.",
            "We cover the whole city, so just tell me where we're headed.",
        ),
        details.choice(
            "piano_type",
            {"upright": "upright|vertical|spinet", "grand": "grand"},
            "for your {} piano",
            "type|kind",
            "Is it an upright or a grand?",
            "What sort of instrument will we be working on?",
            "Type of piano?",
            Ask("Is it a grand, by any chance?", "grand", "upright"),
            Ask("Most that we see are uprights. Is yours?", "upright", "grand"),
        ),
    ],
    pairs={
        ("name", "phone"): ["Can I get a name and a number for you?", "Tell me who you are and how to ring you."],
        ("day", "address"): ["Where are we coming to, and on what day?"],
    },
    reads_back=1,
    quirk="lost",
)
