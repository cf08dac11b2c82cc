"""The tentacles that have reached the ship together, and the numbers that part them."""

from collections.abc import Iterator

from kraken_rules.engine.moves import Seat
from kraken_rules.kraken_up.components import TOP
from kraken_rules.kraken_up.show.picture import cards, pieces, sea, ship
from kraken_rules.kraken_up.text import _
from kraken_rules.kraken_up.view import View
from kraken_rules.show import marks
from kraken_rules.show.drawing import BRASS, INK, PAPER, SAND, at, box, disc, label
from kraken_rules.show.rows import Row
from kraken_rules.show.scene import HEIGHT, WIDTH, Moment

SURFACE, TIP, FLOOR = 52, 108, 250
SHIP_SCALE, PITCH = 1.2, 32


def _laid_out(view: View, seat: Seat) -> str:
    """The four cards of a tentacle, each above the last."""
    rows = [TIP + PITCH * (TOP - 1 - index) for index in range(TOP)]
    return (
        "".join(at(0, y, cards.blank(68, PITCH - 2, PAPER)) for y in rows)
        + at(-16, 236, pieces.tentacle(seat, 100), scale=1.4)
        + "".join(at(19, y, pieces.numbered(view, seat, index)) for index, y in enumerate(rows))
    )


def draw(moment: Moment[View], lang: str) -> Iterator[str]:
    view = moment.view
    arrivals = [seat for seat, tentacle in enumerate(view.tentacles) if len(tentacle) == TOP]
    row = Row(len(arrivals), min(150, (WIDTH - 8) // len(arrivals)), WIDTH // 2)
    yield (
        box(0, 0, WIDTH, SURFACE + 10, sea.SKY, rx=10)
        + box(0, SURFACE, WIDTH, FLOOR - SURFACE, sea.LIT)
        + box(0, FLOOR, WIDTH, 28, SAND)
    )
    yield at(WIDTH // 2, SURFACE - 19, ship.draw(view), scale=SHIP_SCALE)
    order = [seat for seat, _number in moment.facts.get("tips", ())]
    for index, seat in enumerate(arrivals):
        x = round(row.middle(index))
        plate = at(0, 265, pieces.plate(view, seat, lang, 74))
        yield at(x, 0, _laid_out(view, seat), pieces.kraken(seat, -14, 236, 1.7), plate)
        if order:
            yield marks.ring(x - 36, TIP - 17, 72, 34)
            place = disc(0, 0, 14, INK) + label(
                f"{order.index(seat) + 1}.", 1, 6, 16, BRASS, bold=True
            )
            yield marks.arrived(place, x, TIP - 33, order.index(seat))
        if seat == moment.facts.get("player"):
            best = WIDTH // 2 + round(ship.offset(ship.next_place(view)) * SHIP_SCALE)
            yield marks.arrow((x, TIP - 24), (best, SURFACE), (14, 0), 0)
            yield marks.winner(x - 42, TIP - 22, 84, 194)
    if moment.events:
        words = _("Lowest number picks first").to(lang)
        yield label(words, WIDTH // 2, HEIGHT - 3, 14, BRASS, bold=True)
