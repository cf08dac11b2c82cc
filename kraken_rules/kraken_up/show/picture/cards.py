"""Fishing cards at any size, and how several share a space. A smaller card shows less."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from kraken_rules.engine.memo import recurring
from kraken_rules.engine.text import say
from kraken_rules.kraken_up import terms
from kraken_rules.kraken_up.components import FIXED, Card
from kraken_rules.kraken_up.show.picture.pieces import fitted
from kraken_rules.kraken_up.text import pgettext
from kraken_rules.kraken_up.view import View
from kraken_rules.show.drawing import (
    CARD_BACK,
    INK,
    PAPER,
    WHITE,
    Spot,
    at,
    box,
    disc,
    label,
    line,
    use,
)

Faces = tuple[Card, ...]

NAMED_WIDTH, NAMED_HEIGHT = 66, 56  # the least that has room for the name
VALUES_HEIGHT, POINTS_WIDTH, NARROWEST = 45, 34, 20
TAG = 19  # the room for a number of copies beside a card
TINTS = ("#efe0b8", "#d5ecdf", "#cde4f2", "#e3d9f0")  # behind the drawing, by height
FOOD, DEPTH = "#2c7040", "#1b57b8"
# Where the full name is too long for a card in some language.
SHORT_NAMES = {"Baby kraken": pgettext("on a narrow card", "Baby kraken")}


class Slot(NamedTuple):
    """Where a card lies, or several that are alike."""

    face: Card
    copies: int
    x: int
    y: int
    width: int
    height: int
    brief: bool = False
    untaught: frozenset[str] = frozenset()
    tagged: bool = False  # the number of copies is beside the card, and not on it

    def piece(self, lang: str) -> str:
        drawn = card(self.face, self.width, self.height, lang, self.brief, self.untaught)
        if self.copies == 1:
            return drawn
        beside, corner = (self.width // 2 + 9, 0), (self.width // 2 - 9, 7 - self.height // 2)
        return drawn + at(*(beside if self.tagged else corner), times(self.copies))

    def spot(self) -> Spot:
        return Spot(self.x - self.width / 2, self.y - self.height / 2, self.width, self.height)


def faces(view: View, cards: Iterable[str]) -> Faces:
    return tuple(view.box.cards[card] for card in view.box.in_order(tuple(cards)))


def name(face: Card, lang: str) -> str:
    return say(SHORT_NAMES.get(face.name) or terms.card_name(face.name), lang)


@recurring
def times(copies: int) -> str:
    half = 7 + 4 * len(str(copies))
    return box(-half, -7, 2 * half, 14, INK, rx=7) + label(f"×{copies}", 0, 4, 11, WHITE, bold=True)


@recurring
def value(kind: str, words: str, x: int, y: int, size: int) -> str:
    """A number on its icon: food, points or height."""
    ink, letters = WHITE if kind == "food" else INK, max(11, round(size * 0.68))
    written = label(words, x, y + round(letters * 0.35), letters, ink, bold=True, room=size + 3)
    # A plain disc is quicker to paint than an icon.
    if kind == "food":
        return disc(x, y, round(size * 0.48), FOOD) + written
    if kind == "height":
        return disc(x, y, round(size * 0.46), WHITE, stroke=DEPTH, stroke_width=size / 10) + written
    return use("ku-points", x, y, size / 15) + written


def art(face: Card, x: int, y: int, size: float) -> str:
    # A card that an owner has named is drawn as a plain fish.
    drawn = face.name if face.name in terms.CARDS and face.name != "Baby kraken" else "Herring"
    shape = drawn.lower().replace(" ", "-") if face.kind == FIXED else face.kind
    return use(f"ku-{shape}", x, y, round(size / 22, 1))


def blank(width: int, height: int, fill: str, edge: str = INK, **more: str | float) -> str:
    corner = min(width, height) // 10
    return box(-width / 2, -height / 2, width, height, fill, rx=corner, stroke=edge, **more)


@recurring
def back(width: int, height: int) -> str:
    """Waves, and no creature, which would pass for a card's face."""
    crest = max(2, width // 6)
    wave = f"q{crest / 2:g}-{crest / 2:g} {crest} 0" + f"t{crest} 0" * 3
    waves = "".join(f"M{-2 * crest} {row * height // 5}{wave}" for row in (-1, 0, 1))
    emblem = line(waves, "#5f9a9a", max(1, width // 24))
    return blank(width, height, CARD_BACK, PAPER, stroke_width=2) + emblem


@recurring
def card(
    face: Card,
    width: int,
    height: int,
    lang: str,
    brief: bool = False,
    untaught: frozenset[str] = frozenset(),
) -> str:
    """A `brief` card shows its points, and neither food nor height."""
    left, top, paper = -width // 2, -height // 2, blank(width, height, PAPER)
    if width < POINTS_WIDTH:
        return paper + art(face, 0, 0, min(width, height) - 2)
    named = width >= NAMED_WIDTH and height >= NAMED_HEIGHT
    letters = 14 if width > 105 and height > 80 else 11
    body = height - (letters + 3 + height // 30) * named
    size = max(15, min(body // 3 - 1, width * 3 // 10))
    margin = size + 2 + width // 30
    parts = [paper]
    if named and not brief:
        window = (left + margin + 2, top + 3, width - margin - 5, body - 3)
        parts.append(box(*window, TINTS[min(face.height, len(TINTS) - 1)], rx=4))
    if named:
        words = fitted(name(face, lang), width, letters)
        parts.append(label(words, 0, top + height - 4 - height // 30, letters))
    drawing = min(width - margin - 3 - 6 * named, body - 4)
    parts.append(art(face, margin // 2 - 1, top + body // 2 + 1, drawing))
    points = str(face.points) if face.kind == FIXED or face.points else "?"
    values = [("food", str(face.food)), ("points", points), ("height", str(face.height or "L"))]
    shown = values if height >= VALUES_HEIGHT and not brief else values[1:2]
    taught_with = {"food": "food", "height": "placing" if face.height else "l-card"}
    for index, (kind, words) in enumerate(shown):
        if taught_with.get(kind) in untaught:
            continue
        y = top + 1 + body * (2 * index + 1) // (2 * len(shown))
        parts.append(value(kind, words, left + margin - size // 2 - 1, y, size))
    if not face.checked:
        parts.append(label("*", left + width - 5 - 3 * named, top + body + 3, 13, bold=True))
    return "".join(parts)


@recurring
def shelf(cards: Faces, left: int, y: int, room: int, widest: int, height: int) -> tuple[Slot, ...]:
    """In a row from `left`. Cards that are alike are stacked once the row is crowded."""
    crowded = len(cards) > 2 or len(cards) * (POINTS_WIDTH + 2) > room
    stacks = list(Counter(cards).items()) if crowded else [(face, 1) for face in cards]
    # On a low card the number of copies would hide the drawing.
    tags = TAG * sum(copies > 1 for _face, copies in stacks)
    tagged = height < VALUES_HEIGHT and len(stacks) * NARROWEST + tags <= room
    pitch = min(widest + 2, (room - tags * tagged) // max(len(stacks), 1))
    width = max(pitch - 2, NARROWEST)
    if NAMED_WIDTH <= width < widest:  # it would cut the name short
        width = NAMED_WIDTH - 2
    slots = []
    for face, copies in stacks:
        slots.append(Slot(face, copies, left + width // 2, y, width, height, tagged=tagged))
        left += pitch + TAG * (tagged and copies > 1)
    return tuple(slots)


@recurring
def grid(cards: Faces, area: Spot, columns: int, largest: tuple[int, int]) -> tuple[Slot, ...]:
    """In rows in the middle of `area`, with cards that are alike stacked."""
    stacks = list(Counter(cards).items())
    rows = [stacks[start : start + columns] for start in range(0, len(stacks), columns)]
    if not rows:
        return ()
    across = min(largest[0] + 3, int(area.width) // len(rows[0]))
    down = min(largest[1] + 3, int(area.height) // len(rows))
    x, y = area.x + area.width / 2, area.y + (area.height - down * (len(rows) - 1)) / 2
    return tuple(
        Slot(
            face,
            copies,
            round(x + across * (place - (len(row) - 1) / 2)),
            round(y + down * index),
            across - 3,
            down - 3,
        )
        for index, row in enumerate(rows)
        for place, (face, copies) in enumerate(row)
    )


@recurring
def laid(slots: tuple[Slot, ...], lang: str, untaught: frozenset[str] = frozenset()) -> str:
    known = (slot._replace(untaught=untaught) for slot in slots)
    return "".join(at(slot.x, slot.y, slot.piece(lang)) for slot in known)
