"""A set position: the table as an example or a test wants it, in place of the set-up."""

from collections import Counter
from itertools import chain
from typing import Any

from kraken_rules.engine.piles import without
from kraken_rules.engine.position import among, by_seat, checked, left_in_box, many, number, require
from kraken_rules.kraken_up.components import HAND, LAIR, ROUNDS, TOP, Box
from kraken_rules.kraken_up.phases import setup
from kraken_rules.kraken_up.table import Table


def read_position(players: int, box: Box, given: object) -> dict[str, Any]:
    """Each value checked on its own, as plain JSON. `place` checks that they fit together."""
    card = among(box.cards)
    return checked(
        given,
        {
            "round": number(range(1, ROUNDS + 1)),
            "turns": number(range(HAND[players] + 1)),
            "hands": by_seat(players, many(card), []),
            "picks": by_seat(players, card, None),
            "hanging": by_seat(players, many(card), []),
            "lairs": by_seat(players, many(card), []),
            "heights": by_seat(players, number(range(TOP)), 0),
            "ships": by_seat(players, many(among([piece.number for piece in box.ships])), []),
            "stock": many(card),
            "discards": many(card),
            "supply": many(among(box.tentacles)),
        },
    )


def place(table: Table, position: dict[str, Any]) -> None:
    setup.take_seats(table)
    table.round = position.get("round", 1)
    _place_cards(table, position)
    _place_tentacles(table, position)
    table.ship, won = table.box.ships, []
    for numbers in position.get("ships", table.ships):
        pieces = []
        for points in numbers:
            left = [piece for piece in table.ship if piece.number == points]
            require(left, f"ships names the card worth {points} more often than the box holds it")
            pieces.append(left[0])
            table.ship = without(table.ship, left[0])
        won.append(tuple(pieces))
    table.ships = tuple(won)


def _place_cards(table: Table, position: dict[str, Any]) -> None:
    def sorted_by_seat(key: str) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(sorted(cards)) for cards in position.get(key, [()] * table.players))

    hands, table.hanging, table.lairs = map(sorted_by_seat, ("hands", "hanging", "lairs"))
    low = [c for c in chain(*table.hanging) if table.box.cards[c].height == LAIR]
    require(not low, "an L card never hangs; put it in lairs")
    picks, top = position.get("picks", []), position.get("stock", [])
    table.discards = tuple(sorted(position.get("discards", [])))
    named = chain(*hands, *table.hanging, *table.lairs, picks, top, table.discards)
    rest = left_in_box(table.box.deck, list(named))
    pile = list(table.shuffle("deck", rest))

    full = HAND[table.players]
    longest = max(map(len, hands))
    turns = position.get("turns", longest + bool(picks) if "hands" in position else full)
    size = turns - bool(picks)
    require(longest <= size and turns <= full, "turns must count the picks and the longest hand")
    needed = size * table.players - sum(map(len, hands))
    next_deal = (ROUNDS - table.round) * full * table.players
    require(len(pile) >= needed + max(0, next_deal - len(top)), "too few cards are left to deal")
    table.hands = tuple(
        tuple(sorted([*hand, *(pile.pop() for _card in range(size - len(hand)))])) for hand in hands
    )
    table.stock = (*top, *pile)
    table.step = "use" if picks else "pick" if turns else "end_round"
    if picks:
        table.picks, table.picks_shown = tuple(picks), True


def _place_tentacles(table: Table, position: dict[str, Any]) -> None:
    top, heights = position.get("supply", []), position.get("heights", [0] * table.players)
    box = Counter(table.box.tentacles)
    require(Counter(top) <= box, "supply names a tentacle more often than the box holds it")
    pile = list(table.shuffle("tentacles", list((box - Counter(top)).elements())))
    require(len(pile) >= sum(heights), "supply leaves too few tentacles for these heights")
    table.tentacles = tuple(tuple(pile.pop() for _card in range(height)) for height in heights)
    table.supply = (*top, *pile)
