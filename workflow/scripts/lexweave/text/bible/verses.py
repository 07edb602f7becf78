"""Verse ids (`BBCCCVVV`: book, chapter, verse) and the verse that a reader yields."""

from typing import NamedTuple

_USFM_CODES = """
GEN EXO LEV NUM DEU JOS JDG RUT 1SA 2SA 1KI 2KI 1CH 2CH EZR NEH EST JOB PSA PRO ECC SNG ISA JER LAM
EZK DAN HOS JOL AMO OBA JON MIC NAM HAB ZEP HAG ZEC MAL MAT MRK LUK JHN ACT ROM 1CO 2CO GAL EPH PHP
COL 1TH 2TH 1TI 2TI TIT PHM HEB JAS 1PE 2PE 1JN 2JN 3JN JUD REV
"""
BOOK_NUMBERS = {code: number for number, code in enumerate(_USFM_CODES.split(), 1)}


class Verse(NamedTuple):
    """A verse under its edition's own id. It has no text if it was merged into the verse before."""

    id: str
    text: str | None


def verse_id(book: int | str, chapter: int | str, verse: int | str) -> str:
    return f"{int(book):02}{int(chapter):03}{int(verse):03}"


def book_of(verse: str) -> str:
    return verse[:2]


def testament_of(verse: str) -> str:
    return "old" if int(book_of(verse)) < BOOK_NUMBERS["MAT"] else "new"


def chapter_of(verse: str) -> str:
    return verse[:5]
