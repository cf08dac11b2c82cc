"""How a scene shows a change. `steps.css` moves the piece, and the mark stays when it has landed.

A piece is drawn round 0,0. Pieces with a higher `beat` start a little later.
"""

import math

from kraken_rules.engine.memo import recurring
from kraken_rules.show.drawing import BRASS, GLOW, INK, WHITE, at, box, label, line, number, tag

Point = tuple[float, float]

GAIN, LOSS = "#1c6b3a", "#b3261e"
MARK = "kraken-mark"


def _playing(motion: str, markup: str, beat: int = 0, **values: str) -> str:
    values |= {"beat": str(beat)} if beat else {}
    style = ";".join(f"--{name}:{value}" for name, value in values.items())
    return tag("g", markup, class_=f"{MARK} kraken-{motion}", style=style or None)


@recurring
def arrow(origin: Point, target: Point, clear: Point = (14, 18), bend: float = 0.18) -> str:
    """It stops `clear` of its two ends. A positive `bend` bows it to the left of its way."""
    (x, y), (to_x, to_y) = origin, target
    bow = ((x + to_x) / 2 + (to_y - y) * bend, (y + to_y) / 2 - (to_x - x) * bend)
    start, tip = _towards(origin, bow, clear[0]), _towards(target, bow, clear[1])
    neck = _towards(tip, bow, 8)
    shaft = "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*start, *bow, *neck)
    heading = round(math.degrees(math.atan2(to_y - bow[1], to_x - bow[0])))
    head = tag("path", d="M0 0-12-7v14z", fill=GLOW, stroke=INK, stroke_width=1.2)
    drawn = line(shaft, INK, 6) + line(shaft, GLOW, 3.5)
    return tag("g", drawn + at(round(tip[0]), round(tip[1]), head, turn=heading), class_=MARK)


def _towards(point: Point, goal: Point, distance: float) -> Point:
    share = min(distance / (math.dist(point, goal) or 1), 1)
    return point[0] + (goal[0] - point[0]) * share, point[1] + (goal[1] - point[1]) * share


def glided(piece: str, origin: Point, target: Point, beat: int = 0) -> str:
    """For a piece that shares its `arrow` with others."""
    x, y = (f"{number(start - end)}px" for start, end in zip(origin, target, strict=True))
    return at(*target, _playing("glide", piece, beat, x=x, y=y))


def moved(piece: str, origin: Point, target: Point, clear: Point = (14, 18), beat: int = 0) -> str:
    return arrow(origin, target, clear) + glided(piece, origin, target, beat)


def arrived(piece: str, x: float, y: float, beat: int = 0) -> str:
    """For what comes from nowhere in sight. At rest it looks like any piece, so `ring` it too."""
    return at(x, y, _playing("pop", piece, beat))


def turned_up(piece: str, x: float, y: float, beat: int = 0) -> str:
    return at(x, y, _playing("flip", piece, beat))


def grown(piece: str, x: float, y: float, share: float) -> str:
    """It stretches up or down from 0,0, starting at `share` of its height."""
    return at(x, y, _playing("grow", piece, share=number(share)))


def ghost(piece: str, x: float, y: float) -> str:
    """Where a piece was."""
    return at(x, y, tag("g", piece, class_=f"{MARK} kraken-fade", opacity=0.3))


def struck(x: float, y: float, radius: float) -> str:
    """Over what is out, lost or refused."""
    reach, across = number(radius), number(2 * radius)
    cross = f"M-{reach}-{reach}l{across} {across}m0-{across}l-{across} {across}"
    return arrived(line(cross, WHITE, 7) + line(cross, LOSS, 4), x, y, 2)


@recurring
def change(amount: int, x: float, y: float, scale: float = 1, suffix: str = "") -> str:
    """A number's plus or minus. Nothing, if it has not changed."""
    if not amount:
        return ""
    words = f"{amount:+}{suffix}".replace("-", "−")
    width = 12 + 9 * len(words)
    pill = box(-width / 2, -10, width, 20, GAIN if amount > 0 else LOSS, rx=10, stroke=WHITE)
    return arrived(at(0, 0, pill, label(words, 0, 5, 14, WHITE, bold=True), scale=scale), x, y, 3)


@recurring
def ring(x: float, y: float, width: float, height: float, radius: float = 8) -> str:
    """Round what has changed where it lies."""
    edge = box(x, y, width, height, "none", rx=radius, stroke=GLOW, stroke_width=4)
    return _playing("glow", edge)


@recurring
def winner(x: float, y: float, width: float, height: float) -> str:
    """A frame with a crown on its top edge, which reaches 13 above it."""
    edge = box(x, y, width, height, "none", rx=8, stroke=INK, stroke_width=7)
    edge += box(x, y, width, height, "none", rx=8, stroke=BRASS, stroke_width=5)
    crown = tag("path", d="M-13 8-16-9l9 7 7-11 7 11 9-7-3 17z", fill=BRASS, stroke=INK)
    return _playing("glow", edge) + at(x + width / 2, y, _playing("crown", crown, 2))


def dimmed(markup: str) -> str:
    """What the step is not about."""
    return tag("g", markup, opacity=0.45)
