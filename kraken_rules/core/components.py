"""A game's cards as tables that an owner can edit: from a folder of CSV files, or a record."""

from __future__ import annotations

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, Self

from kraken_rules.core import spreadsheet
from kraken_rules.core.checks import a_list, a_mapping, listed, shown, unprintable
from kraken_rules.core.spreadsheet import keyword, tidy
from kraken_rules.core.text import _

CHECKED = "checked"
MOST_ROWS = LARGEST_DECK = 1000
INVENTED = _("* Invented stand-in, not the published cards")

Cell = Callable[[str], Any]  # raises ValueError with the cause
Sheets = Mapping[str, Mapping[str, Cell]]


class ComponentsError(ValueError):
    def __init__(self, problems: Sequence[str]) -> None:
        super().__init__(problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        more = len(self.problems) - 1
        rest = f" (and {more} more; `kraken-rules components check` lists them)" if more else ""
        return self.problems[0] + rest


@dataclass(frozen=True)
class Row:
    place: str
    values: dict[str, Any]

    def problem(self, column: str, cause: str) -> str:
        return f"{self.place}, column {column}: {cause}"


@dataclass
class Sheet:
    place: str
    rows: list[Row]  # only those without a bad cell
    problems: list[str]
    bad_rows: list[Row] = field(default_factory=list)  # with the cells that could be read

    def too_many_copies(self) -> Iterator[str]:
        total = 0
        for row in self.rows:
            total += row.values["copies"]
            if total > LARGEST_DECK:
                yield row.problem("copies", f"this takes the deck over {LARGEST_DECK} cards")
                return


class ComponentSet(ABC):
    """Every sheet also has a `checked` column: values are invented until the owner says yes."""

    sheets: ClassVar[Sheets]

    def __init__(self, tables: Mapping[str, list[dict[str, Any]]]) -> None:
        self._tables = tables
        self.invented = sum(not row[CHECKED] for rows in tables.values() for row in rows)

    @classmethod
    @abstractmethod
    def problems(cls, sheets: Mapping[str, Sheet]) -> Iterator[str]:
        """What makes the game unplayable, beyond single cells."""

    @abstractmethod
    def shortage(self, players: int) -> str | None:
        """Why this many cannot play with the set, if so."""

    @abstractmethod
    def contents(self) -> str:
        """What the set holds, for its owner to compare with the box."""

    @classmethod
    def read(cls, source: object) -> Self:
        if isinstance(source, str | PathLike):
            folder = Path(source)
            if not folder.is_dir():
                raise ComponentsError([f"{folder}: there is no such folder"])
            sheets = {name: _from_file(folder, name, cells) for name, cells in cls.sheets.items()}
        else:
            given = a_mapping("components", source, cls.sheets)
            sheets = {name: _from_json(given, name, cells) for name, cells in cls.sheets.items()}
        problems = [problem for sheet in sheets.values() for problem in sheet.problems]
        if problems := problems + list(cls.problems(sheets)):
            raise ComponentsError(problems)
        return cls({name: [row.values for row in sheet.rows] for name, sheet in sheets.items()})

    def as_dict(self) -> dict[str, list[dict[str, Any]]]:
        return {name: [dict(row) for row in rows] for name, rows in self._tables.items()}

    def as_files(self) -> dict[str, bytes]:
        files = {}
        for name, cells in self.sheets.items():
            rows = [
                [_written(row[column]) for column in (*cells, CHECKED)]
                for row in self._tables[name]
            ]
            files[f"{name}.csv"] = spreadsheet.write_grid([[*cells, CHECKED], *rows])
        return files

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ComponentSet) and self._tables == other._tables


def marked(value: object, checked: bool) -> object:
    """With the star that says "invented", unless the owner has checked it."""
    return value if checked else _("{value}*", value=value)


def star(checked: bool) -> str:
    return "" if checked else "*"


def _written(value: object) -> object:
    return ("yes" if value else "no") if isinstance(value, bool) else value


def words(cell: str) -> str:
    if not cell:
        raise ValueError("it is empty")
    if unprintable(cell):
        raise ValueError(f"{shown(cell)} holds a control character")
    return cell


def whole(least: int | None = None) -> Cell:
    def read(cell: str) -> int:
        plain = unicodedata.normalize("NFKC", words(cell)).replace("−", "-").removeprefix("'")
        if re.fullmatch(r"[+-]?[1-9]\d{0,2}[.,]000", plain):
            raise ValueError(f"{shown(cell)} could be a thousand times more; write only digits")
        numeral = re.fullmatch(r"[+-]?\d{1,9}([.,]\d{0,30})?([eE][+-]?0?\d)?", plain)
        number = Fraction(plain.replace(",", ".")) if numeral else None
        if number is None or number.denominator != 1 or abs(number) >= 10**9:
            raise ValueError(f"{shown(cell)} is not a whole number")
        if least is not None and number < least:
            raise ValueError(f"it must be {least} or more, not {number}")
        return int(number)

    return read


def optional(read: Cell, default: object = None) -> Cell:
    return lambda cell: read(cell) if cell else default


def choice(meanings: Mapping[str, Any], allowed: Sequence[str] = ()) -> Cell:
    def read(cell: str) -> Any:
        if keyword(cell) not in meanings:
            raise ValueError(
                f"it cannot be {shown(cell)}; choose from: {listed(allowed or meanings)}"
            )
        return meanings[keyword(cell)]

    return read


# Spreadsheets turn a tick into TRUE in their own language.
_YES = ("yes", "y", "x", "1", "1 0", "true", "✓", "✔", "kyllä", "tosi", "ja", "waar", "oui", "vrai")
_NO = ("no", "n", "", "-", "0", "0 0", "false", "ei", "epätosi", "nee", "onwaar", "non", "faux")
yes_or_no = choice(dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False), ("yes", "no"))


def _add(sheet: Sheet, place: str, cells: Mapping[str, Cell], texts: Mapping[str, str]) -> None:
    row, before = Row(place, {}), len(sheet.problems)
    for column, read in {**cells, CHECKED: yes_or_no}.items():
        try:
            row.values[column] = read(texts.get(column, ""))
        except ValueError as error:
            sheet.problems.append(row.problem(column, str(error)))
    (sheet.rows if len(sheet.problems) == before else sheet.bad_rows).append(row)


def _from_json(given: Mapping[str, Any], name: str, cells: Mapping[str, Cell]) -> Sheet:
    sheet = Sheet(f"components.{name}", [], [])
    rows = a_list(sheet.place, given.get(name))
    if len(rows) > MOST_ROWS:
        raise ValueError(f"{sheet.place}: more than {MOST_ROWS} rows")
    for index, row in enumerate(rows):
        place = f"{sheet.place}[{index}]"
        values = a_mapping(place, row, [*cells, CHECKED])
        for key, value in values.items():
            if isinstance(value, list | dict) or (key == "name" and not isinstance(value, str)):
                raise ValueError(f"{place}, column {key}: it cannot be {shown(value)}")
        texts = {
            key: tidy(value) if isinstance(value, str) else "" if value is None else shown(value)
            for key, value in values.items()
        }
        _add(sheet, place, cells, texts)
    return sheet


def _from_file(folder: Path, name: str, cells: Mapping[str, Cell]) -> Sheet:
    found = sorted(path for path in folder.iterdir() if path.name.casefold() == f"{name}.csv")
    sheet = Sheet(str(found[0] if found else folder / f"{name}.csv"), [], [])
    try:
        if len(found) != 1:
            twins = f"{listed(path.name for path in found)} differ only in case; keep one"
            raise ValueError(twins if found else "the file is missing")
        with found[0].open("rb") as file:
            data = file.read(spreadsheet.LARGEST + 1)
        if len(data) > spreadsheet.LARGEST:
            raise ValueError(f"larger than {spreadsheet.LARGEST // 10**6} MB")
        _fill(sheet, cells, *spreadsheet.read_grid(data, [*cells, CHECKED]))
    except OSError as error:
        sheet.problems.append(f"{sheet.place}: {error.strerror}")
    except ValueError as error:
        sheet.problems.append(f"{sheet.place}: {error}")
    return sheet


def _fill(sheet: Sheet, cells: Mapping[str, Cell], top: int, grid: spreadsheet.Grid) -> None:
    header = [keyword(cell) for cell in grid[top]]
    for column in [*cells, CHECKED]:
        count = header.count(column)
        if count > 1 or (not count and column != CHECKED):
            cause = f"there are {count} of these; keep one" if count else "it is missing"
            sheet.problems.append(f"{sheet.place}, row {top + 1}, column {column}: {cause}")
    if sheet.problems:
        return
    wanted = [index for index, heading in enumerate(header) if heading in cells]
    first = next(index for index, heading in enumerate(header) if heading)
    unheaded = [i for i in range(first + 1, max(map(len, grid))) if not any(header[i : i + 1])]
    body = [
        (number, row)
        for number, row in enumerate(grid[top + 1 :], top + 2)
        if any(any(row[i : i + 1]) for i in (*wanted, *unheaded))
        and [keyword(cell) for cell in row] != header
    ]
    if len(body) > MOST_ROWS:
        raise ValueError(f"more than {MOST_ROWS} rows")
    # Left of the table, a column with no heading is a row count. Elsewhere it may be a cell
    # that an unquoted separator has pushed along, and then the whole row is suspect.
    usual = max(len(header), min((len(row) for _number, row in body), default=0))
    for number, row in body:
        place = f"{sheet.place}, row {number}"
        stray = [i for i in unheaded if any(row[i : i + 1])]
        if not stray and len(row) > usual and row[len(header) - 1]:
            stray = [usual]
        if stray:
            sheet.problems.append(
                f"{place}, column {stray[0] + 1}: {shown(row[stray[0]])} has no heading; "
                "give its column one, or put quotes round a cell that holds the separator"
            )
        else:
            _add(sheet, place, cells, dict(zip(header, row, strict=False)))
