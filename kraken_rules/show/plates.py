"""The id of a space, as an author types it."""

from kraken_rules.show.drawing import INK, WHITE, at, box, label, width_of


def id_plate(space: str, x: float, y: float) -> str:
    width = round(width_of(space, 11, bold=True)) + 3
    plate = box(-width / 2, -6.5, width, 13, INK, rx=3)
    return at(x, y, plate, label(space, 0, 4, 11, WHITE, bold=True))
