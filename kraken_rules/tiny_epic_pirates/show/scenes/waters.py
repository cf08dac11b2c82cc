"""The ships that share a card, close up: who hides, and who can be attacked."""

from collections.abc import Iterator

from kraken_rules.engine.text import Text
from kraken_rules.show import marks
from kraken_rules.show.drawing import SAND, WHITE, Spot, at, box, label, line, tag, wrapped
from kraken_rules.show.scene import WIDTH
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.show.picture import chart, pieces
from kraken_rules.tiny_epic_pirates.show.picture.pieces import Ship, icon
from kraken_rules.tiny_epic_pirates.show.scenes.shot import Shot, circled, missing
from kraken_rules.tiny_epic_pirates.text import _
from kraken_rules.tiny_epic_pirates.view import View

TOP, HEIGHT = 34, 236
OPEN, BAY = (76, 160), (256, 160)
COVE = Spot(160, TOP, 196, HEIGHT)
_CLIFFS = "M170 34H350q6 0 6 6V264q0 6-6 6H170q4-36 50-32C360 262 360 58 220 82q-46 0-50-48z"


def water(shot: Shot, left: int, height: int) -> str:
    """The card that the ship is on."""
    storm = shot.view.sea[shot.me.square].storm
    ripples = "".join(
        f"M{left + x} {TOP + height * y // 10}q4-5 8 0t8 0t8 0" for x, y in ((10, 9), (96, 2))
    )
    return (
        box(left, TOP, WIDTH - 4 - left, height, chart.STORMY if storm else chart.CALM, rx=8)
        + line(ripples, WHITE, 1.5, opacity=0.6)
        + label(shot.me.square, left + 16, TOP + 17, 13, bold=True)
        + icon("storm", left + 46, TOP + 15) * storm
    )


def cove(shot: Shot) -> Iterator[str]:
    view, me, lang = shot.view, shot.me, shot.lang
    yield shot.banner(terms.ORDERS["hide out"], shot.seat)
    yield water(shot, 4, HEIGHT)
    hider = next(
        (s for s, p in enumerate(view.pirates) if p.hidden and p.square == me.square), None
    )
    if view.sea[me.square].cove:
        yield tag("path", d=_CLIFFS, fill=SAND) + icon("hide out", 336, 250, 1.4)
        name = _("cove") if hider in (None, shot.seat) else _("Cove taken")
    else:
        yield missing(icon("hide out", scale=5), BAY, 30)
        name = _("No cove")
    yield pieces.words(shot.say(name), 268, 54, 160, 14)
    ship = pieces.galleon(view, shot.seat, lang)
    if hider is None:
        yield icon("hide out", *BAY, 3) * view.sea[me.square].cove
    else:
        yield at(*BAY, pieces.shelter(66)) + pieces.words(shot.say(_("hidden")), BAY[0], 250, 130)
    if shot.kind == "hid":
        yield marks.ghost(ship, *OPEN) * (not shot.was.hidden) + circled(BAY, 66)
        yield at(*BAY, ship) if shot.was.hidden else marks.moved(ship, OPEN, BAY, (40, 68))
    elif hider is not None:
        yield at(*BAY, pieces.galleon(view, hider, lang))
    if hider != shot.seat:
        yield at(*OPEN, ship, scale=1.2)
    elif view.navy == me.square and shot.kind != "hid":
        yield at(*OPEN, pieces.galleon(view, "navy", lang), scale=1.2)
        yield pieces.words(shot.name("navy"), OPEN[0], 232, 130, 14)
    if shot.kind == "navy_fooled" or (shot.kind == "cannot_hide_out" and hider is not None):
        yield marks.struck(168, 160, 12)
    yield shot.stock()


def _cells(view: View, seat: int) -> dict[Ship, Spot]:
    where = pieces.squares(view)
    ships = [ship for ship, square in where.items() if square == where[seat] and ship != seat]
    columns = 1 + (len(ships) > 2)
    width, height = 212 // columns, (HEIGHT - 8) // max(-(-len(ships) // columns), 1)
    return {
        ship: Spot(140 + width * (i % columns), TOP + 4 + height * (i // columns), width, height)
        for i, ship in enumerate(ships)
    }


def target_spot(view: View, seat: int, ship: Ship) -> Spot | None:
    return _cells(view, seat).get(ship)


def targets(shot: Shot) -> Iterator[str]:
    view, cells = shot.view, _cells(shot.view, shot.seat)
    yield shot.banner(terms.ORDERS["attack"], shot.seat)
    yield water(shot, 4, HEIGHT)
    yield at(*OPEN, pieces.galleon(view, shot.seat, shot.lang), scale=1.2)
    for ship, (left, top, width, height) in cells.items():
        lines = 46 if width < 200 else 32
        x, y = left + width // 2, top + (height - lines) // 2
        scale = min(1.2, round((height - lines) / 104, 1))
        drawn = pieces.larger(pieces.galleon(view, ship, shot.lang), scale)
        if scale < 0.5:
            drawn = pieces.larger(pieces.ship(view, ship, shot.lang), 1.3)
        name = shot.name(ship)
        name = pieces.clipped(name, width - 4) if isinstance(ship, int) else name
        yield at(x, y + 4, drawn)
        said = [*wrapped(name, width - 4, 12 * pieces.BOLD), shot.say(_about(view, ship))]
        for index, words in enumerate(filter(None, said)):
            under = y + round(52 * scale) + 13 * (index + 1)
            yield label(words, x, under, 12, bold=index < len(said) - 1)
        yield marks.struck(x, y, round(24 * scale)) * bool(shot.kind)
    if not cells:
        yield missing(icon("galleon", 0, 0, 1.2, WHITE), BAY, 30)
        yield pieces.words(shot.say(_("No target")), BAY[0], 62, 160, 14)
    yield shot.stock()


def _about(view: View, ship: Ship) -> Text | str:
    if isinstance(ship, int):
        return _("hidden") if view.pirates[ship].hidden else ""
    return "" if ship == "navy" else _("Strength {n}", n=view.merchants[ship].card.strength)
