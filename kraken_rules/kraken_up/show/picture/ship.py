"""The cruise ship: a part for each card, torn off from the bow."""

from kraken_rules.engine.cards.components import star
from kraken_rules.engine.memo import recurring
from kraken_rules.kraken_up.components import Value
from kraken_rules.kraken_up.view import View
from kraken_rules.show.drawing import INK, at, box, label, use

PART = 54
SHAPES = ("ku-bow", "ku-deck", "ku-deck", "ku-stern")


def next_place(view: View) -> int:
    """Of the best card left. Of a longer ship, only the best cards show."""
    return max(0, len(SHAPES) - len(view.ship))


def offset(place: int) -> int:
    """From the middle of the ship."""
    return PART * (2 * place + 1 - len(SHAPES)) // 2


@recurring
def part(piece: Value, place: int) -> str:
    points = label(f"{piece.number}{star(piece.checked)}", 0, 10, 13, bold=True, room=30)
    return use(SHAPES[place], 0, 0) + use("ku-points", 0, 5, 1.9) + points


def draw(view: View) -> str:
    """Round 0,0, with an outline where a card has gone."""
    return _ship(view.ship, next_place(view))


@recurring
def _ship(pieces: tuple[Value, ...], first: int) -> str:
    gap = box(-25, -8, 50, 24, "none", rx=4, stroke="#7d949b", stroke_dasharray="3 3")
    parts = [gap] * first + list(map(part, pieces, range(first, len(SHAPES))))
    hidden = len(pieces) - len(SHAPES)
    more = label(f"+{hidden}", 88, -13, 14, INK) if hidden > 0 else ""
    return "".join(at(offset(place), 0, drawn) for place, drawn in enumerate(parts)) + more
