"""What lairs are worth. All of it is public, so views and bots may count too."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kraken_rules.engine.table import Outcome
from kraken_rules.kraken_up.components import BABY, BABY_PRIZES, MERMAID, MERMAID_PRIZES, Box, Value


class Score(NamedTuple):
    cards: int
    ships: int
    babies: int
    mermaids: int
    total: int


@dataclass(frozen=True)
class Result(Outcome):
    scores: tuple[Score, ...] = ()  # by seat


def count(box: Box, cards: Sequence[str], kind: str) -> int:
    return sum(box.cards[card].kind == kind for card in cards)


def baby_places(babies: Sequence[int]) -> list[tuple[int, ...]]:
    """Who shares each prize. A tie for the first leaves no second, and no babies win nothing."""
    counts = sorted({n for n in babies if n}, reverse=True)[: len(BABY_PRIZES)]
    places = [tuple(seat for seat, n in enumerate(babies) if n == most) for most in counts]
    return places[:1] if places and len(places[0]) > 1 else places


def baby_points(box: Box, babies: Sequence[int]) -> list[int]:
    points = [0] * len(babies)
    for prize, seats in zip(BABY_PRIZES, baby_places(babies), strict=False):
        for seat in seats:
            points[seat] = box.prizes[prize].number // len(seats)
    return points


def mermaid_points(box: Box, mermaids: int) -> int:
    by_size = [0, *(box.prizes[prize].number for prize in MERMAID_PRIZES)]
    full_sets, rest = divmod(mermaids, len(MERMAID_PRIZES))
    return full_sets * by_size[-1] + by_size[rest]


def winners(scores: Sequence[Score]) -> tuple[int, ...]:
    best = max(each.total for each in scores)
    return tuple(seat for seat, each in enumerate(scores) if each.total == best)


def scores(
    box: Box, lairs: Sequence[Sequence[str]], ships: Sequence[Sequence[Value]]
) -> tuple[Score, ...]:
    babies = baby_points(box, [count(box, lair, BABY) for lair in lairs])
    parts = (
        (
            sum(box.cards[card].points for card in lair),
            sum(piece.number for piece in ships[seat]),
            babies[seat],
            mermaid_points(box, count(box, lair, MERMAID)),
        )
        for seat, lair in enumerate(lairs)
    )
    return tuple(Score(*part, sum(part)) for part in parts)
