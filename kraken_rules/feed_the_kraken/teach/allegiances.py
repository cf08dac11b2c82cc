"""Finds faction chips and converts that fit what a retold game has shown of the sides."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from kraken_rules.engine.moves import Seat
from kraken_rules.feed_the_kraken.components import CULT_LEADER, CULTIST, FACTIONS


class Clue(NamedTuple):
    seat: Seat
    conversions: int  # how many there had been
    factions: frozenset[str]  # the player was one of these


class Conversion(NamedTuple):
    aboard: Collection[Seat]
    open_to_it: Sequence[Seat]


Found = tuple[tuple[str, ...], tuple[Seat | None, ...]]


def fitting(
    box: Sequence[str],
    dealt: Sequence[str],
    clues: Sequence[Clue],
    conversions: Sequence[Conversion],
    fixed: bool,
) -> Found | None:
    """Chips by seat, as like those `dealt` as comes easily, and who each conversion took."""
    seats = range(len(dealt))
    for leader in sorted(seats, key=lambda seat: dealt[seat] != CULT_LEADER):
        chips = [
            {dealt[seat]} if fixed else {CULT_LEADER} if seat == leader else set(FACTIONS)
            for seat in seats
        ]
        chips = [each - {CULT_LEADER} if s != leader else each for s, each in enumerate(chips)]
        for converts in product(*(_converts(each, leader) for each in conversions)):
            allowed = [frozenset(each) for each in chips]
            for seat, after, factions in clues:
                if seat not in converts[:after]:
                    allowed[seat] &= factions
                elif CULTIST not in factions:
                    allowed[seat] = frozenset()
            if all(allowed) and (deal := _deal(tuple(box), tuple(allowed), tuple(dealt))):
                return deal, converts
    return None


def _converts(conversion: Conversion, leader: Seat) -> Sequence[Seat | None]:
    others = [seat for seat in conversion.open_to_it if seat != leader]
    return others if others and leader in conversion.aboard else [None]


def _deal(
    box: tuple[str, ...], allowed: tuple[frozenset[str], ...], dealt: tuple[str, ...]
) -> tuple[str, ...] | None:
    @cache
    def rest(seat: Seat, left: tuple[str, ...]) -> tuple[str, ...] | None:
        if seat == len(dealt):
            return ()
        return next(ways(seat, left), None)

    def ways(seat: Seat, left: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        for chip in sorted(allowed[seat] & set(left), key=lambda c: (c != dealt[seat], c)):
            others = rest(seat + 1, tuple((Counter(left) - Counter([chip])).elements()))
            if others is not None:
                yield chip, *others

    return rest(0, box)
