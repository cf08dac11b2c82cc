"""A verdict's picture: a tile for each player, square or pile, with only what is known of it.

A game's own scenes show the whole position, most of which nobody has entered.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from kraken_rules.engine.game import Game
from kraken_rules.engine.text import SOURCE_LANGUAGE, say
from kraken_rules.show import picture_of
from kraken_rules.show.drawing import (
    DARK_WOOD,
    DIM,
    GLOW,
    PAPER,
    Picture,
    at,
    box,
    label,
    shortened,
)
from kraken_rules.show.scene import WIDTH
from kraken_rules.teach.referee.hearing import Hearing

GAP, LINE, ICON = 5, 14, 28


class Tile(NamedTuple):
    title: object
    lines: Sequence[object] = ()
    icons: Sequence[str] = ()  # drawn round 0,0
    lit: bool = False
    dim: bool = False


@cache
def sprite_of(game: Game) -> Mapping[str, str]:
    return picture_of(game.start(game.players[0], 0).view(), SOURCE_LANGUAGE).sprite


def tiled(hearing: Hearing, tiles: Sequence[Tile], columns: int, lines: int) -> Picture:
    """Every tile has room for so many `lines`, so that nothing moves from step to step."""
    lang = hearing.lang
    width, height = (WIDTH - GAP) // columns, GAP + 24 + ICON + LINE * lines
    parts = [
        at(
            GAP + width * (index % columns),
            GAP + height * (index // columns),
            _tile(tile._replace(title=hearing.worded(tile.title)), width - GAP, height - GAP, lang),
        )
        for index, tile in enumerate(tiles)
    ]
    bottom = GAP + height * -(-len(tiles) // columns)
    told = (", ".join(say(each, lang) for each in (t.title, *t.lines)) for t in tiles if t.lines)
    return on_the_table(hearing, parts, bottom, ". ".join(told))


def on_the_table(hearing: Hearing, parts: Sequence[str], height: int, told: str) -> Picture:
    ground = box(0, 0, WIDTH, height, DARK_WOOD, rx=10)
    return Picture(WIDTH, height, (ground, *parts), told, sprite_of(hearing.game), ())


def _tile(tile: Tile, width: int, height: int, lang: str) -> str:
    middle, room = width / 2, width - 6
    rim = {"stroke": GLOW, "stroke_width": "4"} if tile.lit else {}
    title = shortened(say(tile.title, lang), room, 14)
    parts = [
        box(0, 0, width, height, DIM if tile.dim else PAPER, rx=7, **rim),
        label(title, middle, 16, 13, bold=True, room=room),
    ]
    apart = min(ICON, room / max(len(tile.icons), 1))
    for index, icon in enumerate(tile.icons):
        parts.append(at(middle + apart * (index - (len(tile.icons) - 1) / 2), 20 + ICON / 2, icon))
    for index, line in enumerate(tile.lines, 1):
        parts.append(label(say(line, lang), middle, 18 + ICON + LINE * index, 11.5, room=room))
    return "".join(parts)
