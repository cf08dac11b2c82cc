"""A game's cards as tables that an owner can edit: from a folder of CSV files, or a record."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, Self

from kraken_rules.engine.cards import card_rows, flaws, spreadsheet
from kraken_rules.engine.cards.sheets import CHECKED, Layout, Sheet, from_json
from kraken_rules.engine.checks import a_mapping, listed, shown
from kraken_rules.engine.faults import Fault, problem, words_of
from kraken_rules.engine.text import _

INVENTED = _("* Invented stand-in, not the published cards")
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers")


class ComponentsError(ValueError):
    def __init__(self, problems: Sequence[str]) -> None:
        super().__init__(problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        more = len(self.problems) - 1
        rest = f" (and {more} more; `kraken-rules components check` lists them)" if more else ""
        return self.problems[0] + rest


class ComponentSet(ABC):
    sheets: ClassVar[Mapping[str, Layout]]

    def __init__(self, tables: Mapping[str, list[dict[str, Any]]]) -> None:
        self._tables = tables
        self._found: Mapping[str, Sheet] = {}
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
                cause = "there is no such folder"
                if folder.exists():
                    cause = "this is a file; name the folder that holds the CSV files"
                raise ComponentsError([problem(f"{folder}: {cause}", flaws.NO_FILE)])
            sheets = {name: _from_file(folder, name, each) for name, each in cls.sheets.items()}
        else:
            given = a_mapping("components", source, cls.sheets)
            sheets = {
                name: from_json(f"components.{name}", layout, given.get(name))
                for name, layout in cls.sheets.items()
            }
        return cls.of(sheets)

    @classmethod
    def of(cls, sheets: Mapping[str, Sheet]) -> Self:
        """Raises `ComponentsError` with all that is wrong."""
        problems = [each for sheet in sheets.values() for each in sheet.problems]
        if problems := list(dict.fromkeys([*problems, *cls.problems(sheets)])):
            raise ComponentsError(problems)
        box = cls({name: [row.values for row in sheet.rows] for name, sheet in sheets.items()})
        box._found = sheets
        return box

    def remarks(self) -> list[str]:
        """How its files were read, where their owner may have meant something else."""
        remarks = [remark for sheet in self._found.values() for remark in sheet.remarks]
        names = (row.get("name", "") for rows in self._tables.values() for row in rows)
        if accented := [shown(name) for name in dict.fromkeys(names) if not name.isascii()]:
            remarks.append(f"Names with accents, as they were read: {listed(accented)}")
            remarks.append("If one looks wrong, save its file as CSV UTF-8.")
        return remarks

    def as_dict(self) -> dict[str, list[dict[str, Any]]]:
        return {name: [dict(row) for row in rows] for name, rows in self._tables.items()}

    def as_files(self) -> dict[str, bytes]:
        """With the notes and extra columns of the files that it was read from."""
        files = {}
        for name, layout in self.sheets.items():
            tidied = self._found[name].tidied
            plain = file_of(layout, self._tables[name])
            files[f"{name}.csv"] = spreadsheet.write_grid(tidied) if tidied else plain
        return files

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ComponentSet) and self._tables == other._tables


def file_of(layout: Layout, rows: Sequence[Mapping[str, Any]]) -> bytes:
    columns = list(layout.cells)
    lines = [[layout.written(column, row[column]) for column in columns] for row in rows]
    return spreadsheet.write_grid([columns, *lines])


def marked(value: object, checked: bool) -> object:
    """With the star that says "invented", unless the owner has checked it."""
    return value if checked else _("{value}*", value=value)


def star(checked: bool) -> str:
    return "" if checked else "*"


def find_file(folder: Path, name: str) -> Path | None:
    """Whatever its letter case."""
    found = sorted(path for path in folder.iterdir() if path.name.casefold() == name)
    if len(found) > 1:
        names = listed(path.name for path in found)
        raise Fault(f"{names} differ only in case; keep one", flaws.TWICE)
    return found[0] if found else None


def _from_file(folder: Path, name: str, layout: Layout) -> Sheet:
    sheet = Sheet(str(folder / f"{name}.csv"))
    try:
        path = find_file(folder, f"{name}.csv")
        if path is None:
            raise _missing(folder, name)
        sheet.place = str(path)
        with path.open("rb") as file:
            sheet = from_bytes(sheet.place, layout, file.read(spreadsheet.LARGEST + 1))
        sheet.remarks += [
            f"{path} is read, and {shown(book.name)} is not; save changes to it as CSV UTF-8"
            for book in sorted(folder.iterdir())
            if book.stem.casefold() == name and book.suffix.casefold() in WORKBOOKS
        ]
    except OSError as error:
        sheet.problems.append(problem(f"{sheet.place}: {error.strerror}", flaws.NO_FILE))
    except Fault as error:
        sheet.problems.append(problem(f"{sheet.place}: {error}", error.words))
    return sheet


def from_bytes(place: str, layout: Layout, data: bytes) -> Sheet:
    sheet = Sheet(place)
    try:
        if len(data) > spreadsheet.LARGEST:
            raise Fault(f"larger than {spreadsheet.LARGEST // 10**6} MB", flaws.TOO_MUCH)
        card_rows.fill(sheet, layout, data)
    except ValueError as error:
        sheet.problems.append(problem(f"{place}: {error}", words_of(error) or flaws.LETTERS))
    return sheet


def _missing(folder: Path, name: str) -> Fault:
    """Names the file that its owner may have meant."""
    # Office programs leave hidden lock files beside an open workbook.
    paths = sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~")))
    books = [path for path in paths if path.suffix.casefold() in WORKBOOKS]
    alike = [path for path in paths if name in path.name.casefold() and path.suffix != ".bak"]
    meant = [*(book for book in books if book in alike), *alike, *books]
    if meant and meant[0] in books:
        return Fault(
            f"the file is missing, and {shown(meant[0].name)} is a workbook; "
            f"use Save As and choose CSV UTF-8, to make {name}.csv",
            flaws.ONLY_WORKBOOK.fill(name=shown(meant[0].name)),
        )
    if meant:
        advice = f"if it is {shown(meant[0].name)}, rename that"
        return Fault(f"the file is missing; {advice}", flaws.NO_FILE)
    return Fault("the file is missing", flaws.NO_FILE)
