"""What the revealed card does once the ship has moved and any map action is over."""

from collections.abc import Callable

from kraken_rules.core.moves import Seat, one
from kraken_rules.core.rules import IllegalMove
from kraken_rules.core.table import Decision
from kraken_rules.core.text import _
from kraken_rules.feed_the_kraken.components import ACTION
from kraken_rules.feed_the_kraken.moves import (
    DiscardTopCard,
    LeaveTopCard,
    LendTelescope,
    SendToMermaid,
)
from kraken_rules.feed_the_kraken.phases import navigation
from kraken_rules.feed_the_kraken.phases.picking import Picking
from kraken_rules.feed_the_kraken.table import Table

MERMAID_SHOWS = 3


def begin(table: Table) -> None:
    assert table.card is not None
    # A Cult Uprising is the ritual, which has its own step after this one.
    if action := ACTIONS.get(ACTION[table.card]):
        action(table)


def _drunk(table: Table) -> None:
    old = table.captain
    heirs = [seat for seat in table.clockwise(table.crew) if seat not in table.tongueless]
    if not heirs:
        table.tell("drunk_stays", "card.drunk_others", captain=old)
        return
    new = table.captain = min(heirs, key=lambda seat: len(table.resumes[seat]))
    old_had_fewest = len(table.resumes[old]) < len(table.resumes[new])
    rule = "card.drunk_others" if old_had_fewest else "card.drunk"
    table.tell("drunk", rule, player=old, captain=new)


def _mermaid(table: Table, player: Seat) -> None:
    cards = tuple(sorted(table.discards[-MERMAID_SHOWS:]))
    table.tell("mermaid", "card.mermaid", player=player, n=len(cards))
    if cards:
        table.whisper([player], "mermaid_shows", "card.mermaid", player=player, cards=cards)


def _telescope(table: Table, player: Seat) -> None:
    if not table.draw_pile:
        navigation.reshuffle(table, "card.telescope_empty")
    table.tell("telescope", "card.telescope", player=player)
    top = table.draw_pile[:1]
    table.whisper([player], "telescope_shows", "card.telescope", player=player, cards=top)
    table.ask(PEERING, [player])


class Peering(Decision[Table, LeaveTopCard | DiscardTopCard]):
    phase = "top_card"
    rule = "card.telescope"
    moves = (LeaveTopCard, DiscardTopCard)

    def legal(self, table: Table, seat: Seat) -> tuple[LeaveTopCard | DiscardTopCard, ...]:
        return one(LeaveTopCard, seat), one(DiscardTopCard, seat)

    def refuse(self, table: Table, move: LeaveTopCard | DiscardTopCard) -> IllegalMove:
        holder = table.name(table.to_move[0])
        return IllegalMove(self.rule, _("Only {player} has the telescope.", player=holder))

    def resolve(self, table: Table, *moves: LeaveTopCard | DiscardTopCard) -> None:
        (move,) = moves
        if isinstance(move, LeaveTopCard):
            table.tell("top_card_left", "card.telescope_public", player=move.seat)
            return
        table.discards += table.draw_pile[:1]
        table.draw_pile = table.draw_pile[1:]
        table.tell("top_card_discarded", "card.telescope_public", player=move.seat)


def _armed(table: Table) -> None:
    if table.navigator is None:
        table.tell("no_navigator", "card.no_officer")
    elif not table.supply:
        table.tell("supply_empty", "supply.shortage")
    else:
        table.give_guns(table.navigator, 1)
        table.tell("armed", "card.armed", navigator=table.navigator)


def _disarmed(table: Table) -> None:
    if table.navigator is None:
        table.tell("no_navigator", "card.no_officer")
    elif not table.guns[table.navigator]:
        table.tell("already_unarmed", "card.disarmed", navigator=table.navigator)
    else:
        table.give_guns(table.navigator, -1)
        table.tell("disarmed", "card.disarmed", navigator=table.navigator)


PEERING = Peering()
ACTIONS: dict[str, Callable[[Table], None]] = {
    "drunk": _drunk,
    "mermaid": Picking("mermaid", "card.mermaid", SendToMermaid, _mermaid).begin,
    "telescope": Picking("telescope", "card.telescope", LendTelescope, _telescope).begin,
    "armed": _armed,
    "disarmed": _disarmed,
}
