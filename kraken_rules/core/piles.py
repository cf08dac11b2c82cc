"""Changes to the tuples that a table is made of."""

from collections.abc import Mapping
from typing import TypeVar

from kraken_rules.core.moves import Seat

T = TypeVar("T")


def put(values: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def without(values: tuple[T, ...], value: T) -> tuple[T, ...]:
    """Drops one copy of `value`, if there is one."""
    if value not in values:
        return values
    index = values.index(value)
    return values[:index] + values[index + 1 :]


def spread(counts: Mapping[str, int]) -> tuple[str, ...]:
    return tuple(piece for piece, count in counts.items() for _ in range(count))
