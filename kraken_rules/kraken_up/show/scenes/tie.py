"""The tentacles that have reached the ship together, and the numbers that part them."""

from collections.abc import Iterator

from kraken_rules.kraken_up.components import TOP
from kraken_rules.kraken_up.show.picture import pieces, sea, ship
from kraken_rules.kraken_up.text import _
from kraken_rules.kraken_up.view import View
from kraken_rules.show import marks
from kraken_rules.show.drawing import BRASS, SAND, at, box, label
from kraken_rules.show.rows import Row
from kraken_rules.show.scene import HEIGHT, WIDTH, Moment

SURFACE, TIP, FLOOR = 62, 112, 250


def draw(moment: Moment[View], lang: str) -> Iterator[str]:
    view = moment.view
    arrivals = [seat for seat, tentacle in enumerate(view.tentacles) if len(tentacle) == TOP]
    row = Row(len(arrivals), min(150, (WIDTH - 8) // len(arrivals)), WIDTH // 2)
    yield (
        box(0, 0, WIDTH, SURFACE + 10, sea.SKY, rx=10)
        + box(0, SURFACE, WIDTH, FLOOR - SURFACE, sea.LIT)
        + box(0, FLOOR, WIDTH, 28, SAND)
    )
    yield at(WIDTH // 2, SURFACE - 22, ship.draw(view), scale=1.45)
    for index, seat in enumerate(arrivals):
        x = round(row.middle(index))
        arm = at(0, 236, pieces.tentacle(seat, 88), scale=2)
        lower = (at(0, 204 - 24 * n, pieces.numbered(view, seat, n)) for n in range(TOP - 1))
        plate = at(0, 265, pieces.plate(view, seat, lang, 78))
        yield at(x, 0, arm, pieces.kraken(seat, 0, 236, 1.7), marks.dimmed("".join(lower)), plate)
        yield at(x, TIP, pieces.numbered(view, seat), scale=2)
        if moment.kind == "ship_tie":
            yield marks.ring(x - 29, TIP - 29, 58, 58, 29)
        elif seat == moment.facts.get("player"):
            yield marks.winner(x - 42, TIP - 36, 84, 202)
    if moment.events:
        words = _("Lowest goes first") if "player" in moment.facts else _("Arriving together")
        yield label(words.to(lang), WIDTH // 2, HEIGHT - 3, 15, BRASS, bold=True)
