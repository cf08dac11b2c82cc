"""What a sale pays, and whether a treasure may be buried."""

from typing import Any

from kraken_rules.show.drawing import Picture
from kraken_rules.teach.referee.dispute import Dispute
from kraken_rules.teach.referee.facts import YES_OR_NO, Own, numbers
from kraken_rules.teach.referee.hearing import Hearing
from kraken_rules.teach.referee.tiles import Tile, tiled
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import BOOTY, HOLD, TREASURES
from kraken_rules.tiny_epic_pirates.moves import Bury, Pass, Trade
from kraken_rules.tiny_epic_pirates.show.picture import pieces
from kraken_rules.tiny_epic_pirates.teach.disputes import blanks
from kraken_rules.tiny_epic_pirates.teach.disputes.blanks import FORM, GOLD, OPTIONS, TILES
from kraken_rules.tiny_epic_pirates.text import _
from kraken_rules.tiny_epic_pirates.view import View

HERE, ELSEWHERE = "B1", ("A3", "B3", "C3")


def hear_sale(hearing: Hearing) -> None:
    seat, booty, cubes = blanks.active(hearing), hearing.word("booty"), hearing.number("cubes")
    aboard, purse = cubes + hearing.number("kept"), hearing.number("gold")
    hearing.require(aboard <= HOLD, "hold", n=HOLD)
    market = list(dict.fromkeys([*hearing["market"], *BOOTY]))
    pirate = {"square": HERE, "gold": purse, "hold": [booty] * max(aboard, 1)}
    cards = blanks.box({HERE: {"market": booty}})
    blanks.start(hearing, seat, {seat: pirate}, cards, step="order", market=market)
    hearing.play(Trade(seat, cubes) if cubes else Pass(seat))
    if aboard > cubes or not cubes:
        hearing.cite("trade.some")
    view, pair = hearing.view, _("{player} ({what})")
    prices = [pair.fill(player=terms.BOOTY[kind], what=view.price(kind)) for kind in view.market]
    gold = view.pirates[seat].gold
    hearing.say("sale", player=hearing.names[seat], gain=gold - purse, gold=gold, prices=prices)


def _purse(view: View, seat: int) -> Tile:
    gold = view.pirates[seat].gold
    return Tile(view.name(seat), [_("{gold} gold", gold=gold)], [pieces.coin(str(gold))], lit=True)


def draw_sale(hearing: Hearing, view: View) -> Picture:
    prices = [
        Tile(terms.BOOTY[kind], [_("{gold} gold", gold=view.price(kind))], [pieces.icon(kind)])
        for kind in view.market
    ]
    return tiled(hearing, [*prices, _purse(view, max(hearing.seat("player"), 0))], len(BOOTY), 1)


def hear_burying(hearing: Hearing) -> None:
    seat, obstacles = blanks.active(hearing), hearing["obstacles"]
    cost = None if hearing.word("cost") == "none" else hearing.number("cost")
    hearing.require(cost is not None or "treasure" not in obstacles, "no_spot")
    pirate = {
        "square": HERE,
        "gold": hearing.number("gold"),
        "treasures": list(ELSEWHERE[: hearing.number("buried")]),
    }
    other = (seat + 1) % (hearing.players or 2)
    pirates: dict[int, dict[str, Any]] = {
        seat: pirate,
        other: {"treasures": [HERE] * ("treasure" in obstacles)},
    }
    captain = {"actions": "bury", "trigger": blanks.IDLE}
    if hearing.word("triggered") == "no":
        captain["trigger"] = "plunder"
    cards = blanks.box({HERE: {"burying": cost}}, {seat: captain})
    navy = HERE if "navy" in obstacles else "D1"
    blanks.start(hearing, seat, pirates, cards, step="bonus", navy=navy)
    if hearing.view.phase == "bury":
        hearing.play(Bury(seat))
        gold = hearing.view.pirates[seat].gold
        hearing.say("bury", player=hearing.names[seat], cost=cost, gold=gold)
        hearing.mention(*["end.finish_turn"] * bool(hearing.last("last_round")))
    elif hearing.told:
        hearing.verdict = hearing.told[0].words
    else:
        hearing.say("not_triggered", player=hearing.names[seat])
        hearing.cite("bonus.trigger")
    hearing.mention("bonus.captain", "bonus.trigger")


def draw_burying(hearing: Hearing, view: View) -> Picture:
    cost = view.sea[HERE].burying
    icons = [pieces.icon("bury")] * (cost is not None)
    icons += [pieces.icon("chest")] * any(HERE in pirate.treasures for pirate in view.pirates)
    icons += [pieces.neutral_ship("navy")] * (view.navy == HERE)
    spot = Tile(
        TILES["map_card"],
        [OPTIONS["no_spot"] if cost is None else _("{gold} gold", gold=cost)],
        icons,
    )
    return tiled(hearing, [spot, _purse(view, max(hearing.seat("player"), 0))], 2, 1)


SALE = Dispute(
    "sale",
    "trade.sell trade limits.gold",
    (
        FORM.sequence("market", terms.BOOTY, least=len(BOOTY) - 1),
        FORM.one("booty", terms.BOOTY),
        FORM.one("cubes", numbers(range(HOLD + 1))),
        FORM.one("gold", GOLD),
        FORM.one("kept", numbers(range(1, HOLD + 1)), optional=True),
        *blanks.WHO,
    ),
    hear_sale,
    "sold purse_full prices_moved prices_stay",
    draw_sale,
)
BURYING = Dispute(
    "burying",
    "bury.conditions bury bonus.captain",
    (
        FORM.one("triggered", YES_OR_NO),
        FORM.one(
            "cost", {**GOLD, "none": OPTIONS["no_spot"]}, own=Own(("maps",), {"cost": "burying"})
        ),
        FORM.one("gold", GOLD, "gold_to_bury"),
        FORM.some("obstacles", {"navy": terms.SHIPS["navy"], "treasure": OPTIONS["treasure"]}),
        FORM.one("buried", numbers(range(TREASURES + 1)), optional=True),
        *blanks.WHO,
    ),
    hear_burying,
    "no_treasure no_spot spot_taken navy_watches too_poor buried last_round",
    draw_burying,
)
