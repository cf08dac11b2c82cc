"""Card files as a phone hands them over: some or all, loose or in a zip, and often renamed."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath

from kraken_rules.engine.cards import flaws
from kraken_rules.engine.cards.components import WORKBOOKS, ComponentsError, from_bytes
from kraken_rules.engine.cards.spreadsheet import LARGEST
from kraken_rules.engine.checks import listed, shown
from kraken_rules.engine.faults import Fault, problem
from kraken_rules.engine.text import Text, _
from kraken_rules.steps.cards.own_set import OwnSet
from kraken_rules.steps.cards.pile import Entered

MOST_FILES = 50
NO_CARD_FILE = _("There is no card file here. The files should be named: {names}.")
BAD_ZIP = _("The zip file cannot be opened. Unpack it, and choose the CSV files.")
PASSED_OVER = _("These files are not read: {names}.")
LOOK_OVER = _(
    "Not all in these files is read as cards, such as notes and extra columns, so look their "
    "cards over: {names}."
)

Upload = tuple[str, bytes]


def zipped(files: Mapping[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def decks_in(own: OwnSet, uploads: Iterable[Upload]) -> tuple[dict[str, Entered], list[Text]]:
    """With remarks on what was not read. One bad cell refuses them all."""
    files = [file for upload in uploads for file in _unpacked(*upload)]
    chosen = {name: file for name in own.piles if (file := _meant(name, files))}
    if not chosen:
        if any(name.casefold().endswith(WORKBOOKS) for name, _data in files):
            raise Fault("this is a workbook", flaws.WORKBOOK)
        names = listed(f"{name}.csv" for name in own.piles)
        raise Fault("there is no card file", NO_CARD_FILE.fill(names=names))
    sheets = {
        name: from_bytes(f"{name}.csv", own.piles[name].layout, data)
        for name, (_called, data) in chosen.items()
    }
    if problems := [each for sheet in sheets.values() for each in sheet.problems]:
        raise ComponentsError(problems)
    unread = [shown(file[0]) for file in files if file not in chosen.values()]
    doubtful = [sheet.place for sheet in sheets.values() if sheet.remarks]
    remarks = ((PASSED_OVER, unread), (LOOK_OVER, doubtful))
    decks = {
        name: own.piles[name].from_file([row.values for row in sheet.rows])
        for name, sheet in sheets.items()
    }
    return decks, [words.fill(names=which) for words, which in remarks if which]


def _unpacked(name: str, data: bytes) -> Iterator[Upload]:
    if not name.casefold().endswith(".zip"):
        yield name, data
        return
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if len(archive.infolist()) > MOST_FILES:
                raise Fault(f"more than {MOST_FILES} files", flaws.TOO_MUCH)
            for member in archive.infolist():
                inner = PurePosixPath(member.filename.replace("\\", "/")).name
                # A Mac adds a hidden twin of every file, and Office a lock.
                if not member.is_dir() and not inner.startswith((".", "~")):
                    with archive.open(member) as file:
                        yield inner, file.read(LARGEST + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError):
        raise Fault("the zip file cannot be opened", BAD_ZIP) from None


def _meant(sheet: str, files: list[Upload]) -> Upload | None:
    """`ships (1).csv` or `ships.txt` stands in for `ships.csv`, but never replaces it."""

    def fit(file: Upload) -> tuple[bool, bool]:
        name = file[0].casefold()
        return name == f"{sheet}.csv", not name.endswith(WORKBOOKS)

    # A spreadsheet names a tab's file "my cards - ships.csv".
    tabs = ((file, file[0].casefold().rpartition(" - ")[2]) for file in files)
    alike = [file for file, tab in tabs if tab.startswith(sheet) and not tab.endswith(".bak")]
    best = max(alike, key=fit, default=None)
    if best and any(fit(file) == fit(best) and file[1] != best[1] for file in alike):
        raise ComponentsError([problem(f"{sheet}.csv: there are two of these", flaws.TWICE)])
    return best
