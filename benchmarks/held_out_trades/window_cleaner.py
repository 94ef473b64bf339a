"""A window cleaner: asks for a go-ahead, and sometimes asks the caller to repeat."""

from . import details
from .agent import Trade
from .details import Ask

TOOL = "book_window_clean"
# fmt: off
CASES = details.cases(
    "window-cleaner", TOOL, "The window cleaning is booked for {}",
    ("day", "name", "address", "floors", "clean_inside", "phone", "payment_method"),
    [
        ("I'd like my windows cleaned on Monday",
         "Monday", "Bridget Calloway", "45 Fennel Street", "2", "yes", "415 555 0114", "card"),
        ("I need a window cleaner",
         "Wednesday", "Mateo Irigoyen", "218 Osprey Road", "1", "no", "415 555 0136", "cash"),
        ("Could you do our windows on Thursday, inside and out?",
         "Thursday", "Yasmin Darwood", "87 Bramble Close", "3", "yes", "415 555 0158", "card"),
        ("The builders have left and our windows are filthy. Can I book a clean?",
         "Friday", "Colm Hennigan", "530 Pelican Avenue", "2", "no", "415 555 0171", "check"),
        ("Can I book a window cleaning for Tuesday?",
         "Tuesday", "Adaeze Nwosu", "19 Saffron Lane", "1", "yes", "415 555 0193", "card"),
        ("I have a two-storey house and the windows need washing",
         "Monday", "Viktor Salonen", "304 Linden Drive", "2", "no", "415 555 0106", "cash"),
        ("Are you free to wash my windows on Friday?",
         "Friday", "Marguerite Okell", "61 Cobalt Place", "3", "no", "415 555 0128", "transfer"),
        ("Hi, I'd like to arrange a window cleaning",
         "Thursday", "Jun Takemoto", "742 Heron Way", "2", "yes", "415 555 0149", "card"),
    ],
)
# fmt: on

TRADE = Trade(
    name="window_cleaner",
    job="window cleaning",
    topic="window|clean",
    tool=TOOL,
    cases=CASES,
    details=[
        details.day(
            "What day do you want us?",
            "When were you hoping to have them done?",
            "Preferred day?",
            "We're out with the van all week, rain or shine, so give me a day.",
        ),
        details.name(
            CASES,
            "Can I take your name?",
            "Who do I make the invoice out to?",
            "Your name, please.",
            "The crew likes to say a proper hello, so who will they be meeting?",
        ),
        details.address(
            CASES,
            "What's the address of the property?",
            "Whereabouts are you?",
            "Address, please.",
            "I need to tell the crew where to park the van, so let me know where to find you.",
        ),
        details.count(
            "floors",
            "floors?|stor(?:e?y|eys|ies)|levels?",
            {"1": "bungalow|single (?:stor(?:e?y)|floor|level)"},
            "{} floors",
            "floors",
            "How many floors does the building have?",
            "How high up do the windows go, in storeys?",
            "Number of floors?",
            "So that we bring the right ladders, tell me how many levels there are.",
        ),
        details.fact(
            "clean_inside",
            r"insides?|interiors?|indoors|both sides|^both|do both|in and out",
            r"(?:just|only) (?:do )?(?:the )?(?:outsides?|exteriors?)|(?:outsides?|exteriors?) only|skip the insides?"
            r"|^(?:the )?outsides?$|outside is (?:fine|enough)",
            ("inside and out", "outside only"),
            "inside|outside",
            Ask("Would you like the insides cleaned too?", "yes", "no"),
            Ask("Is it just the outside?", "no", "yes"),
            "Outside only, or inside as well?",
            Ask(
                "Plenty of people have us do the indoor side while we're there. Let me know if you want that.",
                "yes",
                "no",
            ),
        ),
    ],
    pairs={
        ("name", "address"): ["What's the name and address?", "Tell me who you are and where you live."],
        ("day", "floors"): ["Which day were you thinking of, and how many floors is the place?"],
    },
    asks_go_ahead=1,
    quirk="again",
)
