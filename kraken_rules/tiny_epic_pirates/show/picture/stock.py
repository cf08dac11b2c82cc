"""A player's line: gold, legend level, hold, tokens and treasures."""

from kraken_rules.engine.memo import recurring
from kraken_rules.engine.text import say
from kraken_rules.show.drawing import INK, PAPER, at, box, label, line
from kraken_rules.show.rows import Row, row
from kraken_rules.show.scene import WIDTH
from kraken_rules.tiny_epic_pirates.components import HOLD, TREASURES
from kraken_rules.tiny_epic_pirates.show.picture import pieces
from kraken_rules.tiny_epic_pirates.show.picture.pieces import SEATS, icon
from kraken_rules.tiny_epic_pirates.table import Pirate
from kraken_rules.tiny_epic_pirates.view import View

GOLD_X, LEVEL_X, HOLD_X, TOKENS_X, TREASURES_X = 116, 146, 196, 262, 326
EMPTY = "#b9ad92"


def draw(view: View, seat: int, lang: str, fill: str = PAPER, level: bool = True) -> str:
    """24 high, centred on the line y = 0."""
    pirate = view.pirates[seat]
    name = pieces.clipped(say(view.name(seat), lang), 72)
    tokens = [*map(pieces.token, kept(pirate))]
    return (
        box(3, -12, WIDTH - 6, 24, fill, rx=5)
        + at(17, 0, pieces.ship(view, seat, lang))
        + label(name, 32, 4, 12, anchor="start", bold=True)
        + at(GOLD_X, 0, pieces.coin(str(pirate.gold), 11))
        + icon("star", LEVEL_X - 6, 0, 0.8) * level
        + label(str(pirate.level), LEVEL_X + 8, 4, 12, bold=True) * level
        + at(HOLD_X, 0, hold(pirate.hold))
        + row(tokens, min(18, 60 // max(len(tokens), 1)), TOKENS_X)
        + at(TREASURES_X, 0, chests(seat, len(pirate.treasures)))
    )


def kept(pirate: Pirate) -> tuple[str, ...]:
    return ("sure-fire",) * pirate.sure_fire + pirate.tokens


@recurring
def hold(cubes: tuple[str, ...]) -> str:
    empty = [line("M-6-6H6V6H-6z", EMPTY)] * (HOLD - len(cubes))
    return slots(len(cubes)).draw([*map(icon, cubes), *empty])


def slots(cubes: int) -> Row:
    return Row(max(cubes, HOLD), 17 if cubes < 5 else 14)


@recurring
def chests(seat: int, buried: int) -> str:
    """Filled in when buried."""
    waiting = line("M-8 6V-2q0-4 4-4h8q4 0 4 4v8z", EMPTY)
    dug = icon("treasure", 0, 0, 0.85, SEATS[seat])
    return row([dug] * buried + [waiting] * (TREASURES - buried), 19)


def count(symbol: str, amount: object) -> str:
    return at(-8, 0, symbol) + label(str(amount), 4, 4, 12, INK, anchor="start", bold=True)
