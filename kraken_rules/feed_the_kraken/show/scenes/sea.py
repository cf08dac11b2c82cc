"""Close on the ship and its three arrows, under signposts to the three goals."""

from functools import cache

from kraken_rules.engine.memo import recurring
from kraken_rules.engine.moves import Seat
from kraken_rules.engine.text import Text
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.components import BOARDS, COLOUR
from kraken_rules.feed_the_kraken.show.picture import pieces
from kraken_rules.feed_the_kraken.show.picture import sea as chart
from kraken_rules.feed_the_kraken.show.picture.pieces import icon
from kraken_rules.feed_the_kraken.show.scenes import props
from kraken_rules.feed_the_kraken.show.scenes.props import Parts, Scene
from kraken_rules.feed_the_kraken.text import _, ngettext
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show import marks
from kraken_rules.show.drawing import (
    INK,
    LEATHER,
    WHITE,
    Spot,
    at,
    box,
    disc,
    label,
    line,
    tag,
    use,
)
from kraken_rules.show.marks import Point
from kraken_rules.show.plates import id_plate
from kraken_rules.show.rows import Row
from kraken_rules.show.scene import WIDTH, Moment

RADIUS, HALF = 68, 42  # a space's half width and half height
HERE = (180, 176)
SIGNPOSTS = {"pirates": (4, 4, 112, 62), "cult": (122, 4, 116, 40), "sailors": (244, 4, 112, 62)}
TRAY = 252  # the middle of the cards under the sea
SHIP = use("ftk-ship", 0, 0, 2.1)


@cache
def _distance(journey: str, space: str, side: str) -> int | None:
    """The fewest moves to this side's goal."""
    board = BOARDS[journey]
    if space in board.goals:
        return 0 if board.goals[space] == side else None
    ways = (_distance(journey, target, side) for target in board.arrows[space].values())
    return min((moves + 1 for moves in ways if moves is not None), default=None)


@recurring
def _signpost(side: str, moves: int | None, lang: str, counted: bool) -> str:
    left, top, width, height = SIGNPOSTS[side]
    x, y = left + width // 2 + 10, top + height // 2
    far = (
        _("out of reach") if moves is None else ngettext("{n} move away", "{n} moves away", n=moves)
    )
    return (
        box(left, top, width, height, chart.GOAL_TINT[side], rx=8, stroke=chart.GRID)
        + icon(pieces.SIDE_EMBLEM[side], left + 13, y - 3, 0.95, chart.GOAL_INK[side])
        + label(terms.SIDES[side].to(lang), x, y - 2, 12, bold=True)
        + (label((_("reached") if moves == 0 else far).to(lang), x, y + 13, 11) if counted else "")
    )


def _place(origin: str, space: str) -> Point:
    (east, north), (to_east, to_north) = chart.grid(origin), chart.grid(space)
    return HERE[0] + (to_east - east) * RADIUS * 3 // 2, HERE[1] - (to_north - north) * HALF


def _corners(x: float, y: float) -> list[Point]:
    return [(x + dx * RADIUS // 2, y + dy * HALF) for dx, dy in chart.HEXAGON]


@recurring
def _waters(journey: str, origin: str, ship: str, lang: str, hidden: frozenset[str]) -> str:
    """The space `origin`, and those that its arrows lead to."""
    board, parts = BOARDS[journey], []
    outline = chart.path(_corners(0, 0)) + "z"
    for space in (origin, *dict.fromkeys(board.arrows[origin].values())):
        side, action = board.goals.get(space), board.actions.get(space)
        action = None if action in hidden else action
        fill = chart.GOAL_TINT[side] if side else WHITE if space == ship else chart.SPACE
        drawn = tag("path", d=outline, fill=fill, stroke=chart.GRID, stroke_width=2)
        if space != origin and (side or action):
            emblem = pieces.chip(pieces.SIDE_EMBLEM[side], 0, 0, 1.5) if side else ""
            emblem = pieces.marker(action, 0, 0, 1.4) if action else emblem
            name = terms.SIDES[side] if side else terms.MAP_ACTIONS[action or ""]
            aside = (_place(origin, space)[0] - HERE[0]) // 9  # clear of the arrows
            drawn += at(-41, -6, emblem, scale=0.8) if space == ship else at(0, -24, emblem)
            drawn += props.words(name.to(lang), aside, 21 if space == ship else 3, 88, 11, INK)
        elif chart.grid(space)[0] == 0 != chart.grid(origin)[0]:
            # The picture follows the ship, so its own middle is not the board's.
            aside = (_place(origin, space)[0] - HERE[0]) // 9
            middle = _("Middle column").to(lang)
            drawn += props.words(middle, aside, 21 if space == ship else -6, 88, 11, INK)
        parts.append(at(*_place(origin, space), drawn))
    if "supply_line" not in hidden:
        parts += _supply_line(journey, origin, lang)
    return "".join(parts)


def _supply_line(journey: str, origin: str, lang: str) -> Parts:
    board = BOARDS[journey]
    beyond = {to for to in board.arrows[origin].values() if board.crosses_supply_line(origin, to)}
    shared = {corner for space in beyond for corner in _corners(*_place(origin, space))}
    if edge := sorted(shared & set(_corners(*HERE))):
        yield line(chart.path(edge), LEATHER, 5, stroke_dasharray="8 8")
        yield line("M12 188h24", LEATHER, 5, stroke_dasharray="8 8")
        yield props.words(_("supply line").to(lang), 62, 202, 116, 11, INK)


@recurring
def _arrows(journey: str, origin: str, taken: str | None) -> str:
    arrows, parts = BOARDS[journey].arrows[origin], []
    for colour, space in arrows.items():
        x, y, heading = chart.arrow_place(arrows, colour, HERE, _place(origin, space), 0.5, 27)
        drawn = disc(x, y, 13, WHITE, stroke=INK) + use(f"ftk-{colour}", x, y, 1.45, heading)
        parts.append(drawn if taken in (None, colour) else marks.dimmed(drawn))
    return "".join(parts)


def _sea(moment: Moment[View], origin: str, lang: str) -> Parts:
    view = moment.view
    yield box(0, 0, WIDTH, 222, chart.WATER, rx=10)
    counted = moment.shows("resume")  # a newcomer meets the counts once a card has been played
    for side in SIGNPOSTS:
        yield _signpost(side, _distance(view.journey, view.ship, side), lang, counted)
    yield _waters(view.journey, origin, view.ship, lang, props.untaught(moment))


def _ids(moment: Moment[View], origin: str) -> Parts:
    if moment.spaces:
        for space in (origin, *dict.fromkeys(BOARDS[moment.view.journey].arrows[origin].values())):
            x, y = _place(origin, space)
            yield id_plate(space, x + (44 if x > HERE[0] else -44), y - 12)


def _played(moment: Moment[View], title: Text, lang: str) -> Parts:
    view = moment.view
    if view.card:
        yield at(50, TRAY + 2, props.card(props.taught(moment, view.card), lang))
    yield props.words(title.to(lang), 226 if view.card else 180, 262, 250, 17, bold=True)


def _sailed(moment: Moment[View], lang: str) -> Parts:
    view, origin = moment.view, moment.view.wake[-2]
    assert view.card
    colour, (x, y) = COLOUR[view.card], _place(origin, view.ship)
    berth, side = (x, y - 14), BOARDS[view.journey].goals.get(view.ship)
    yield from _sea(moment, origin, lang)
    yield _arrows(view.journey, origin, colour)
    if side and moment.kind == f"goal_{side}":
        yield at(*berth, SHIP) + marks.winner(100, 238, 252, 52)
        yield from _played(moment, _("Winners: {side}", side=terms.SIDES[side]), lang)
        return
    start = HERE[0], HERE[1] + 12
    yield marks.ghost(SHIP, *start) + marks.glided(SHIP, start, berth)
    if x == HERE[0]:
        yield marks.arrow((x + 26, start[1]), (x + 30, berth[1]), (0, 0), -0.45)
    else:
        bend = 0.4 if x < HERE[0] else -0.4
        yield marks.arrow((start[0], start[1] + 8), (x, y + 32), (30, 4), bend)
    yield from _ids(moment, origin)
    yield from _played(moment, _("The ship sails"), lang)


def holder(view: View) -> str | None:
    """The post of the only player who holds cards, or whose cards the viewer can see."""
    holding = [post for post, seat in view.posts.items() if view.hands[seat]]
    posts = [post for post in holding if any(view.hands[view.posts[post]])] or holding
    return posts[0] if len(posts) == 1 else None


def _tray(size: int) -> Row:
    return Row(size, 80, 240, TRAY + 2)


def card_spot(view: View, seat: Seat, card: str) -> Spot:
    hand = view.hands[seat]
    return _tray(len(hand)).spot(hand.index(card), props.CARD_WIDTH, props.CARD_HEIGHT)


def helm(moment: Moment[View], lang: str) -> Parts:
    """Where each colour leads from here, above the cards that there are to choose from."""
    view = moment.view
    if view.ship in BOARDS[view.journey].goals:
        yield from voyage(moment, lang)
        return
    yield from _sea(moment, view.ship, lang)
    yield _arrows(view.journey, view.ship, None) + at(HERE[0], HERE[1] + 3, SHIP, scale=0.85)
    yield from _ids(moment, view.ship)
    if post := holder(view):
        hand = view.hands[view.posts[post]]
        yield at(60, 262, props.officer(view, view.posts[post], post, lang))
        yield _tray(len(hand)).draw([props.card(props.taught(moment, face), lang) for face in hand])
    else:
        yield from _played(moment, _("Three arrows"), lang)


def voyage(moment: Moment[View], lang: str) -> Parts:
    """The whole chart, for laying it out and for the goals."""
    view, board = moment.view, BOARDS[moment.view.journey]
    laying_out = moment.kind.startswith("board_")
    yield chart.board_of(view.journey, lang, moment.shows("bluewater-bay"))
    yield chart.ship(view.journey, view.wake, moment.shows("navigation-card"))
    if laying_out:
        x, y = chart.centre(view.journey, view.ship)
        yield marks.ring(x - 42, y - 38, 84, 62)
    elif moment.events:
        for space, action in board.actions.items():
            x, y = chart.centre(view.journey, space)
            yield marks.ring(x - 11, y - 11, 22, 22, 11)
            yield marks.arrived(pieces.marker(action, 0, 0, 0.9), x, y)
    else:
        yield chart.markers(view, props.untaught(moment))
    if moment.spaces:
        yield chart.space_ids(view.journey)
    if not moment.shows(f"{view.journey}-journey"):
        return
    if moment.rule != "setup.board":
        yield label(terms.JOURNEYS[view.journey].to(lang), 10, 290, 14, anchor="start", bold=True)
        return
    for index, action in enumerate(dict.fromkeys(board.actions.values())):
        x, y = 14 + 208 * (index % 2), 288 - 20 * (index // 2)
        name = label(terms.MAP_ACTIONS[action].to(lang), x + 13, y + 4, 11, anchor="start")
        yield pieces.marker(action, x, y, 0.8) + name


EVENTS: dict[str, Scene] = {
    **{f"sailed_{colour}": _sailed for colour in terms.COLOURS},
    **{f"goal_{side}": _sailed for side in terms.SIDES},
    **dict.fromkeys(("board_quick", "board_long", "markers"), voyage),
}
