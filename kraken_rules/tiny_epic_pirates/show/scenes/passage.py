"""A ship's step from one card to the next, in close-up. The two lie as they do on the sea."""

from collections.abc import Iterator
from typing import NamedTuple

from kraken_rules.show import marks
from kraken_rules.show.drawing import Spot, at, box, label
from kraken_rules.show.marks import Point
from kraken_rules.show.rows import row
from kraken_rules.tiny_epic_pirates.sea import place_of
from kraken_rules.tiny_epic_pirates.show.picture import chart, pieces
from kraken_rules.tiny_epic_pirates.show.picture.pieces import Ship, icon
from kraken_rules.tiny_epic_pirates.show.scenes import sea
from kraken_rules.tiny_epic_pirates.show.scenes.shot import Shot, circled


class Layout(NamedTuple):
    """A card's size, and places from its top left corner."""

    width: int
    height: int
    berth: Point
    moorings: Point  # of the other ships
    room: int  # for the other ships, in one row


SIDE_BY_SIDE = Layout(174, 238, (87, 158), (87, 219), 168)
STACKED = Layout(352, 117, (205, 64), (302, 52), 88)


def draw(shot: Shot) -> Iterator[str]:
    ship = shot.facts.get("ship", shot.seat)
    wake, square = shot.facts["wake"], pieces.squares(shot.view)[ship]
    (x, y), (to_x, to_y) = place_of(wake), place_of(square)
    if abs(to_x - x) + abs(to_y - y) != 1:
        yield from sea.draw(shot)
        return
    layout = SIDE_BY_SIDE if y == to_y else STACKED
    left = Spot(4 + 178 * (x > to_x), 33 + 121 * (y > to_y), layout.width, layout.height)
    reached = left._replace(x=4 + 178 * (to_x > x), y=33 + 121 * (to_y > y))
    yield shot.banner("", ship)
    for name, card in ((wake, left), (square, reached)):
        yield at(card.x, card.y, _card(shot, name, layout))
        yield at(card.x, card.y, _others(shot, name, ship, layout))
    yield sea.foot(shot, ship)
    origin, berth = ((c.x + layout.berth[0], c.y + layout.berth[1]) for c in (left, reached))
    piece = _galleon(shot, ship)
    clear = (44, 46) if layout is SIDE_BY_SIDE else (36, 44)
    unhidden = shot.kind == "unhidden"
    if unhidden or (ship == shot.seat and shot.was.hidden):
        yield at(*origin, pieces.shelter(43))
    yield marks.ghost(piece, *origin)
    yield circled(berth, 45) if unhidden else marks.ring(*reached)
    yield marks.arrow(origin, berth, clear, 0)
    yield at(*berth, piece) if unhidden else marks.glided(piece, origin, berth)


def _galleon(shot: Shot, ship: Ship) -> str:
    merchant = shot.view.merchants.get(str(ship))
    cargo = icon(merchant.cube, 0, 27, 2.4) if merchant and merchant.cube else ""
    return pieces.larger(pieces.galleon(shot.view, ship, shot.lang) + cargo, 0.66)


def _card(shot: Shot, square: str, layout: Layout) -> str:
    fill = chart.STORMY if shot.view.sea[square].storm else chart.CALM
    parts = [
        box(0, 0, layout.width, layout.height, fill, rx=8),
        label(square, layout.width - 18, 20, 15, bold=True),
    ]
    features = chart.named_features(shot.view, square, shot.lang)
    pitch = min(28, 112 // max(len(features), 1))
    for index, (symbol, name) in enumerate(features):
        parts.append(at(20, 18 + pitch * index, symbol, label(name, 18, 4, 12, anchor="start")))
    return "".join(parts)


def _others(shot: Shot, square: str, hero: Ship, layout: Layout) -> str:
    view = shot.view
    ships = [s for s, where in pieces.squares(view).items() if where == square and s != hero]
    pitch, scale = (42, 1.4) if len(ships) < 5 else (28, 1.1)
    abreast, (x, y) = layout.room // pitch, layout.moorings
    afloat = [pieces.larger(chart.afloat(view, ship, shot.lang), scale) for ship in ships]
    ranks = [afloat[first : first + abreast] for first in range(0, len(afloat), abreast)]
    return "".join(row(rank, pitch, x, y + pitch * index) for index, rank in enumerate(ranks))
