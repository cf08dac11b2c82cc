"""What is in the box, and the table from above when it is laid out."""

from collections.abc import Iterator

from kraken_rules.engine.moves import Seat
from kraken_rules.engine.text import SOURCE_LANGUAGE, Text
from kraken_rules.kraken_up.components import HAND
from kraken_rules.kraken_up.show.picture import cards, pieces, sea, ship
from kraken_rules.kraken_up.text import _
from kraken_rules.kraken_up.view import View
from kraken_rules.show.drawing import BRASS, PAPER, SAND, at, box, label, use, wrapped
from kraken_rules.show.scene import WIDTH

CENTRE, LEFT, RIGHT = WIDTH // 2, 92, 268
NEAR, FAR = 206, 0  # the top of a player's place
# Clockwise from the reader's side of the table.
PLACES = {
    2: ((CENTRE, NEAR), (CENTRE, FAR)),
    3: ((CENTRE, NEAR), (LEFT, FAR), (RIGHT, FAR)),
    4: ((LEFT, NEAR), (LEFT, FAR), (RIGHT, FAR), (RIGHT, NEAR)),
}


def pages(view: View, lang: str) -> Iterator[tuple[Text, Iterator[str]]]:
    yield (
        _("The two decks. Our drawings are schematic, so your cards will look different."),
        _decks(view, lang),
    )
    yield (
        _("The ship cards fit together as one ship. Each player takes a kraken and a lair."),
        _ship_and_homes(view, lang),
    )
    yield (
        _("The table from above, after the deal. Leave room for four rows above each kraken."),
        _table(view, lang),
    )


def _named(name: Text, count: int, x: int, y: int, lang: str) -> str:
    """With the English name too, for those whose box is English."""
    own, english = name.to(lang), name.to(SOURCE_LANGUAGE)
    return (
        at(x, y, cards.times(count), scale=1.4)
        + label(own, x, y + 27, 14, BRASS, bold=True)
        + (label(english, x, y + 42, 12, PAPER) if english != own else "")
    )


def _decks(view: View, lang: str) -> Iterator[str]:
    face = max(view.box.cards.values(), key=lambda card: (card.food, card.points))
    yield at(LEFT - 10, 116, cards.back(116, 166), turn=-7)
    yield at(LEFT + 6, 120, cards.card(face, 116, 166, lang))
    yield _named(_("Fishing cards"), sum(view.box.deck.values()), LEFT, 234, lang)
    yield use("ku-supply", RIGHT - 8, 116, 8, turn=-7) + use("ku-supply", RIGHT + 6, 120, 8)
    yield _named(_("Tentacle cards"), len(view.box.tentacles), RIGHT, 234, lang)


def _ship_and_homes(view: View, lang: str) -> Iterator[str]:
    yield box(30, 6, WIDTH - 60, 72, sea.SKY, rx=8) + at(CENTRE, 48, ship.draw(view), scale=1.25)
    yield _named(_("Cruise ship cards"), len(view.box.ships), CENTRE, 92, lang)
    yield at(LEFT, 192, _kraken_card(0), scale=1.8) + at(RIGHT, 192, _lair_card(), scale=1.8)
    yield _named(_("Kraken cards"), max(HAND), LEFT, 252, lang)
    yield _named(_("Lair cards"), max(HAND), RIGHT, 252, lang)


def _kraken_card(seat: Seat) -> str:
    return cards.blank(40, 50, SAND) + pieces.kraken(seat, 0, 0, 1.4)


def _lair_card() -> str:
    return cards.blank(40, 50, SAND) + at(0, 18, pieces.cave(30, 34))


def _table(view: View, lang: str) -> Iterator[str]:
    yield box(0, 98, WIDTH, 104, sea.DEEP)
    yield _labelled(use("ku-supply", 0, 0, 2.4), _("Tentacle pile"), 52, 132, lang, view.supply)
    whole = box(-98, -24, 196, 48, sea.SKY, rx=6) + at(0, 4, ship.draw(view), scale=0.85)
    yield _labelled(whole, _("Cruise ship"), CENTRE, 132, lang, room=150)
    yield _labelled(cards.back(36, 48), _("Stock"), WIDTH - 52, 132, lang, view.stock)
    for seat, (x, top) in enumerate(PLACES[view.players]):
        y = top + 29
        yield (
            _labelled(_kraken_card(seat), _("Kraken"), x - 54, y, lang)
            + _labelled(_lair_card(), _("Lair"), x, y, lang)
            + _labelled(cards.back(36, 48), _("Hand"), x + 54, y, lang, view.hand_size)
            + at(x, top + 83, pieces.plate(view, seat, lang, 120))
        )


def _labelled(
    piece: str, name: Text, x: int, y: int, lang: str, count: int = 0, room: int = 96
) -> str:
    lines = wrapped(name.to(lang), room, 11)
    words = (label(line, 0, 38 + 13 * row, 11, PAPER) for row, line in enumerate(lines))
    return at(x, y, piece, at(10, 15, cards.times(count)) if count else "", *words)
