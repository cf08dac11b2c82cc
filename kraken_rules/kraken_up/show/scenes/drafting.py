"""The players in a row, each above their hand: dealing, picking, revealing and passing."""

from collections.abc import Callable, Iterator

from kraken_rules.engine.moves import Seat
from kraken_rules.engine.text import Text
from kraken_rules.kraken_up.show.picture import cards, hands, pieces, sea
from kraken_rules.kraken_up.show.scenes import hand
from kraken_rules.kraken_up.text import _, pgettext
from kraken_rules.kraken_up.view import View
from kraken_rules.show import marks
from kraken_rules.show.drawing import BRASS, PAPER, at, label
from kraken_rules.show.scene import HEIGHT, WIDTH, Moment

NAMES, HANDS = 15, 102  # the middle of the names, and the top of the hands
CENTRE = WIDTH // 2


def _x(view: View, seat: Seat) -> int:
    """With no ruler beside them, the columns stand in the middle."""
    return sea.middle(view.players, seat) - sea.RULER // 2


def _width(view: View) -> int:
    return sea.column(view.players, 0)[1] - 4


def _names(view: View, lang: str, y: int = NAMES) -> str:
    return "".join(
        at(_x(view, seat), y, pieces.plate(view, seat, lang, min(_width(view), 120)))
        for seat in range(view.players)
    )


def _heading(words: Text, lang: str, y: int) -> str:
    return label(words.to(lang), CENTRE, y, 15, BRASS, bold=True)


def _new_hands(
    moment: Moment[View], lang: str, origin: Callable[[Seat], marks.Point] | None
) -> Iterator[str]:
    """A player sees their own, large. Each comes from its `origin`, if they have just come."""
    view = moment.view
    if isinstance(view.seat, int) and view.hand_size:
        yield hand.title(view, view.seat, lang, HANDS - 6)
        piece = cards.laid(hand.slots(view, view.seat, HANDS - 6), lang, moment.untaught)
        x, y = origin(view.seat) if origin else (0, 0)
        start = x - CENTRE, y - (HANDS + HEIGHT) // 2
        yield marks.glided(piece, start, (0, 0)) if origin else piece
        return
    for seat in range(view.players):
        piece = hands.glimpse(view, seat, lang, HEIGHT - HANDS - 2)
        place = _x(view, seat), (HANDS + HEIGHT) // 2
        yield marks.glided(piece, origin(seat), place) if origin else at(*place, piece)


def deal(moment: Moment[View], lang: str) -> Iterator[str]:
    view, dealt, stock = moment.view, moment.facts.get("count", 0), (CENTRE, 78)
    yield _names(view, lang)
    back, left = cards.back(30, 40), label(_("Stock").to(lang), -24, 14, 13, PAPER, anchor="end")
    count = label(str(view.stock), 24, 14, 15, PAPER, anchor="start", bold=True)
    yield at(*stock, at(3, -2, back), back, left, count)
    if dealt:
        round_ = _("Round {round}", round=view.round).to(lang)
        yield label(round_, 6, 92, 13, BRASS, anchor="start", bold=True)
    yield from _new_hands(moment, lang, (lambda _seat: stock) if dealt else None)
    for seat in range(view.players) if dealt else ():
        x = _x(view, seat)
        if 0 < seat < view.players - 1:
            yield marks.arrow(stock, (x, 27), (22, 2), 0)
            yield marks.change(dealt, x + (-18 if x < CENTRE - 9 else 24), 38)
        else:
            yield marks.arrow(stock, (x, 50), (22, 12), 0) + marks.change(dealt, x, 38)
    yield marks.change(-dealt * view.players, CENTRE + 72, 87)


def _as_seated(view: View) -> list[int]:
    """A player has their left on the left. To anybody else the krakens face the other way."""
    seats = list(range(view.players))
    if isinstance(view.seat, int):
        seats = [(view.players // 2 + view.seat - seat) % view.players for seat in seats]
    return [_x(view, seat) for seat in seats]


def pass_on(moment: Moment[View], lang: str) -> Iterator[str]:
    view, y = moment.view, 46
    places = _as_seated(view)
    for seat, x in enumerate(places):
        yield at(x, NAMES, pieces.plate(view, seat, lang, min(_width(view), 120)))
    yield from _new_hands(moment, lang, lambda seat: (places[seat - 1], (HANDS + HEIGHT) // 2))
    start, end = sorted((min(places), max(places)), reverse=not isinstance(view.seat, int))
    yield marks.arrow((start, y + 16), (end, y + 16), (4, 4), 36 / (start - end))
    back = cards.back(22, 28)
    fan = at(-4, 0, back, turn=-12) + at(4, 0, back, turn=12) if view.hand_size > 1 else back
    for seat, x in enumerate(places):
        if x != end:
            yield marks.arrow((places[seat - 1], y), (x, y), (20, 20), 0)
        yield marks.glided(fan, (places[seat - 1], y), (x, y))
    words = pgettext("in a picture", "Pass the hands").to(lang)
    yield label(words, WIDTH - 6, HANDS - 4, 13, BRASS, anchor="end", bold=True)


def waiting(moment: Moment[View], lang: str) -> Iterator[str]:
    """Before the pick, for a viewer with no hand of their own."""
    yield from sea.draw(moment.view, lang, hand.LOW)
    for seat in range(moment.view.players):
        piece = hands.glimpse(moment.view, seat, lang, HEIGHT - HANDS - 2, held=False)
        yield at(sea.middle(moment.view.players, seat), (HANDS + HEIGHT) // 2, piece)


def pick(moment: Moment[View], lang: str) -> Iterator[str]:
    view, top = moment.view, 168
    last = moment.kind == "last_cards"
    yield _heading(_("Last card") if last else _("Picked, face down"), lang, 18)
    yield _names(view, lang, 38)
    for seat in range(view.players):
        x, y = _x(view, seat), (top + HEIGHT) // 2
        yield at(x, y, hands.glimpse(view, seat, lang, HEIGHT - top - 2))
        picked = sea.face_down(view, seat, lang, 82 if view.picks[seat] else 66, 88)
        yield marks.glided(picked, (x, y), (x, 97), seat)
        yield marks.arrow((x, top + 2), (x, 142), (0, 0), 0) + marks.change(-1, x + 26, 156)


def reveal(moment: Moment[View], lang: str) -> Iterator[str]:
    view = moment.view
    width = _width(view) - 2
    height = min(width * 8 // 5, 188)
    y = HEIGHT - height // 2 - 8 - (188 - height) // 4
    names = y - height // 2 - 17
    yield _heading(_("Turned up"), lang, 18)
    for seat, card in enumerate(moment.facts["picks"]):
        x, size = _x(view, seat), min(names - 42, 66)
        yield pieces.kraken(seat, x, names - 10 - size // 2, round(size / 24, 1))
        face = cards.card(view.box.cards[card], width, height, lang, untaught=moment.untaught)
        yield marks.turned_up(face, x, y)
        yield marks.ring(x - width // 2, y - height // 2, width, height)
    yield _names(view, lang, names)
