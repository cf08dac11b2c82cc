"""The legend track, with everybody's ship on it."""

from collections.abc import Iterator

from kraken_rules.engine.memo import recurring
from kraken_rules.show import marks
from kraken_rules.show.drawing import PAPER, at, box, label, tag
from kraken_rules.show.scene import WIDTH
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.components import LEVELS
from kraken_rules.tiny_epic_pirates.show.picture import pieces
from kraken_rules.tiny_epic_pirates.show.picture.pieces import icon
from kraken_rules.tiny_epic_pirates.show.scenes.shot import Shot
from kraken_rules.tiny_epic_pirates.text import _

MOVEMENT, DICE, REWARD = 234, 278, 328


def _rung(level: int) -> int:
    return 278 - 35 * level


@recurring
def _track(lang: str) -> str:
    parts = [
        label(_("Steps").to(lang), MOVEMENT + 16, 46, 11, PAPER, anchor="end"),
        label(_("Dice").to(lang), DICE - 2, 46, 11, PAPER),
        label(_("Reward").to(lang), REWARD + 2, 46, 11, PAPER),
    ]
    for number, level in LEVELS.items():
        reward = pieces.coin(str(level.gold), 13) * bool(level.gold)
        reward += icon("deckhand", 0, 0, 1.2, PAPER) * level.deckhands
        reward += icon("sure-fire", scale=1.5) * level.sure_fire
        rung = (
            box(4, -16, WIDTH - 8, 32, PAPER, rx=6),
            label(f"{number} {terms.LEVELS[number].to(lang)}", 9, 4, 12, anchor="start", bold=True),
            label(str(level.movement), MOVEMENT, 5, 15, bold=True),
            label(str(level.dice), DICE, 5, 15, bold=True),
            at(REWARD, 0, reward),
        )
        parts.append(at(0, _rung(number), *rung))
    return tag("g", "".join(parts))


def draw(shot: Shot) -> Iterator[str]:
    view, me, was = shot.view, shot.me, shot.was
    yield shot.banner(_("Legend"), None if shot.kind == "legend_mats" else shot.seat)
    yield _track(shot.lang)
    if shot.kind:
        yield marks.ring(4, _rung(me.level) - 16, WIDTH - 8, 32)
    for seat, pirate in enumerate(view.pirates):
        ship, x = pieces.ship(view, seat, shot.lang), 130 + (96 // view.players) * seat
        place = x, _rung(pirate.level)
        if seat == shot.seat and me.level != was.level:
            origin = x, _rung(was.level)
            yield marks.ghost(ship, *origin) + marks.glided(pieces.larger(ship, 1.3), origin, place)
            yield marks.arrow((x, origin[1] + 8), place, (0, 13), 0)
        else:
            yield at(*place, ship)
    yield marks.change(len(me.deckhands) - len(was.deckhands), REWARD - 24, _rung(me.level) - 14)
    yield shot.stock()
