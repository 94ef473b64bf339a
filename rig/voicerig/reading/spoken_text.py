"""Words as the encoder gets them: in lower case, with their accents, and no punctuation but a usual apostrophe."""

import unicodedata

from voicerig.reading.words import Words

_CONTRACTIONS = """
    can't won't don't doesn't didn't isn't aren't wasn't weren't couldn't wouldn't shouldn't haven't hasn't hadn't ain't
    i'm i've i'll you're you've you'll you'd we've that's that'll it's it'll there's what's here's they're they'll let's
    n'ai n'est n'a n'avez n'avons n'arrive n'existe n'entends n'y c'est j'ai m'est s'il d'accord qu'il l'ai
"""
_RESTORED = {written.replace("'", ""): written for written in _CONTRACTIONS.split()}


def spoken_words(words: Words) -> dict[int, str]:
    """Each by its place in `words`. The same for "can't", "cant" and "can t", which the encoder would tell apart."""
    spoken: dict[int, str] = {}
    for at, (start, end) in enumerate(words.offsets):
        word = unicodedata.normalize("NFC", words.source[start:end]).lower()
        if (joined := f"{spoken.get(at - 1)}'{word}") in _RESTORED.values():
            spoken[at - 1] = joined
        else:
            spoken[at] = _RESTORED.get(word, word)
    return spoken
