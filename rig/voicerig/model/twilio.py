from voicerig.model.base import Frozen


class TwilioSettings(Frozen):
    """How a `tel:` target is called through Twilio."""
