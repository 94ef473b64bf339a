"""The words that an organisation is made of: common, easy to say, and each in one list only."""


def _listed(words: str) -> tuple[str, ...]:
    return tuple(words.split())


ADJECTIVES = _listed(
    "Ancient Arctic Busy Clever Cosmic Curious Distant Eastern Electric Famous Friendly Frozen Gentle Giant Happy "
    "Hidden Hungry Little Lucky Magic Modern Northern Royal Simple Tropical"
)
NOUNS = _listed(
    "Airport Apple Balloon Banana Basket Blanket Butterfly Camera Candle Castle Compass Diamond Dolphin Dragon Engine "
    "Falcon Feather Forest Garden Guitar Hammer Island Jacket Kitchen Lantern Monkey Mountain Ocean Pencil Penguin "
    "Piano Planet Pumpkin Rabbit River Rocket Spider Turtle Umbrella Window"
)
TEAMS = _listed(
    "Analytics Design Engineering Finance Hardware Legal Logistics Marketing Operations Research Security Training"
)
CITIES = _listed("Amsterdam Barcelona Berlin Boston Chicago Dublin London Madrid Paris Singapore Tokyo Toronto")
DAYS = _listed("Monday Tuesday Wednesday Thursday Friday")
COLOURS = _listed("green yellow purple orange pink black")

VALUES = {"review day": DAYS, "logo colour": COLOURS}
"""What the sources may disagree about."""
ANSWERS = {
    "review day": (*DAYS, "Saturday", "Sunday"),
    "logo colour": (*COLOURS, *_listed("red blue white brown grey gray gold silver teal navy violet turquoise")),
    "city": CITIES,
}
"""With the values that an agent might invent."""
