"""A heap of cards in a player's column: a hand, or all that a lair holds."""

from kraken_rules.engine.memo import recurring
from kraken_rules.engine.moves import Seat
from kraken_rules.engine.text import say
from kraken_rules.kraken_up.show.picture import cards, pieces, sea
from kraken_rules.kraken_up.text import _
from kraken_rules.kraken_up.view import View
from kraken_rules.show.drawing import WOOD, Spot, at

MOST_BACKS = 5  # more would not be counted at a glance


def hand(view: View, seat: Seat, lang: str, height: int, held: bool = True) -> str:
    """Round 0,0, and face up if the viewer may look. Backs may be `held` by their kraken."""
    own, width = view.hands[seat], sea.column(view.players, seat)[1] - 4
    if not own:
        return _backs(seat, view.hand_size, width, height, held)
    return spread(seat, cards.faces(view, own), width, height, lang)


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
