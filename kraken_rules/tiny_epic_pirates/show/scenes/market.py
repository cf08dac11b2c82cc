"""The market mat, where each kind of booty stands under its price."""

from collections.abc import Iterator

from kraken_rules.engine.memo import recurring
from kraken_rules.show import marks
from kraken_rules.show.drawing import PAPER, Spot, at, box, label
from kraken_rules.show.marks import Point
from kraken_rules.show.rows import Row, row
from kraken_rules.show.scene import WIDTH
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import PRICES
from kraken_rules.tiny_epic_pirates.show.picture import chart, pieces
from kraken_rules.tiny_epic_pirates.show.picture.pieces import icon
from kraken_rules.tiny_epic_pirates.show.scenes import stores
from kraken_rules.tiny_epic_pirates.show.scenes.shot import Shot
from kraken_rules.tiny_epic_pirates.text import _
from kraken_rules.tiny_epic_pirates.view import View

STALLS, STALL = Row(len(PRICES), 89, WIDTH / 2, 104), (84, 140)


def stall_spot(view: View, booty: str) -> Spot:
    return STALLS.spot(view.market.index(booty), *STALL)


def _shelf(view: View, booty: str) -> Point:
    return STALLS.middle(view.market.index(booty)), 126


@recurring
def _stall(price: int) -> str:
    coin = at(0, -26, pieces.coin(str(price), 20))
    return box(-40, -62, 80, 132, PAPER, rx=6) + icon("awning", 0, -70) + coin


def _marker(booty: str, lang: str) -> str:
    name = pieces.words(terms.BOOTY[booty].to(lang), 0, 33, 78, 12, bold=False)
    return icon(booty, scale=2.5) + name


def draw(shot: Shot) -> Iterator[str]:
    view, swapping = shot.view, shot.rule.startswith("bonus")
    subject = terms.ACTIONS["swap"] if swapping else _("Price of a cube")
    yield shot.banner(subject, shot.seat if swapping else None)
    yield STALLS.draw([*map(_stall, PRICES)])
    if shot.kind.startswith("prices"):
        yield from _prices(shot)
        return
    for beat, booty in enumerate(view.market):
        marker, shelf = _marker(booty, shot.lang), _shelf(view, booty)
        yield marks.arrived(marker, *shelf, beat) if shot.kind == "market" else at(*shelf, marker)
    if shot.kind == "first_cubes":
        yield from _first_cubes(shot)
    elif shot.rule.startswith("setup"):
        yield icon("bag", WIDTH // 2, 232, 1.3)
        yield row([*map(icon, view.market)], 16, WIDTH // 2, 248)
        yield label(shot.say(_("Bag of booty cubes")), WIDTH // 2, 294, 12, PAPER, bold=True)
    else:
        yield stores.trays(shot.lang, shot.shows("sure-fire"))
        yield from stores.draw(shot, stores.PURSE, stores.PURSE)


def _prices(shot: Shot) -> Iterator[str]:
    """Under each kind, its old price and its new one."""
    view, before, sold = shot.view, shot.before, shot.facts["booty"]
    for booty in view.market:
        marker, rise = _marker(booty, shot.lang), view.price(booty) - before.price(booty)
        origin, shelf = _shelf(before, booty), _shelf(view, booty)
        yield marks.glided(marker, origin, shelf) if rise else at(*shelf, marker)
        yield marks.change(rise, shelf[0] + 24, 96)
        yield at(
            shelf[0],
            236,
            box(-42, -48, 84, 104, PAPER, rx=6),
            pieces.words(shot.say(_("Just sold")), 0, -32, 80, 11) * (booty == sold),
            icon(booty, 0, -2, 1.6),
            at(-26, 34, pieces.coin(str(before.price(booty)), 11)),
            label("→" if rise else "=", 0, 40, 17, bold=True),
            at(25, 34, pieces.coin(str(view.price(booty)), 14)),
        )
    yield marks.ring(*stall_spot(view, sold))


def _first_cubes(shot: Shot) -> Iterator[str]:
    view = shot.view
    yield box(4, 204, WIDTH - 8, 94, chart.CALM, rx=8)
    for seat, pirate in enumerate(view.pirates):
        (booty,) = pirate.hold
        x, y = _shelf(view, booty)
        name = pieces.clipped(f"{seat + 1}. {shot.name(seat)}", 84)
        yield at(x - 18, 252, pieces.ship(view, seat, shot.lang), scale=1.6)
        yield label(name, x, 288, 12, bold=True)
        yield marks.moved(icon(booty, scale=1.8), (x, y), (x + 20, 250), (48, 16), seat)
