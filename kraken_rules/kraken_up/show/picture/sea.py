"""Every kraken's column side by side, under the ship: tentacle, hanging cards and lair."""

from collections.abc import Iterator
from typing import NamedTuple

from kraken_rules.engine.memo import recurring
from kraken_rules.engine.moves import Seat
from kraken_rules.kraken_up.components import TOP
from kraken_rules.kraken_up.show.picture import cards, pieces, ship
from kraken_rules.kraken_up.view import View
from kraken_rules.show.drawing import (
    DIM,
    INK,
    PAPER,
    PLUM,
    SAND,
    WHITE,
    Spot,
    at,
    box,
    label,
    line,
    use,
)
from kraken_rules.show.scene import WIDTH

RULER = 16  # the strip at the left that names the heights
MOUTH, CAVE = 30, 76  # the room for a kraken, and at most for its lair
NAMES = 24  # the room for the name plates
SKY, DEEP, LIT, RIPPLE = "#dff0f2", "#174a5c", "#a9dcd8", "#5b8a98"


class Sea(NamedTuple):
    """How tall its parts are. Without a sky there is no ship, and without a bed no lair."""

    sky: int
    row: int
    bed: int

    @property
    def floor(self) -> int:
        return self.top(0)

    @property
    def bottom(self) -> int:
        return self.floor + self.bed + NAMES

    def top(self, height: int) -> int:
        return self.sky + self.row * max(0, TOP - 1 - height)

    def middle(self, height: int) -> int:
        return self.top(height) + self.row // 2

    def reach(self, height: int) -> int:
        """How far above the floor a tentacle ends."""
        return self.floor - self.top(height) + (10 if height == TOP and self.sky else -2)


def column(players: int, seat: Seat) -> tuple[int, int]:
    """Its left edge and width."""
    width = (WIDTH - RULER) // players
    return RULER + width * seat, width


def middle(players: int, seat: Seat) -> int:
    left, width = column(players, seat)
    return left + width // 2


def row_of(hanging: cards.Faces, height: int) -> cards.Faces:
    return tuple(face for face in hanging if min(face.height, TOP - 1) == height)


def spots(sea: Sea, players: int, seat: Seat, height: int) -> tuple[Spot, Spot]:
    """A player's kraken, and the place where a card of this height goes."""
    left, width = column(players, seat)
    kraken = Spot(left, sea.floor, MOUTH, sea.bed)
    if not height:
        return kraken, Spot(left + MOUTH, sea.floor, min(width - MOUTH, CAVE), sea.bed)
    return kraken, Spot(left, sea.top(height), width, sea.row)


@recurring
def water(sea: Sea, left: int = 0) -> str:
    width = WIDTH - left
    parts = [
        box(left, 0, width, sea.sky + 10, SKY, rx=10) if sea.sky else "",
        box(left, sea.sky, width, sea.floor - sea.sky, DEEP),
        box(left, sea.floor, width, sea.bed or NAMES, SAND),
    ]
    rows = "".join(f"M{left} {sea.top(height)}h{width}" for height in range(1, TOP - 1))
    parts.append(line(rows, RIPPLE, stroke_dasharray="2 4"))
    for height in range(1, TOP):
        parts.append(label(str(height), left + 8, sea.middle(height) + 5, 13, PAPER, bold=True))
    if sea.sky:
        parts.append(label(str(TOP), left + 8, sea.sky - 6, 13, INK, bold=True))
    return "".join(parts)


@recurring
def lit(sea: Sea, left: int, width: int, height: int) -> str:
    """The water is light as high as the tentacle reaches."""
    if not height:
        return ""
    top = sea.top(height)
    rows = "".join(f"M{left} {sea.top(lower)}h{width}" for lower in range(1, min(height, TOP - 1)))
    ripples = line(rows, RIPPLE, stroke_dasharray="2 4") if rows else ""
    edge = line(f"M{left + 1} {top}h{width - 2}", WHITE, 2)
    return box(left, top, width, sea.floor - top, LIT) + ripples + edge


def draw(view: View, lang: str, sea: Sea, untaught: frozenset[str] = frozenset()) -> Iterator[str]:
    yield water(sea)
    if sea.sky:
        yield at(188, sea.sky - 17, ship.draw(view), scale=1 if sea.sky > 40 else 0.85)
    for seat in range(view.players):
        left, width = column(view.players, seat)
        height = len(view.tentacles[seat])
        hanging = cards.faces(view, view.hanging[seat])
        light = "" if "reach" in untaught else lit(sea, 1, width - 2, height)
        arm = _column(sea, seat, height)
        yield at(left, 0, light, arm, _hanging(sea, hanging, width, lang))
        # A number matters only at the ship, and elsewhere would be mistaken for points.
        if height == TOP:
            yield at(left + 13, sea.sky + 16, pieces.numbered(view, seat))
        if sea.bed:
            lair = _lair(pieces.hoard(view, seat), width, untaught)
            yield at(left + MOUTH, sea.floor + sea.bed, lair)
        indent = 0 if sea.bed else MOUTH - 4
        plate = pieces.plate(view, seat, lang, min(width - indent - 4, 120))
        yield at(left + (width + indent) // 2, sea.bottom - NAMES // 2, plate)


@recurring
def _column(sea: Sea, seat: Seat, height: int) -> str:
    head = sea.floor + (sea.bed or NAMES) // 2
    arm = pieces.tentacle(seat, sea.reach(height) + head - sea.floor)
    return (
        line(f"M0 {sea.sky + 2}V{sea.floor}", RIPPLE)
        + (at(14, head, arm) if height else "")
        + pieces.kraken(seat, 14, head, 1.2 if sea.bed else 1)
    )


@recurring
def _hanging(sea: Sea, hanging: cards.Faces, width: int, lang: str) -> str:
    widest = 82 if sea.row > cards.NAMED_HEIGHT and width > 110 else 46
    rows = []
    for height in range(1, TOP):
        row = row_of(hanging, height)
        slots = cards.shelf(row, 27, sea.middle(height), width - 27, widest, sea.row - 4)
        rows.append(cards.laid(slots, lang))
    return "".join(rows)


@recurring
def _lair(held: pieces.Hoard, width: int, untaught: frozenset[str]) -> str:
    room = min(width - MOUTH - 3, CAVE)
    tallies = at(-16, -38, pieces.tallies(held, 15, untaught))
    return at(room // 2, -1, pieces.cave(room, 49), tallies)


def picks(view: View, lang: str, top: int, height: int) -> Iterator[str]:
    """This turn's cards, each under its player's name."""
    width = min(column(view.players, 0)[1] - 4, 110)
    for seat, card in enumerate(view.picks):
        if card and view.picks_shown:
            drawn = cards.card(view.box.cards[card], width, height, lang)
        elif view.has_pick[seat]:
            drawn = face_down(view, seat, lang, width, height)
        else:
            drawn = cards.blank(width, height, "none", DIM, stroke_dasharray="4 4")
        yield at(middle(view.players, seat), top + height // 2, drawn)


def face_down(view: View, seat: Seat, lang: str, width: int, height: int) -> str:
    """A pick's back, and a peek at its name for a viewer who knows it."""
    card = view.picks[seat]
    if card is None:
        return cards.back(width, height)
    name = pieces.fitted(cards.name(view.box.cards[card], lang), width - 2, 11)
    secret = box(-width // 2, -18, width, 36, PLUM, rx=12, stroke=PAPER, stroke_dasharray="3 3")
    peek = secret + use("ku-eye", 0, -8, 0.9) + label(name, 0, 11, 11, WHITE)
    return cards.back(min(width, height * 3 // 4), height) + peek
