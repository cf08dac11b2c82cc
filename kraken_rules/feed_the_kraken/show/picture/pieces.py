"""The things that lie on the table: cards, chips, badges and markers."""

from kraken_rules.engine.memo import recurring
from kraken_rules.feed_the_kraken.components import ACTION, COLOUR, CREW_CARDS
from kraken_rules.show.drawing import (
    BRASS,
    CARD_BACK,
    INK,
    LEATHER,
    PAPER,
    PLUM,
    SAND,
    WHITE,
    at,
    box,
    disc,
    label,
    tag,
    use,
)

# Each colour also has its own arrow shape, on the board and on the cards.
PAINT = {"red": "#c8322b", "yellow": "#f7c928", "blue": "#1b57b8"}
HEADING = {"red": -90, "yellow": 0, "blue": 90}  # where each colour tends to lead
ON_PAINT = {"red": WHITE, "yellow": INK, "blue": WHITE}
SIDE_COLOUR = {"sailors": "blue", "pirates": "red", "cult": "yellow"}
SIDE_EMBLEM = {"sailors": "sailor", "pirates": "pirate", "cult": "cult_leader"}
FACTION_COLOUR = {"sailor": "blue", "pirate": "red", "cult_leader": "yellow", "cultist": "yellow"}


def icon(name: str, x: float, y: float, scale: float = 1, colour: str = INK) -> str:
    return use(f"ftk-{name}", x, y, scale, colour=colour)


def portraits() -> dict[str, str]:
    """A bust for each seat, without eyes. No coat has a faction's colour."""
    skins, coats = ("#f2c9a0", "#c68d5c", "#e0ac7e"), ("#3f7d4e", "#5d6770", "#2b7f86", "#8a5a83")
    heads = ("locks", "bandana", "curls", "cap")
    tints = ("#5b3420", "#2b7f86", "#26201c", "#3f7d4e", "#b0702c", "#8a5a83", "#8d9094")
    return {
        f"ftk-mate-{seat}": tag("path", d="M-16 18q1-9 16-10 15 1 16 10z", fill=coats[seat % 4])
        + disc(0, -1, 11, skins[seat % 3])
        + icon(heads[seat % 4], 0, 0, 1, tints[seat % 7])
        for seat in range(max(CREW_CARDS))
    }


@recurring
def portrait(seat: int, x: float, y: float, scale: float = 1, asleep: bool = False) -> str:
    eyes = "ftk-asleep" if asleep else "ftk-awake"
    return use(f"ftk-mate-{seat}", x, y, scale) + use(eyes, x, y, scale)


def _blank(fill: str) -> str:
    return box(-15, -21, 30, 42, fill, rx=3.5, stroke=PAPER, stroke_width=1.5)


@recurring
def card(face: str | None, x: float, y: float, scale: float = 1) -> str:
    """A navigation card, face down if `face` is None. A mere colour has no action."""
    if face is None:
        return at(x, y, _blank(CARD_BACK), icon("compass", 0, 1, 0.95, "#8fbdb8"), scale=scale)
    colour = COLOUR.get(face, face)
    return at(
        x,
        y,
        _blank(PAINT[colour]),
        box(-11, -18, 22, 12, PAPER, rx=6),
        use(f"ftk-{colour}", 0, -12, 0.78 if colour == "yellow" else 1, HEADING[colour]),
        icon(ACTION[face], 0, 7.5, 1.02, ON_PAINT[colour]) if face in ACTION else "",
        scale=scale,
    )


def colour_card(colour: str) -> str:
    """A card of which only the colour is told."""
    face = box(-10, -14, 20, 28, PAINT[colour], rx=3, stroke=INK, stroke_width=0.8)
    return face + disc(0, 0, 8, PAPER) + use(f"ftk-{colour}", 0, 0, 0.85, HEADING[colour])


@recurring
def resume_card(face: str) -> str:
    colour = COLOUR[face]
    edge = box(-6, -6.5, 12, 13, WHITE, rx=1.5, stroke=PAINT[colour], stroke_width=1.6)
    return edge + use(f"ftk-{colour}", 0, 0, 0.66, HEADING[colour])


def ritual(name: str | None, x: float, y: float, scale: float = 1) -> str:
    emblem = {"conversion": "cultist", "guns_stash": "gun", "cult_cabin_search": "cabin_search"}
    if name is None:
        return at(x, y, _blank(PLUM), icon("cult_uprising", 0, 0, 1, "#c9aee0"), scale=scale)
    return at(x, y, _blank(PLUM), icon(emblem[name], 0, 0, 1.1, BRASS), scale=scale)


def character(name: str | None, x: float, y: float, scale: float = 1, used: bool = True) -> str:
    """A used card lies face up. One that is only known is drawn on its back."""
    emblem = icon(name, 0, 0, 1.1, INK if used else PAPER) if name else disc(0, 0, 5, PAPER)
    edge = box(-15, -21, 30, 42, BRASS if used else LEATHER, rx=3.5, stroke=INK)
    return at(x, y, edge, emblem, scale=scale)


@recurring
def chip(faction: str | None, x: float, y: float, scale: float = 1) -> str:
    """A faction chip, or a question mark where the viewer does not know it."""
    if faction is None:
        unknown = disc(0, 0, 10, SAND, stroke="#a8946a", stroke_dasharray="2.4 2")
        return at(x, y, unknown, label("?", 0, 4.5, 13, "#6b5a36", bold=True), scale=scale)
    colour = FACTION_COLOUR[faction]
    face = disc(0, 0, 10.5, PAINT[colour], stroke=INK if colour == "yellow" else PAPER)
    return at(x, y, face, icon(faction, 0, 0, 0.74, ON_PAINT[colour]), scale=scale)


def not_on_side(side: str, x: float, y: float, scale: float = 1) -> str:
    """A flogging card: a side's emblem, struck through."""
    emblem = icon(SIDE_EMBLEM[side], 0, 0, 0.72, INK)
    bar = at(0, 0, box(-10, -1.2, 20, 2.4, PAINT["red"]), turn=-45)
    ring = disc(0, 0, 10, WHITE, stroke=PAINT["red"], stroke_width=2)
    return at(x, y, ring, emblem, bar, scale=scale)


@recurring
def marker(action: str, x: float, y: float, scale: float = 1) -> str:
    deadly = action == "feed_the_kraken"
    face = disc(0, 0, 11, PLUM if deadly else PAPER, stroke=PAPER if deadly else INK)
    return at(x, y, face, icon(action, 0, 0, 0.76, WHITE if deadly else INK), scale=scale)


@recurring
def badge(post: str, x: float, y: float, scale: float = 1) -> str:
    face = disc(0, 0, 10, BRASS if post == "captain" else WHITE, stroke=INK, stroke_width=1.2)
    return at(x, y, face, icon(post, 0, 0, 0.76), scale=scale)
