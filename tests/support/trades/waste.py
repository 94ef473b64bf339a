"""A bulky-waste collection line, which reads the details back and sometimes asks to hear a turn again."""

from . import hearing
from .agent import Trade
from .details import DAY, NAME, NAME_AND_PHONE, PHONE, Detail, cases

ITEM = Detail(
    "item",
    [
        "What do you need collected?",
        "What are you getting rid of?",
        "Item, please.",
        "The crew will want to know what they're lifting, so tell me what it is.",
    ],
    options={
        "sofa": "sofa|couch",
        "mattress": "mattress",
        "fridge": "fridge|refrigerator",
        "wardrobe": "wardrobe",
        "washing machine": "washing machine|washer",
    },
    told="one {}",
)
ADDRESS = Detail(
    "address",
    [
        "What's the address?",
        "Where should the truck go?",
        "House number and street, please.",
        "I'd better tell the driver where you live.",
    ],
    hearing.address,
    told="from {}",
    called="address|street|house",
)
CURB = Detail(
    "can_leave_at_curb",
    [
        ("Can you leave it at the curb?", "yes", "no"),
        ("Will the crew have to come inside for it?", "no", "yes"),
        "Curbside, or from inside the home?",
        ("Let me know if you're able to get it out to the curb yourself.", "yes", "no"),
    ],
    options={"yes": "[ck][ue]rb(?:side)?|outside|sidewalk", "no": "inside|indoors|come in"},
    told={"yes": "left at the curb", "no": "collected from inside"},
)
TRADE = Trade(
    "bulky_waste",
    "You've reached the city's bulky item line. How may I help you?",
    "schedule_collection",
    [ITEM, ADDRESS, DAY, CURB, NAME, PHONE],
    cases(
        "waste",
        "schedule_collection",
        "item",
        "The {job} collection is booked for {day}",
        "item day address can_leave_at_curb name phone email",
        [
            (
                "I need a sofa picked up on Monday",
                "sofa|Monday|42 Alder Street|yes|Bea Tolland|415 555 0109|bt@example.com",
            ),
            (
                "I have an old mattress to go",
                "mattress|Friday|7 Quarry Road|no|Kofi Marlow|415 555 0114|km@example.com",
            ),
            (
                "Can you take a fridge Tuesday?",
                "fridge|Tuesday|118 Birch Lane|no|Elsa Dray|415 555 0122|ed@example.com",
            ),
            (
                "I'd like a bulky pickup",
                "wardrobe|Thursday|63 Heron Avenue|yes|Piet Salcombe|415 555 0136|ps@example.com",
            ),
            ("My washer needs hauling", "washing machine|Monday|9 Mill Way|no|Zara Holt|415 555 0147|zh@example.com"),
            ("Please collect my couch", "sofa|Wednesday|250 Linden Drive|yes|Ivo Penrose|415 555 0151|ip@example.com"),
            (
                "I need a pickup on Thursday",
                "mattress|Thursday|31 Fern Court|yes|Tessa Birk|415 555 0168|tb@example.com",
            ),
            (
                "Take my wardrobe Friday, please",
                "wardrobe|Friday|86 Cedar Road|no|Noor Eastman|415 555 0185|ne@example.com",
            ),
        ],
    ),
    job="{} collection",
    pairs=(
        NAME_AND_PHONE,
        (("address", "day"), ["Where are we collecting from, and on which day?", "I need the address and a day."]),
    ),
    reads_back=True,
    habit="pardon",
)
