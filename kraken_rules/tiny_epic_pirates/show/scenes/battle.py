"""A fight, side by side: the dice, the symbols that they hit, the totals and the spoils."""

from collections.abc import Iterator

from kraken_rules.engine.cards.components import star
from kraken_rules.show import marks
from kraken_rules.show.drawing import BRASS, INK, PAPER, WHITE, Spot, at, box, disc, label
from kraken_rules.show.marks import Point
from kraken_rules.show.rows import Row, row
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import LEVELS
from kraken_rules.tiny_epic_pirates.sea import distance
from kraken_rules.tiny_epic_pirates.show.picture import cards, chart, pieces, stock
from kraken_rules.tiny_epic_pirates.show.picture.pieces import Ship, icon
from kraken_rules.tiny_epic_pirates.show.scenes.shot import Shot, around, circled
from kraken_rules.tiny_epic_pirates.table import Pirate
from kraken_rules.tiny_epic_pirates.text import _
from kraken_rules.tiny_epic_pirates.view import View

MIDDLES = (89, 271)  # of the attacker's side, and the defender's
TOP, WIDE, HIGH = 42, 168, 255
SHIP_Y, DICE_Y, CARDS_Y, STORES_Y = 80, 151, 229, 284


def _panel(side: int) -> Spot:
    return Spot(MIDDLES[side] - WIDE // 2, TOP, WIDE, HIGH)


def _outwards(side: int, offset: int) -> int:
    """The two sides mirror each other."""
    return MIDDLES[side] + (offset if side else -offset)


def _scorers(side: int, pirate: Pirate) -> Row:
    """The dice, and then the Cannons."""
    return Row(LEVELS[pirate.level].dice + 1, 40, MIDDLES[side], DICE_Y)


def _chips(side: int, pirate: Pirate) -> dict[str, Point]:
    lines = [pirate.cards[start : start + 2] for start in range(0, len(pirate.cards), 2)]
    return {
        name: (
            Row(len(names), 80, MIDDLES[side]).middle(i),
            CARDS_Y + 15 * (2 * n + 1 - len(lines)),
        )
        for n, names in enumerate(lines)
        for i, name in enumerate(names)
    }


def die_spot(view: View, seat: int, face: int) -> Spot:
    """Of the first die that shows this face, on the side that rolled last."""
    assert view.fight is not None
    *earlier, dice = view.fight.dice
    return _scorers(len(earlier), view.pirates[seat]).spot(dice.index(face), 38, 38)


def card_spot(view: View, seat: int, name: str) -> Spot:
    return around(_chips(seat != view.active, view.pirates[seat])[name], 78, 28)


def _opponent(shot: Shot) -> Ship:
    """Where there is no fight, the likeliest one."""
    view = shot.view
    if view.fight:
        return view.fight.target
    where = pieces.squares(view)
    rivals: list[Ship] = [seat for seat in range(view.players) if seat != view.active]
    ships = rivals if shot.rule.startswith("rival") else [*view.merchants]
    here = where[view.active]
    return min(ships, key=lambda ship: distance(here, where[ship]) if here and where[ship] else 0)


def draw(shot: Shot) -> Iterator[str]:
    view, facts = shot.view, shot.facts
    sides = (view.active, _opponent(shot))
    victor = {"sunk": sides[0], "merchant_won": sides[1], "rival_beaten": facts.get("other")}
    actor = facts["other"] if shot.kind == "rival_beaten" else shot.seat
    yield shot.banner(terms.ORDERS["attack"], actor)
    for side, ship in enumerate(sides):
        yield _ship(shot, side, ship)
        yield from _pirate(shot, side, ship) if isinstance(ship, int) else _prize(shot, side, ship)
    if victor.get(shot.kind) is not None:
        yield marks.winner(*_panel(sides.index(victor[shot.kind])))
    if shot.kind.startswith("attacks"):
        yield marks.arrow((_outwards(0, 38), 58), (_outwards(1, 38), 58), (22, 24), 0.17)
    if shot.kind in victor or shot.kind.endswith("tied"):
        sign = "=" if shot.kind not in victor else "><"[sides.index(victor[shot.kind])]
        yield at(180, SHIP_Y, disc(0, 0, 13, INK), label(sign, 0, 6, 18, WHITE, bold=True))
    if shot.kind == "sunk":
        yield from _spoils(shot)


def merchants(shot: Shot) -> Iterator[str]:
    """Both merchants' cards."""
    yield shot.banner(_("Merchants"), shot.facts.get("ship"))
    for side, (colour, merchant) in enumerate(shot.view.merchants.items()):
        card = _ship(shot, side, colour) + "".join(_prize(shot, side, colour))
        if shot.facts.get("ship", colour) != colour:
            yield marks.dimmed(card)
        elif shot.kind in ("merchant_cards", "next_merchant"):
            rise = merchant.card.strength - shot.before.merchants[colour].card.strength
            yield marks.turned_up(at(-MIDDLES[side], 0, card), MIDDLES[side], 0)
            yield marks.ring(*_panel(side)) + marks.change(rise, _outwards(side, -22), 56)
        else:
            yield card


def _ship(shot: Shot, side: int, ship: Ship) -> str:
    view, x = shot.view, _outwards(side, 38)
    name = shot.name(ship)
    drawn = pieces.galleon(view, ship, shot.lang)
    sunk = isinstance(ship, str) and view.merchants[ship].cube is None
    return (
        box(*_panel(side), PAPER, rx=8)
        + box(MIDDLES[side] - 80, TOP + 4, 160, 68, chart.CALM, rx=6)
        + at(x, SHIP_Y + 4, drawn, scale=0.6, turn=35 * sunk)
        + marks.struck(x, SHIP_Y, 16) * sunk
        + label(pieces.clipped(name, 164, 12), MIDDLES[side], 127, 12, bold=True)
    )


def _total(side: int, amount: object, name: str) -> str:
    figure = label(str(amount), 0, 4, 28, bold=True) + label(name, 0, 18, 11)
    return at(_outwards(side, -44), SHIP_Y, disc(0, 0, 31, WHITE, stroke=INK), figure)


def _dice(view: View, side: int) -> tuple[int, ...]:
    return (*view.fight.dice, (), ())[side] if view.fight else ()


def _pirate(shot: Shot, side: int, seat: int) -> Iterator[str]:
    view, pirate = shot.view, shot.view.pirates[seat]
    dice, earlier = _dice(view, side), _dice(shot.before, side)
    faces = [view.box.cards[name] for name in pirate.cards]
    hits = pirate.hits(view.box, dice)
    yield _total(side, hits if dice else "?", shot.say(_("hits")))
    scorers = _scorers(side, pirate)
    changing = seat == shot.seat and shot.kind in ("rerolled", "sure_fire")
    for index in range(scorers.size - 1):
        place = scorers.middle(index), DICE_Y
        if not dice:
            yield box(*around(place, 32, 32), "none", rx=6, stroke=INK, stroke_dasharray="3")
            continue
        score = sum(face.symbols.count(dice[index]) for face in faces)
        die = pieces.die(dice[index], 32, BRASS if score else WHITE)
        if not earlier or (changing and index == earlier.index(shot.facts["die"])):
            yield marks.turned_up(die, *place, index) + marks.ring(*around(place, 37, 37))
        else:
            yield at(*place, die)
        yield label(str(score), place[0], DICE_Y + 30, 13, bold=True)
    automatic = sum(face.hits for face in faces)
    certain = str(pirate.deckhands.count("cannons")) + f"+{automatic}" * bool(automatic)
    gunners = label(certain, 2 * bool(automatic), 30, 13, bold=True)
    pluses = "".join(label("+", -20 - 40 * i, 30, 13) for i in range(scorers.size - 1) if dice)
    yield at(scorers.middle(scorers.size - 1), DICE_Y, icon("cannons", scale=1.5), gunners, pluses)
    for face, middle in zip(faces, _chips(side, pirate).values(), strict=True):
        chip = label(cards.name_of(face, 76), 0, -5, 11) + at(0, 6, cards.symbols(face, dice))
        yield at(*middle, chip, scale=1.6 if len(faces) == 1 else 1.2 if len(faces) == 2 else 1)
    if changing:
        yield marks.change(hits - pirate.hits(view.box, earlier), _outwards(side, -14), 56)
    yield from _stores(shot, side, seat)


def _stores(shot: Shot, side: int, seat: int) -> Iterator[str]:
    pirate, x = shot.view.pirates[seat], MIDDLES[side]
    gained = pirate.sure_fire - shot.before.pirates[seat].sure_fire
    tokens = stock.count(icon("sure-fire", scale=1.15), pirate.sure_fire)
    yield at(
        x,
        STORES_Y,
        at(-58, 0, tokens) * shot.shows("sure-fire"),
        at(4, 0, stock.hold(pirate.hold)),
        at(62, 0, pieces.coin(str(pirate.gold), 11)),
    )
    if gained:
        yield marks.ring(x - 80, STORES_Y - 13, 42, 25) + marks.change(
            gained, x - 62, STORES_Y - 24
        )


def _prize(shot: Shot, side: int, colour: str) -> Iterator[str]:
    merchant, x = shot.view.merchants[colour], MIDDLES[side]
    card = merchant.card
    yield _total(side, card.strength, shot.say(_("strength")))
    gold = pieces.coin(f"{card.gold}{star(card.checked)}", 22)
    cube = shot.facts["booty"] if shot.kind == "sunk" else merchant.cube
    yield label(shot.say(_("Reward")), x, 156, 12)
    yield row([icon(cube, scale=2.6), gold] if cube else [gold], 64, x, 188)
    if not shot.shows("legend-level"):
        return
    players = _("{fewest}–{most} players", fewest=1, most=card.legend)
    yield icon("star", x, 236, 1.5, INK if card.legend else stock.EMPTY)
    yield label(shot.say(_("legend level")), x, 266, 12)
    yield label(shot.say(players if card.legend else _("never")), x, 282, 12, bold=True)
    too_weak = shot.view.players > card.legend
    if too_weak and shot.kind in ("no_legend", "never_legend", "next_merchant"):
        yield marks.struck(x, 236, 14)


def _spoils(shot: Shot) -> Iterator[str]:
    x, booty = MIDDLES[0], shot.facts["booty"]
    hold, purse = (x + 4, STORES_Y), (x + 62, STORES_Y)
    cube, gold = (MIDDLES[1] - 32, 188), (MIDDLES[1] + 32, 188)
    slots = stock.slots(len(shot.me.hold))
    berth = hold[0] + slots.middle(shot.me.hold.index(booty)), STORES_Y
    yield marks.moved(icon(booty), cube, berth, (24, 10)) + circled(purse, 13)
    yield marks.arrow(gold, purse, (24, 15), 0.05)
    yield marks.ring(*around(berth, 19, 19), 4)
    yield marks.change(shot.me.gold - shot.was.gold, purse[0] - 10, STORES_Y - 24)
