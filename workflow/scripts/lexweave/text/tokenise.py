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
    return _composed(text if text.isprintable() else _LAYOUT.sub("", text))


def tokenise(text: str, tokeniser: str) -> list[str]:
    """`spaces` keeps given tokens exactly; `docs/corpus.md` has examples of the other three."""
    if tokeniser == "spaces":
        return [token for token in text.split(" ") if token]
    return _PATTERNS[tokeniser].findall(normalise(text))


def token_spans(text: str, tokeniser: str) -> list[tuple[int, int]]:
    """Where each token of `tokenise` starts and stops in the text as it was typed."""
    if tokeniser == "spaces":
        return [found.span() for found in regex.finditer("[^ ]+", text)]
    normal = normalise(text)
    spans = [found.span() for found in _PATTERNS[tokeniser].finditer(normal)]
    if normal == text:
        return spans
    origins = _origins(text)
    return [(origins[start][0], origins[stop - 1][1]) for start, stop in spans]


def _origins(text: str) -> list[tuple[int, int]]:
    """For each character of the normalised text, the span of `text` that it came from."""
    layout = {found.start() for found in _LAYOUT.finditer(text)}
    clusters: list[tuple[str, list[int]]] = []  # each is normalised without regard to the others
    for place, character in enumerate(text):
        if place in layout:
            continue
        if clusters and _joins(clusters[-1][0], character):
            clusters[-1] = (clusters[-1][0] + character, [*clusters[-1][1], place])
        else:
            clusters.append((character, [place]))
    origins = []
    for cluster, places in clusters:
        starts = [places[min(n, len(places) - 1)] for n in range(len(_composed(cluster)))]
        origins += [(start, start + 1) for start in starts[:-1]] + [(starts[-1], places[-1] + 1)]
    return origins


def _joins(cluster: str, character: str) -> bool:
    is_mark = unicodedata.combining(unicodedata.normalize("NFD", character)[0]) > 0
    return is_mark or _composed(cluster + character) != _composed(cluster) + _composed(character)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
