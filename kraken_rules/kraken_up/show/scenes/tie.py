"""The tentacles that have reached the ship together, and the numbers that part them."""

from collections.abc import Iterator

from kraken_rules.kraken_up.components import TOP
from kraken_rules.kraken_up.show.picture import pieces, sea, ship
from kraken_rules.kraken_up.text import _
from kraken_rules.kraken_up.view import View
from kraken_rules.show import marks
from kraken_rules.show.drawing import BRASS, INK, SAND, at, box, disc, label, use
from kraken_rules.show.rows import Row
from kraken_rules.show.scene import HEIGHT, WIDTH, Moment

SURFACE, TIP, FLOOR = 52, 118, 250
SHIP_SCALE = 1.2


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
        arm = at(0, 236, pieces.tentacle(seat, 70), scale=2)
        plate = at(0, 265, pieces.plate(view, seat, lang, 74))
        yield at(x, 0, arm, pieces.kraken(seat, 0, 236, 1.7), plate)
        yield at(
            x, TIP, use("ku-supply", 0, 0, 3.6), at(0, 9, pieces.numbered(view, seat), scale=1.7)
        )
        if order:
            yield marks.ring(x - 27, TIP - 38, 54, 76)
            place = disc(0, 0, 14, INK) + label(
                f"{order.index(seat) + 1}.", 1, 6, 16, BRASS, bold=True
            )
            yield marks.arrived(place, x, TIP + 56, order.index(seat))
            continue
        # The cards further down are shown only where the point is that they do not count.
        for lower in range(TOP - 1):
            yield at(x, 211 - 22 * lower, pieces.numbered(view, seat, lower))
        if seat == moment.facts.get("player"):
            best = WIDTH // 2 + round(ship.offset(ship.next_place(view)) * SHIP_SCALE)
            yield marks.arrow((x, TIP - 46), (best, SURFACE), (14, 0), 0)
            yield marks.winner(x - 42, TIP - 42, 84, 204)
    if moment.events:
        words = _("Lowest number picks first").to(lang)
        yield label(words, WIDTH // 2, HEIGHT - 3, 14, BRASS, bold=True)
