"""The board as a sea chart: spaces, arrows, goals, the ship and the piles."""

import cmath
import math
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache

from kraken_rules.engine.memo import recurring
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.components import BOARDS
from kraken_rules.feed_the_kraken.show.picture import pieces
from kraken_rules.feed_the_kraken.show.picture.pieces import PAINT, SIDE_EMBLEM, icon
from kraken_rules.feed_the_kraken.text import _
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show.drawing import (
    BRASS,
    INK,
    LEATHER,
    PAPER,
    SAND,
    WHITE,
    at,
    box,
    disc,
    label,
    line,
    number,
    tag,
    use,
)
from kraken_rules.show.marks import Point
from kraken_rules.show.plates import id_plate
from kraken_rules.show.rows import row

WIDTH, HEIGHT = 360, 282
RADIUS = 32  # hexes are wider than high, as on a board seen from a chair
MARGIN = 5
WATER, SPACE, GRID = "#a9d2cc", "#d9eee6", "#6fa39f"
GOAL_TINT = {"sailors": "#b4cdf5", "pirates": "#f3b9ae", "cult": "#fbe795"}
GOAL_INK = {"sailors": PAINT["blue"], "pirates": PAINT["red"], "cult": INK}
HEXAGON = ((-2, 0), (-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1))
# The small arrows, pointing north. As on the cards, each colour has a shape of its own.
STROKES = {
    "red": (((0, 5), (0, -5)), ((-3, -1), (0, -5), (3, -1))),
    "yellow": (((0, -5), (-3, 0), (3, 0), (0, -5), (0, 2), (-1, 4), (1, 4), (0, 2)),),
    "blue": (((-3, -1), (0, -5), (3, -1)), ((-3, 4), (0, 0), (3, 4))),
}
PRINTED = PAINT | {"yellow": "#c99700"}  # darker, to show on the pale spaces


def grid(space: str) -> tuple[int, int]:
    column, north = space.split("-")
    return {"W": -1, "C": 0, "E": 1}[column[0]] * int(column[1:] or 0), int(north)


@cache
def _half_hex(journey: str) -> int:
    return (HEIGHT - 2 * MARGIN) // (max(grid(goal)[1] for goal in BOARDS[journey].goals) + 2)


@cache
def centre(journey: str, space: str) -> Point:
    east, north = grid(space)
    return WIDTH / 2 + 1.5 * RADIUS * east, HEIGHT - MARGIN - _half_hex(journey) * (north + 1)


def _corners(journey: str, space: str) -> list[Point]:
    x, y = centre(journey, space)
    return [(x + dx * RADIUS / 2, y + dy * _half_hex(journey)) for dx, dy in HEXAGON]


def path(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{number(x)} {number(y)}" for x, y in points)


def _hexagons(
    journey: str, spaces: Iterable[str], fill: str, stroke: str = GRID, width: float = 1
) -> str:
    half, side = _half_hex(journey), RADIUS // 2
    outline = f"l{side}-{half}h{RADIUS}l{side} {half}-{side} {half}h-{RADIUS}z"
    outlines = "".join(path(_corners(journey, space)[:1]) + outline for space in spaces)
    return tag("path", d=outlines, fill=fill, stroke=stroke, stroke_width=width)


def arrow_place(
    arrows: Mapping[str, str], colour: str, origin: Point, target: Point, reach: float, gap: float
) -> tuple[int, int, int]:
    """Its x, y and heading. Two colours that lead the same way stand side by side."""
    (x, y), (to_x, to_y) = origin, target
    sharing = [other for other, space in arrows.items() if space == arrows[colour]]
    aside = (sharing.index(colour) - (len(sharing) - 1) / 2) * gap
    heading = math.atan2(to_x - x, y - to_y)
    return (
        round(x + (to_x - x) * reach + aside * math.cos(heading)),
        round(y + (to_y - y) * reach + aside * math.sin(heading)),
        round(math.degrees(heading)),
    )


def printed_arrows(journey: str) -> str:
    return "".join(_printed_arrows(journey, colour) for colour in PAINT)


def _printed_arrows(journey: str, colour: str) -> str:
    """All of one colour as a single path, which is light to store and quick to paint."""
    strokes = []
    for space, arrows in BOARDS[journey].arrows.items():
        ends = centre(journey, space), centre(journey, arrows[colour])
        x, y, heading = arrow_place(arrows, colour, *ends, 0.47, 11)
        turn = cmath.rect(_half_hex(journey) / 18, math.radians(heading))
        pen = 0j
        strokes.append(f"M{x} {y}")
        for stroke in STROKES[colour]:
            for index, point in enumerate(stroke):
                step = complex(*point) * turn - pen
                across, down = round(step.real), round(step.imag)
                pen += complex(across, down)
                strokes.append(f"{'ml '[min(index, 2)]}{across} {down}".replace(" -", "-"))
    return line("".join(strokes), PRINTED[colour], 2.4)


def chart(journey: str) -> str:
    """The board without its arrows. It has no words, so one copy serves a whole page."""
    board = BOARDS[journey]
    coasts = (
        "M0 10Q0 0 10 0H146Q140 22 112 30T70 54 24 80Q10 92 0 112z"
        "M360 10Q360 0 350 0H214Q220 22 248 30T290 54 336 80Q350 92 360 112z"
    )
    parts = [
        box(0, 0, WIDTH, 300, WATER, rx=10),
        tag("path", d=coasts, fill=SAND, stroke="#c4ab72"),
        *(icon("palm", x, 58) for x in (13, WIDTH - 13)),
        _hexagons(journey, board.arrows, SPACE),
    ]
    for side, tint in GOAL_TINT.items():
        goals = [space for space, owner in board.goals.items() if owner == side]
        parts.append(_hexagons(journey, goals, tint))
        lift, scale = (-3, 0.9) if side == "cult" else (0, 1.25)  # its name goes above
        for x, y in (centre(journey, goal) for goal in goals):
            parts.append(icon(SIDE_EMBLEM[side], x, y - lift, scale, GOAL_INK[side]))
    parts.append(disc(*centre(journey, board.start), 7, "none", stroke=GRID, stroke_width=2))
    parts += _supply_line(journey)
    return "".join(parts)


def _supply_line(journey: str) -> Iterator[str]:
    board = BOARDS[journey]
    edges = {
        tuple(sorted(set(_corners(journey, space)) & set(_corners(journey, beyond))))
        for space in board.before_supply_line
        for beyond in board.arrows
        if beyond not in board.before_supply_line and grid(beyond)[1] > grid(space)[1]
    }
    points = sorted({point for edge in edges if len(edge) == 2 for point in edge})
    if points:
        (left, y), (right, _y) = points[0], points[-1]
        ends = [(left - 22, y), *points, (right + 22, y)]
        yield line(path(ends), LEATHER, 3, stroke_dasharray="6 4")
        for x in (left - 30, right + 30):
            yield disc(x, y, 10, LEATHER) + icon("gun", x, y - 1, 0.66, BRASS)


@recurring
def board_of(journey: str, lang: str, coasts: bool = True) -> str:
    """The chart, with the names of its goals."""
    goal = next(goal for goal, side in BOARDS[journey].goals.items() if side == "cult")
    x, y = centre(journey, goal)
    cult = label(terms.SIDES["cult"].to(lang), x, y - 8, 11, room=36)
    return use(f"ftk-chart-{journey}", 0, 0) + _coasts(lang, coasts) + cult


@cache
def space_ids(journey: str) -> str:
    """Of the spaces that a position can put the ship on. Each sits low, under any marker."""
    places = ((space, *centre(journey, space)) for space in BOARDS[journey].arrows)
    return "".join(id_plate(space, x, y + _half_hex(journey) - 7) for space, x, y in places)


def markers(view: View, hidden: Collection[str] = ()) -> str:
    return "".join(
        pieces.marker(action, *centre(view.journey, space), 0.85)
        for space, action in BOARDS[view.journey].actions.items()
        if space not in view.wake and action not in hidden
    )


def draw(view: View, lang: str) -> Iterator[str]:
    yield board_of(view.journey, lang)
    yield markers(view)
    yield _piles(view, lang)
    yield ship(view.journey, view.wake)


def _coasts(lang: str, named: bool) -> str:
    parts = []
    for side, x, anchor in (("pirates", 8, "start"), ("sailors", WIDTH - 8, "end")):
        if named:
            name = terms.COASTS[side].to(lang)
            parts.append(label(name, x, 17, 12.5, INK, anchor=anchor, bold=True, room=118))
        parts.append(label(terms.SIDES[side].to(lang), x, 32, 11.5, INK, anchor=anchor, room=84))
    return "".join(parts)


def _piles(view: View, lang: str) -> str:
    supply = disc(0, 0, 13, LEATHER) + icon("gun", 0, -1, 0.85, BRASS)
    piles = (
        (27, pieces.card(None, 0, 0, 0.68), view.draw_pile, _("Deck")),
        (83, pieces.card(None, 0, 0, 0.68), view.discards, _("Discards")),
        (WIDTH - 83, pieces.ritual(None, 0, 0, 0.68), view.rituals, _("Rituals")),
        (WIDTH - 27, supply, view.supply, _("Supply")),
    )
    drawn = []
    for x, piece, count, name in piles:
        top = piece if count else box(-10, -14, 20, 28, "none", rx=3, stroke=GRID)
        tally = disc(12, 8, 8.5, PAPER, stroke=INK, stroke_width=0.8)
        tally += label(str(count), 12, 12, 11, bold=True)
        drawn.append(at(x - 3, HEIGHT - 35, top, tally, label(name.to(lang), 3, 29, 11, room=54)))
    done = [pieces.ritual(name, 0, 0, 0.5) for name in view.rituals_done]
    return "".join(drawn) + row(done, min(17, 34 / max(len(done) - 1, 1)), WIDTH - 27, 214)


@recurring
def ship(journey: str, wake: tuple[str, ...], arrows: bool = True) -> str:
    board, space = BOARDS[journey], wake[-1]
    x, y = centre(journey, space)
    parts = [_hexagons(journey, [space], GOAL_TINT.get(board.goals.get(space, ""), WHITE), INK, 2)]
    if len(wake) > 1:
        course = path(centre(journey, each) for each in wake)
        parts.append(line(course, INK, 2.5, stroke_dasharray=".1 4.5"))
    if action := board.actions.get(space):
        parts.append(pieces.marker(action, x - 19, y + 11, 0.7))
    if arrows:  # over the ship's space, which would hide some
        parts.append(use(f"ftk-arrows-{journey}", 0, 0))
    return "".join([*parts, use("ftk-ship", x, y + 2, 1.08)])
