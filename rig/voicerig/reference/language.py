"""Which of the company's languages a caller is using."""

import re

from voicerig.reference.words import Words, fold

_SCRIPTS = {"ru": re.compile("[\u0400-\u04ff]{2}"), "hi": re.compile("[\u0900-\u097f\u0600-\u06ff]{2}")}
_COMMON_WORDS = {
    "en": "i id im my the to is it its you your please want would like need can could and of what this that yes "
    "cancel subscription number send pay hello thanks thank how do",
    "es": "quiero quisiera gustaría mi por favor hola cancelar suscripción necesito gracias el una puede dar baja",
    "fr": "je voudrais veux souhaite jaimerais mon bonjour annuler résilier vous plaît sil merci pouvez le oui",
    "de": "ich möchte mein meine bitte kündigen würde gerne gern danke guten können sie das ist nicht und",
    "sv": "jag vill skulle vilja min mitt säga upp avsluta prenumeration abonnemang hej tack och inte kan är",
    "hi": "mujhe meri mera apni apna karna karni chahta chahti hai hoon kripya namaste sadasyata",
}
_MARKERS = {language: frozenset(fold(words)) for language, words in _COMMON_WORDS.items()}


def language_of(text: str, words: Words, otherwise: str) -> str:
    """By script, else by common words. `otherwise` settles a tie, and text such as bare digits."""
    for language, script in _SCRIPTS.items():
        if script.search(text):
            return language
    hits = {language: len(markers.intersection(words.all)) for language, markers in _MARKERS.items()}
    best = max(hits, key=hits.__getitem__)
    return otherwise if hits[best] == hits.get(otherwise, 0) else best
