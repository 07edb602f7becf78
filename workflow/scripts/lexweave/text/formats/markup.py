"""Taking out of a verse what is not its text."""

import html
import re

_PRINTED_MARKUP = re.compile(
    r"""
      \{ (?: \(? [HG]\d+ \)? | ~ ) \}           # Strong's numbers
    | \( \s* \( [^()]* \d+:\d+ \) \s* \)        # ( (Book 3:16) )
    | \( [^()\d]{0,25} \d+ [:-] \s? \d[\d,\s-]* \)  # verse numbers and cross-references
    | \+ \s \d+:\d+ \s [^‹]*                    # an inline footnote
    | (?<!\S) (?:[A-Z][a-z]{2})? \d+:\d* (?!\S) (?<!\d:)   # bare verse numbers
    | \b [A-Z][a-z]{2}\d+:                      # the sigil of another edition
    | (?: (?<=\s\s) [^|\s][^|]{0,80} )? \|src=" .* "  # a figure with its caption
    | \| \w \|                                  # the letter of an acrostic
    | \$ [A-Z]+
    """,
    re.VERBOSE,
)
# Brackets hold supplied words and titles, which stay; some supply only part of a word.
_MARKS = re.compile(r"[¶‹›\[\]{}*|]")
_MAY_HOLD_MARKUP = re.compile(r"[\d{|$]")

_OSIS_NOTE = re.compile(r"<note\b[^>]*(?<!/)>.*?</note>", re.DOTALL)
_OSIS_HEADING = re.compile(
    r"""<title\b(?![^>]*(?:canonical="true"|type="psalm"))[^>]*(?<!/)>.*?</title>""", re.DOTALL
)
_OSIS_BREAK = re.compile(r"</?(?:l|lg|lb|div|chapter|title|milestone)\b[^>]*>")
_OSIS_TAG = re.compile(r"<[^>]*>")


def strip_printed(text: str) -> str:
    """Remove the paragraph marks, verse numbers, references and the like that editions print."""
    if _MAY_HOLD_MARKUP.search(text):
        text = _PRINTED_MARKUP.sub(" ", text)
    return _MARKS.sub("", text)


def strip_osis(fragment: str) -> str:
    """The text of an OSIS fragment, which need not be well-formed XML."""
    fragment = _OSIS_HEADING.sub(" ", _OSIS_NOTE.sub("", fragment))
    return html.unescape(_OSIS_TAG.sub("", _OSIS_BREAK.sub(" ", fragment)))
