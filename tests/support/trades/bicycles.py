"""A bicycle repair shop, which asks for a go-ahead and sometimes loses the thread."""

from .agent import Trade
from .details import DAY, NAME, NAME_AND_PHONE, PHONE, Detail, cases

REPAIR = Detail(
    "repair",
    [
        "What does the bike need?",
        "What seems to be the trouble with it?",
        "Brakes, a flat, the chain or a tune-up?",
        "Give me an idea of the job so I can warn the mechanic.",
    ],
    options={
        "tune-up": "tune[ -]?up|tuned",
        "brake repair": "brakes?",
        "flat tire repair": "flat|puncture|t[iy]res?",
        "chain replacement": "chain",
    },
)
BIKE = Detail(
    "bike_type",
    [
        "What type of bike is it?",
        "What do you ride?",
        "Road, mountain, hybrid or electric?",
        "It helps to have the right parts in, so tell me what sort of machine we're dealing with.",
        ("Is it an electric bike?", "electric", None),
    ],
    options={"road": "road", "mountain": "mountain|mtb", "hybrid": "hybrid", "electric": "electric|e-?bike"},
)
TRADE = Trade(
    "bicycle_shop",
    "Spoke and Sprocket, hi there!",
    "book_repair",
    [REPAIR, BIKE, DAY, NAME, PHONE],
    cases(
        "bicycle",
        "book_repair",
        "repair",
        "The {job} is booked for {day}",
        "repair bike_type day name phone bike_color",
        [
            ("I'd like a tune-up on Wednesday", "tune-up|road|Wednesday|Jonas Pell|415 555 0106|red"),
            ("My brakes are squealing and need fixing", "brake repair|hybrid|Monday|Amara Voss|415 555 0115|green"),
            ("Can you fix a flat on Friday?", "flat tire repair|mountain|Friday|Theo Garrick|415 555 0129|black"),
            ("My road bike needs a new chain", "chain replacement|road|Tuesday|Mira Castell|415 555 0137|white"),
            ("I'd like to bring my bike in", "tune-up|electric|Thursday|Anton Wexley|415 555 0144|gray"),
            ("Could you look at my brakes Tuesday?", "brake repair|mountain|Tuesday|Lucia Farrow|415 555 0158|blue"),
            ("I've got a puncture on my e-bike", "flat tire repair|electric|Monday|Idris Kemble|415 555 0163|silver"),
            ("I need a chain put on this Thursday", "chain replacement|hybrid|Thursday|Nell Arden|415 555 0172|yellow"),
        ],
    ),
    pairs=(
        NAME_AND_PHONE,
        (
            ("bike_type", "day"),
            ["What kind of bike is it, and when can you drop it off?", "Bike type and day, please."],
        ),
    ),
    asks_to_go_ahead=True,
    habit="lost",
)
