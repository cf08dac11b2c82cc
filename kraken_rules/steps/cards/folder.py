"""The folder of card files that a notebook's form edits."""

from pathlib import Path

from kraken_rules.engine.cards.components import find_file
from kraken_rules.engine.faults import Fault
from kraken_rules.engine.text import Text, _
from kraken_rules.steps.cards import uploads
from kraken_rules.steps.cards.own_set import UNTOUCHED, OwnSet
from kraken_rules.steps.cards.pile import Entered
from kraken_rules.steps.cards.writing import write_cards

SAVED = _("Saved in the folder {folder}.")
KEPT = _("What was there is kept as {names}.")
CHANGED = _(
    "The files were changed elsewhere, and are now read again. Your last step is not saved."
)


class Folder:
    """Nothing is written until a card is."""

    def __init__(self, own: OwnSet, path: Path) -> None:
        self._own, self._path = own, path
        self.decks: dict[str, Entered] = {}
        self._seen: dict[str, bytes] = {}
        self._written = own.ours.as_files()

    def entered(self, name: str) -> Entered:
        return self.decks.get(name, UNTOUCHED)

    def read(self) -> None:
        files = self._files()
        self.decks = uploads.decks_in(self._own, files.items())[0] if files else {}
        self._seen = files

    def write(self, name: str, cards: list[dict[str, str]]) -> list[Text]:
        """One deck, and any file that is missing. Returns what its owner should be told."""
        if self._files() != self._seen:
            self.read()
            raise Fault("the files have changed", CHANGED)
        decks = self.decks | {name: Entered(cards=cards, whole=self.entered(name)["whole"])}
        files = {
            f"{each}.csv": self._own.file(each, decks.get(each, UNTOUCHED))
            for each in self._own.piles
            if each == name or f"{each}.csv" not in self._seen
        }
        backups = write_cards(self._path, files, self._written)
        self.decks = decks
        self._seen |= files
        self._written |= files
        return [SAVED.fill(folder=self._path), *[KEPT.fill(names=backups)] * bool(backups)]

    def _files(self) -> dict[str, bytes]:
        names = [f"{name}.csv" for name in self._own.piles] if self._path.is_dir() else []
        return {name: path.read_bytes() for name in names if (path := find_file(self._path, name))}
