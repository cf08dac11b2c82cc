"""Step 4: the cards whose trigger is this turn's order act, the captain's first."""

from collections import Counter
from collections.abc import Iterator

from kraken_rules.engine.choice import Choice
from kraken_rules.engine.moves import Seat, one
from kraken_rules.engine.piles import without
from kraken_rules.engine.rules import IllegalMove
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import BOOTY, MERCHANTS, Action, Bonus
from kraken_rules.tiny_epic_pirates.moves import Pass, Swap, UseCrew
from kraken_rules.tiny_epic_pirates.phases import (
    booty,
    burying,
    deckhands,
    orders,
    sailing,
    ship_line,
)
from kraken_rules.tiny_epic_pirates.table import Table
from kraken_rules.tiny_epic_pirates.text import _


def begin(table: Table) -> None:
    me = table.me
    bonuses = table.box.bonuses[me.order]
    cards = [name for name in me.cards if name in bonuses]
    if not cards:
        return
    table.in_bonus = True
    table.bonuses = tuple(each for name in cards if name != me.captain for each in bonuses[name])
    table.tell("fired", "bonus.trigger", player=table.active, order=me.order, cards=tuple(cards))
    if table.bonuses:
        table.first(USING_CREW.offer, table.active)
    for _name, action in reversed(bonuses.get(me.captain, ())):
        table.first(_captains, action)


def _captains(table: Table, action: Action) -> None:
    if action.kind == "bury":
        burying.offer(table)
    elif not _possible(table, action):
        return
    elif action.kind in orders.ORDERS:
        orders.offer(table, action.kind)
    else:
        _carry_out(table, table.me.captain, action)


def _possible(table: Table, action: Action) -> bool:
    if action.kind == "special trade":
        wanted = action.booty
        return table.here.market in wanted and Counter(wanted) <= Counter(table.me.hold)
    choice = _CHOICES.get(action.kind)
    return choice is None or any(choice.options(table, table.active))


def _carry_out(table: Table, card: str, action: Action) -> None:
    seat, checked = table.active, table.box.cards[card].checked
    match action.kind:
        case "search":
            booty.search(table)
        case "plunder":
            booty.plunder(table)
        case "bury":
            burying.bury(table)
        case "gold":
            gold = action.numbers[0]
            table.gain(seat, "bonus_gold", "bonus.gold", gold, card=card, checked=checked)
        case "special trade":
            table.unload(seat, *action.booty)
            gold = action.numbers[0]
            table.gain(
                seat,
                "special_trade",
                "bonus.special_trade",
                gold,
                cubes=action.booty,
                checked=checked,
            )
        case "swap":
            SWAPPING.offer(table, seat)
        case "sail":
            sailing.begin(table)
        case "reassign":
            deckhands.rearrange(table, deckhands.REASSIGNING)
        case "navy" | "merchant":
            ships = ("navy",) if action.kind == "navy" else MERCHANTS
            ship_line.steer_freely(table, ships, action.numbers[0])
        case order:
            orders.offer(table, order)


def _usable(table: Table) -> dict[tuple[str, str], Bonus]:
    return {(b[0], b[1].kind): b for b in reversed(table.bonuses) if _possible(table, b[1])}


def _use(table: Table, move: UseCrew) -> None:
    bonus = _usable(table)[move.card, move.action]
    table.bonuses = without(table.bonuses, bonus)
    table.tell("crew_used", "bonus.crew", player=move.seat, card=move.card, action=move.action)
    table.first(USING_CREW.offer, move.seat)
    _carry_out(table, *bonus)


def _why_not(table: Table, move: UseCrew) -> IllegalMove:
    if any((name, action.kind) == (move.card, move.action) for name, action in table.bonuses):
        return IllegalMove("bonus.crew", _("That action is not possible on this card of the sea."))
    order = table.me.order
    if move.card in table.me.crew and (trigger := table.box.cards[move.card].trigger) != order:
        reason = _(
            "That card is triggered by another order ({trigger}), not by this turn’s ({order})."
        )
        return IllegalMove(
            "bonus.trigger", reason.fill(trigger=terms.word(trigger), order=terms.word(order))
        )
    return IllegalMove(
        "bonus.trigger", _("This order did not trigger that card, or it has been used.")
    )


def _swaps(table: Table, seat: Seat) -> Iterator[Swap]:
    for cube in dict.fromkeys(table.me.hold):
        yield from (one(Swap, seat, cube, new) for new in BOOTY if new != cube and new in table.bag)


def _swap(table: Table, move: Swap) -> None:
    table.load(move.seat, table.draw_cube(move.wanted))
    table.unload(move.seat, move.booty)
    table.tell("swapped", "bonus.swap", player=move.seat, booty=move.booty, wanted=move.wanted)


def _why_no_swap(table: Table, move: Swap) -> IllegalMove | None:
    if move.wanted in BOOTY and move.wanted not in table.bag:
        return IllegalMove("bonus.swap_limit", _("The bag has no cube of that kind left."))
    return None


USING_CREW = Choice(
    "bonus",
    "bonus.crew",
    (UseCrew, Pass),
    lambda table, seat: [one(UseCrew, seat, *key) for key in sorted(_usable(table))],
    _use,
    _why_not,
)
SWAPPING = Choice("swap", "bonus.swap", (Swap, Pass), _swaps, _swap, _why_no_swap)
_CHOICES = orders.ORDERS | {"bury": burying.BURYING, "swap": SWAPPING}
