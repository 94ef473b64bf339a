"""A passport-photo and visa office: offers times, and may both read back and ask for a go-ahead."""

from . import details
from .agent import Trade
from .details import Ask

TOOL = "book_visa_appointment"
# fmt: off
CASES = details.cases(
    "visa-office", TOOL, "The visa appointment is booked for {}",
    ("day", "name", "phone", "destination", "needs_photos", "time_of_day", "occupation"),
    [
        ("I'd like a visa appointment on Thursday",
         "Thursday", "Leonora Fisk", "415 555 0116", "India", "yes", "morning", "teacher"),
        ("I need help applying for a visa for Vietnam",
         "Monday", "Idris Kamara", "415 555 0138", "Vietnam", "no", "afternoon", "chef"),
        ("Can I come in on Tuesday for a visa? I need passport photos too",
         "Tuesday", "Paloma Reyner", "415 555 0151", "China", "yes", "afternoon", "nurse"),
        ("I want to book an appointment about a visa",
         "Friday", "Henrik Dahlgren", "415 555 0173", "Brazil", "no", "morning", "engineer"),
        ("Do you have a visa appointment on Wednesday?",
         "Wednesday", "Zainab Tolani", "415 555 0195", "Egypt", "yes", "morning", "student"),
        ("I'm going to Ghana and have to sort out my visa",
         "Thursday", "Rupert Engle", "415 555 0107", "Ghana", "yes", "afternoon", "retired"),
        ("Please book me in on Monday to do my visa paperwork",
         "Monday", "Mirela Costache", "415 555 0129", "Kenya", "no", "morning", "architect"),
        ("Hello, I'd like to come in and apply for a visa",
         "Wednesday", "Teo Marchetti", "415 555 0142", "India", "no", "afternoon", "driver"),
    ],
)
# fmt: on

TRADE = Trade(
    name="visa_office",
    job="visa appointment",
    topic="visa|passport",
    tool=TOOL,
    cases=CASES,
    details=[
        details.day(
            "Which day would you like your appointment?",
            "When could you get to our office?",
            "Day of your visit, please.",
            "Consulates can be slow, so sooner is better. Let me know what day you can manage.",
        ),
        details.name(
            CASES,
            "What is your full name?",
            "Who is the applicant?",
            "Name as printed in the passport.",
            "The forms are fussy about this, so how does your passport say you're called?",
        ),
        details.phone(
            "May I have a contact number?",
            "Where should we text the reminder?",
            "Telephone, please.",
            "Now and then a document is missing and we have to ring you, so I'd like a way to do that.",
        ),
        details.choice(
            "destination",
            {
                "India": "indian?",
                "Vietnam": "viet ?nam(?:ese)?",
                "China": "china|chinese",
                "Brazil": "brazil(?:ian)?",
                "Egypt": "egypt(?:ian)?",
                "Ghana": "ghana(?:ian)?",
                "Kenya": "kenyan?",
            },
            "for travel to {}",
            "country|destination",
            "Which country is the visa for?",
            "Where are you off to?",
            "Destination?",
            "Every consulate has its own form, so tell me where the trip takes you.",
        ),
        details.fact(
            "needs_photos",
            r"(?:needs?|want|like|take) (?:(?:some|new|the|my|any|passport) )*(?:photos?|pictures?)|need them"
            r"|(?:photos|pictures|them) taken|take them",
            r"(?:have|got|bring|bringing) (?:(?:some|the|my|own|any|passport) )*(?:photos|pictures)(?! taken)"
            r"|my own|already (?:have|got)|(?:have|got) them(?! taken)",
            ("with photos taken here", "bringing your own photos"),
            "photos?|pictures?",
            Ask("Do you need passport photos taken?", "yes", "no"),
            Ask("Do you already have your photos?", "no", "yes"),
            "Will you bring your own photos, or should we take them?",
            Ask("We have a studio in the back, so say if you'd like pictures done while you're here.", "yes", "no"),
        ),
    ],
    pairs={
        ("name", "phone"): ["Your full name and a contact number, please.", "Who is applying, and on what number?"],
        ("day", "destination"): ["Where are you travelling to, and which day can you come in?"],
    },
    slots=(2, 3),
    reads_back=0.6,
    asks_go_ahead=0.5,
)
