"""Text as bare words, for comparing what was said whatever its case and punctuation."""

import re
import unicodedata


def words(text: str) -> list[str]:
    return re.findall(r"\w+", unicodedata.normalize("NFKC", text).casefold())
