"""Why a game could not be started, in the reader's language."""

import re

from kraken_rules.engine.cards import flaws
from kraken_rules.engine.cards.components import ComponentsError
from kraken_rules.engine.faults import words_of
from kraken_rules.engine.text import _, say

MOST_LISTED = 20
# Every account of a card file's fault starts so.
_PLACE = re.compile(r"(.+?)(?:[,:] row (\d+))?(?:, column (\w+))?: ")


def in_words(error: ValueError, lang: str) -> str:
    if isinstance(error, ComponentsError):
        return "\n".join(_located(problem, lang) for problem in error.problems[:MOST_LISTED])
    return say(words_of(error) or error, lang)


def place_of(problem: str) -> tuple[str, str | None, str | None]:
    """Its file, row and column."""
    found = _PLACE.match(problem)
    assert found is not None
    return found[1], found[2], found[3]


def _located(problem: str, lang: str) -> str:
    file, row, column = place_of(problem)
    place = [file, row and _("row {row}", row=row), column and _("column {name}", name=column)]
    return _(
        "{place}: {fault}",
        place=", ".join(say(part, lang) for part in place if part),
        fault=words_of(problem) or flaws.TOO_FEW,
    ).to(lang)
