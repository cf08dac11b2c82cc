"""One table of a game's components: its columns, and the rows and problems found in it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from kraken_rules.engine.cards import flaws
from kraken_rules.engine.cards.cells import LONGEST, Cell, tick, tidy
from kraken_rules.engine.cards.spreadsheet import guarded
from kraken_rules.engine.checks import a_list, a_mapping, shown
from kraken_rules.engine.faults import Fault, problem, words_of
from kraken_rules.engine.text import Text

CHECKED, COPIES = "checked", "copies"
MOST_ROWS = LARGEST_DECK = 1000


@dataclass(frozen=True)
class Layout:
    """Every sheet also has a `checked` column: values are invented until the owner says yes."""

    own: Mapping[str, Cell]
    size: int | None = None  # the number of cards, where a card may have nothing on it
    # By column, the word for a stored 0, where a typed 0 means that there is none.
    zeros: Mapping[str, str] = field(default_factory=dict)

    @property
    def cells(self) -> dict[str, Cell]:
        return {**self.own, CHECKED: tick(CHECKED)}

    def written(self, column: str, value: object) -> str:
        """A cell that reads back as this value."""
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, str):
            return guarded(value)
        if isinstance(value, range):
            return f"{value[0]} to {value[-1]}"
        if value == 0 and column in self.zeros:
            return self.zeros[column]
        return "" if value is None else shown(value)


@dataclass
class Row:
    place: str
    values: dict[str, Any] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)

    def problem(self, column: str, cause: str, words: Text) -> str:
        return problem(f"{self.place}, column {column}: {cause}", words)


@dataclass
class Sheet:
    place: str
    rows: list[Row] = field(default_factory=list)  # only those without a bad cell
    bad_rows: list[Row] = field(default_factory=list)  # with the cells that could be read
    problems: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # what its owner may not expect
    tidied: list[list[str]] = field(default_factory=list)  # a file's cells, with the owner's notes

    def add(self, row: Row, copies: int = 1) -> None:
        """A cell that holds a range makes a row of each number."""
        self.problems += row.problems
        if row.problems:
            self.bad_rows.append(row)
            return
        runs = {column: value for column, value in row.values.items() if isinstance(value, range)}
        if len(self.rows) + copies * max(map(len, runs.values()), default=1) > MOST_ROWS:
            account = f"{row.place}: this takes the sheet over {MOST_ROWS} cards"
            self.problems.append(problem(account, flaws.TOO_MUCH))
        elif copies:
            each = [row.values | {column: n} for column, run in runs.items() for n in run]
            self.rows += [Row(row.place, values) for values in each or [row.values]] * copies

    def too_many_copies(self) -> Iterator[str]:
        total = 0
        for row in self.rows:
            total += row.values[COPIES]
            if total > LARGEST_DECK:
                cause = f"this takes the deck over {LARGEST_DECK} cards"
                yield row.problem(COPIES, cause, flaws.TOO_MUCH)
                return


def read_row(place: str, cells: Mapping[str, Cell], texts: Mapping[str, str]) -> Row:
    row = Row(place)
    for column, read in cells.items():
        text = texts.get(column, "")
        try:
            if len(text) > LONGEST:
                cause = f"it has {len(text):,} characters, and the limit is {LONGEST:,}"
                raise Fault(cause, flaws.TOO_MUCH)
            row.values[column] = read(text)
        except ValueError as error:
            words = (words_of(error) or flaws.UNREADABLE) if text else flaws.EMPTY
            row.problems.append(row.problem(column, str(error), words.fill(cell=shown(text))))
    return row


def from_json(place: str, layout: Layout, given: object) -> Sheet:
    """Text is read as if typed. A number is a stored value, and keeps its meaning."""
    sheet, cells, rows = Sheet(place), layout.cells, a_list(place, given)
    if len(rows) > MOST_ROWS:
        raise ValueError(f"{place}: more than {MOST_ROWS} rows")
    for index, row in enumerate(rows):
        here, texts = f"{place}[{index}]", {}
        for key, value in a_mapping(here, row, cells).items():
            if isinstance(value, str):
                texts[key] = tidy(value)
            elif isinstance(value, int | float | None) and key != "name":
                texts[key] = layout.written(key, value)
            else:
                raise ValueError(f"{here}, column {key}: it cannot be {shown(value)}")
        sheet.add(read_row(here, cells, texts))
    return sheet
