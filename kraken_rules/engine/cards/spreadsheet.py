"""CSV files as spreadsheets and people really save them."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from kraken_rules.engine.cards import flaws
from kraken_rules.engine.faults import Fault

LARGEST = 1_000_000  # bytes
SEPARATORS = ",;\t|"
HEADER_WITHIN = 200  # lines that hold something
# Text that a spreadsheet would run as a formula, or turn into a number or date.
_FORMULA = re.compile(r"'*([=+\-@]|\d[\d.,/:%eE-]*$)")

Grid = list[list[str]]


def read_grid(data: bytes, count_headings: Callable[[Sequence[str]], int]) -> Grid:
    """The cells as typed, split at the separator of the line that has the most headings."""
    text = _decode(data).lstrip("\ufeff").removesuffix("\x1a")
    # Excel reads this line as a setting and does not count it as a row.
    text = re.sub(r'(?i)\A"?sep=."?(\r\n|\r|\n)', "", text)
    header, separator = _header(text, count_headings)
    width = header.rstrip(SEPARATORS).count(separator)
    # Where Excel expects semicolons, it opens a comma file as one column and saves it so.
    outer = header[-1] if header.endswith((";", ",")) else separator
    grid: Grid = []
    try:
        for row in _rows(text, outer):
            if 0 < width <= row[0].count(separator) and not any(row[1:]):
                row = _split_again(row[0], separator)
            _refuse_swallowed_rows(row, separator, width)
            grid.append(row)
    except ValueError as error:
        raise Fault(f"row {len(grid) + 1}: {error}", flaws.QUOTE) from None
    return grid


def write_grid(rows: Iterable[Sequence[object]]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    # Without the byte-order mark, Excel garbles every letter outside ASCII.
    return file.getvalue().encode("utf-8-sig")


def guarded(text: str) -> str:
    """So that a spreadsheet keeps it as text."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def inert(cell: str) -> str:
    """As typed, unless a spreadsheet would run it."""
    cell = cell.strip()
    return f"'{cell}" if re.match(r"[=@]|[+-](?![\d.,]*$)", cell) else cell


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # here, so that other play needs no library

    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Fault("this is a workbook, not CSV; use Save As and choose CSV UTF-8", flaws.WORKBOOK)
    # A table of odd names is no prose, so no reading is too messy, and only its head is judged.
    match = from_bytes(
        data,
        cp_isolation=["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"],
        threshold=100,
        steps=1,
        chunk_size=64,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise Fault("its letters cannot be read; save it as CSV UTF-8", flaws.LETTERS)
    return str(match)


def _header(text: str, count_headings: Callable[[Sequence[str]], int]) -> tuple[str, str]:
    lines = (line for line in re.split("[\r\n]", text) if line.strip(f" {SEPARATORS}"))

    def fit(candidate: tuple[str, str]) -> tuple[int, bool]:
        line, separator = candidate
        cells = [cell.strip(f'" {SEPARATORS}') for cell in line.split(separator)]
        return count_headings(cells), separator in line

    candidates = [(line, each) for line in islice(lines, HEADER_WITHIN) for each in SEPARATORS]
    line, separator = max(candidates, key=fit, default=("", ""))
    # A lone heading has no separator, and below it 12,0 is one number.
    return line, separator if line and separator in line else "\0"


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    """The csv module would refuse `"Salty" Pete`, or take the quotation marks out of it."""
    end = rf"[{separator}]|\r\n|\r|\n|\Z"
    cells = re.compile(rf' *+(?:"((?:[^"]|"")*+)" *+|([^{separator}\r\n]*+))({end})')
    row = []
    for match in cells.finditer(text):
        quoted, plain, ending = match.groups()
        if plain and plain.startswith('"') and plain.count('"') % 2:
            raise ValueError(
                "a quotation mark opens a cell, and none closes it at its end; "
                "put quotes round the whole cell, and double any inside it"
            )
        row.append(plain if quoted is None else quoted.replace('""', '"'))
        if ending != separator:
            yield row
            row = []


def _split_again(line: str, separator: str) -> list[str]:
    return next(_rows(" ".join(line.splitlines()), separator))


def _refuse_swallowed_rows(row: list[str], separator: str, width: int) -> None:
    """Two stray quotation marks, such as ditto marks, make one cell of the rows between them."""
    for cell in filter(None, row):
        lines = cell.splitlines()
        if len(lines) > 1 and any(line.count(separator) >= max(2, width - 1) for line in lines):
            raise ValueError(
                "a quotation mark opens a cell that takes in the next row; "
                "remove the mark, or keep the cell on one line"
            )
