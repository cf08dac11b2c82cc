"""The stage on which the crew sits round its table."""

from collections.abc import Collection, Mapping, Sequence

from kraken_rules.engine.memo import recurring
from kraken_rules.engine.moves import Seat
from kraken_rules.engine.text import Text
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.show.picture import crew, pieces
from kraken_rules.feed_the_kraken.show.picture.pieces import icon
from kraken_rules.feed_the_kraken.show.scenes import props
from kraken_rules.feed_the_kraken.show.scenes.props import Parts, Topic
from kraken_rules.feed_the_kraken.text import _
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show import marks
from kraken_rules.show.drawing import PAPER, WOOD, Spot, at, box, label, width_of
from kraken_rules.show.marks import Point
from kraken_rules.show.scene import WIDTH, Moment

TILE = 76  # height
FAR_SIDE, NEAR_SIDE = 17, 222
MIDDLE = (WIDTH / 2, 151)
NIGHT = "#241a38"
PICKS = ("appoint", "pay", *terms.MAP_ACTIONS)  # phases in which the chooser is named


def seat_spot(view: View, seat: Seat) -> Spot:
    x, width, far = crew.place(view.players, seat)
    return Spot(x - width / 2, FAR_SIDE if far else NEAR_SIDE, width, TILE)


def front(view: View, seat: Seat) -> Point:
    """Where a player puts things on the table."""
    x, _width, far = crew.place(view.players, seat)
    return x, 110 if far else 192


def edge(view: View, seat: Seat) -> Point:
    """Where an arrow meets a seat."""
    x, _width, far = crew.place(view.players, seat)
    return x, FAR_SIDE + TILE + 2 if far else NEAR_SIDE - 4


def badge_place(view: View, seat: Seat, post: str) -> Point:
    left, top, _width, _height = seat_spot(view, seat)
    return left + 10 + 18 * crew.posts_of(view, seat).index(post), top - 5


def sign_place(view: View, seat: Seat) -> Point:
    left, top, width, _height = seat_spot(view, seat)
    return left + width - 12, top - 5


def seats(
    moment: Moment[View],
    lang: str,
    lit: Collection[Seat] | None = None,
    awake: Collection[Seat] | None = None,
) -> Parts:
    """If `lit` is given, the other seats are dim. If `awake` is, the others shut their eyes."""
    view = moment.view
    yield box(4, 96, WIDTH - 8, 123, WOOD if awake is None else NIGHT, rx=16)
    yield icon("clockwise", *MIDDLE)
    for seat in range(view.players):
        x, width, far = crew.place(view.players, seat)
        asleep = awake is not None and seat not in awake
        tile = _tile(moment, seat, lang, width, asleep, lit is None or seat in lit)
        yield at(x, FAR_SIDE if far else NEAR_SIDE, tile)


def _tile(moment: Moment[View], seat: Seat, lang: str, width: int, asleep: bool, lit: bool) -> str:
    view = moment.view
    guns = view.guns[seat] if seat in view.aboard else None
    return (
        crew.blank(view, seat, lang, width, TILE, lit)
        + _figure(seat, width, view.believed_faction(seat), asleep)
        + (_guns(width, guns) if moment.shows("gun") else "")
        + crew.belongings(view, seat, width, 65, 1.3)
    )


def _aside(width: int) -> int:
    return min(width // 2 - 13, 34)


def gun_place(view: View, seat: Seat) -> Point:
    x, width, far = crew.place(view.players, seat)
    return x + _aside(width), (FAR_SIDE if far else NEAR_SIDE) + 30


@recurring
def _figure(seat: Seat, width: int, faction: str | None, asleep: bool) -> str:
    """In a narrow seat, a chip that the viewer knows takes the portrait's place."""
    roomy, aside = width > 80, _aside(width)
    if roomy:
        parts = [pieces.portrait(seat, 0, 39, 0.95, asleep)]
    else:
        parts = [] if faction else [pieces.portrait(seat, 2 - aside, 40, 0.8, asleep)]
    if faction:
        parts.append(pieces.chip(faction, -aside, 39, 1.05))
    return "".join(parts)


@recurring
def _guns(width: int, guns: int | None) -> str:
    """Waves, for a player who is overboard."""
    aside = _aside(width)
    if guns is None:
        return "".join(icon("wave", aside - 2, y) for y in (33, 40, 47))
    return icon("gun", aside, 30, 0.8) + label(str(guns), aside, 52, 16, bold=True)


def tokens(moment: Moment[View]) -> Parts:
    """The badges and signs. One that has changed hands comes from where it was."""
    view, before = moment.view, moment.before
    for post, seat in view.posts.items():
        badge, place = pieces.badge(post, 0, 0, 1.1), badge_place(view, seat, post)
        was = before.posts.get(post)
        if was == seat:
            yield at(*place, badge)
            continue
        if was is None:
            origin = MIDDLE if before.captain is None else edge(view, before.captain)
        else:
            origin = badge_place(before, was, post)
        yield marks.glided(badge, origin, place)
    for post, seat in before.posts.items():
        if view.posts.get(post) != seat and not crew.posts_of(view, seat):
            yield marks.ghost(pieces.badge(post, 0, 0, 1.1), *badge_place(before, seat, post))
    freed = [sign_place(view, seat) for seat in before.off_duty if seat not in view.off_duty]
    yield from (marks.ghost(props.SIGN, *place) + marks.struck(*place, 6) for place in freed)
    for seat in view.off_duty:
        place = sign_place(view, seat)
        if seat in before.off_duty:
            yield at(*place, props.SIGN)
        else:
            yield marks.glided(props.SIGN, freed.pop() if freed else MIDDLE, place)


def ring(view: View, seat: Seat) -> str:
    return marks.ring(*seat_spot(view, seat))


def crown(view: View, seat: Seat) -> str:
    left, top, width, height = seat_spot(view, seat)
    return marks.winner(left, top - 4, width, height + 4)


def pointer(view: View, seat: Seat, origin: Point = MIDDLE) -> str:
    """From the brim of the panel at `origin` to a seat."""
    x, y = edge(view, seat)
    start = min(max(x, origin[0] - 50), origin[0] + 50), brim(y)
    return marks.arrow(start, (x, y), (0, 0), 0)


def brim(y: float) -> float:
    """The middle panel's edge that faces `y`."""
    return MIDDLE[1] + (26 if y > MIDDLE[1] else -26)


def between(view: View, giver: Seat, taker: Seat) -> str:
    """From one seat to another. Along one side of the table, it bows over the table."""
    origin, target = edge(view, giver), edge(view, taker)
    (x, y), (to_x, to_y) = origin, target
    if y != to_y:
        return marks.arrow(origin, target, (2, 2), 0)
    depth = -44 if y < MIDDLE[1] else 44
    return marks.arrow(origin, target, (2, 2), round(depth / (to_x - x), 2))


def labels(view: View, named: Mapping[Seat, Text], lang: str) -> Parts:
    """A word in front of these seats. Narrow neighbours take two lines in turn."""
    for seat, word in named.items():
        x, width, far = crew.place(view.players, seat)
        text = word.to(lang)
        aside = 12 * (seat % 2) if width < 80 else 0
        half = round(width_of(text, 11) / 2) + 4
        x = min(max(x, half), WIDTH - half)
        yield label(text, x, 108 + aside if far else 204 - aside, 11, PAPER)


def roles(view: View) -> dict[Seat, Text]:
    resting = dict.fromkeys(view.off_duty, _("off duty"))
    gone = {seat: _("overboard") for seat in range(view.players) if seat not in view.aboard}
    posts = {seat: terms.POSTS[post] for post, seat in reversed(view.posts.items())}
    return resting | gone | posts


def centre(topic: Topic, lang: str, note: Text | None = None) -> str:
    return at(*MIDDLE, props.heading(topic, lang, note))


def plain(moment: Moment[View], lang: str, topic: Topic, note: Text | None = None) -> Parts:
    """Everybody as they are. A captain who has to pick somebody is named."""
    view = moment.view
    picking = moment.kind.startswith("due_") or view.phase in PICKS
    if picking and note is None:
        chooser = next(iter(view.waiting_for), view.captain)
        assert chooser is not None
        note = _("{player} chooses", player=props.name_of(view, chooser, lang))
    yield from seats(moment, lang, awake=() if moment.rule.startswith("ritual.") else None)
    yield from tokens(moment)
    yield from labels(view, roles(view), lang)
    yield centre(topic, lang, note)


def singled_out(
    moment: Moment[View], lang: str, players: Sequence[Seat], topic: Topic, note: Text | None
) -> Parts:
    """What is in the middle of the table befalls these players."""
    view = moment.view
    yield from seats(moment, lang, players)
    yield from (ring(view, seat) + pointer(view, seat) for seat in players)
    yield from tokens(moment)
    yield centre(topic, lang, note)
