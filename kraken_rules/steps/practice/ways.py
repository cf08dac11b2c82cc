"""The taps that lead to each of the reader's moves, and to those that a beginner would try."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from kraken_rules.engine.moves import Move, Seat
from kraken_rules.engine.rules import IllegalMove
from kraken_rules.engine.state import State
from kraken_rules.engine.text import say
from kraken_rules.teach.coach import Coach, Tap


class Way(NamedTuple):
    taps: tuple[Tap, ...]
    move: Move
    refusal: IllegalMove | None


def all_ways(state: State, seat: Seat, coach: Coach) -> list[Way]:
    """The legal ones come first."""
    view = state.view(seat)
    legal = sorted(view.legal_moves, key=lambda move: coach.rank(view, move))
    verdicts: dict[Move, IllegalMove | None] = dict.fromkeys(legal)
    for move in coach.temptations(view):
        if move not in verdicts:
            try:
                state.play(move)
            except IllegalMove as refusal:
                verdicts[move] = refusal
    return [
        Way(taps, move, refusal)
        for move, refusal in verdicts.items()
        for taps in _orders(coach.taps(view, move))
    ]


def _orders(taps: tuple[Tap, ...]) -> Iterator[tuple[Tap, ...]]:
    """The answers change places, and the questions stay."""
    places = [place for place, tap in enumerate(taps) if tap.any_order]
    for order in permutations(places):
        moved = list(taps)
        for place, origin in zip(places, order, strict=True):
            moved[place] = taps[origin]._replace(question=taps[place].question)
        yield tuple(moved)


def by_next_tap(ways: list[Way], taps: tuple[int, ...], lang: str) -> list[list[Way]]:
    """The ways that are left after the taps so far."""
    groups = [ways]
    for depth, index in enumerate((0, *taps)):
        by_tap: dict[object, list[Way]] = {}
        for way in groups[index]:
            tap = way.taps[depth]
            by_tap.setdefault((say(tap.label, lang), tap.spot), []).append(way)
        groups = list(by_tap.values())
    return groups
