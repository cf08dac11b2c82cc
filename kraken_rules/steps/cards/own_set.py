"""An owner's decks together: the set that they make, its faults, and each card's picture."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kraken_rules.engine.cards import flaws
from kraken_rules.engine.cards.components import ComponentsError, ComponentSet, file_of
from kraken_rules.engine.cards.sheets import CHECKED, Row
from kraken_rules.engine.faults import words_of
from kraken_rules.engine.game import Game
from kraken_rules.engine.text import _
from kraken_rules.show.drawing import CARD_BACK, Picture, at, box
from kraken_rules.steps.cards.pile import Cells, Entered, Pile
from kraken_rules.steps.practice.errors import place_of
from kraken_rules.teach.cards import HEIGHT, WIDTH, form_of

Decks = Mapping[str, Entered]  # by card file
UNTOUCHED: Entered = {"cards": [], "whole": False}
# The card files' reader speaks of cells and rows, and the owner has a card in hand.
IN_HAND = {
    flaws.EMPTY.message: _("This card needs a value here."),
    flaws.UNREADABLE.message: _("A card cannot show {cell} here."),
    flaws.TWICE.message: _("Another card has this already."),
    flaws.NO_ROW.message: _("There is no card for {name}."),
    flaws.COUNT.message: _("Cards needed: {needed}. Cards entered: {found}."),
}


class Flaw(NamedTuple):
    deck: str
    card: int | None  # its place in the deck, unless the whole deck is at fault
    words: str


class OwnSet:
    def __init__(self, game: Game, lang: str) -> None:
        if isinstance(game.components, str):
            raise ValueError(f"{game.name} has no values to type in")
        self.game, self.lang, self.ours = game, lang, game.components
        self.form = form_of(game)
        self.piles = {deck.sheet: Pile(deck, self.ours) for deck in self.form.decks}

    def checked(self, decks: Decks) -> tuple[ComponentSet | None, list[Flaw]]:
        """By the checks of `components check`. There is no set while there is a flaw."""
        try:
            return self._made_of(decks), []
        except ComponentsError as error:
            return None, self._flaws(error.problems)

    def located(self, flaw: Flaw) -> str:
        title = self.piles[flaw.deck].deck.title.to(self.lang)
        place = title if flaw.card is None else f"{title}, {flaw.card + 1}"
        return _("{place}: {fault}", place=place, fault=flaw.words).to(self.lang)

    def shortage(self, found: ComponentSet | None) -> str:
        short = [players for players in self.game.players if found and found.shortage(players)]
        words = _("As it stands, the set is too small for this many players: {counts}.")
        return words.fill(counts=short).to(self.lang) if short else ""

    def file(self, name: str, entered: Entered) -> bytes:
        pile = self.piles[name]
        return file_of(pile.layout, [row.values for row in pile.sheet(entered).rows])

    def picture(self, name: str, row: Row) -> Picture:
        face = self.piles[name].deck.draw({CHECKED: False} | row.values, self.lang)
        parts = (box(0, 0, WIDTH, HEIGHT, CARD_BACK, rx=10), at(WIDTH / 2, HEIGHT / 2, face))
        return Picture(WIDTH, HEIGHT, parts, "", self.form.sprite, ())

    def draft(self, name: str, cells: Cells) -> tuple[Picture, list[str]]:
        """A card that is being entered, and what is wrong with the answers so far."""
        card = {CHECKED: "yes", **cells}
        (row,) = self.piles[name].rows([card])
        if not cells.get("name"):
            row.values.pop("name", None)
        problems = []
        try:
            self._made_of({name: {"cards": [card], "whole": False}})
        except ComponentsError as error:
            answered = [(name, "1", column) for column in cells]
            problems = [each for each in error.problems if place_of(each) in answered]
        return self.picture(name, row), [flaw.words for flaw in self._flaws(problems)]

    def _made_of(self, decks: Decks) -> ComponentSet:
        entered = {name: decks.get(name, UNTOUCHED) for name in self.ours.sheets}
        return self.ours.of({name: self.piles[name].sheet(each) for name, each in entered.items()})

    def _flaws(self, problems: Iterable[str]) -> list[Flaw]:
        found = []
        for problem in problems:
            name, row, column = place_of(problem)
            words = words_of(problem) or flaws.TOO_FEW
            unreadable = words.message == flaws.UNREADABLE.message
            words = IN_HAND.get(words.message, words).fill(**words.values)
            for field in self.piles[name].deck.fields:
                if field.column == column:
                    if field.advice and unreadable:
                        words = field.advice
                    words = _("{place}: {fault}", place=field.label, fault=words)
            found.append(Flaw(name, int(row) - 1 if row else None, words.to(self.lang)))
        return list(dict.fromkeys(found))
