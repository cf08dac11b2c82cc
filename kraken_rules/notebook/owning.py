"""An owner's cards as a cell's output."""

from os import PathLike
from pathlib import Path
from typing import Any

from kraken_rules.engine.text import _, language
from kraken_rules.facade import game as find_game
from kraken_rules.notebook.editions import Live
from kraken_rules.notebook.templating import render
from kraken_rules.steps.cards.links import TOO_LONG
from kraken_rules.steps.cards.own_set import OwnSet
from kraken_rules.steps.still import paragraph

# The words that the widget and the site's form share.
WORDS = {
    "previous": _("Previous"),
    "next": _("Next"),
    "save": _("Save"),
    "done": _("Done"),
    "another": _("Another like this"),
    "delete": _("Delete"),
    "undelete": _("Put it back"),
    "confirm": _("This matches my card"),
    "make-up": _("Make this deck up with stand-ins"),
    "erase": _("Take back the last"),
    "other": _("Another number"),
    "progress": _("{n} of {size}"),
    "numbered": _("Card {n}"),
    "unanswered": _("Still to be answered: {field}"),
    "overfull": _("The box has only {size} of these. Mend or delete one that you have entered."),
    "too-many": _("The box has only {size} of these, so “How many” can be at most {n}."),
    "full": _("This deck has all its cards."),
    "saved": _("Saved: {n} of {size}."),
    "deleted": _("The card is deleted."),
}


class OwnCards(Live):
    """Live widgets in JupyterLab. On the site it is a form, and the device keeps the cards."""

    def __init__(self, name: str, lang: str, folder: Path) -> None:
        self.lang, self._folder = language(lang), folder
        self._own = OwnSet(find_game(name), self.lang)
        self._piles = list(self._own.piles.values())

    def narration(self) -> str:
        return "\n".join(f"{pile.deck.title.to(self.lang)}: {pile.size}" for pile in self._piles)

    def still(self) -> str:
        return "".join(paragraph(line, "span") for line in self.narration().splitlines())

    def make_widget(self) -> Any:
        from kraken_rules.notebook.widgets.cards import CardsWidget

        return CardsWidget(self._own, self.lang, self._folder)

    def for_the_site(self) -> dict[str, Any]:
        form = render("cards.html", self.lang, piles=self._piles, words=WORDS, too_long=TOO_LONG)
        return {"html": form}


def own_cards(game: str, *, lang: str, folder: str | PathLike[str] = "my-cards") -> OwnCards:
    """A form for the real cards. It saves each in `folder`, which `components=` then takes."""
    return OwnCards(game, lang, Path(folder))
