"""The small things that lie on the table, each drawn round 0,0, and the words beside them."""

from kraken_rules.engine.memo import recurring
from kraken_rules.engine.text import say
from kraken_rules.show.drawing import (
    CARD_BACK,
    INK,
    PAPER,
    SAND,
    TIGHTEST,
    WHITE,
    at,
    box,
    disc,
    label,
    line,
    shortened,
    use,
    wrapped,
)
from kraken_rules.tiny_epic_pirates.view import View

Ship = int | str  # a seat, a merchant's colour or "navy"

# A ship also carries its owner's initial, or a sign of its own.
SEATS = ("#f0776b", "#6aa5f0", "#f7d64a", "#c792ea")
NEUTRAL = {"orange": "#f5953b", "green": "#5fc27a", "navy": WHITE}
RED, GOLD, IDLE = "#b52a24", "#f7c928", "#d9d0bb"
BOLD = 1.18  # how much wider bold text is, in the widest of the readers' fonts
_ICONS = {"cannons": "attack", "extort": "coin", "gold": "coin", "sail": "rigging"}
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


@recurring
def icon(name: str, x: float = 0, y: float = 0, scale: float = 1, colour: str = INK) -> str:
    return use(f"tep-{_ICONS.get(name, name).replace(' ', '-')}", x, y, scale, colour=colour)


@recurring
def words(
    text: str, x: float, y: float, room: float, size: float = 12, fill: str = INK, bold: bool = True
) -> str:
    """Wrapped to `room`, with the lines centred on `y`."""
    lines = wrapped(text, room, size * (BOLD if bold else 1))
    top = y + size * 0.35 - (size + 1) * (len(lines) - 1) / 2
    return "".join(
        label(each, x, round(top + (size + 1) * index), size, fill, bold=bold, room=room)
        for index, each in enumerate(lines)
    )


@recurring
def clipped(name: str, room: float, size: float = 12) -> str:
    """A name, cut so that it fits in bold without being squeezed."""
    return shortened(name, room * TIGHTEST, size * BOLD).replace(" …", "…")


def initial(view: View, seat: int, lang: str) -> str:
    return say(view.name(seat), lang)[0] if view.names else str(seat + 1)


def squares(view: View) -> dict[Ship, str]:
    """Where each ship is. The merchants come first and last, so each has its end of a card."""
    where: dict[Ship, str] = {seat: pirate.square for seat, pirate in enumerate(view.pirates)}
    where["navy"] = view.navy
    if view.merchants:
        orange, green = (merchant.square for merchant in view.merchants.values())
        return {"orange": orange, **where, "green": green}
    return where


def ship(view: View, which: Ship, lang: str, hull: str = "ship") -> str:
    if isinstance(which, int):
        return pirate_ship(which, initial(view, which, lang), hull)
    cube = view.merchants[which].cube if which in view.merchants else None
    return neutral_ship(which, cube, hull)


@recurring
def pirate_ship(seat: int, letter: str, hull: str = "ship") -> str:
    return icon(hull, colour=SEATS[seat]) + label(letter, 0.5, 0.3, 11, bold=True)


@recurring
def neutral_ship(name: str, cube: str | None = None, hull: str = "ship") -> str:
    """The Navy flies a star. The orange merchant has one stripe, and the green one two."""
    bare = icon(hull, colour=NEUTRAL[name])
    if name == "navy":
        return bare + icon("star", 0.5, -4, 0.55)
    stripes = line("M-4-6H5" if name == "orange" else "M-4-8H5M-4-4H5", INK, 2)
    return bare + stripes + (icon(cube, 0, 5.5, 0.9) if cube else "")


def galleon(view: View, which: Ship, lang: str) -> str:
    """A ship in close-up: 110 by 104."""
    if isinstance(which, int):
        letter = label(initial(view, which, lang), 5, -5, 28, bold=True)
        return icon("galleon", colour=SEATS[which]) + letter
    stripes = line("M-10-16H22" if which == "orange" else "M-10-24H22M-10-8H22", INK, 6)
    sign = icon("star", 5, -14, 1.5) if which == "navy" else stripes
    return icon("galleon", colour=NEUTRAL[which]) + sign


def shelter(radius: float) -> str:
    """Behind a hidden ship."""
    return disc(0, 0, radius, SAND, stroke=INK, stroke_dasharray="3 2")


@recurring
def coin(amount: str, radius: int = 10) -> str:
    size = max(11, round(radius * (1.15 if len(amount) < 3 else 0.85)))
    face = disc(0, 0, radius, GOLD, stroke="#5c4600", stroke_width=1 + radius // 20)
    return face + label(amount, 0, round(size * 0.36), size, bold=True)


@recurring
def die(face: int, side: int = 16, fill: str = WHITE) -> str:
    places = [divmod(int(place), 3) for place in _PIPS[face]]
    pitch = round(side * 0.26)
    pips = "".join(f"M{pitch * (x - 1)} {pitch * (y - 1)}h0" for y, x in places)
    cube = box(-side / 2, -side / 2, side, side, fill, rx=side // 5, stroke=INK)
    return cube + line(pips, INK, side / 5)


@recurring
def token(name: str | None) -> str:
    """A search token, face down if `name` is None."""
    if name is None:
        return disc(0, 0, 8, CARD_BACK, stroke=PAPER) + label("?", 0, 4, 11, PAPER, bold=True)
    if name.startswith("gold"):
        return coin(name.split()[1], 8)
    if name == "sure-fire":
        return icon(name)
    faces = {
        "cube": box(-4, -4, 8, 8, INK, rx=1),
        "movement": icon("onward", scale=0.55),
        "storm": icon("storm", scale=0.6),
    }
    return disc(0, 0, 8, PAPER, stroke=INK) + faces[name]


def larger(piece: str, scale: float) -> str:
    return piece if scale == 1 else at(0, 0, piece, scale=scale)
