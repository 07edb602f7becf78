"""Tokenisers that serve any script."""

import unicodedata

import regex

# Soft hyphens and direction marks are layout. Joiners are spelling, in Indic and Arabic script.
# A zero-width space parts words only in scripts that have no other space, such as Khmer.
_UNSPACED = r"[\p{Line_Break=SA}\p{Hiragana}\p{Katakana}]"
_LAYOUT = regex.compile(
    rf"[\p{{Cf}}--[\u200b\u200c\u200d]]|\u200b(?<!{_UNSPACED}.)(?!{_UNSPACED})", regex.V1
)

_LETTER = r"[[\p{L}\p{M}\p{N}\u200c\u200d]--[\p{Han}\p{Hiragana}\p{Katakana}ー]]"
_RUN = rf"{_LETTER}+"
_NUMBER = rf"\d{{1,3}}(?:,\d{{3}})+(?!{_LETTER})"
# Without a dictionary, a Han character or a run of one kana script is the nearest thing to a word.
_OTHER = r"[\p{Hiragana}ー]+|[\p{Katakana}ー]+|[^\s\u200b]\p{M}*"

_PATTERNS = {
    name: regex.compile(f"{word}|{_OTHER}", regex.V1)
    for name, word in {
        "words": rf"{_NUMBER}|{_RUN}(?:['’]{_RUN})*",
        "split-clitics": rf"{_NUMBER}|{_RUN}|(?<={_LETTER})['’]{_RUN}",
        "joined-clitics": rf"{_RUN}(?:(?:-|['’](?!\p{{Lu}})){_RUN})*(?:['’](?=\p{{Lu}}))?",
    }.items()
}


def normalise(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", _LAYOUT.sub("", text))


def tokenise(text: str, tokeniser: str) -> list[str]:
    """`spaces` keeps given tokens exactly; `docs/corpus.md` has examples of the other three."""
    if tokeniser == "spaces":
        return [token for token in text.split(" ") if token]
    return _PATTERNS[tokeniser].findall(normalise(text))
