"""The words that each language puts around a value. In `a|b`, `a` is said and both are understood."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

CURRENCY_SIGNS = {"$": "USD", "€": "EUR", "£": "GBP", "¥": "JPY", "₹": "INR"}
_NATO_WORDS = (
    "alpha|alfa bravo charlie delta echo foxtrot golf hotel india juliet|juliett|juliette kilo lima mike november "
    "oscar papa quebec romeo sierra tango uniform victor whiskey|whisky x-ray|xray yankee zulu"
)
NATO_ALPHABET = {entry[0].upper(): entry for entry in _NATO_WORDS.split()}


@dataclass(frozen=True)
class Lexicon:
    """The defaults serve a language that has no entry: signs stay signs, and the voice reads them its own way."""

    months: tuple[str, ...] = ()
    of: str = ""
    the: str = ""
    conjunction: str = ""
    one: str = ""
    """The number 1 before a noun."""
    oh: str = ""
    double: str = ""
    triple: str = ""
    plus: str = "+"
    point: str = ""
    percent: str = "%"
    hour: str = ""
    address_signs: Mapping[str, str] = field(default_factory=lambda: {sign: sign for sign in "@._-+"})
    currencies: Mapping[str, str] = field(default_factory=dict)
    """Code to `plural|singular|others`."""
    cents: str = ""
    minor_units: Mapping[str, str] = field(default_factory=dict)
    """For the currencies that have no cents."""
    extra_numbers: Mapping[str, int] = field(default_factory=dict)
    short_words: str = ""
    """Common words that would otherwise pass for part of a code."""


def _signs(*words: str) -> dict[str, str]:
    return dict(zip("@._-+", words, strict=True))


def _months(names: str) -> tuple[str, ...]:
    return tuple(names.split())


_LEXICONS = {
    "en": Lexicon(
        months=_months(
            "January|jan February|feb March|mar April|apr May June|jun July|jul August|aug September|sep|sept "
            "October|oct November|nov December|dec"
        ),
        of="of",
        the="the",
        conjunction="and",
        one="one",
        oh="oh|o",
        double="double",
        triple="triple|treble",
        plus="plus",
        point="point",
        percent="percent",
        address_signs=_signs("at", "dot|period", "underscore", "dash|hyphen", "plus"),
        currencies={
            "USD": "dollars|dollar|bucks",
            "EUR": "euros|euro",
            "GBP": "pounds|pound|quid",
            "SEK": "kronor|krona",
            "JPY": "yen|yen",
            "INR": "rupees|rupee",
        },
        cents="cents|cent",
        minor_units={"GBP": "pence|penny", "SEK": "öre|öre", "INR": "paise|paisa"},
        extra_numbers={"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9, "nought": 0},
        short_words="a|i|am|an|as|at|be|by|do|go|he|hi|id|if|in|is|it|me|my|no|of|oh|ok|on|or|so|to|uh|um|up|us|we",
    ),
    "es": Lexicon(
        months=_months(
            "enero febrero marzo abril mayo junio julio agosto septiembre|setiembre octubre noviembre diciembre"
        ),
        of="de|del",
        the="el",
        conjunction="con|y",
        one="un",
        double="doble",
        triple="triple",
        plus="más",
        point="coma|punto",
        percent="por ciento",
        address_signs=_signs("arroba", "punto", "guion bajo", "guion", "más"),
        currencies={
            "USD": "dólares|dólar",
            "EUR": "euros|euro",
            "GBP": "libras|libra",
            "SEK": "coronas|corona",
            "MXN": "pesos|peso",
        },
        cents="céntimos|céntimo|centavos|centavo",
        extra_numbers={"un": 1, "una": 1, "veintiun": 21, "ciento": 100, "millon": 10**6, "millones": 10**6},
        short_words="a|e|o|y|al|de|el|en|es|la|lo|me|mi|no|se|si|su|tu|ya",
    ),
    "fr": Lexicon(
        months=_months("janvier février mars avril mai juin juillet août septembre octobre novembre décembre"),
        the="le",
        conjunction="et",
        one="un",
        double="double",
        triple="triple",
        plus="plus",
        point="virgule",
        percent="pour cent",
        hour="heures",
        address_signs=_signs("arobase|arrobase|at", "point", "tiret bas|underscore", "tiret", "plus"),
        currencies={
            "USD": "dollars|dollar",
            "EUR": "euros|euro",
            "GBP": "livres sterling|livre sterling",
            "SEK": "couronnes|couronne",
        },
        cents="centimes|centime|cents",
        extra_numbers={
            "une": 1,
            "cents": 100,
            "quatrevingt": 80,
            "septante": 70,
            "huitante": 80,
            "nonante": 90,
            "million": 10**6,
            "millions": 10**6,
        },
        short_words="a|y|au|ce|de|du|en|et|il|je|la|le|ma|ne|on|ou|se|si",
    ),
    "de": Lexicon(
        months=_months("Januar|Jänner Februar März April Mai Juni Juli August September Oktober November Dezember"),
        the="am|der|den",
        conjunction="und",
        one="ein",
        double="doppel|zweimal",
        triple="dreimal",
        plus="plus",
        point="Komma",
        percent="Prozent",
        hour="Uhr",
        address_signs=_signs("at|ät", "Punkt", "Unterstrich", "Bindestrich|minus", "plus"),
        currencies={
            "USD": "Dollar|Dollar",
            "EUR": "Euro|Euro",
            "GBP": "Pfund|Pfund",
            "SEK": "Kronen|Krone",
            "CHF": "Franken|Franken",
        },
        cents="Cent|Cent",
        extra_numbers={
            "ein": 1,
            "eine": 1,
            "zwo": 2,
            "hundert": 100,
            "tausend": 1000,
            "million": 10**6,
            "millionen": 10**6,
        },
        short_words="am|an|da|du|er|es|im|in|ja|ob|so|um|zu",
    ),
    "sv": Lexicon(
        months=_months("januari februari mars april maj juni juli augusti september oktober november december"),
        the="den",
        conjunction="och",
        one="en",
        double="dubbel",
        triple="trippel",
        plus="plus",
        point="komma",
        percent="procent",
        address_signs=_signs("snabel-a|at", "punkt", "understreck", "bindestreck", "plus"),
        currencies={"USD": "dollar|dollar", "EUR": "euro|euro", "GBP": "pund|pund", "SEK": "kronor|krona|kr"},
        cents="cent|cent",
        minor_units={"SEK": "öre|öre"},
        extra_numbers={
            "en": 1,
            "nolla": 0,
            "hundra": 100,
            "tusen": 1000,
            "ettusen": 1000,
            "miljon": 10**6,
            "miljoner": 10**6,
        },
        short_words="i|ar|av|de|du|ja|nu|om|pa|sa|vi",
    ),
}
_NO_LEXICON = Lexicon()


def base_language(language: str) -> str:
    """`en` for `en-GB` or `en_US`."""
    return language.replace("_", "-").partition("-")[0].lower()


def lexicon_for(language: str) -> Lexicon:
    return _LEXICONS.get(base_language(language), _NO_LEXICON)


def puts_month_first(language: str) -> bool:
    return language.replace("_", "-").lower() in ("en", "en-us", "en-ca")


def fold(text: str) -> str:
    """Drop case and accents. Marks outside the Latin, Greek and Cyrillic scripts are parts of letters, and stay."""
    if text.isascii():
        return text.lower()
    parts = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return unicodedata.normalize("NFC", "".join(part for part in parts if not "\u0300" <= part <= "\u036f"))


def squeeze(phrase: str) -> str:
    """A phrase as one folded word, so that spaces and hyphens in it make no difference."""
    return fold(phrase).replace(" ", "").replace("-", "")


def said(entry: str) -> str:
    return entry.partition("|")[0]


@cache
def understood(*entries: str) -> frozenset[str]:
    return frozenset(squeeze(word) for entry in entries for word in entry.split("|") if word)
