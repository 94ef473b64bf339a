"""Cancelling a subscription, in every language that the company serves."""

from voicerig.reference.skills.payments import confirm_cancellation
from voicerig.reference.turn import Reply, Turn

_SUBSCRIPTION = (
    *("subscription", "subscri*", "unsubscribe", "membership", "my plan"),
    *("suscripción", "membresía", "abonnement", "abo", "mitgliedschaft", "prenumeration", "abonnemang", "medlemskap"),
    *("подписк*", "подписку", "абонемент", "सदस्यता", "सब्सक्रिप्शन", "sadasyata"),
)
_CANCEL = (
    *("cancel", "cancel*", "unsubscribe", "terminate", "stop", "end", "close", "quit"),
    *("cancelar", "anular", "de baja", "annuler", "résilier", "kündigen", "beenden", "stornieren"),
    *(
        "säga upp",
        "säg upp",
        "avsluta",
        "avbryta",
        "отмен*",
        "отменить",
        "отказаться",
        "रद्द",
        "रद",
        "बंद",
        "कैंसल",
        "radd",
    ),
)
# The recogniser is much weaker outside English, so a keyword may be further off there.
_LIKENESS = {"en": 0.82}
_FOREIGN_LIKENESS = 0.7

_CANCELLED = {
    "en": (
        "Of course. I have cancelled your subscription, and there will be no more charges.",
        "Certainly, I can help with that. Your subscription has now been cancelled.",
        "That is done. Your subscription is cancelled, and I will send you a confirmation.",
    ),
    "es": (
        "Por supuesto. He cancelado su suscripción y le enviaré una confirmación.",
        "Claro, con mucho gusto. Su suscripción ha sido cancelada.",
    ),
    "fr": (
        "Bien sûr. J'ai résilié votre abonnement et je vous envoie une confirmation.",
        "C'est fait, votre abonnement a bien été annulé.",
    ),
    "de": (
        "Natürlich. Ich habe Ihr Abonnement gekündigt und sende Ihnen eine Bestätigung.",
        "Sehr gerne, das ist erledigt. Ihr Abonnement wurde gekündigt.",
    ),
    "sv": (
        "Självklart. Jag har avslutat din prenumeration och skickar en bekräftelse.",
        "Absolut, det är klart. Din prenumeration är nu avslutad.",
    ),
}
_SHALL_I = {
    "en": (
        "Certainly, I can help with your subscription. Would you like me to cancel it?",
        "Of course, I have your subscription here. Shall I cancel it for you?",
    ),
    "es": ("Claro, puedo ayudarle con su suscripción. ¿Quiere que la cancele?",),
    "fr": ("Bien sûr, je peux vous aider avec votre abonnement. Voulez-vous le résilier ?",),
    "de": ("Gerne helfe ich Ihnen mit Ihrem Abonnement. Möchten Sie es kündigen?",),
    "sv": ("Självklart, jag kan hjälpa dig med din prenumeration. Vill du avsluta den?",),
}
_WHICH = {
    "en": (
        "Certainly, I can cancel that for you. Is it a subscription, a payment or a booking?",
        "Of course, I can help. Would you like to cancel a subscription, a payment or a booking?",
    ),
    "es": ("Claro, puedo ayudarle. ¿Qué desea cancelar?",),
    "fr": ("Bien sûr, je peux vous aider. Que souhaitez-vous annuler ?",),
    "de": ("Natürlich, ich helfe Ihnen gerne. Was möchten Sie kündigen?",),
    "sv": ("Självklart, jag hjälper dig gärna. Vad vill du avsluta?",),
}


def cancel_subscription(turn: Turn) -> Reply | None:
    if not _mentions(turn, _SUBSCRIPTION):
        return None
    if _mentions(turn, _CANCEL) and not turn.words.has("dont cancel", "not cancel", "not to cancel"):
        return Reply(_worded(turn, _CANCELLED))
    return Reply(_worded(turn, _SHALL_I), _cancel_if_agreed)


def ask_what_to_cancel(turn: Turn) -> Reply | None:
    asked = turn.words.has_like("cancel", "cancel*") if turn.language == "en" else _mentions(turn, _CANCEL)
    return Reply(_worded(turn, _WHICH), _cancel_named) if asked else None


def _cancel_if_agreed(turn: Turn) -> Reply | None:
    agreed = turn.words.has("yes", "go ahead", "sí", "oui", "ja", "да", "हाँ")
    return Reply(_worded(turn, _CANCELLED)) if agreed else None


def _cancel_named(turn: Turn) -> Reply | None:
    if _mentions(turn, _SUBSCRIPTION):
        return Reply(_worded(turn, _CANCELLED))
    return confirm_cancellation(turn)


def _mentions(turn: Turn, keywords: tuple[str, ...]) -> bool:
    return turn.words.has_like(*keywords, likeness=_LIKENESS.get(turn.language, _FOREIGN_LIKENESS))


def _worded(turn: Turn, phrasings: dict[str, tuple[str, ...]]) -> str:
    language = turn.language if turn.channel == "text" else "en"  # the agent has only an English voice
    return turn.one_of(*phrasings.get(language, phrasings["en"]))
