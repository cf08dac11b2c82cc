"""The viewer's own hand, large, under a glance at the sea."""

from collections.abc import Iterator
from itertools import groupby
from math import ceil

from kraken_rules.engine.cards.components import star
from kraken_rules.engine.moves import Seat
from kraken_rules.kraken_up.show.picture import cards, hands, sea
from kraken_rules.kraken_up.text import _
from kraken_rules.kraken_up.view import View
from kraken_rules.show.drawing import BRASS, PAPER, Spot, label
from kraken_rules.show.scene import HEIGHT, WIDTH, Moment

ACROSS, MOST_ROWS, TITLE = 4, 3, 22
ROOMY, LOW = sea.Sea(sky=38, row=28, bed=0), sea.Sea(sky=0, row=24, bed=0)


def _sea(view: View, seat: Seat) -> sea.Sea:
    return ROOMY if len(set(view.hands[seat] or ())) <= ACROSS else LOW


def slots(view: View, seat: Seat, top: int | None = None) -> tuple[cards.Slot, ...]:
    """Where the cards lie under a title at `top`, which is otherwise just below the sea."""
    faces = cards.faces(view, view.hands[seat] or ())
    below = (top or _sea(view, seat).bottom) + TITLE
    area, kinds = Spot(2, below, WIDTH - 4, HEIGHT + 1 - below), len(set(faces))
    if kinds <= 2 * ACROSS:
        return cards.grid(faces, area, 3 if kinds in (5, 6) else ACROSS, (114, 160))
    # So many are sorted into a column for each height, where a tap can take them together.
    heights = [tuple(alike) for _height, alike in groupby(faces, lambda face: face.height)]
    columns = [ceil(len(set(alike)) / MOST_ROWS) for alike in heights]
    pitch = area.width // sum(columns)
    laid: list[cards.Slot] = []
    for alike, across in zip(heights, columns, strict=True):
        laid += cards.grid(alike, area._replace(width=pitch * across), across, (114, 58))
        area = area._replace(x=area.x + pitch * across)
    return tuple(laid)


def spot_of_height(slots: tuple[cards.Slot, ...], height: int) -> Spot:
    spots = [slot.spot() for slot in slots if slot.face.height == height]
    left, top = min(spot.x for spot in spots), spots[0].y
    right = max(spot.x + spot.width for spot in spots)
    return Spot(left, top, right - left, spots[-1].y + spots[-1].height - top)


def title(view: View, seat: Seat, lang: str, top: int) -> str:
    return label(hands.title(view, seat, lang), 6, top + 16, 12, PAPER, anchor="start", bold=True)


def draw(moment: Moment[View], lang: str) -> Iterator[str]:
    view, seat = moment.view, moment.view.seat
    assert isinstance(seat, int)
    above = _sea(view, seat)
    yield from sea.draw(view, lang, above, moment.untaught)
    yield title(view, seat, lang, above.bottom)
    right = WIDTH - 6
    if view.ship and not above.sky and moment.shows("retracting"):
        best = f"{view.ship[0].number}{star(view.ship[0].checked)}"
        words = _("Ship card: {points}", points=best).to(lang)
        yield label(words, right - 72, above.bottom + 16, 12, BRASS, anchor="end")
    height = _("Height {height}", height=len(view.tentacles[seat])).to(lang)
    yield label(height, right, above.bottom + 16, 12, PAPER, anchor="end")
    yield cards.laid(slots(view, seat), lang, moment.untaught)
