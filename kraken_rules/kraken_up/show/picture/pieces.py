"""What lies on the table besides the fishing cards. Each piece is drawn round 0,0."""

from typing import NamedTuple

from kraken_rules.engine.cards.components import star
from kraken_rules.engine.memo import recurring
from kraken_rules.engine.moves import Seat
from kraken_rules.engine.text import say
from kraken_rules.kraken_up import score
from kraken_rules.kraken_up.components import BABY, MERMAID
from kraken_rules.kraken_up.view import View
from kraken_rules.show.drawing import (
    INK,
    PAPER,
    TIGHTEST,
    at,
    box,
    disc,
    label,
    line,
    name_plate,
    shortened,
    tag,
    use,
    width_of,
)

KRAKENS = ("#b04a9a", "#2f7fd0", "#3f9e5a", "#c9483c")
ROCK, ROCK_EDGE = "#3b3330", "#7d6f66"
HOARD_ICONS = {"lair": "ku-points", "baby-kraken": "ku-baby", "mermaid": "ku-mermaid"}  # by term


class Hoard(NamedTuple):
    """What a lair holds, as far as it matters."""

    points: int
    babies: int
    mermaids: int
    star: str

    def words(self) -> tuple[str, str, str]:
        return f"{self.points}{self.star}", f"×{self.babies}", f"×{self.mermaids}"


def hoard(view: View, seat: Seat) -> Hoard:
    lair, ships = view.lairs[seat], view.ships[seat]
    faces = [view.box.cards[card] for card in lair]
    return Hoard(
        sum(face.points for face in faces) + sum(piece.number for piece in ships),
        score.count(view.box, lair, BABY),
        score.count(view.box, lair, MERMAID),
        star(all(face.checked for face in faces) and all(piece.checked for piece in ships)),
    )


@recurring
def cave(width: int, height: int) -> str:
    """It stands on 0,0."""
    bend = min(width // 3, 30)
    arch = f"v{bend - height}q0-{bend} {bend}-{bend}h{width - 2 * bend}q{bend} 0 {bend} {bend}V0z"
    return tag("path", d=f"M{-width // 2} 0{arch}", fill=ROCK, stroke=ROCK_EDGE, stroke_width=2)


@recurring
def tallies(held: Hoard, pitch: int, untaught: frozenset[str]) -> str:
    """Three lines down from 0,0: points, babies and mermaids."""
    size, lines = round(pitch * 0.74), zip(HOARD_ICONS.items(), held.words(), strict=True)
    return "".join(
        use(icon, 0, pitch * index, pitch / 22)
        + label(words, size - 3, pitch * index + size // 3, size, PAPER, anchor="start", bold=True)
        for index, ((term, icon), words) in enumerate(lines)
        if term not in untaught
    )


@recurring
def fitted(words: str, room: float, size: int) -> str:
    """Cut short, and never squeezed."""
    if width_of(words, size) <= room:
        return words
    return shortened(words, (room - size) * TIGHTEST, size)


def plate(view: View, seat: Seat, lang: str, width: int) -> str:
    return _plate(say(view.name(seat), lang), width, seat, seat == view.seat)


@recurring
def _plate(name: str, width: int, seat: Seat, own: bool) -> str:
    board = box(-width / 2, 2, width, 20, PAPER, rx=7, stroke=KRAKENS[seat], stroke_width=2)
    return at(0, -12, board, name_plate(name, width, own))


def kraken(seat: Seat, x: float, y: float, scale: float) -> str:
    return use("ku-kraken", x, y, scale, colour=KRAKENS[seat])


@recurring
def tentacle(seat: Seat, length: int) -> str:
    """It rises from 0,0."""
    low, high, neck = -length // 3, -2 * length // 3, 14 - length
    up = f"M-8 0C-15 {low} 2 {high}-5 {neck}q-1-14 16-14"
    down = f"q-8 6-6 14C14 {high} 1 {low} 8 0z"
    arm = tag("path", d=up + down, fill=KRAKENS[seat], stroke=INK)
    suckers = f"M0 0C-7 {low} 8 {high} 0 {neck}"
    return arm + line(suckers, "#ffffffaa", 5, stroke_dasharray="0 12")


def numbered(view: View, seat: Seat, index: int = -1) -> str:
    """The number on one of the cards of a tentacle."""
    number = view.tentacles[seat][index]
    words = f"{number}{star(number not in view.box.invented_tentacles)}"
    edge = disc(0, 0, 13, PAPER, stroke=KRAKENS[seat], stroke_width=2)
    return edge + label(words, 0, 4, 11, bold=True)
