"""CSV files as spreadsheets and people really save them."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence

LARGEST = 1_000_000  # bytes
SEPARATORS = ",;\t|"
# Text that a spreadsheet would run as a formula, or turn into a number or date.
_FORMULA = re.compile(r"'*([=+\-@]|\d[\d.,/:%eE-]*$)")
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_COMMON = "äöåéèêëàâçîïôùûüøæñáíóúß"
_SMALL = f"a-z{_COMMON}œšž"
_CAPITAL = f"A-Z{_COMMON[:-1].upper()}ŒŠŽ"
# What a wrong guess at an old encoding leaves behind.
_GARBLED = re.compile(
    rf"[^\x00-\x7f{_SMALL}{_CAPITAL}\xa0‘’“”«»–—…]|[{_SMALL}][{_CAPITAL[3:]}]|[{_SMALL[3:]}][A-Z]"
    rf"|[…”»][{_SMALL}{_CAPITAL}]|[{_SMALL}{_CAPITAL}][“‘«]|\b[ëï]"
)

Grid = list[list[str]]


def tidy(cell: str) -> str:
    """Without stray spaces, line breaks and invisible marks."""
    visible = re.sub("[\u200b\u200e\u200f\u2060\ufeff]", "", cell)
    return " ".join(unicodedata.normalize("NFC", visible).split())


def keyword(cell: str) -> str:
    """For comparing words whatever their letter case and punctuation."""
    plain = unicodedata.normalize("NFKC", cell).casefold()
    return " ".join(re.sub(r"[_:.,*\ufe0f]|(?<=\w)\?|(?<=\w)-(?=\w)", " ", plain).split())


def read_grid(data: bytes, headings: Collection[str]) -> tuple[int, Grid]:
    """The cells, and which row holds the most `headings`. The separator is found the same way."""
    text = _decode(data).removesuffix("\x1a")
    # Excel reads this line as a setting and does not count it as a row.
    text = re.sub(r'(?i)\A"?sep=."?(\r\n|\r|\n)', "", text)
    grids, faults = [], []
    for separator in SEPARATORS:
        try:
            grids.append(_split(text, separator))
        except ValueError as fault:
            faults.append(fault)
    # Where Excel expects semicolons, it opens a comma file as one column and saves it so.
    grids += [_split_again(grid) for grid in grids if _one_column(grid) or grid is grids[0]]

    def header(grid: Grid) -> tuple[int, int]:
        found = [len({keyword(tidy(cell)) for cell in row} & set(headings)) for row in grid[:200]]
        return (max(found), found.index(max(found))) if found else (0, 0)

    def fit(grid: Grid) -> tuple[int, int]:
        count, top = header(grid)
        return count, sum(len(row) == len(grid[top]) for row in grid[top:])

    best = max(grids, key=fit, default=[])
    count, row = header(best)
    if faults and count < max(1, len(headings) - 1):
        # The right separator is the one that got furthest.
        raise ValueError("row {}: {}".format(*max(fault.args for fault in faults)))
    if not count:
        raise ValueError(f"no header row; the columns should be: {', '.join(headings)}")
    return row, [[_unguarded(tidy(cell)) for cell in cells] for cells in best]


def write_grid(rows: Iterable[Sequence[object]]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows([_guarded(cell) for cell in row] for row in rows)
    # Without the byte-order mark, Excel garbles every letter outside ASCII.
    return file.getvalue().encode("utf-8-sig")


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _decode(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ValueError("this is a workbook, not CSV; use Save As and choose CSV")
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if encoding is None and data.count(0) > len(data) / 4:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        # A byte or two of UTF-8 elsewhere in the file means that it is damaged or mixed.
        if encoding or not data.decode("utf-8", "ignore").isascii():
            row = data[: error.start].count(b"\n") + 1
            raise ValueError(f"row {row}: unreadable letters; save it as CSV UTF-8") from None
    windows, mac, dos = (data.decode(old, "replace") for old in ("cp1252", "mac_roman", "cp850"))
    likely = [text for text in (windows, mac) if not _GARBLED.search(text)]
    likely = likely or [text for text in (dos,) if not _GARBLED.search(text)]
    if len(likely) > 1:
        likely = [
            t for t in likely[:1] if all(c.isascii() or c.lower() in f"{_COMMON}œ’" for c in t)
        ]
    if not likely:
        raise ValueError("its accented letters can be read in several ways; save it as CSV UTF-8")
    return likely[0]


def _split(text: str, separator: str) -> Grid:
    # Strictly, or an unclosed quote would swallow rows. But a space after a quote is harmless.
    text = re.sub(rf'" +(?=[{re.escape(separator)}\r\n]|\Z)', '"', text)
    lines = io.StringIO(text, newline="")
    grid: Grid = []
    try:
        grid.extend(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise ValueError(len(grid) + 1, "a quotation mark is opened and never closed") from None
    return grid


def _one_column(grid: Grid) -> bool:
    return not any(any(row[1:]) for row in grid)


def _split_again(grid: Grid) -> Grid:
    return [
        next(csv.reader([tidy(row[0])]), []) if row and not any(row[1:]) else row for row in grid
    ]
