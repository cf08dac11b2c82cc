"""One deck as far as its owner has entered it, made up to the box's size with our stand-ins."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any, TypedDict

from kraken_rules.engine.cards.cells import tidy
from kraken_rules.engine.cards.components import ComponentSet
from kraken_rules.engine.cards.sheets import CHECKED, COPIES, Row, Sheet, read_row
from kraken_rules.teach.cards import Deck, Values

Cells = Mapping[str, str]  # by column, as typed. `checked` is one of them.


class Entered(TypedDict):
    cards: list[dict[str, str]]
    whole: bool  # it came from a file, and takes none of our stand-ins


def size_of(rows: Iterable[Values]) -> int:
    return sum(row.get(COPIES, 1) for row in rows)


class Pile:
    def __init__(self, deck: Deck, ours: ComponentSet) -> None:
        self.deck, self.layout = deck, ours.sheets[deck.sheet]
        self._ours = ours.as_dict()[deck.sheet]
        self.size = size_of(self._ours)
        self.turns = [str(row[deck.in_turn]) for row in self._ours] if deck.in_turn else []

    def rows(self, cards: Sequence[Cells]) -> list[Row]:
        """A row for each card, read as a card file's would be."""
        names, rows = {tidy(card.get("name", "")) for card in cards}, []
        for number, card in enumerate(cards, 1):
            texts = {column: tidy(card.get(column, "")) for column in self.layout.cells}
            if (unnamed := self.deck.unnamed) and not texts["name"]:
                offered = (unnamed(texts, each) for each in count(number))
                texts["name"] = next(n for n in offered if not self.deck.unique or n not in names)
                names.add(texts["name"])
            rows.append(read_row(f"{self.deck.sheet}, row {number}", self.layout.cells, texts))
        return rows

    def turn(self, cards: Sequence[Cells]) -> dict[str, str]:
        """The cell that a new card starts with."""
        column = self.deck.in_turn
        left = Counter(self.turns) - Counter(card.get(column, "") for card in cards)
        return {column: next(iter(left))} if left else {}

    def sheet(self, entered: Entered) -> Sheet:
        sheet = Sheet(self.deck.sheet)
        for row in self.rows(entered["cards"]):
            sheet.add(row)
        if not entered["whole"]:
            for values in self._stand_ins([row.values for row in sheet.rows]):
                sheet.add(Row(sheet.place, values))
        return sheet

    def from_file(self, rows: Sequence[Values]) -> Entered:
        """Stand-ins that only made the deck up are left out, so that entering can go on."""
        own = [row for row in rows if row[CHECKED]]
        made_up = [*own, *self._stand_ins(own)]
        whole = size_of(rows) != self.size or _tally(made_up) != _tally(rows)
        return {"cards": [self._cells(row) for row in (rows if whole else own)], "whole": whole}

    def _cells(self, row: Values) -> dict[str, str]:
        return {
            column: value if isinstance(value, str) else self.layout.written(column, value)
            for column, value in row.items()
        }

    def _stand_ins(self, own: Sequence[Values]) -> list[dict[str, Any]]:
        """Each of the owner's cards replaces the likest of ours, so the mix stays playable."""
        left = {index: row.get(COPIES, 1) for index, row in enumerate(self._ours)}
        for card in own:
            owed = card.get(COPIES, 1)
            likeness = {index: self._likeness(card, self._ours[index]) for index in left}
            for index in sorted(left, key=likeness.__getitem__, reverse=True):
                taken = min(owed, left[index])
                left[index] -= taken
                owed -= taken
        return [
            row | ({COPIES: left[index]} if COPIES in row else {})
            for index, row in enumerate(self._ours)
            if left[index]
        ]

    def _likeness(self, card: Values, ours: Values) -> list[bool]:
        return [trait(card) == trait(ours) for trait in self.deck.alike]


def _tally(rows: Iterable[Values]) -> Counter[frozenset[tuple[str, object]]]:
    return Counter(frozenset(row.items()) for row in rows)
