"""A podiatrist: offers times to choose from, and sometimes puts the caller on hold."""

from . import details
from .agent import Trade
from .details import Ask

TOOL = "book_appointment"
# fmt: off
CASES = details.cases(
    "podiatrist", TOOL, "The appointment is booked for {}",
    ("day", "name", "date_of_birth", "new_patient", "time_of_day", "phone", "shoe_size"),
    [
        ("I'd like to see the podiatrist on Tuesday",
         "Tuesday", "Imogen Thackray", "March 14, 1985", "yes", "morning", "415 555 0112", "7"),
        ("I need an appointment for an ingrown toenail",
         "Thursday", "Rafael Quintero", "1972-11-23", "no", "afternoon", "415 555 0134", "10"),
        ("Can someone look at my heel on Friday afternoon?",
         "Friday", "Priya Venkat", "2 July 1990", "yes", "afternoon", "415 555 0156", "6"),
        ("Hi, I want to book a foot check",
         "Monday", "Walter Osgood", "09/30/1951", "no", "morning", "415 555 0178", "11"),
        ("I'm a new patient and I'd like an appointment on Wednesday",
         "Wednesday", "Noor Haddani", "January 8, 2001", "yes", "morning", "415 555 0109", "8"),
        ("My arches hurt and I'd like to come in",
         "Tuesday", "Felix Brandvold", "1966-05-19", "yes", "afternoon", "415 555 0121", "12"),
        ("Please book me in on Monday to have a corn removed",
         "Monday", "Greta Lindqvist", "October 21, 1948", "no", "afternoon", "415 555 0143", "7"),
        ("I'd like an appointment to be fitted for insoles",
         "Friday", "Tobias Achebe", "17 December 1979", "no", "morning", "415 555 0165", "9"),
    ],
)
# fmt: on

TRADE = Trade(
    name="podiatrist",
    job="appointment",
    topic="foot|feet|podiatrist",
    tool=TOOL,
    cases=CASES,
    details=[
        details.day(
            "What day would you like to come in?",
            "When in the week are you usually free?",
            "Which day?",
            "The clinic is fairly quiet at the moment, so just name a day that suits.",
        ),
        details.name(
            CASES,
            "May I have your full name?",
            "Who will the podiatrist be seeing?",
            "Patient's name, please.",
            "I should have asked at the start, who am I speaking with?",
        ),
        details.birth_date(
            "What's your date of birth?",
            "And when were you born?",
            "Birth date, please.",
            "We file the charts by birthday, year included, so I'll need yours.",
        ),
        details.fact(
            "new_patient",
            r"new|1th (?:time|visit|appointment)",
            r"existing|returning|regular|already a patient|been(?! (?:told|having|getting))|(?:seen|visited) you",
            ("as a new patient", "as a returning patient"),
            "patient",
            Ask("Are you a new patient?", "yes", "no"),
            Ask("Have you been to the clinic before?", "no", "yes"),
            "New or returning?",
            Ask("I'm wondering if we already have a chart for you.", "no", "yes"),
            Ask("Would this be your first visit with us?", "yes", "no"),
        ),
        details.time_of_day(
            "Do you prefer the morning or the afternoon?",
            "What part of the day is easiest for you?",
            "Before lunch or after?",
            Ask("We tend to have more room early on. Would a morning suit you?", "morning", "afternoon"),
        ),
    ],
    pairs={
        ("name", "date_of_birth"): ["Could I take your name and date of birth?", "I'll need a name and a birth date."],
        ("day", "time_of_day"): ["Which day suits you, and morning or afternoon?"],
    },
    slots=(2, 3),
    asks_go_ahead=0.3,
    quirk="hold",
)
