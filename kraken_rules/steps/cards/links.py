"""An owner's decks as a link. It holds no word of any language but the card files' own."""

from kraken_rules.engine.cards.cells import LONGEST
from kraken_rules.engine.cards.sheets import MOST_ROWS
from kraken_rules.engine.faults import Fault
from kraken_rules.engine.text import _
from kraken_rules.steps.cards.own_set import UNTOUCHED, Decks, OwnSet
from kraken_rules.steps.cards.pile import Entered
from kraken_rules.steps.practice.starting import CHANGED_LINK, packed, unpacked

VERSION = 1
LONGEST_LINK = 3800  # characters. With its address, it fits a chat's message of 4,096.
TOO_LONG = _("A link holds at most {n} characters. Share this set as files.", n=LONGEST_LINK)
NEWER = _("This link was made by a newer version of the site.")
OTHER_GAME = _("This link holds the cards of another game.")


def link_to(own: OwnSet, decks: Decks) -> str | None:
    """None if it would be too long."""
    tables = {
        name: [
            entered["whole"],
            [[card.get(c, "") for c in pile.layout.cells] for card in entered["cards"]],
        ]
        for name, pile in own.piles.items()
        if (entered := decks.get(name, UNTOUCHED)) != UNTOUCHED
    }
    link = packed({"version": VERSION, "game": own.game.name, "decks": tables})
    return link if len(link) <= LONGEST_LINK else None


def decks_in(own: OwnSet, link: str) -> dict[str, Entered]:
    if len(link) > LONGEST_LINK:
        raise Fault("the link is too long", TOO_LONG)
    match unpacked(link):
        case {"version": int(version)} if version > VERSION:
            raise Fault("the link is of a newer version", NEWER)
        case {"game": str(game)} if game != own.game.name:
            raise Fault("the link is of another game", OTHER_GAME)
        case {"version": 1, "decks": dict(tables)} if tables and set(tables) <= set(own.piles):
            return {n: _entered(list(own.piles[n].layout.cells), t) for n, t in tables.items()}
    raise Fault("the link holds no cards", CHANGED_LINK)


def _entered(columns: list[str], table: object) -> Entered:
    def fits(row: object) -> bool:
        if not isinstance(row, list) or len(row) != len(columns):
            return False
        return all(isinstance(cell, str) and len(cell) <= LONGEST for cell in row)

    match table:
        case [bool(whole), list(rows)] if len(rows) <= MOST_ROWS and all(map(fits, rows)):
            return {"cards": [dict(zip(columns, row, strict=True)) for row in rows], "whole": whole}
    raise Fault("the link holds no cards", CHANGED_LINK)
