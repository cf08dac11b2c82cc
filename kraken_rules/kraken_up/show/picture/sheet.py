"""The score sheet, filled in as far as the counting has come."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from kraken_rules.engine.cards.components import star
from kraken_rules.engine.moves import Seat
from kraken_rules.engine.table import Event
from kraken_rules.kraken_up import terms
from kraken_rules.kraken_up.show.picture import pieces
from kraken_rules.kraken_up.view import View
from kraken_rules.show import marks
from kraken_rules.show.drawing import FADED, INK, PAPER, SAND, Spot, at, box, label, line, use
from kraken_rules.show.scene import HEIGHT, WIDTH

TITLES, TOP, OPENED = 100, 66, 55
ICONS = {"cards": "ku-points", "ships": "ku-deck", "babies": "ku-baby", "mermaids": "ku-mermaid"}


class Sheet(NamedTuple):
    players: int
    focus: str = ""  # a row that is opened up, and left for a scene to fill

    def row(self, part: str) -> tuple[int, int]:
        """Its top and height."""
        pitch = 35 if self.focus else 46
        above = list(takewhile(part.__ne__, terms.SCORES))
        top = TOP + pitch * len(above) + OPENED * (self.focus in above)
        return top, pitch + OPENED * (part == self.focus)

    def cell(self, part: str, seat: Seat) -> Spot:
        width, (top, height) = (WIDTH - TITLES - 6) // self.players, self.row(part)
        return Spot(TITLES + width * seat, top, width, height)


def prize_winners(event: Event) -> tuple[Seat, ...]:
    if "share" not in event.facts:
        return ()
    return tuple(event.facts.get("players") or [event.facts["player"]])


def prizes_given(view: View) -> list[Event]:
    """The baby prizes are told one at a time, and the sheet must not run ahead."""
    counting = takewhile(lambda event: event.rule.startswith("score."), reversed(view.events))
    return [event for event in counting if prize_winners(event)]


def counted(view: View, part: str) -> dict[Seat, str]:
    """The points that have been written down in this row."""
    if part not in view.scored:
        return {}
    seats: list[Seat] = list(range(view.players))
    if part == "babies" and "mermaids" not in view.scored:
        seats = [seat for event in prizes_given(view) for seat in prize_winners(event)]
    scores, mark = view.scores, star(not view.box.invented)
    return {seat: f"{getattr(scores[seat], part)}{mark}" for seat in seats}


def draw(view: View, lang: str, sheet: Sheet, left_out: str = "") -> Iterator[str]:
    yield _form(sheet, lang)
    for seat in range(view.players):
        left, _top, width, _height = sheet.cell("total", seat)
        plate = at(0, 52, pieces.plate(view, seat, lang, int(width) - 10))
        crowned = view.outcome and seat in view.outcome.winners
        yield at(left + width // 2, 0, "" if crowned else pieces.kraken(seat, 0, 30, 0.9), plate)
    hoards = [pieces.hoard(view, seat) for seat in range(view.players)]
    for part in terms.SCORES:
        if part not in (sheet.focus, left_out):
            points = counted(view, part)
            yield "".join(
                _entry(sheet.cell(part, seat), getattr(held, part, None), points.get(seat))
                for seat, held in enumerate(hoards)
            )
    for seat in view.outcome.winners if view.outcome else ():
        left, top, width, height = sheet.cell("total", seat)
        yield marks.winner(left, 26, width, top + height - 28)


def _form(sheet: Sheet, lang: str) -> str:
    parts = [box(2, 2, WIDTH - 4, HEIGHT - 4, PAPER, rx=8)]
    for part, title in terms.SCORES.items():
        top, height = sheet.row(part)
        if part == sheet.focus:
            parts.append(box(2, top, WIDTH - 4, height, SAND))
        parts.append(line(f"M8 {top}H{WIDTH - 8}", INK if part == "total" else "#d8c9a3"))
        if part == "total":
            parts.append(label(title.to(lang), TITLES // 2, top + height // 2 + 5, 15, bold=True))
            continue
        parts.append(use(ICONS[part], TITLES // 2, top + 12, 0.4 if part == "ships" else 0.9))
        parts.append(label(title.to(lang), TITLES // 2, top + 32, 11))
    return "".join(parts)


def _entry(cell: Spot, held: int | None, points: str | None) -> str:
    """How many cards of a kind the lair holds, above what they score."""
    x, y = cell.x + cell.width // 2, cell.y + cell.height // 2
    if held is None:
        return label(points, x, y + 6, 18, bold=True) if points else ""
    if points is None:
        return label(f"×{held}", x, y + 5, 15, FADED)
    return label(f"×{held}", x, y - 5, 11, FADED) + label(points, x, y + 13, 18, bold=True)
