"""Sorts the rows of a card file into cards, notes and problems, so that none is lost unseen."""

import re
from collections.abc import Iterable, Sequence
from operator import mul

from kraken_rules.engine.cards import cells, flaws
from kraken_rules.engine.cards.cells import joined, keyword, says_none, tidy
from kraken_rules.engine.cards.headings import Headings
from kraken_rules.engine.cards.sheets import (
    CHECKED,
    COPIES,
    MOST_ROWS,
    Layout,
    Row,
    Sheet,
    read_row,
)
from kraken_rules.engine.cards.spreadsheet import Grid, inert, read_grid, unguarded
from kraken_rules.engine.checks import listed, shown
from kraken_rules.engine.faults import Fault, problem

MOST_COLUMNS = 1000
_TOTAL = re.compile(
    r"(\w+ )?((sub)?totals?|sum|average|yhteensä|yht|summa|totaal|som|somme|totaux|σ|∑)( \w+){0,3}"
    r"|in all|altogether"
)
_NOTES = re.compile(r"note|comment|remark|memo|huom|kommentti|opmerking|notitie|remarque")
_COMMENT = re.compile(r"#+ \S|#\w[a-z]")  # but not #REF! or ####, which spreadsheets write
_AS_A_NOTE = "delete the row, or start it with # and a space"

Filled = dict[int, str]  # a row's cells that hold something, by index


def fill(sheet: Sheet, layout: Layout, data: bytes) -> None:
    headings = Headings(layout)
    grid = read_grid(data, headings.count)
    top = headings.top(grid)
    places = headings.places(grid[top])
    for column, found in places.items():
        if len(found) != 1:
            cause = f"there are {len(found)} of these; keep one" if found else "it is missing"
            header = Row(f"{sheet.place}, row {top + 1}")
            words = flaws.TWICE if found else flaws.NO_COLUMN
            sheet.problems.append(header.problem(column, cause, words))
    if not sheet.problems:
        columns = {column: index for column, (index,) in places.items()}
        _Reader(sheet, layout, grid, top, columns).read()


def _some(items: Sequence[object]) -> str:
    return listed(items[:20]) + (f" and {len(items) - 20} more" if items[20:] else "")


def _filled(row: Sequence[str]) -> Filled:
    texts = ((index, unguarded(tidy(cell))) for index, cell in enumerate(row) if cell)
    return {index: text for index, text in texts if text}


def _keywords(row: Filled) -> Filled:
    return {index: keyword(text) for index, text in row.items()}


def _ends_in_a_sum(cards: Sequence[Row], columns: Iterable[str]) -> bool:
    counts = [card.values.get(COPIES, 1) for card in cards[:-1]]
    if len(counts) < 2 or sum(counts) < 3:  # 4, 8 and 12 are likelier three cards
        return False
    for column in columns:
        *values, last = (card.values[column] for card in cards)
        if not last or any(type(value) is not int for value in values):
            return False
        if last not in (sum(values), sum(map(mul, values, counts))):
            return False
    return True


class _Reader:
    def __init__(
        self, sheet: Sheet, layout: Layout, grid: Grid, top: int, columns: dict[str, int]
    ) -> None:
        self.sheet, self.layout, self.grid, self.top = sheet, layout, grid, top
        self.columns, self.header = columns, _filled(grid[top])
        self.cells = layout.cells
        # On a sheet with a row for each card, `copies` repeats the row.
        self.repeats = COPIES in columns and COPIES not in layout.own
        if self.repeats:
            self.cells[COPIES] = lambda cell: cells.copies(cell or "1")
        self.own = {columns[column] for column in layout.own}
        self.extra = [index for index in self.header if index not in columns.values()]
        heading = _keywords(self.header)
        rows = ((index, _filled(row)) for index, row in enumerate(grid) if any(row))
        self.rows = {index: row for index, row in rows if row and _keywords(row) != heading}
        body = {index: row for index, row in self.rows.items() if index > top}
        # Left of the table, a column with no heading numbers or labels the rows.
        self.first = min(self.header)
        self.margin = sorted({i for row in body.values() for i in row if i < self.first})
        lengths = [len(grid[index]) for index, row in body.items() if self._has_values(row)]
        self.width = max(len(grid[top]), min(lengths, default=0))
        self.cards: dict[int, Row] = {}
        self.notes: list[int] = []
        self.unused: list[int] = []

    def read(self) -> None:
        if len(self.margin) + len(self.header) > MOST_COLUMNS:
            raise Fault(f"more than {MOST_COLUMNS} columns", flaws.TOO_MUCH)
        blank = []
        for index, row in self.rows.items():
            if index < self.top:
                self._above(index)
            elif self._has_values(row) or self._labels(row):
                self._below(index)
            else:
                blank.append(index)
            if len(self.cards) + len(self.notes) + len(self.sheet.problems) > MOST_ROWS:
                raise Fault(f"more than {MOST_ROWS} rows", flaws.TOO_MUCH)
        self._blank(blank)
        self._bare_total()
        for _index, card in sorted(self.cards.items()):
            values = dict(card.values)
            copies = values.pop(COPIES, 1) if self.repeats else 1
            self.sheet.add(Row(card.place, values, card.problems), copies)
        if not self.sheet.problems:
            self._report()
            self._tidy()

    def _place(self, index: int) -> str:
        return f"{self.sheet.place}, row {index + 1}"

    def _texts(self, index: int) -> dict[str, str]:
        return {column: self.rows[index].get(i, "") for column, i in self.columns.items()}

    def _card(self, index: int) -> Row:
        return read_row(self._place(index), self.cells, self._texts(index))

    def _has_values(self, row: Filled) -> bool:
        return any(i in self.own or i == self.columns.get(COPIES) for i in row)

    def _labels(self, row: Filled) -> list[str]:
        """What stands outside the game's columns, apart from a row's own number."""
        return [
            text
            for i, text in row.items()
            if i not in self.columns.values() and not (i <= self.first and text.isdigit())
        ]

    def _is_comment(self, index: int) -> bool:
        column, text = next(iter(self.rows[index].items()))
        if not _COMMENT.match(text):
            return False
        # A card's name or number may start with # too.
        of_a_card = column in self.own or text.lstrip("# ").isdigit()
        return not of_a_card or bool(self._card(index).problems)

    def _above(self, index: int) -> None:
        if self._has_values(self.rows[index]) and not self._card(index).problems:
            cause = "this reads as a card, but is above the header; move it below, or delete it"
            self.sheet.problems.append(problem(f"{self._place(index)}: {cause}", flaws.ABOVE))
        else:
            self.notes.append(index)

    def _below(self, index: int) -> None:
        row, card = self.rows[index], self._card(index)
        named = any(isinstance(value, str) for value in card.values.values())
        labels = row.values() if card.problems else () if named else self._labels(row)
        total = next((text for text in labels if _TOTAL.fullmatch(keyword(text))), None)
        only_notes = all(_NOTES.match(joined(self.header.get(i, ""))) for i in row)
        if only_notes or self._is_comment(index):
            self.notes.append(index)
            return
        if stray := self._stray(index):
            card = Row(card.place, {}, [card.problem(*stray, flaws.NO_HEADING)])
        elif total:
            cause = f"{shown(total)} makes this a total, not a card; {_AS_A_NOTE}"
            card = Row(card.place, {}, [problem(f"{card.place}: {cause}", flaws.NO_CARD)])
        elif len(row) == 1 and (card.problems or not self._has_values(row)):
            card.problems = [self._lone_cell(index, card)]
        self.cards[index] = card

    def _lone_cell(self, index: int, card: Row) -> str:
        (text,) = self.rows[index].values()
        if not card.problems:
            return problem(
                f"{card.place}: {shown(text)} stands alone. For a card with nothing on it, "
                f"write yes or no under {CHECKED}; for a note, {_AS_A_NOTE}",
                flaws.NO_CARD,
            )
        if len(self.layout.own) == 1 and self._has_values(self.rows[index]):
            return card.problems[0]
        account = f"{card.problems[0]}. If {shown(text)} is a note, {_AS_A_NOTE}"
        return problem(account, flaws.NO_CARD)

    def _stray(self, index: int) -> tuple[str, str] | None:
        """A cell that an unquoted separator may have pushed along makes the whole row suspect."""
        row = self.rows[index]
        stray = [i for i in row if i > self.first and i not in self.header]
        pushed = len(self.grid[index]) > self.width and len(self.grid[self.top]) - 1 in row
        if not stray and not pushed:
            return None
        column = stray[0] if stray else self.width
        return str(column + 1), (
            f"{shown(row.get(column, ''))} has no heading; "
            "give its column one, or put quotes round a cell that holds the separator"
        )

    def _blank(self, indexes: list[int]) -> None:
        """Rows with only a tick or their number: filled down too far, or cards that are empty."""
        marks = {index: self._texts(index).get(CHECKED, "") for index in indexes}
        cards = []
        if self.layout.size is not None:
            held = sum(card.values.get(COPIES, 1) for card in self.cards.values())
            cards = [i for i in indexes if held < self.layout.size or not says_none(marks[i])]
        elif len(self.layout.own) == 1:
            # Among the cards, this is one whose only value was forgotten.
            last = max(self.cards, default=0)
            cards = [index for index in indexes if index < last and marks[index]]
        self.cards |= {index: self._card(index) for index in cards[: MOST_ROWS + 1]}
        self.unused = [index for index in indexes if index not in self.cards]

    def _bare_total(self) -> None:
        """A last row that adds up the others, and has no label to say so."""
        cards = [card for _index, card in sorted(self.cards.items())]
        if any(card.problems for card in cards) or not _ends_in_a_sum(cards, self.layout.own):
            return
        doubt = f"{cards[-1].place}: this is the sum of the rows above"
        if self._texts(max(self.cards)).get(CHECKED):
            self.sheet.remarks.append(f"{doubt}, but is read as a card")
        else:
            advice = f"If it is a card, write yes or no under {CHECKED}; if not, {_AS_A_NOTE}"
            cards[-1].problems.append(problem(f"{doubt}. {advice}", flaws.NO_CARD))

    def _report(self) -> None:
        place, remarks = self.sheet.place, self.sheet.remarks
        if numbers := [index + 1 for index in sorted(self.notes + self.unused)]:
            remarks.append(f"{place}: rows that are not read as cards: {_some(numbers)}")
        if self.extra:
            names = [shown(self.header[index]) for index in self.extra]
            remarks.append(f"{place}: columns that the game does not use: {_some(names)}")
        for column, word in self.layout.zeros.items():
            if zeros := [i + 1 for i in self.cards if self._texts(i)[column].startswith("0")]:
                remarks.append(
                    f"{place}, column {column}: 0 is read as none; "
                    f"for one that costs nothing, write {word}. Rows: {_some(zeros)}"
                )

    def _tidy(self) -> None:
        order = [*(column for column in self.cells if column != CHECKED), CHECKED]

        def line(index: int, values: Iterable[str]) -> list[str]:
            typed = dict(enumerate(map(inert, self.grid[index])))
            margin, extra = ([typed.get(i, "") for i in part] for part in (self.margin, self.extra))
            return [*margin, *values, *extra]

        for index in sorted({self.top, *self.cards, *self.notes}):
            if index == self.top:
                tidied = line(index, order)
            elif index in self.cards:
                values = self.cards[index].values
                tidied = line(index, (self.layout.written(c, values[c]) for c in order))
            elif index < self.top or self._is_comment(index):
                tidied = [inert(cell) for cell in self.grid[index] if cell]
            else:
                tidied = line(index, (inert(self._texts(index).get(c, "")) for c in order))
            self.sheet.tidied.append(tidied)
