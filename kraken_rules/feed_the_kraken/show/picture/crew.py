"""The players, clockwise round a table, each with post, faction, guns, marks and résumé."""

from collections.abc import Iterator

from kraken_rules.engine.memo import recurring
from kraken_rules.engine.moves import Seat
from kraken_rules.engine.text import say
from kraken_rules.feed_the_kraken.show.picture import pieces
from kraken_rules.feed_the_kraken.show.picture.pieces import icon
from kraken_rules.feed_the_kraken.show.picture.sea import WIDTH
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show.drawing import BRASS, INK, PAPER, WHITE, at, box, disc, label, name_plate
from kraken_rules.show.rows import Row, row

TILE = 56  # height
EDGE, GAP = 4, 4
OVERBOARD, RESTING = "#9db9bd", "#dcd9e4"
SHADED = "#a09585"  # whom a step is not about: a see-through tile would hide the name


@recurring
def place(players: int, seat: Seat) -> tuple[int, int, bool]:
    """The middle and the width of a seat's tile, and whether it is on the far side."""
    far_side = (players + 1) // 2
    pitch = (WIDTH - 2 * EDGE) // far_side // 2 * 2
    far = seat < far_side
    count, index = (far_side, seat) if far else (players - far_side, players - 1 - seat)
    return round(Row(count, pitch, WIDTH / 2).middle(index)), pitch - GAP, far


def draw(view: View, lang: str, top: float, bottom: float) -> Iterator[str]:
    for seat in range(view.players):
        x, width, far = place(view.players, seat)
        yield at(x, top if far else bottom, _tile(view, seat, lang, width))
        if seat in dict(view.bids):
            yield at(x, top + TILE + 11 if far else bottom - 15, bid(view, seat), scale=0.8)


def blank(view: View, seat: Seat, lang: str, width: int, height: int, lit: bool = True) -> str:
    """A tile with only its name. The middle of its top edge is at 0,0."""
    fill = OVERBOARD if seat not in view.aboard else RESTING if seat in view.off_duty else PAPER
    name = name_plate(say(view.name(seat), lang), width, own=seat == view.seat)
    return box(-width / 2, 0, width, height, fill if lit else SHADED, rx=7) + name


def _tile(view: View, seat: Seat, lang: str, width: int) -> str:
    half = width // 2
    spread = min(half - 13, 20)
    parts = [blank(view, seat, lang, width, TILE)]
    parts.append(pieces.chip(view.believed_faction(seat), -spread, 30, 0.92))
    if seat in view.aboard:
        parts.append(icon("gun", spread - 10, 29, 0.68))
        parts.append(label(str(view.guns[seat]), spread + 5, 35, 14, bold=True))
    else:
        parts += [icon("wave", spread - 5, y, 1, INK) for y in (26, 33)]
    parts.append(belongings(view, seat, width, 47))
    for index, post in enumerate(posts_of(view, seat)):
        parts.append(pieces.badge(post, 9 - half + 17 * index, -2, 0.92))
    if seat in view.off_duty:
        parts.append(icon("sign", half - 10, -2, 0.95))
    return "".join(parts)


def posts_of(view: View, seat: Seat) -> list[str]:
    """After a Drunk card, an officer may be the captain too."""
    return [post for post, holder in view.posts.items() if holder == seat]


def belongings(view: View, seat: Seat, width: float, y: float, largest: float = 1) -> str:
    """The row of things that lie in front of a player: résumé cards, then markers."""
    things = [pieces.resume_card(card) for card in view.resumes[seat]]
    if view.characters:
        things.insert(0, pieces.character(view.characters[seat], 0, 0, 0.34, seat in view.revealed))
    if seat in view.searched:
        things.append(pieces.marker("cabin_search", 0, 0, 0.62))
    if seat in view.tongueless:
        things.append(pieces.marker("off_with_the_tongue", 0, 0, 0.62))
    things += [pieces.not_on_side(side, 0, 0, 0.65) for who, side in view.flogged if who == seat]
    if not things:
        return ""
    room = (width - 6) // len(things)
    scale = min(max(round(room / 15, 1), 1), largest)
    return at(0, y, row(things, min(15, room)), scale=scale)


def bid(view: View, seat: Seat) -> str:
    """Round 0,0: a fist, or the guns that were in it."""
    guns = dict(view.bids).get(seat)
    if view.bids_shown:
        return shown_guns(guns or 0, dict(view.worth).get(seat, 0))
    if guns is None:
        return icon("fist", 0, 0, 1.5)
    return icon("fist", -9, 0, 1.5) + label(str(guns), 13, 6, 17, WHITE, bold=True)


@recurring
def shown_guns(guns: int, worth: int) -> str:
    if not guns:
        return disc(0, 0, 11, "#6d5646") + label("0", 0, 5, 14, WHITE)
    bubble = box(-26, -12, 52, 24, BRASS, rx=12, stroke=INK)
    if worth != guns:
        return bubble + label(f"{guns}→{worth}", 0, 5, 15, bold=True)
    return bubble + icon("gun", -10, -1, 0.9) + label(str(guns), 12, 6, 17, bold=True)
