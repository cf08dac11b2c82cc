"""A heap of cards in a player's column: a hand, or all that a lair holds."""

from kraken_rules.engine.memo import recurring
from kraken_rules.engine.moves import Seat
from kraken_rules.engine.text import say
from kraken_rules.kraken_up.components import Card
from kraken_rules.kraken_up.show.picture import cards, pieces, sea
from kraken_rules.kraken_up.text import _
from kraken_rules.kraken_up.view import View
from kraken_rules.show.drawing import CARD_BACK, PAPER, WOOD, Spot, at, label
from kraken_rules.show.rows import row

MOST_BACKS = 5  # more would not be counted at a glance
GLIMPSED = 4


def hand(view: View, seat: Seat, lang: str, height: int) -> str:
    """Round 0,0, and face up if the viewer may look."""
    own, width = view.hands[seat], sea.column(view.players, seat)[1] - 4
    if not own:
        return _backs(seat, view.hand_size, width, height, held=False)
    return spread(seat, cards.faces(view, own), width, height, lang)


def glimpse(view: View, seat: Seat, lang: str, height: int, held: bool = True) -> str:
    """For a scene: a few cards, and a count of the rest. Backs may be `held` by their kraken."""
    own, width = view.hands[seat], sea.column(view.players, seat)[1] - 4
    if not own:
        return _backs(seat, view.hand_size, width, height, held)
    return _few(seat, cards.faces(view, own), width, height, lang)


@recurring
def _few(seat: Seat, faces: cards.Faces, width: int, height: int, lang: str) -> str:
    shown = faces if len(faces) <= GLIMPSED else tuple(dict.fromkeys(faces))[: GLIMPSED - 1]
    columns, rest = 1 if width > 100 else 2, len(faces) - len(shown)
    across, down = (width - 4) // columns, min((height - 4) * columns // GLIMPSED, 62)
    size = across - 3, down - 3
    tiles = [_tile(face, *size, lang) for face in shown]
    if rest:
        tiles.append(cards.blank(*size, CARD_BACK, PAPER) + label(f"… {rest}", 0, 5, 13, PAPER))
    rows = [tiles[start : start + columns] for start in range(0, len(tiles), columns)]
    return _mat(seat, width, height) + "".join(
        row(each, across, y=down * (2 * index + 1 - len(rows)) // 2)
        for index, each in enumerate(rows)
    )


def _tile(face: Card, width: int, height: int, lang: str) -> str:
    paper = cards.blank(width, height, PAPER)
    if width < cards.NAMED_WIDTH:
        return paper + cards.art(face, 0, 0, width - 2)
    size = min(height - 3, width // 4)
    name = pieces.fitted(cards.name(face, lang), width - size - 2, 11)
    drawing = cards.art(face, (size - width) // 2 + 2, 0, size)
    return paper + drawing + label(name, size // 2 + 1, 4, 11)


def title(view: View, seat: Seat, lang: str) -> str:
    name = pieces.fitted(say(view.name(seat), lang), 90, 12)
    return _("{player}’s hand", player=name).to(lang)


def _mat(seat: Seat, width: int, height: int) -> str:
    return cards.blank(width, height, WOOD, pieces.KRAKENS[seat], stroke_width=2)


@recurring
def spread(seat: Seat, faces: cards.Faces, width: int, height: int, lang: str) -> str:
    area, kinds = Spot(1 - width / 2, 2 - height / 2, width - 2, height - 4), len(set(faces))
    if width > 100 and kinds * (cards.NAMED_HEIGHT + 3) <= area.height:
        slots = cards.grid(faces, area, 1, (102, 100))
    else:
        slots = cards.grid(faces, area, max(2, width // 37), (56, 60))
    return _mat(seat, width, height) + cards.laid(slots, lang)


@recurring
def _backs(seat: Seat, count: int, width: int, height: int, held: bool) -> str:
    shown, across = min(count, MOST_BACKS), min(width * 5 // 9, height // 3)
    back, size = cards.back(across, across * 7 // 5), round(min(width - 10, height // 2) / 26, 1)
    places, y = [2 * index + 1 - shown for index in range(shown)], height // 14 if held else -12
    fan = "".join(at(place * width // 40, y, back, turn=place * 3) for place in places)
    holder = pieces.kraken(seat, 0, 6 - height // 4 if count else -8, size) if held else ""
    total = at(0, height // 2 - 14, cards.times(count), scale=1.4)
    return _mat(seat, width, height) + holder + fan + total
