"""An owner's cards as ipywidgets, which edit a folder of card files."""

from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as ui

from kraken_rules.engine.cards.sheets import CHECKED
from kraken_rules.engine.text import say
from kraken_rules.notebook.widgets.parts import WRAPPING, button
from kraken_rules.steps.cards.folder import Folder
from kraken_rules.steps.cards.own_set import OwnSet
from kraken_rules.steps.cards.pile import Pile, size_of
from kraken_rules.steps.cards.words import WORDS
from kraken_rules.steps.practice.errors import in_words
from kraken_rules.teach.cards import Field, Option


class CardsWidget(ui.VBox):
    def __init__(self, own: OwnSet, lang: str, folder: Path) -> None:
        self._own, self._lang = own, lang
        self._folder = Folder(self._own, folder)
        self._place: int | None = None  # of the card that is being mended
        self._boxes: dict[str, Any] = {}
        titles = [(pile.deck.title.to(lang), name) for name, pile in self._own.piles.items()]
        self._menu = ui.Dropdown(options=titles)
        self._menu.observe(lambda _change: self._open(None), "value")
        self._count, self._face, self._said = ui.HTML(), ui.HTML(), ui.HTML()
        self._fields, self._gallery = ui.VBox(), ui.HBox(layout=WRAPPING)
        acts: dict[str, Callable[[], object]] = {
            "next": self._save,
            "another": partial(self._save, again=True),
            "confirm": partial(self._save, confirmed=True),
            "delete": self._delete,
        }
        self._buttons = {act: button(WORDS[act].to(lang), do) for act, do in acts.items()}
        head, buttons = ui.HBox([self._menu, self._count]), ui.HBox([*self._buttons.values()])
        super().__init__([head, self._face, self._fields, buttons, self._said, self._gallery])
        try:
            self._folder.read()
        except ValueError as error:
            self._say(*in_words(error, lang).splitlines())
            self.children = [self._said]
        else:
            self._open(None)

    @property
    def _pile(self) -> Pile:
        return self._own.piles[self._menu.value]

    @property
    def _cards(self) -> list[dict[str, str]]:
        return list(self._folder.entered(self._menu.value)["cards"])

    def _say(self, *lines: object) -> None:
        said = "<br>".join(escape(say(line, self._lang)) for line in lines)
        self._said.value = f'<div role="status">{said}</div>'

    def _cells(self) -> dict[str, str]:
        """Those that have been answered."""
        fields = self._pile.deck.fields
        typed = ((field, self._boxes[field.column].value) for field in fields)
        return {field.column: text for field, text in typed if text or field.usual is not None}

    def _open(self, place: int | None, like: dict[str, str] | None = None) -> None:
        pile, cards, self._place = self._pile, self._cards, place
        cells = {**(like or {}), **pile.turn(cards)} if place is None else cards[place]
        self._fields.children = [self._field(field, cells) for field in pile.deck.fields]
        self._buttons["delete"].disabled = place is None
        self._buttons["confirm"].disabled = cells.get(CHECKED) != "no" or place is None
        rows = pile.rows(cards)
        done = size_of(row.values for row in rows if row.values[CHECKED])
        progress = WORDS["progress"].fill(n=done, size=pile.size).to(self._lang)
        self._count.value = f"<b>{escape(progress)}</b> {escape(pile.deck.hint.to(self._lang))}"
        self._gallery.children = [
            ui.VBox(
                [
                    ui.HTML(self._own.picture(pile.deck.sheet, row).standalone()),
                    button(f"✎ {index + 1} · ×{size_of([row.values])}", partial(self._open, index)),
                ],
                layout={"width": "110px"},
            )
            for index, row in enumerate(rows)
        ]
        self._draw()

    def _field(self, field: Field, cells: dict[str, str]) -> Any:
        """A cell as it is typed in a card file, and buttons that type it."""
        box = self._boxes[field.column] = ui.Text(
            cells.get(field.column, field.usual or ""),
            description=field.label.to(self._lang),
            style={"description_width": "initial"},
        )
        box.observe(lambda _change: self._draw(), "value")

        def key(option: Option, joiner: str) -> Any:
            def press() -> None:
                box.value = (
                    f"{box.value}{joiner}{option.value}" if joiner and box.value else option.value
                )

            return button(say(option.label, self._lang), press)

        details = {each.value: each for option in field.options for each in option.then}.values()
        keys = [*(key(o, field.joiner) for o in field.options), *(key(o, " ") for o in details)]
        return ui.HBox([box, *keys], layout=WRAPPING)

    def _checked(self) -> str:
        return "yes" if self._place is None else self._cards[self._place][CHECKED]

    def _draw(self) -> None:
        picture, faults = self._own.draft(
            self._menu.value, self._cells() | {CHECKED: self._checked()}
        )
        self._face.value = f'<div style="width: 220px">{picture.standalone()}</div>'
        self._say(*faults)

    def _save(self, again: bool = False, confirmed: bool = False) -> None:
        pile, cards = self._pile, self._cards
        card = {
            column: box.value for column, box in self._boxes.items() if column in pile.layout.own
        }
        card[CHECKED] = "yes" if confirmed else self._checked()
        if faults := self._own.draft(pile.deck.sheet, card)[1]:
            self._say(*faults)
            return
        before = size_of(row.values for row in pile.rows(cards))
        place = len(cards) if self._place is None else self._place
        cards[place : place + 1] = [card]
        if size_of(row.values for row in pile.rows(cards)) > max(before, pile.size):
            self._say(WORDS["overfull"].fill(size=pile.size))
        else:
            self._write(cards, card | {"name": ""} if pile.deck.unique else card, again)

    def _delete(self) -> None:
        """Its values stay in the form, so Next puts it back."""
        cards = self._cards
        if self._place is not None:
            gone = cards.pop(self._place)
            self._write(cards, gone, gone[CHECKED] == "yes")

    def _write(self, cards: list[dict[str, str]], like: dict[str, str], again: bool) -> None:
        name = self._menu.value
        try:
            told = self._folder.write(name, cards)
        except (OSError, ValueError) as error:
            self._open(None, self._cells() if self._place is None else None)
            self._say(
                *(
                    in_words(error, self._lang) if isinstance(error, ValueError) else str(error)
                ).splitlines()
            )
            return
        self._open(None, like if again else None)
        found, flaws = self._own.checked(self._folder.decks)
        self._say(*told, *map(self._own.located, flaws), self._own.shortage(found))
