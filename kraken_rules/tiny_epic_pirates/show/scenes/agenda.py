"""What happens one thing after another: the steps of a turn, and those of the ship line."""

from collections.abc import Iterator, Sequence

from kraken_rules.engine.text import Text
from kraken_rules.show import marks
from kraken_rules.show.drawing import INK, PAPER, at, box, disc, label, line
from kraken_rules.show.rows import row
from kraken_rules.show.scene import WIDTH
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import MERCHANTS
from kraken_rules.tiny_epic_pirates.show.picture import cards, pieces
from kraken_rules.tiny_epic_pirates.show.picture.pieces import RED, icon
from kraken_rules.tiny_epic_pirates.show.scenes import helm
from kraken_rules.tiny_epic_pirates.show.scenes.shot import Shot
from kraken_rules.tiny_epic_pirates.text import _

Item = tuple[str, Text, Text | str]  # a symbol, its name, and a remark


def turn(shot: Shot) -> Iterator[str]:
    optional = _("optional")
    card = pieces.larger(cards.blank(PAPER, stroke=RED, stroke_width=7), 0.22)
    steps: list[Item] = [
        (icon("wheel"), helm.WHEEL, ""),
        (pieces.ship(shot.view, shot.seat, shot.lang), _("Sailing"), optional),
        (icon("plunder"), _("The order"), optional),
        (card + icon("crew up", scale=0.5), _("Bonus actions"), optional),
        (pieces.neutral_ship("navy"), _("Ship line"), _("if crossed")),
    ]
    yield shot.banner(_("A turn"), shot.seat)
    yield from _listed(shot, steps, 1.7)


def ship_line(shot: Shot) -> Iterator[str]:
    view = shot.view
    neighbour = pieces.clipped(shot.name((view.active - 1) % view.players), 92)
    steered = _("Steered by {player}", player=neighbour)
    steps: list[Item] = [
        (icon("coin"), terms.POSTS["extort"], _("1 gold a deckhand")),
        (row([*map(pieces.neutral_ship, MERCHANTS)], 20), _("Merchants"), steered),
        (pieces.neutral_ship("navy"), _("The Navy"), steered),
    ]
    yield shot.banner(_("Ship line"), shot.seat)
    yield line("M8 34H352", helm.LINE, 4)
    yield from _listed(shot, steps, 2.2)


def _listed(shot: Shot, items: Sequence[Item], scale: float) -> Iterator[str]:
    pitch = 260 // len(items)
    for index, (symbol, name, remark) in enumerate(items):
        entry = (
            box(4 - WIDTH // 2, 2 - pitch // 2, WIDTH - 8, pitch - 4, PAPER, rx=8)
            + disc(-154, 0, 14, INK)
            + label(str(index + 1), -154, 5, 15, PAPER, bold=True)
            + at(-82, 0, symbol, scale=scale)
            + label(shot.say(name), -24, -2 if remark else 6, 17, anchor="start", bold=True)
            + label(shot.say(remark), -24, 15, 12, anchor="start") * bool(remark)
        )
        place = WIDTH // 2, 40 + pitch * index + pitch // 2
        yield marks.arrived(entry, *place, index) if shot.kind else at(*place, entry)
