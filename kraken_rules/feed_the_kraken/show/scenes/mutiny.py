"""The bid: fists, guns counted against the threshold, and who wins command."""

from dataclasses import replace

from kraken_rules.engine.memo import recurring
from kraken_rules.engine.text import Text
from kraken_rules.feed_the_kraken.show.picture import crew, pieces
from kraken_rules.feed_the_kraken.show.picture.middle import count
from kraken_rules.feed_the_kraken.show.scenes import props, table
from kraken_rules.feed_the_kraken.show.scenes.posts import new_captain
from kraken_rules.feed_the_kraken.show.scenes.props import Parts, Scene, Topic
from kraken_rules.feed_the_kraken.text import _
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show import marks
from kraken_rules.show.drawing import BRASS, DARK_WOOD, DIM, PAPER, at, box, disc, label, width_of
from kraken_rules.show.rows import row
from kraken_rules.show.scene import Moment

TITLES = {
    "fists": _("Secret bids"),
    "bids_shown": _("Fists open"),
    "no_bids": _("No mutiny"),
    "no_mutiny": _("No mutiny"),
    "tongueless_bid": _("Cannot be captain"),
    "captain_survives": _("The captain stays"),
    **dict.fromkeys(("tie", "tie_at_zero"), _("A tie")),
}
# What a character does to the bid.
TWISTS = {
    "equalized": _("One gun is enough"),
    "doubled": _("Counts double"),
    "pacified": _("Bid taken back"),
    "roused": _("Fewer guns needed"),
    "instigated": _("May add all guns"),
    "guns_kept": _("Adds nothing"),
    **dict.fromkeys(("guns_added", "guns_added_double", "guns_added_once"), _("Adds all guns")),
}


def _total(view: View) -> int:
    return sum(guns for _seat, guns in view.worth)


def _bids(moment: Moment[View], view: View) -> Parts:
    before = moment.before
    for seat, _guns in view.bids:
        piece, (x, y) = crew.bid(view, seat), table.front(view, seat)
        if moment.kind == "fists":
            yield marks.glided(piece, table.edge(view, seat), (x, y))
        elif view.bids_shown and not before.bids_shown:
            yield marks.turned_up(piece, x, y)
        elif view.tied and seat not in view.tied:
            yield at(x, y, marks.dimmed(piece))
        else:
            yield at(x, y, piece)


@recurring
def _meter(title: str, counted: str, shown: int, needed: int, failed: bool) -> str:
    """Round 0,0: a place for each gun that a mutiny takes, filled by those that are shown."""
    empty = disc(0, 0, 10, "none", stroke=DIM, stroke_width=2, stroke_dasharray="3 3")
    guns = [props.GUN if index < shown else empty for index in range(needed)]
    text = round(max(width_of(title, 15, bold=True), width_of(counted, 12)) * 1.05)
    pitch = min(26, (316 - text) // needed)
    half = (pitch * needed + text + 30) // 2
    x = half - 10 - text // 2
    cross = x + round(width_of(title, 15, bold=True) / 2) + 17
    return (
        box(-half, -26, 2 * half, 52, DARK_WOOD, rx=12, stroke=DIM)
        + row(guns, pitch, 10 - half + pitch * needed // 2)
        + label(title, x, -3, 15, PAPER, bold=True)
        + label(counted, x, 16, 12, BRASS)
        + (marks.struck(cross, -9, 5) if failed else "")
    )


def _counted(view: View, title: Text, lang: str, failed: bool = False) -> str:
    meter = _meter(title.to(lang), count(view).to(lang), _total(view), view.threshold, failed)
    return at(*table.MIDDLE, meter)


def bidding(moment: Moment[View], lang: str) -> Parts:
    view, kind = moment.view, moment.kind
    bid = moment.before if kind == "no_mutiny" else view  # the guns are already taken back
    title = TITLES.get(kind) or (TITLES["tie"] if view.tied else _("Mutiny?"))
    lit = [moment.facts["player"]] if kind == "tongueless_bid" else view.tied or None
    yield from table.seats(moment, lang, lit)
    if kind.startswith(("tie", "tongueless")):
        yield from (table.ring(view, seat) for seat in lit or ())
    yield from table.tokens(moment)
    yield from _bids(moment, bid)
    bidders = dict(bid.bids)
    idle = {seat: role for seat, role in table.roles(view).items() if seat not in bidders}
    yield from table.labels(view, idle, lang)
    yield _counted(bid, title, lang, failed=kind in ("no_bids", "no_mutiny"))


def _struck(moment: Moment[View], lang: str) -> Parts:
    view, player, other = moment.view, moment.facts["player"], moment.facts["other"]
    yield from table.seats(moment, lang, (player, other, *view.tied))
    yield from table.tokens(moment)
    yield from _bids(moment, view)
    left, top, width, height = table.seat_spot(view, other)
    yield marks.struck(left + width / 2, top + height / 2 + 4, 12)
    title = _("Ruled out: {player}", player=props.name_of(view, other, lang, 60))
    chooser = _("{player} chooses", player=props.name_of(view, player, lang))
    yield table.centre(Topic(pieces.portrait(other, 0, 0, 1.2), title), lang, chooser)


def _won(moment: Moment[View], lang: str) -> Parts:
    view = moment.view
    old, new = moment.before.posts["captain"], view.posts["captain"]
    yield from table.seats(moment, lang, (old, new))
    yield table.crown(view, new)
    yield from table.tokens(moment)
    yield from _bids(moment, replace(view, tied=(new,)))  # the beaten bids are dim
    yield table.centre(props.CAPTAIN._replace(name=_("Mutiny!")), lang, new_captain(view, lang))


def _twisted(moment: Moment[View], lang: str) -> Parts:
    """A character changes a bid, or what a mutiny takes."""
    view, before, player = moment.view, moment.before, moment.facts.get("player")
    yield from table.seats(moment, lang, None if player is None else [player])
    if player is not None and moment.kind != "guns_kept":
        yield table.ring(view, player)
    yield from table.tokens(moment)
    yield from _bids(moment, view)
    if moment.kind in ("instigated", "guns_kept"):
        yield table.centre(props.cause(moment), lang, TWISTS[moment.kind])
        return
    yield _counted(view, TWISTS[moment.kind], lang)
    yield marks.change(view.threshold - before.threshold, 322, 170)
    if player is not None:
        x, y = table.front(view, player)
        inwards = 35 if x < table.MIDDLE[0] else -35
        yield marks.change(_total(view) - _total(before), x + inwards, y, 0.8)


EVENTS: dict[str, Scene] = {
    **dict.fromkeys(TITLES, bidding),
    **dict.fromkeys(TWISTS, _twisted),
    **dict.fromkeys(("struck", "struck_and_strikes"), _struck),
    **dict.fromkeys(("mutiny", "last_standing"), _won),
}
