"""The score sheet, opened at the row that is being counted."""

from collections.abc import Iterator

from kraken_rules.engine.cards.components import star
from kraken_rules.engine.moves import Seat
from kraken_rules.kraken_up.components import BABY, BABY_PRIZES, MERMAID, MERMAID_PRIZES
from kraken_rules.kraken_up.show.picture import cards, sheet
from kraken_rules.kraken_up.text import _
from kraken_rules.kraken_up.view import View
from kraken_rules.show import marks
from kraken_rules.show.drawing import FADED, PAPER, Spot, at, box, label
from kraken_rules.show.scene import WIDTH, Moment

# The row that a rule is about. The others are all about babies.
ROWS = {
    "score.cards": "cards",
    "score.ships_left": "cards",
    "score.mermaids": "mermaids",
    "score.winner": "total",
    "score.tie": "total",
}
SHARED = {"tied_most_babies": 0, "tied_second_babies": 1}  # which prize is split
PICTURES = 50  # the height of a cell between the room for a crown and its points


def draw(moment: Moment[View], lang: str) -> Iterator[str]:
    view = moment.view
    part = ROWS.get(moment.rule, "babies") if moment.rule.startswith("score.") else "total"
    form = sheet.Sheet(view.players, part)
    with_ships = moment.kind == "scored_cards"
    yield from sheet.draw(view, lang, form, "ships" if with_ships else "")
    yield _prizes(moment, part, form.row(part)[0] + 48)
    points, scorers = sheet.counted(view, part), _scorers(moment, part)
    for seat in range(view.players):
        cell = form.cell(part, seat)
        x, y = cell.x + cell.width // 2, cell.y + cell.height - 14
        if part == "total":
            yield marks.arrived(label(points.get(seat, "?"), 0, 0, 24, bold=True), x, y - 20)
            continue
        yield at(x, cell.y + 14 + PICTURES // 2, _held(view, seat, part, int(cell.width) - 8))
        gain = getattr(view.scores[seat], part) if seat in scorers else 0
        if gain:
            yield marks.change(gain, x, y, 1.15, star(not view.box.invented))
        elif seat in points:
            yield label(points[seat], x, y + 6, 18, bold=True)
        if part == "babies" and seat in scorers:
            frame = marks.winner if moment.kind.endswith("most_babies") else marks.ring
            yield frame(cell.x + 1, cell.y + 7, cell.width - 2, cell.height - 7)
        if with_ships:
            yield _ship_points(view, seat, form.cell("ships", seat))
    if with_ships:
        top, height = form.row(part)
        yield marks.ring(4, top, WIDTH - 8, height + form.row("ships")[1] + 1)
    if moment.kind == "prize_lapses":
        top, height = form.row(part)
        words = _("No babies, no prize").to(lang)
        yield label(words, (sheet.TITLES + WIDTH) // 2, top + 13, 12, marks.LOSS, bold=True)


def _ship_points(view: View, seat: Seat, cell: Spot) -> str:
    x, y = cell.x + cell.width // 2, cell.y + cell.height // 2
    gain = marks.change(view.scores[seat].ships, x, y, 1.15, star(not view.box.invented))
    return gain or label(sheet.counted(view, "ships")[seat], x, y + 6, 18, bold=True)


def _scorers(moment: Moment[View], part: str) -> tuple[Seat, ...]:
    """Those whose points this step writes down."""
    if not moment.events:
        return ()
    if part == "babies":
        return sheet.prize_winners(moment.events[0])
    return tuple(range(moment.view.players))


def _prizes(moment: Moment[View], part: str, top: int) -> str:
    """What there is to win, under the row's title."""
    names = {"babies": BABY_PRIZES, "mermaids": MERMAID_PRIZES}.get(part, ())
    given = len(sheet.prizes_given(moment.view))
    parts = []
    for index, name in enumerate(names):
        prize, y = moment.view.box.prizes[name], top + (36 // len(names) + 2) * index + 2
        which = f"{index + 1}." if part == "babies" else f"×{index + 1}"
        parts.append(label(which, 44, y, 12, FADED, anchor="end"))
        parts.append(label(f"{prize.number}{star(prize.checked)}", 64, y, 12, bold=True))
        if moment.kind in ("prize_lapses", "tied_most_babies") and index >= given:
            parts.append(marks.struck(88, y - 4, 5))
        if SHARED.get(moment.kind) == index:
            parts.append(label(f"÷{len(moment.facts['players'])}", 87, y, 12, bold=True))
            parts.append(marks.ring(28, y - 14, 71, 19))
    return "".join(parts)


def _held(view: View, seat: Seat, part: str, width: int) -> str:
    """The cards that count in this row, round 0,0. Mermaids lie in their sets."""
    faces = cards.faces(view, view.lairs[seat])
    if part == "cards":
        faces = tuple(sorted((f for f in faces if f.points), key=lambda face: -face.points))
    else:
        kind = BABY if part == "babies" else MERMAID
        faces = tuple(face for face in faces if face.kind == kind)
    if not faces:
        return label("–", 0, 5, 15, FADED)

    # Of a rich lair only the best cards fit at a size that can be made out.
    room = 2 * (2 * width // PICTURES)
    cut = part == "cards" and len(faces) > room
    faces = faces[:room] if cut else faces

    def size(across: int) -> int:
        return min(40, width // min(across, len(faces)), PICTURES // -(-len(faces) // across))

    in_sets = part == "mermaids" and part in view.scored
    across = len(MERMAID_PRIZES) if in_sets else max(range(1, len(faces) + 1), key=size)
    pitch, rows = size(across), [faces[i : i + across] for i in range(0, len(faces), across)]
    parts = []
    for index, row in enumerate(rows):
        left, y = -pitch * len(row) // 2, pitch * (2 * index + 1 - len(rows)) // 2
        if in_sets:
            tray = left, y - pitch // 2, pitch * len(row), pitch - 1
            parts.append(box(*tray, PAPER, rx=5, stroke=FADED))
        for place, face in enumerate(row):
            x, last = left + pitch * place + pitch // 2, index * across + place == room - 1
            drawn = cards.art(face, x, y, pitch - 2)
            parts.append(label("…", x, y + 4, 15, bold=True) if cut and last else drawn)
    return "".join(parts)
