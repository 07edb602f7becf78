"""When two spellings are one word. The page is given these rules, so its patterns are also
JavaScript's."""

import unicodedata
from collections.abc import Sequence

import regex

Rules = Sequence[tuple[str, str]]

PLAIN: Rules = (
    (r"[\u0591-\u05c7\u0610-\u061a\u0640\u064b-\u0652\u0670\u06d6-\u06ed\u0730-\u074a]", ""),
    (r"[\u0300\u0301\u0342](?<=\p{Script=Greek}\p{M}+)", ""),
    (r"i\u0307", "i"),
    ("ς", "σ"),
    ("’", "'"),
)
"""A word's key has no cantillation, maqaf, Semitic vowel points or Greek accents."""
LOOSE: Rules = (
    *PLAIN,
    (r"[\u0300-\u036f\u0653-\u0655\u1dc0-\u1dff\u200c\u200d]", ""),
    ("ß", "ss"),
    ("ı", "i"),
)
"""A search also passes over accents and tones, but never over the vowel signs of Indic scripts."""
UNSPACED = r"[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]"


def keys_of(words: Sequence[str], rules: Rules) -> list[str]:
    """All at once, which is quicker."""
    text = unicodedata.normalize("NFD", "\n".join(words).lower())
    for pattern, replacement in rules:
        text = regex.sub(pattern, replacement, text)
    return unicodedata.normalize("NFC", text).split("\n") if words else []
