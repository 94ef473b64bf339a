"""An optician, who proposes one time, asks for a go-ahead, and sometimes puts the caller on hold."""

from .agent import Trade
from .details import DAY, NAME, NAME_AND_PHONE, PHONE, TIME_OF_DAY, Detail, cases

SERVICE = Detail(
    "service",
    [
        "What kind of appointment do you need?",
        "Is that for an eye test, a frame fitting or a retinal scan?",
        "Type of visit, please.",
        "We do all sorts here, so tell me what brings you in.",
    ],
    options={
        "eye test": "(?:eye|sight|vision) (?:test|exam)|eyes (?:tested|checked)",
        "frame fitting": "fitting|frames?",
        "retinal scan": "retinal?|scan",
    },
)
GLASSES = Detail(
    "wears_glasses",
    [
        ("Do you wear glasses at the moment?", "yes", "no"),
        ("Are you managing without glasses for now?", "no", "yes"),
        ("Any glasses currently?", "yes", "no"),
        ("The optometrist likes to know beforehand if you already wear glasses.", "yes", "no"),
        "Are you a glasses wearer, or not?",
        ("Do you have a pair of glasses that you use?", "yes", "no"),
    ],
    options={"yes": "(?<!no )glasses|wear (?:them|any)|spectacles", "no": "no glasses"},
)
TRADE = Trade(
    "optician",
    "Thanks for calling Clearbrook Opticians. What can I do for you?",
    "book_eye_appointment",
    [SERVICE, DAY, TIME_OF_DAY, NAME, PHONE, GLASSES],
    cases(
        "optician",
        "book_eye_appointment",
        "service",
        "The {job} is booked for {day}",
        "service day time_of_day name phone wears_glasses insurer",
        [
            ("I'd like an eye test on Monday", "eye test|Monday|morning|Nadia Thorne|415 555 0103|yes|Bluepine"),
            ("I need my eyes tested", "eye test|Wednesday|afternoon|Hugo Bellamy|415 555 0118|no|Northway"),
            ("Can I have a frame fitting on Friday?", "frame fitting|Friday|morning|Lena Okoro|415 555 0124|yes|Avera"),
            (
                "My doctor wants me to get a retinal scan",
                "retinal scan|Tuesday|morning|Emil Sarto|415 555 0139|no|Avera",
            ),
            ("I'd like to make an appointment", "eye test|Thursday|afternoon|Greta Halloway|415 555 0142|yes|Bluepine"),
            ("An eye exam Tuesday afternoon, please", "eye test|Tuesday|afternoon|Ravi Dunmore|415 555 0157|no|Avera"),
            ("I need a frame fitting", "frame fitting|Monday|afternoon|Sofia Brandt|415 555 0166|yes|Northway"),
            (
                "Could you do a retinal scan Thursday?",
                "retinal scan|Thursday|morning|Milo Quayle|415 555 0190|yes|Avera",
            ),
        ],
    ),
    pairs=(NAME_AND_PHONE,),
    offers=(1,),
    asks_to_go_ahead=True,
    habit="hold",
)
