"""Finds the header of a card file, and which column is which."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from kraken_rules.engine.cards import flaws
from kraken_rules.engine.cards.cells import joined, tidy
from kraken_rules.engine.cards.sheets import CHECKED, COPIES, Layout
from kraken_rules.engine.cards.spreadsheet import HEADER_WITHIN, Grid
from kraken_rules.engine.checks import listed
from kraken_rules.engine.faults import Fault

_COUNTS = ("count", "quantity", "qty", "amount", "howmany", "numberofcopies", "numberofcards")
_COUNTS_ABROAD = ("kpl", "määrä", "aantal", "quantité", "exemplaire")
_OTHER_NAMES = dict.fromkeys(_COUNTS + _COUNTS_ABROAD, COPIES) | {"check": CHECKED}


class Headings:
    def __init__(self, layout: Layout) -> None:
        self._needed = list(layout.own)
        self._columns = list(dict.fromkeys([*layout.own, COPIES, CHECKED]))
        names = {column: column for column in self._columns} | _OTHER_NAMES
        self._loosely = {name.removesuffix("s"): column for name, column in names.items()}

    def count(self, cells: Iterable[str]) -> int:
        return len({self._column(cell) for cell in set(cells)} - {None})

    def top(self, grid: Grid) -> int:
        """The index of the header row."""
        filled = islice((index for index, row in enumerate(grid) if any(row)), HEADER_WITHIN)
        counts = {index: self.count(grid[index]) for index in filled}
        if not any(counts.values()):
            columns = listed([*self._needed, CHECKED])
            raise Fault(
                f"no header row; the columns should be: {columns}. "
                "If it has one, save it as CSV UTF-8",
                flaws.NO_HEADER.fill(columns=columns),
            )
        return max(counts, key=counts.__getitem__)

    def places(self, header: Sequence[str]) -> dict[str, list[int]]:
        """Where each column may be. Beside `name`, a `name (fi)` is the owner's own column."""
        exact: dict[str, list[int]] = {}
        loose: dict[str, list[int]] = {column: [] for column in self._needed}
        for index, cell in enumerate(header):
            if cell and (column := self._column(cell)):
                found = exact if joined(tidy(cell)) == column else loose
                found.setdefault(column, []).append(index)
        places = loose | exact
        return {column: places[column] for column in self._columns if column in places}

    def _column(self, cell: str) -> str | None:
        word = joined(re.sub(r"\([^()]*\)$", "", tidy(cell)))
        return self._loosely.get(word.removesuffix("s"))
