"""The four by four sea. A square is named like a chessboard's: "A1" is the top left."""

from functools import cache

SIDE = 4
SQUARES = tuple(f"{column}{row}" for row in range(1, SIDE + 1) for column in "ABCD")
DIAGONALS = (("A1", "D4"), ("D1", "A4"))
CORNERS = ("A1", "D1", "A4", "D4")


def place_of(square: str) -> tuple[int, int]:
    """Column and row, from 0."""
    row, column = divmod(SQUARES.index(square), SIDE)
    return column, row


@cache
def distance(one: str, other: str) -> int:
    (x, y), (to_x, to_y) = place_of(one), place_of(other)
    return abs(x - to_x) + abs(y - to_y)


@cache
def neighbours(square: str) -> tuple[str, ...]:
    return tuple(other for other in SQUARES if distance(square, other) == 1)


@cache
def towards(square: str, goal: str, steps: int) -> tuple[str, ...]:
    """Where a ship may end up if every step has to bring it closer."""
    steps = min(steps, distance(square, goal))
    left = distance(square, goal) - steps
    return tuple(s for s in SQUARES if distance(square, s) == steps and distance(s, goal) == left)
