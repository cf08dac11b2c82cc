"""A table of blank cards, on which a dispute writes only the numbers from the real ones."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from kraken_rules.engine.moves import Move, Seat
from kraken_rules.engine.prose import wording
from kraken_rules.engine.text import Text
from kraken_rules.show import drawing
from kraken_rules.show.drawing import Picture
from kraken_rules.show.rows import row
from kraken_rules.teach.referee import facts
from kraken_rules.teach.referee.hearing import Hearing
from kraken_rules.teach.referee.tiles import on_the_table
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import (
    LEVELS,
    ORDERS,
    PURSE,
    STAND_INS,
    WORKING,
    Box,
)
from kraken_rules.tiny_epic_pirates.game import GAME
from kraken_rules.tiny_epic_pirates.moves import Jostle
from kraken_rules.tiny_epic_pirates.sea import SQUARES
from kraken_rules.tiny_epic_pirates.show.picture import chart, pieces
from kraken_rules.tiny_epic_pirates.text import TEXT, _
from kraken_rules.tiny_epic_pirates.view import View

WORDS = wording(TEXT, "referee")
FORM, OPTIONS, TILES = facts.Form(WORDS["facts"]), WORDS["options"], WORDS["tiles"]

SEA = {square: square for square in SQUARES}
GOLD = facts.numbers(range(PURSE + 1))
LEGEND = {str(n): _("{number} {level}", number=n, level=name) for n, name in terms.LEVELS.items()}
PLACES = {**terms.POSTS, "wheel": OPTIONS["wheel"]}
# They only put names into the verdict.
WHO = (facts.players(GAME.players, optional=True), FORM.one("player", optional=True, quiet=True))
DECKHANDS = {n: len(WORKING) + sum(LEVELS[m + 1].deckhands for m in range(n)) for n in LEVELS}
MOST_DECKHANDS = max(DECKHANDS.values())
IDLE = "trade"  # an order that does nothing on a blank card

_MAP = {"settlement": 0, "market": None, "cove": True, "burying": PURSE, "storm": False}
_CARD = {"symbols": "", "hits": 0, "trigger": "search", "actions": "", "checked": True}


def box(
    maps: Mapping[str, Mapping[str, Any]] | None = None,
    captains: Mapping[Seat, Mapping[str, Any]] | None = None,
    crew: Sequence[Mapping[str, Any]] = (),
    gold: int = 0,
) -> Box:
    """By square and by seat. The merchants' strengths and legend ranges are published."""
    ours = STAND_INS.as_dict()
    sides = [(seat, side) for seat in range(GAME.players[-1]) for side in "ab"]
    return Box(
        {
            "maps": [{**_MAP, **(maps or {}).get(s, {}), "checked": True} for s in SQUARES],
            "search": [row | {"checked": True} for row in ours["search"]],
            "merchants": [row | {"gold": gold, "checked": True} for row in ours["merchants"]],
            "captains": [
                {**_CARD, **(captains or {}).get(seat, {}), "card": seat, "name": f"{seat}{side}"}
                for seat, side in sides
            ],
            "crew": [{**_CARD, **card} for card in crew],
        }
    )


def active(hearing: Hearing) -> Seat:
    """Until the host says who it is, the players go by their parts."""
    if hearing["player"]:
        return hearing.seat("player")
    parts = [OPTIONS["active"], *(OPTIONS["other"].fill(n=n) for n in range(1, GAME.players[-1]))]
    parts[(hearing.players or GAME.players[0]) - 1] = OPTIONS["neighbour"]
    for seat, part in enumerate(parts):
        hearing.call(seat, part)
    return 0


def in_gold(amount: int) -> Text:
    return WORDS["amounts"]["gold"].fill(n=amount)


def start(
    hearing: Hearing,
    seat: Seat,
    pirates: Mapping[Seat, Mapping[str, Any]],
    cards: Box,
    luck: Mapping[str, Any] | None = None,
    **position: Any,
) -> None:
    count = hearing.players or GAME.players[0]
    placed = [
        {"square": "B1", "order": IDLE, "gold": 0, **pirates.get(s, {})} for s in range(count)
    ]
    position |= {"active": seat, "pirates": placed}
    hearing.start(position, count, components=cards, luck=luck)


def deckhands(hearing: Hearing, places: Sequence[str], level: int, order: str = IDLE) -> list[str]:
    """On which spaces of the wheel they wait matters only to a wheel move."""
    count = DECKHANDS[level]
    hearing.require(len(places) == count, "deckhands", level=LEGEND[str(level)], n=count)
    spaces = iter(space for space in ORDERS[1:] if space != order)
    return [next(spaces) if place == "wheel" else place for place in places]


def post_name(move: Any) -> Text | None:
    """A label for a choice between places of deckhands."""
    if isinstance(move, Jostle):
        return terms.POSTS.get(move.origin, OPTIONS["wheel"])
    return terms.POSTS.get(getattr(move, "post", ""))


def pick_post(hearing: Hearing, label: Callable[[Any], Text | str | None], which: str) -> Move:
    """The game's own prompt does not say `which` deckhand it is."""
    hearing.mention("deckhand.to_work")
    player = hearing.names[hearing.state.to_move[0]]
    return hearing.pick(label, WORDS["prompts"][which].fill(player=player))


def draw_sea(
    hearing: Hearing, view: View, ships: Mapping[Any, str], lit: Sequence[str] = ()
) -> Picture:
    """`ships` has the square of each that is known."""
    parts, told = [], []
    for square in SQUARES:
        spot, stormy = chart.square_spot(square), view.sea[square].storm
        parts.append(drawing.box(*spot, chart.STORMY if stormy else chart.CALM, rx=4))
        parts += [chart.stamped("storm", [(spot.x + 16, spot.y + 15)])] * stormy
        here = [ship for ship in ships if ships[ship] == square]
        hulls = [
            pieces.pirate_ship(ship, "") if isinstance(ship, int) else pieces.neutral_ship(ship)
            for ship in here
        ]
        parts.append(row(hulls, 20, spot.x + spot.width / 2 + 6, spot.y + spot.height / 2))
        names = [view.name(ship) if isinstance(ship, int) else terms.SHIPS[ship] for ship in here]
        names += [TILES["in_reach"]] * (square in lit)
        told += [f"{square}, {hearing.worded(names)}"] * bool(names)
    parts += [drawing.line(chart.outline(lit), drawing.GLOW, 4), chart.square_ids()]
    sea = drawing.at(-5, 8 - chart.TOP, *parts)
    return on_the_table(hearing, [sea], chart.BOTTOM - chart.TOP + 16, ". ".join(told))
