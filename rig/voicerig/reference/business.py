"""The invented company that the reference agent works for."""

COMPANY = "Maple Harbor"
CURRENCY = "USD"
WEBSITE_URL = "https://www.mapleharbor.example"
LANGUAGES = ("en", "es", "fr", "de", "sv", "ru", "hi")
FACTS = {
    "company": COMPANY,
    "opening_hours": "from nine in the morning to six in the evening, Monday to Friday",
    "address": "twelve Garden Street, next to the central station",
    "website": "maple harbor dot example",
    "delivery_time": "three to five working days",
}


def target_description(url: str) -> dict[str, object]:
    """The content of a target file for the agent at `url`."""
    return {"format": 1, "url": url, "languages": list(LANGUAGES), "learns": "immediately", "facts": dict(FACTS)}
