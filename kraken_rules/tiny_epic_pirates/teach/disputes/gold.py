"""What a sale pays, and whether a treasure may be buried."""

from typing import Any

from kraken_rules.show.drawing import Picture
from kraken_rules.teach.referee.dispute import Dispute
from kraken_rules.teach.referee.facts import YES_OR_NO, Own, numbers
from kraken_rules.teach.referee.hearing import Hearing
from kraken_rules.teach.referee.tiles import Tile, tiled
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import BOOTY, HOLD, PRICES, TREASURES
from kraken_rules.tiny_epic_pirates.moves import Bury, Pass, Trade, UseCrew
from kraken_rules.tiny_epic_pirates.show.picture import pieces
from kraken_rules.tiny_epic_pirates.teach.disputes import blanks
from kraken_rules.tiny_epic_pirates.teach.disputes.blanks import FORM, GOLD, OPTIONS, TILES, in_gold
from kraken_rules.tiny_epic_pirates.text import _
from kraken_rules.tiny_epic_pirates.view import View

HERE, ELSEWHERE = "B1", ("A3", "B3", "C3")
SPECIAL, SPECIAL_TRADE, TRADER = "special", "special trade", "trader"
SUMS = numbers(range(1, 21))  # no real one is known, so there is room to spare


def _sell(hearing: Hearing, seat: int, market: list[str]) -> None:
    booty, cubes = hearing.word("booty"), hearing.number("cubes")
    aboard = cubes + hearing.number("kept")
    hearing.require(aboard <= HOLD, "hold", n=HOLD)
    pirate = {"square": HERE, "gold": hearing.number("gold"), "hold": [booty] * max(aboard, 1)}
    cards = blanks.box({HERE: {"market": booty}})
    blanks.start(hearing, seat, {seat: pirate}, cards, step="order", market=market)
    hearing.play(Trade(seat, cubes) if cubes else Pass(seat))
    if aboard > cubes or not cubes:
        hearing.cite("trade.some")


def _trade_set(hearing: Hearing, seat: int, market: list[str]) -> bool:
    """False if this market will not take the set."""
    action = " ".join([SPECIAL_TRADE, *hearing["set"], hearing.word("sum")])
    card = {"name": TRADER, "trigger": blanks.IDLE, "actions": action}
    cards = blanks.box({HERE: {"market": hearing.word("buys")}}, crew=[card])
    pirate = {"gold": hearing.number("gold"), "hold": hearing["set"], "crew": [TRADER]}
    pirate["square"] = HERE
    blanks.start(hearing, seat, {seat: pirate}, cards, step="bonus", market=market)
    if allowed := UseCrew(seat, TRADER, SPECIAL_TRADE) in hearing.options:
        hearing.play(UseCrew(seat, TRADER, SPECIAL_TRADE))
    hearing.cite("bonus.special_trade")
    hearing.mention("bonus.trigger")
    return allowed


def hear_sale(hearing: Hearing) -> None:
    seat, purse = blanks.active(hearing), hearing.number("gold")
    market = list(dict.fromkeys([*hearing["market"], *BOOTY]))
    if hearing.word("booty") != SPECIAL:
        _sell(hearing, seat, market)
    elif not _trade_set(hearing, seat, market):
        hearing.say("wrong_market")
        return
    view, pair = hearing.view, _("{player} ({what})")
    gold, player = view.pirates[seat].gold, hearing.names[seat]
    if paid := hearing.last("sold", "special_trade"):
        lost = purse + paid.facts["gold"] - gold
        amounts = {"paid": paid.facts["gold"], "gold": gold, "lost": lost}
        hearing.say(
            paid.kind + "_over" * bool(lost),
            player=player,
            n=len(paid.facts["cubes"]),
            price=paid.facts.get("price"),
            **{name: in_gold(amount) for name, amount in amounts.items()},
        )
    else:
        hearing.say("unsold", player=player, gold=in_gold(gold))
    prices = [pair.fill(player=terms.BOOTY[kind], what=view.price(kind)) for kind in view.market]
    moved = "new_prices" if hearing.last("prices_moved") else "same_prices"
    hearing.cases.append(blanks.WORDS["cases"][moved].fill(prices=prices))


def _purse(view: View, seat: int) -> Tile:
    gold = view.pirates[seat].gold
    return Tile(view.name(seat), [in_gold(gold)], [pieces.coin(str(gold))], lit=True)


def draw_sale(hearing: Hearing, view: View) -> Picture:
    prices = [
        Tile(terms.BOOTY[kind], [in_gold(view.price(kind))], [pieces.icon(kind)])
        for kind in view.market
    ]
    return tiled(hearing, [*prices, _purse(view, max(hearing.seat("player"), 0))], len(BOOTY), 1)


def hear_burying(hearing: Hearing) -> None:
    seat, obstacles = blanks.active(hearing), hearing["obstacles"]
    cost = None if hearing.word("cost") == "none" else hearing.number("cost")
    hearing.figures = lambda _event: {"cost": in_gold(cost or 0)}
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
        hearing.say("bury", player=hearing.names[seat], cost=in_gold(cost or 0), gold=in_gold(gold))
        hearing.mention(*["end.finish_turn"] * bool(hearing.last("last_round")))
    elif hearing.last("too_poor"):
        amounts = {"cost": in_gold(cost or 0), "gold": in_gold(hearing.number("gold"))}
        hearing.say("too_poor", player=hearing.names[seat], **amounts)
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
        [OPTIONS["no_spot"] if cost is None else in_gold(cost)],
        icons,
    )
    return tiled(hearing, [spot, _purse(view, max(hearing.seat("player"), 0))], 2, 1)


SALE = Dispute(
    "sale",
    "trade.sell trade limits.gold bonus.special_trade",
    (
        FORM.sequence("market", terms.BOOTY, least=len(BOOTY) - 1, ranks=tuple(map(str, PRICES))),
        FORM.one("booty", {**terms.BOOTY, SPECIAL: OPTIONS[SPECIAL]}),
        FORM.counts("set", terms.BOOTY, HOLD, least=1, most=HOLD, when=("booty", SPECIAL)),
        FORM.one("sum", SUMS, when=("booty", SPECIAL)),
        FORM.one("buys", terms.BOOTY, when=("booty", SPECIAL)),
        FORM.one("gold", GOLD),
        FORM.one("cubes", numbers(range(HOLD + 1)), later=True),
        FORM.one("kept", numbers(range(1, HOLD + 1)), optional=True, later=True),
        *blanks.WHO,
    ),
    hear_sale,
    "sold special_trade purse_full prices_moved prices_stay",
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
