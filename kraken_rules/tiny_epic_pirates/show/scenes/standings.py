"""The end: everybody's treasures, what breaks a tie, and who wins."""

from collections.abc import Iterator

from kraken_rules.show import marks
from kraken_rules.show.drawing import INK, PAPER, at, box, label
from kraken_rules.show.scene import WIDTH
from kraken_rules.tiny_epic_pirates.show.picture import pieces, stock
from kraken_rules.tiny_epic_pirates.show.picture.pieces import icon
from kraken_rules.tiny_epic_pirates.show.scenes.shot import Shot, around
from kraken_rules.tiny_epic_pirates.text import _

TREASURES_X = 152
_TIE_BREAKS = {"tie_level": 232, "tie_gold": 276, "tie_cubes": 325}


def draw(shot: Shot) -> Iterator[str]:
    view = shot.view
    yield shot.banner(_("Three treasures win"), None)
    if shot.shows("legend-level"):
        headings = zip(
            (TREASURES_X, *_TIE_BREAKS.values()),
            (_("Treasures"), _("Level"), _("Gold"), _("Hold")),
            strict=True,
        )
        yield "".join(label(shot.say(words), x, 42, 11, PAPER) for x, words in headings)
    pitch = 248 // view.players
    winners = view.outcome.winners if view.outcome else ()
    contenders = shot.facts.get("players", winners) or range(view.players)
    for seat in range(view.players):
        y = 54 + pitch * seat + pitch // 2
        entry = at(0, y, _entry(shot, seat, pitch - 8))
        yield entry if seat in contenders else marks.dimmed(entry)
        if shot.kind in _TIE_BREAKS and seat in contenders:
            size = around((0, 0), 56 if shot.kind == "tie_cubes" else 42, 42)
            compared = box(*size, "none", rx=8, stroke=INK, stroke_width=3)
            yield marks.arrived(compared, _TIE_BREAKS[shot.kind], y)
        if shot.kind == "last_round":
            yield _last_turn(shot, seat, y)
    for seat in winners or _ahead(shot):
        yield marks.winner(4, 58 + pitch * seat, WIDTH - 8, pitch - 8)


def _ahead(shot: Shot) -> list[int]:
    """The player that this tie-break leaves alone in front, if it does."""
    if shot.kind not in _TIE_BREAKS:
        return []
    scores = {}
    for seat in shot.facts["players"]:
        pirate = shot.view.pirates[seat]
        measures = pirate.level, pirate.gold, len(pirate.hold)
        scores[seat] = measures[list(_TIE_BREAKS).index(shot.kind)]
    best = [seat for seat, score in scores.items() if score == max(scores.values())]
    return best if len(best) == 1 else []


def _entry(shot: Shot, seat: int, height: int) -> str:
    view, pirate = shot.view, shot.view.pirates[seat]
    level, gold, cubes = _TIE_BREAKS.values()
    if height > 70:
        scale = 0.75 if height > 100 else 0.45
        ship = at(54, -5, pieces.galleon(view, seat, shot.lang), scale=scale)
    else:
        ship = at(54, -8, pieces.ship(view, seat, shot.lang), scale=1.4)
    chests = stock.chests(seat, len(pirate.treasures))
    player = (
        box(4, -height / 2, WIDTH - 8, height, PAPER, rx=8)
        + ship
        + label(pieces.clipped(shot.name(seat), 92), 54, height // 2 - 6, 12, bold=True)
    )
    if not shot.shows("legend-level"):  # a newcomer sees only the goal, without the tie-breaks
        return player + at(228, -2, chests, scale=3.4)
    return (
        player
        + at(TREASURES_X, -2, chests, scale=1.75)
        + at(level + 3, 0, stock.count(icon("star", scale=0.8), pirate.level), scale=1.2)
        + at(gold, 0, pieces.coin(str(pirate.gold), 15))
        + at(cubes, 0, stock.hold(pirate.hold))
    )


def _last_turn(shot: Shot, seat: int, y: int) -> str:
    if seat == shot.seat:
        return marks.ring(*around((TREASURES_X, y - 2), 108, 36))
    words = _("one more turn") if seat > shot.seat else _("no more turns")
    return label(shot.say(words), TREASURES_X, y + 22, 11, bold=True)
