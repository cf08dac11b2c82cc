"""Reads one cell of a card file, as people type it."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from kraken_rules.engine.cards import flaws
from kraken_rules.engine.checks import listed, shown, unprintable
from kraken_rules.engine.faults import Fault

LONGEST = 10_000  # characters. Every step of a game's page repeats the names.
DASHES = "-‐‑‒–—―−"
TO = rf" ?(?:[{DASHES}]|\.\.\.?|…|to) ?"  # between the ends of a range

Cell = Callable[[str], Any]  # raises ValueError with the cause

# Spreadsheets write TRUE and FALSE in their own language.
_YES = ("yes", "y", "x", "×", "1", "1 0", "true", "ok", "done", "✓", "✔", "✅", "☑", "☒")
_YES_ABROAD = ("kyllä", "tosi", "ja", "waar", "oui", "vrai")
_NO = ("no", "n", "false", "none", "nothing", "nil", "null", "n/a", "na", "/", "☐")
_NO_ABROAD = ("ei", "epätosi", "nee", "onwaar", "geen", "nvt", "non", "faux", "aucun", "aucune")


def tidy(cell: str) -> str:
    """Without stray spaces, line breaks and invisible marks."""
    if len(cell) > LONGEST:
        return cell  # it will be refused, and normalising can take quadratic time
    visible = re.sub("[\u200b\u200e\u200f\u2060\ufeff]", "", cell)
    return " ".join(unicodedata.normalize("NFC", visible).split())


def folded(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell[:LONGEST]).casefold()


def keyword(cell: str) -> str:
    """For comparing words whatever their letter case and punctuation."""
    marks = rf"[_:.,*\ufe0f]|(?<=\w)\?|(?<=\w)[{DASHES}](?=\w)"
    return " ".join(re.sub(marks, " ", folded(cell)).split())


def joined(cell: str) -> str:
    """The same for `Hideout` and `hide out`."""
    return keyword(cell).replace(" ", "")


def says_none(cell: str) -> bool:
    """Whether it is empty, a dash, a zero or a word for none."""
    return bool(re.fullmatch(rf"[{DASHES}]*|0+([.,]0*)?", cell)) or joined(cell) in _NO + _NO_ABROAD


def words(cell: str) -> str:
    if not cell:
        raise ValueError("it is empty")
    if unprintable(cell):
        raise ValueError(f"{shown(cell)} holds a control character")
    return cell


def whole(least: int | None = None, unit: str = "") -> Cell:
    """`unit` is a pattern for what may stand before or after the number."""

    def read(cell: str) -> int:
        plain = re.sub(f"[{DASHES}]", "-", folded(words(cell))).removeprefix("'")
        plain = re.sub(rf"^(?:{unit}) ?| ?(?:{unit})$", "", plain)
        if re.fullmatch(r"[+-]?[1-9]\d{0,2}[.,]000", plain):
            raise ValueError(f"{shown(cell)} could be a thousand times more; write only digits")
        numeral = re.fullmatch(r"[+-]?\d{1,9}([.,]\d{0,30})?(e[+-]?0?\d)?", plain)
        number = Fraction(plain.replace(",", ".")) if numeral else None
        if number is None or number.denominator != 1 or abs(number) >= 10**9:
            raise Fault(f"{shown(cell)} is not a whole number", flaws.NOT_WHOLE)
        if least is not None and number < least:
            too_small = flaws.TOO_SMALL.fill(least=least)
            raise Fault(f"it must be {least} or more, not {number}", too_small)
        return int(number)

    return read


def ends(cell: str) -> tuple[int, int] | None:
    """Of a range such as 1-4, if the cell is one."""
    match = re.fullmatch(rf"(\d{{1,9}}){TO}(\d{{1,9}})", folded(cell))
    if match is None:
        return None
    if int(match[1]) > int(match[2]):
        raise ValueError(f"{shown(cell)} runs backwards; write the smaller number first")
    return int(match[1]), int(match[2])


def optional(read: Cell, none: object = None) -> Cell:
    return lambda cell: none if says_none(cell) else read(cell)


def or_zero(read: Cell) -> Cell:
    """A dash means 0, but an empty cell may have been forgotten."""
    return lambda cell: 0 if cell and says_none(cell) else read(cell)


def choice(allowed: Sequence[str], others: Mapping[str, str] | None = None) -> Cell:
    """`others` are more words for what is allowed."""
    spellings = {word: word for word in allowed} | dict(others or {})
    meanings = {joined(word): meaning for word, meaning in spellings.items()}

    def read(cell: str) -> str:
        if joined(cell) not in meanings:
            cause = f"it cannot be {shown(cell)}" if cell else "it is empty"
            not_among = flaws.NOT_AMONG.fill(allowed=listed(allowed))
            raise Fault(f"{cause}; choose from: {listed(allowed)}", not_among)
        return meanings[joined(cell)]

    return read


def tick(heading: str) -> Cell:
    """Yes or no. People also mark a storm by writing "storm"."""

    def read(cell: str) -> bool:
        if keyword(cell) in (*_YES, *_YES_ABROAD, heading):
            return True
        if says_none(cell):
            return False
        not_among = flaws.NOT_AMONG.fill(allowed="yes, no")
        raise Fault(f"it cannot be {shown(cell)}; choose from: yes, no", not_among)

    return read


copies = whole(0, "x|×|copy|copies|cards?|pcs")
