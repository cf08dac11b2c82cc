"""An owner's cards as a cell's output."""

from os import PathLike
from pathlib import Path
from typing import Any

from kraken_rules.engine.text import language
from kraken_rules.facade import game as find_game
from kraken_rules.notebook.editions import Live
from kraken_rules.notebook.templating import render
from kraken_rules.steps.cards.links import TOO_LONG
from kraken_rules.steps.cards.own_set import OwnSet
from kraken_rules.steps.cards.words import WORDS
from kraken_rules.steps.still import image, paragraphs


class OwnCards(Live):
    """Live widgets in JupyterLab. On the site it is a form, and the device keeps the cards."""

    def __init__(self, name: str, lang: str, folder: Path) -> None:
        self.lang, self._folder = language(lang), folder
        self._own = OwnSet(find_game(name), self.lang)
        self._piles = list(self._own.piles.values())

    def narration(self) -> str:
        return "\n".join(f"{pile.deck.title.to(self.lang)}: {pile.size}" for pile in self._piles)

    def still(self) -> str:
        first = self._piles[0]
        blank, _faults = self._own.draft(first.deck.sheet, {})
        return image(blank) + paragraphs(self.narration())

    def make_widget(self) -> Any:
        from kraken_rules.notebook.widgets.cards import CardsWidget

        return CardsWidget(self._own, self.lang, self._folder)

    def for_the_site(self) -> dict[str, Any]:
        form = render("cards.html", self.lang, piles=self._piles, words=WORDS, too_long=TOO_LONG)
        return {"html": form}


def own_cards(game: str, *, lang: str, folder: str | PathLike[str] = "my-cards") -> OwnCards:
    """A form for the real cards. It saves each in `folder`, which `components=` then takes."""
    return OwnCards(game, lang, Path(folder))
