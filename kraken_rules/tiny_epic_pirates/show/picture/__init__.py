"""The whole table: the sea, the prices, the merchants, and two lines for each player."""

from collections.abc import Iterator, Mapping
from functools import cache

from kraken_rules.engine.cards.components import star
from kraken_rules.show.drawing import (
    BRASS,
    DARK_WOOD,
    INK,
    PAPER,
    Picture,
    at,
    box,
    icon_sheet,
    label,
    line,
)
from kraken_rules.show.rows import row
from kraken_rules.show.scene import FOOT, WIDTH, foot
from kraken_rules.tiny_epic_pirates.components import POSTS
from kraken_rules.tiny_epic_pirates.show import story
from kraken_rules.tiny_epic_pirates.show.picture import chart, key, pieces, stock
from kraken_rules.tiny_epic_pirates.show.picture.pieces import IDLE, RED, SEATS, icon
from kraken_rules.tiny_epic_pirates.table import Pirate
from kraken_rules.tiny_epic_pirates.text import _
from kraken_rules.tiny_epic_pirates.view import View

RAISED = 28  # the sea has no banner over it here
PRICES, MERCHANTS, PLAYERS, PLAYER = 258, 282, 308, 46


@cache
def sprite() -> Mapping[str, str]:
    return icon_sheet("kraken_rules.tiny_epic_pirates")


def draw(view: View, lang: str) -> Picture:
    height = PLAYERS - 12 + PLAYER * view.players + FOOT
    parts = [box(0, 0, WIDTH, height, DARK_WOOD, rx=10), *_table(view, lang)]
    parts += foot(view, lang, height - FOOT)
    summary = story.summary(view, lang)
    return Picture(WIDTH, height, tuple(parts), summary, sprite(), key.entries(lang))


def space_ids(_view: View) -> str:
    return at(0, -RAISED, chart.square_ids())


def _table(view: View, lang: str) -> Iterator[str]:
    yield from (at(0, -RAISED, layer) for layer in chart.ground(view, lang))
    slim = chart.crowded(view)
    for ship, (x, y) in chart.berths(view).items():
        yield at(x, y - RAISED, chart.afloat(view, ship, lang, ship in slim))
    if view.market:
        yield _prices(view, lang)
    if view.merchants:
        yield row([_merchant(view, colour, lang) for colour in view.merchants], 178, 180, MERCHANTS)
    for seat, pirate in enumerate(view.pirates):
        lit = seat in view.outcome.winners if view.outcome else seat == view.active
        fill, y = PAPER if lit else IDLE, PLAYERS + PLAYER * seat
        yield at(0, y + 21, box(3, -14, WIDTH - 6, 25, fill, rx=5), _helm(pirate, seat))
        yield at(0, y, stock.draw(view, seat, lang, fill))


def _prices(view: View, lang: str) -> str:
    tags = [
        box(-25, -11, 50, 22, PAPER, rx=5)
        + icon(booty, -12, 0, 1.15)
        + at(11, 0, pieces.coin(str(view.price(booty))))
        for booty in view.market
    ]
    heading = pieces.words(_("Price of a cube").to(lang), 72, PRICES, 136, 12, BRASS)
    return heading + row(tags, 53, 252, PRICES)


def _merchant(view: View, colour: str, lang: str) -> str:
    merchant = view.merchants[colour]
    card = merchant.card
    return (
        box(-88, -11, 176, 22, PAPER, rx=5)
        + at(-74, 0, pieces.ship(view, colour, lang), scale=0.9)
        + label(f"→{merchant.bound_for}", -45, 4, 12)
        + at(-9, 0, stock.count(icon("attack", scale=0.8), card.strength))
        + at(22, 0, pieces.coin(f"{card.gold}{star(card.checked)}"))
        + at(54, 0, stock.count(icon("star", scale=0.7), f"1–{card.legend}")) * bool(card.legend)
    )


def _helm(pirate: Pirate, seat: int) -> str:
    """The wheel, unrolled from the ship line, and then the posts."""
    hand, parts = icon("deckhand", 0, 0, 0.8, SEATS[seat]), [line("M8-8V8", RED, 3)]
    for index, order in enumerate(pirate.wheel):
        x = 23 + 34 * index
        if order == pirate.order:
            parts.append(box(x - 11, -9, 34, 19, SEATS[seat], rx=6, stroke=INK))
            parts.append(icon("captain", x + 15, 0, 0.7, PAPER))
        elif order in pirate.deckhands:
            parts.append(at(x + 14, 0, hand))
        parts.append(icon(order, x, 0, 0.75))
    posts = [stock.count(icon(post, scale=0.75), pirate.deckhands.count(post)) for post in POSTS]
    return "".join(parts) + line("M219-7V8", stock.EMPTY) + row(posts, 33, 290)
