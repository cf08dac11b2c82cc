"""One player's helm mat: the wheel, and the four posts."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from kraken_rules.engine.memo import recurring
from kraken_rules.show import marks
from kraken_rules.show.drawing import INK, PAPER, SAND, WHITE, Spot, at, box, disc, label, line, tag
from kraken_rules.show.marks import Point
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import ORDERS, POSTS, WORKING
from kraken_rules.tiny_epic_pirates.show.picture import chart, pieces
from kraken_rules.tiny_epic_pirates.show.picture.pieces import IDLE, SEATS, icon
from kraken_rules.tiny_epic_pirates.show.scenes.shot import Shot, around, circled
from kraken_rules.tiny_epic_pirates.table import Pirate
from kraken_rules.tiny_epic_pirates.text import _, pgettext

HUB, RADIUS, SPACE = (124, 166), 93, 37
PAWN = (-10, 22)  # from the middle of a space: under its name, beside a deckhand
STORM_TOKEN = Spot(200, 34, 44, 44)
LINE, RIM = "#ff8578", "#9a6a3c"
WHEEL, _DECKHANDS = pgettext("picture", "The wheel"), pgettext("picture", "Deckhands")
_EFFECTS = {
    "rigging": _("+1 step"),
    "cannons": _("+1 hit"),
    "extort": _("+1 gold"),
    "repair": _("idle"),
}


@recurring
def _spoke(index: float, radius: float = RADIUS) -> Point:
    angle = math.tau * index / len(ORDERS)
    return HUB[0] + round(radius * math.sin(angle)), HUB[1] - round(radius * math.cos(angle))


def _post(post: str) -> Spot:
    return Spot(252, 34 + 66 * POSTS.index(post), 104, 62)


def spot(pirate: Pirate, place: str) -> Spot:
    """Of a post, or of an order's space."""
    if place in POSTS:
        return _post(place)
    return around(_spoke(pirate.wheel.index(place)), 2 * SPACE, 2 * SPACE)


def _stand(pirate: Pirate, place: str, index: int) -> Point:
    """Where a deckhand stands. One that is in hand waits on the hub."""
    if not place:
        return HUB
    x, y, *_size = spot(pirate, place)
    return (x + 15 + 19 * index, y + 46) if place in POSTS else (x + SPACE + 12, y + SPACE + 20)


def _pawn_place(pirate: Pirate) -> Point:
    x, y = _spoke(pirate.wheel.index(pirate.order))
    return x + PAWN[0], y + PAWN[1]


def draw(shot: Shot) -> Iterator[str]:
    me, view = shot.me, shot.view
    subject = WHEEL if shot.rule.startswith(("wheel", "setup")) else _DECKHANDS
    yield shot.banner(subject, shot.seat)
    yield _wheel(shot.lang, shot.shows("ship-line"))
    if shot.shows("post"):
        yield _posts(tuple(filter(shot.shows, POSTS)), shot.lang)
    named = tuple(order if shot.shows(order.replace(" ", "-")) else "" for order in me.wheel)
    yield _spaces(named, shot.lang)
    here = _spoke(me.wheel.index(me.order))
    yield disc(*here, SPACE - 2, "none", stroke=SEATS[shot.seat], stroke_width=5)
    if view.skipping:
        waiting = _spoke(me.wheel.index(view.skipping))
        yield disc(*waiting, SPACE + 3, "none", stroke=WHITE, stroke_width=3, stroke_dasharray="6")
    yield _cause(shot)
    if view.phase == "storm" and "storm" in me.tokens:
        yield at(STORM_TOKEN.x + 22, STORM_TOKEN.y + 22, pieces.token("storm"), scale=2.3)
    yield _captain(shot)
    yield from _deckhands(shot)
    if shot.kind == "wrecked_already":
        yield marks.ring(*_post("repair"))


def numbered(me: Pirate, seat: int, lang: str) -> Iterator[str]:
    """A mat whose orders are not known: its spaces are counted from Hide Out."""
    yield _wheel(lang, True) + _posts(POSTS, lang) + at(*_spoke(0), space(ORDERS[0], lang))
    for index in range(1, len(ORDERS)):
        yield at(*_spoke(index), space("", lang), label(str(index), 0, 2, 24, bold=True))
    yield disc(
        *_spoke(me.wheel.index(me.order)), SPACE - 2, "none", stroke=SEATS[seat], stroke_width=5
    )
    yield icon("captain", *_pawn_place(me), colour=SEATS[seat])
    for place, count in Counter(me.deckhands).items():
        for index in range(count):
            yield icon("deckhand", *_stand(me, place, index), colour=SEATS[seat])


@recurring
def _wheel(lang: str, ship_line: bool) -> str:
    spokes = "".join("M{} {}L{} {}".format(*_spoke(i), *_spoke(i + 3)) for i in range(3))
    parts = [
        disc(*HUB, RADIUS, "none", stroke=RIM, stroke_width=12),
        line(spokes, RIM, 6),
        disc(*HUB, 24, RIM),
        line(f"M{HUB[0] - 14} {HUB[1]}a14 14 0 1 1 14 14l5-5m-5 5 5 5", PAPER, 2),
    ]
    if ship_line:
        parts += [
            line("M{} {}L{} {}".format(*_spoke(5.5, 34), *_spoke(5.5, 116)), LINE, 6),
            pieces.words(_("Ship line").to(lang), 42, 48, 76, 11, LINE),
        ]
    return tag("g", "".join(parts))


@recurring
def _posts(taught: tuple[str, ...], lang: str) -> str:
    """A working post has a deckhand from the start, so it is there before it has a name."""
    parts = [box(*_post(post), PAPER, rx=6) for post in WORKING]
    parts += [box(*_post("repair"), IDLE, rx=6)] * ("repair" in taught)
    for post in taught:
        x, y, *_size = _post(post)
        parts += [
            icon(post, x + 13, y + 16, 0.9),
            label(terms.POSTS[post].to(lang), x + 26, y + 14, 12, anchor="start", bold=True),
            label(_EFFECTS[post].to(lang), x + 26, y + 27, 11, anchor="start"),
        ]
    return tag("g", "".join(parts))


@recurring
def _spaces(wheel: tuple[str, ...], lang: str) -> str:
    return "".join(at(*_spoke(index), space(order, lang)) for index, order in enumerate(wheel))


def space(order: str, lang: str) -> str:
    if not order:
        return disc(0, 0, SPACE, IDLE)
    return (
        disc(0, 0, SPACE, SAND if order == ORDERS[0] else PAPER)
        + icon(order, 0, -21, 1.1)
        + label(terms.ORDERS[order].to(lang), 0, 3, 11, INK, bold=True, room=64)
    )


def _cause(shot: Shot) -> str:
    """On the hub: what sends deckhands to Repair."""
    view, me = shot.view, shot.me
    if shot.rule == "line.caught" and view.navy == me.square:
        cause = pieces.larger(pieces.neutral_ship("navy"), 2.4)
    elif shot.rule == "deckhand.jostled" and view.fight:
        cause = icon("attack", scale=2.2)
    elif shot.rule == "deckhand.jostled" and me.square and view.sea[me.square].storm:
        cause = icon("storm", scale=2.4)
    else:
        return ""
    return at(*HUB, disc(0, 0, 38, chart.CALM), cause)


def _captain(shot: Shot) -> str:
    me, pawn = shot.me, icon("captain", 0, 0, 1.4, SEATS[shot.seat])
    if "way" not in shot.facts:
        return at(*_pawn_place(me), pawn)
    way = [_spoke(me.wheel.index(order), 44) for order in shot.facts["way"]]
    return (
        circled(_spoke(me.wheel.index(me.order)), SPACE + 2)
        + marks.ghost(pawn, *_pawn_place(shot.was))
        + marks.glided(pawn, _pawn_place(shot.was), _pawn_place(me))
        + "".join(marks.arrow(*hop, (3, 1), 0.2) for hop in pairwise(way))
    )


@recurring
def _way(origin: Point, target: Point) -> str:
    """It meets a post at its left edge, and bows as little as will keep it off the names."""
    edge = _post(POSTS[0]).x + 4
    start, end = ((min(x, edge), y) for x, y in (origin, target))
    if start[0] == end[0] == edge:
        return marks.arrow(start, end, (0, 2), 30 / (start[1] - end[1]))
    bends = sorted((step / 20 for step in range(-14, 15)), key=abs)
    bend = min(bends, key=lambda bend: sum(map(_in_the_way, _curve(start, end, bend))))
    return marks.arrow(
        start, end, (0 if start[0] == edge else 12, 0 if end[0] == edge else 13), bend
    )


def _curve(start: Point, end: Point, bend: float) -> Iterator[Point]:
    """Points along a `marks.arrow`."""
    across, down = end[0] - start[0], end[1] - start[1]
    for share in (step / 30 for step in range(1, 30)):
        bow = 2 * share * (1 - share) * bend
        yield start[0] + across * share + down * bow, start[1] + down * share - across * bow


def _in_the_way(point: Point) -> int:
    """A name counts for more than the rest of its space."""
    x, y = point
    if not (6 < x < _post(POSTS[0]).x + 10 and 34 < y < 298):
        return 9
    for middle_x, middle_y in map(_spoke, range(len(ORDERS))):
        if abs(x - middle_x) < 34 and abs(y - middle_y) < 10:
            return 9
        if math.dist(point, (middle_x, middle_y)) < SPACE:
            return 1
    return 0


def _deckhands(shot: Shot) -> Iterator[str]:
    me, hand = shot.me, icon("deckhand", 0, 0, 1.3, SEATS[shot.seat])
    now, was = Counter(me.deckhands), Counter(shot.was.deckhands)
    if "" in now:
        yield disc(*HUB, 24, PAPER)
    stands = [(place, index) for place in now for index in range(min(now[place], was[place]))]
    put = marks.arrived if shot.kind == "wheels" else lambda piece, x, y: at(x, y, piece)
    yield "".join(put(hand, *_stand(me, *stand)) for stand in stands)
    left = [_stand(me, place, i) for place in was for i in range(now[place], was[place])]
    came = [(place, i) for place in now for i in range(was[place], now[place])]
    for place in dict(came):
        if place in POSTS:
            yield marks.ring(*_post(place))
        else:
            yield circled(_spoke(me.wheel.index(place)), SPACE + 2) if place else circled(HUB, 24)
    for beat, (origin, stand) in enumerate(zip(left, came, strict=True)):
        target = _stand(me, *stand)
        yield marks.ghost(hand, *origin)
        yield _way(origin, target)
        yield marks.glided(hand, origin, target, beat)
    yield "".join(marks.change(now[p] - was[p], 340, _post(p).y + 47, 0.9) for p in POSTS)
