"""A dental receptionist, who offers a choice of times and reads the details back."""

from . import hearing
from .agent import Trade
from .details import DAY, NAME, TIME_OF_DAY, Detail, cases

TREATMENT = Detail(
    "treatment",
    [
        "What would you like to come in for?",
        "Is it a cleaning, a checkup, a filling or whitening?",
        "Reason for the visit, please.",
        "Tell me a little about what you need done, and I'll set aside enough time.",
    ],
    options={
        "cleaning": "clean(?:ing|ed)?|hygienist",
        "checkup": "check[ -]?up|exam",
        "filling": "fill(?:ing|ed)|cavity",
        "whitening": "whiten(?:ing|ed)?",
    },
    told="a {}",
)
BIRTH = Detail(
    "date_of_birth",
    [
        "What's your date of birth?",
        "When were you born?",
        "Birth date, please.",
        "Our records go by birthday, so I'll need yours, with the year.",
    ],
    hearing.date,
    told="born {}",
    called="birth|birthday",
)
NEW = Detail(
    "new_patient",
    [
        ("Are you a new patient?", "yes", "no"),
        ("Have you been to see us before?", "no", "yes"),
        ("Would this be your first visit with us?", "yes", "no"),
        ("I expect we have you on file already, but do tell me if that's so.", "no", "yes"),
        "New patient or returning?",
    ],
    options={
        "yes": "new|first (?:time|visit)",
        "no": "returning|existing|current patient|already a patient|on file|been (?:here|there|in|before|to)|visited",
    },
    told={"yes": "new patient", "no": "returning patient"},
)
TRADE = Trade(
    "dentist",
    "Larkfield Dental, good day. How can I help?",
    "book_appointment",
    [TREATMENT, DAY, TIME_OF_DAY, NAME, BIRTH, NEW],
    cases(
        "dentist",
        "book_appointment",
        "treatment",
        "The {job} is booked for {day}",
        "treatment day time_of_day name date_of_birth new_patient phone",
        [
            (
                "I'd like a cleaning on Tuesday",
                "cleaning|Tuesday|morning|Dana Whitlock|March 14, 1985|yes|415 555 0112",
            ),
            ("I need to book a checkup", "checkup|Thursday|afternoon|Omar Fenwick|July 2, 1979|no|415 555 0127"),
            (
                "Can I get a filling done Friday morning?",
                "filling|Friday|morning|Ines Corvo|1992-11-23|no|415 555 0133",
            ),
            ("I'd like to see the dentist", "checkup|Monday|afternoon|Tobias Renn|9 January 1968|yes|415 555 0148"),
            ("I want my teeth whitened", "whitening|Wednesday|morning|Priya Maddox|May 30, 2001|yes|415 555 0154"),
            ("Any room on Monday for a cleaning?", "cleaning|Monday|afternoon|Colm Ashby|08/17/1990|no|415 555 0169"),
            ("I'm new here and need a checkup", "checkup|Friday|morning|Yara Lindell|October 5, 1974|yes|415 555 0175"),
            ("Book me a filling for Thursday", "filling|Thursday|afternoon|Felix Orrin|June 21, 1959|no|415 555 0181"),
        ],
    ),
    pairs=(
        (("name", "date_of_birth"), ["May I have your name and date of birth?", "Full name and birthday, please."]),
        (("day", "time_of_day"), ["Which day suits you, and morning or afternoon?", "Give me a day and a rough time."]),
    ),
    offers=(2, 3),
    reads_back=True,
)
