"""A player's hold, purse, tokens and treasures, large, under a close-up or the market."""

from collections import Counter
from collections.abc import Iterator

from kraken_rules.engine.memo import recurring
from kraken_rules.engine.text import tally
from kraken_rules.show import marks
from kraken_rules.show.drawing import PAPER, Spot, at, box, label
from kraken_rules.show.marks import Point
from kraken_rules.show.rows import Row
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import HOLD
from kraken_rules.tiny_epic_pirates.show.picture import pieces, stock
from kraken_rules.tiny_epic_pirates.show.picture.pieces import icon
from kraken_rules.tiny_epic_pirates.show.scenes.shot import Shot, around
from kraken_rules.tiny_epic_pirates.table import Pirate
from kraken_rules.tiny_epic_pirates.text import _

CARGO, MONEY = Spot(4, 194, 170, 104), Spot(178, 194, 78, 104)
KEPT, CHESTS = Spot(260, 194, 96, 50), Spot(260, 248, 96, 50)
PURSE, TOKENS, TREASURES = (217, 232), (308, 212), (308, 266)
CUBES_Y = 224


def _slots(cubes: int) -> Row:
    return Row(max(cubes, HOLD), min(52, 165 // max(cubes, 1)), 89, CUBES_Y)


def cubes_spot(pirate: Pirate, booty: str) -> Spot:
    hold, slots = pirate.hold, _slots(len(pirate.hold))
    return slots.spot(hold.index(booty), slots.pitch, 44, hold.count(booty))


@recurring
def trays(lang: str, tokens: bool) -> str:
    names = {CARGO: _("Hold"), MONEY: _("Purse"), KEPT: _("Tokens"), CHESTS: _("Treasures")}
    return "".join(
        box(*tray, PAPER, rx=6)
        + label(name.to(lang), tray.x + tray.width / 2, tray.y + tray.height - 6, 11, bold=True)
        for tray, name in names.items()
        if tokens or tray != KEPT
    )


def draw(shot: Shot, supply: Point, payer: Point) -> Iterator[str]:
    """Cubes come from `supply` and go there. Gold and tokens come from `payer`, or go there."""
    me, was = shot.me, shot.was
    yield at(*TREASURES, stock.chests(shot.seat, len(me.treasures)), scale=1.5)
    yield from _cargo(shot, supply)
    yield _tokens(shot, payer)
    if gold := me.gold - was.gold:
        giver, taker = (payer, PURSE) if gold > 0 else (PURSE, payer)
        yield marks.ring(*MONEY) + marks.arrow(giver, taker, (30, 30), -0.1)
        if gold > 0:
            yield marks.glided(icon("coin", scale=2), giver, taker)  # it lands under the total
    yield at(*PURSE, pieces.coin(str(me.gold), 27)) + marks.change(gold, PURSE[0], 268, 1.1)
    if len(me.treasures) > len(was.treasures):
        yield marks.ring(*CHESTS) + marks.change(1, 340, 246)


def _cargo(shot: Shot, supply: Point) -> Iterator[str]:
    now, was = Counter(shot.me.hold), Counter(shot.was.hold)
    new, gone = [*(now - was).elements()], [*(was - now).elements()]
    aboard = sorted([*shot.was.hold, *new])  # what leaves keeps its place, as a ghost
    leaving, coming = (
        [
            index
            for index, booty in enumerate(aboard)
            if aboard[index:].count(booty) <= lot.count(booty)
        ]
        for lot in (gone, new)
    )
    slots = _slots(len(aboard))
    side = min(42, slots.pitch - 3)
    empty = box(*around((0, 0), side - 4, side - 4), "none", rx=5, stroke=stock.EMPTY)
    yield "".join(at(slots.middle(i), CUBES_Y, empty) for i in range(HOLD))
    for index, booty in enumerate(aboard):
        place = slots.middle(index), CUBES_Y
        if index in leaving:
            landing = (
                supply[0] + 22 * leaving.index(index) - 11 * (len(gone) - 1),
                supply[1],
            )
            yield marks.ghost(icon(booty, scale=side / 15), *place)
            yield marks.arrow(place, supply, (22, 30), 0.08) * (index == max(leaving))
            yield marks.glided(icon(booty, scale=1.4), place, landing, index)
        elif index in coming:
            yield marks.ring(*around(place, side + 3, side + 3), 6) + marks.arrow(
                supply, place, (30, 26), 0.08
            )
            yield marks.glided(icon(booty, scale=side / 15), supply, place, coming.index(index))
        else:
            yield at(*place, icon(booty, scale=side / 15))
        if not shot.kind and shot.rule == "limits.hold":
            yield at(place[0], 260, pieces.coin(str(shot.view.price(booty)), 11))
    if new or gone:
        lots = (", ".join(map(shot.say, tally(lot, terms.word))) for lot in (gone, new) if lot)
        names = " → ".join(lots)
        yield pieces.words(names, 108, 263, 124, 12, bold=False)
        yield marks.change(len(new) - len(gone), 26, 263)


def _tokens(shot: Shot, source: Point) -> str:
    now, was = stock.kept(shot.me), stock.kept(shot.was)
    new = [*(Counter(now) - Counter(was)).elements()]
    tray = Row(len(now), min(27, 66 // max(len(now) - 1, 1)), *TOKENS)
    tokens = [pieces.larger(pieces.token(name), 1.5) for name in (*was, *new)]
    if not new:
        return tray.draw(tokens)
    place = tray.middle(len(now) - 1), TOKENS[1]
    return (
        tray.draw(tokens[:-1])
        + marks.ring(*KEPT)
        + marks.moved(tokens[-1], source, place, (28, 16))
        + marks.change(1, 274, 194)
    )
