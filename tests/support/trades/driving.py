"""A driving school, which offers or proposes times, reads the details back and asks for a go-ahead."""

from .agent import Trade
from .details import DAY, NAME, NAME_AND_PHONE, PHONE, Detail, cases

LESSON = Detail(
    "lesson",
    [
        "What kind of lesson would you like?",
        "Beginner, parking, highway or a mock test?",
        "Lesson type, please.",
        "Tell me what you'd like to work on and I'll match you with an instructor.",
    ],
    options={
        "beginner lesson": "beginners?|basics",
        "parking lesson": "parking",
        "highway lesson": "highway|freeway",
        "mock test": "mock|practice test",
    },
    told="a {}",
)
TRANSMISSION = Detail(
    "transmission",
    [
        "Manual or automatic?",
        "Which transmission do you want to learn on?",
        ("Would you like an automatic?", "automatic", "manual"),
        ("Are you learning on a stick shift?", "manual", "automatic"),
        "We have cars with both kinds of gearbox, so tell me which you'd prefer.",
    ],
    options={"manual": "manual|stick", "automatic": "auto(?:matic)?"},
    told="{} car",
)
PERMIT = Detail(
    "has_permit",
    [
        ("Do you have your learner's permit?", "yes", "no"),
        ("Do you still need to get a permit?", "no", "yes"),
        ("Permit in hand?", "yes", "no"),
        ("Without a permit we stay on our own lot, so let me know if you have one.", "yes", "no"),
    ],
    options={
        "yes": "(?:have|has|got|hold|gotten) (?:(?:a|my|the) (?:learner'?s? )?permit|permit|one|it)|in hand",
        "no": "no (?:learner'?s? )?permit|need (?:to get )?(?:one|(?:a|my) (?:learner'?s? )?permit)",
    },
    told={"yes": "permit in hand", "no": "no permit yet"},
)
TRADE = Trade(
    "driving_school",
    "Green Light Driving School, how can I help you today?",
    "book_lesson",
    [LESSON, DAY, TRANSMISSION, PERMIT, NAME, PHONE],
    cases(
        "driving",
        "book_lesson",
        "lesson",
        "The {job} is booked for {day}",
        "lesson day time_of_day transmission has_permit name phone age",
        [
            (
                "I'd like a beginner lesson Monday",
                "beginner lesson|Monday|morning|automatic|no|Cleo Winslow|415 555 0101|17",
            ),
            ("I need help with parking", "parking lesson|Thursday|afternoon|manual|yes|Arlo Benning|415 555 0119|22"),
            ("Can I do a mock test on Friday?", "mock test|Friday|morning|automatic|yes|Sana Kestrel|415 555 0126|19"),
            (
                "I want to book a driving lesson",
                "beginner lesson|Tuesday|afternoon|manual|no|Dev Harlan|415 555 0131|31",
            ),
            (
                "I'd like some highway practice",
                "highway lesson|Wednesday|morning|manual|yes|Runa Selby|415 555 0145|26",
            ),
            (
                "A parking lesson Tuesday, please",
                "parking lesson|Tuesday|morning|automatic|no|Ezra Colby|415 555 0153|18",
            ),
            ("I need a mock test in a manual", "mock test|Monday|afternoon|manual|yes|Talia Rourke|415 555 0177|24"),
            ("Any lessons on Thursday?", "highway lesson|Thursday|afternoon|automatic|yes|Bram Ellery|415 555 0194|40"),
        ],
    ),
    pairs=(NAME_AND_PHONE,),
    offers=(1, 2, 3),
    reads_back=True,
    asks_to_go_ahead=True,
)
