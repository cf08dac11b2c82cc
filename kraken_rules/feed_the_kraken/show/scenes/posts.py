"""Badges, signs and guns that move round the table."""

from functools import partial

from kraken_rules.engine.text import Text
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.show.picture import pieces
from kraken_rules.feed_the_kraken.show.picture.middle import capital
from kraken_rules.feed_the_kraken.show.scenes import props, table
from kraken_rules.feed_the_kraken.show.scenes.props import Parts, Scene, Topic
from kraken_rules.feed_the_kraken.text import _
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show import marks
from kraken_rules.show.drawing import BRASS, DARK_WOOD, DIM, PAPER, at, box, label, width_of
from kraken_rules.show.rows import Row
from kraken_rules.show.scene import WIDTH, Moment

NAVIGATOR = Topic(pieces.badge("navigator", 0, 0, 2), _("emergency navigator"))
TEAM = Topic(
    pieces.badge("lieutenant", -9, -8, 1.3) + pieces.badge("navigator", 9, 8, 1.3),
    _("Appointment"),
)
SMALL_GUN = at(0, 0, props.GUN, scale=0.8)
NO_CHANGE = {
    "alone": (props.CAPTAIN, _("Alone aboard")),
    "signs_lapse": (props.OFF_DUTY, _("Signs do not count")),
    "no_emergency_navigator": (NAVIGATOR, _("Nobody")),
    "nobody_to_pick": (props.CAPTAIN, _("Nobody to pick")),
    "nobody_off_duty": (props.OFF_DUTY, _("Nobody")),
}
BEFALLS = {
    "sitting_out": _("Out of the bid"),
    "agitated": _("Must bid"),
    "not_bidding": _("Not affected"),
    "spared": _("Not affected"),
    "consulted": terms.POSTS["lieutenant"],
}


def _appointed(moment: Moment[View], lang: str) -> Parts:
    view = moment.view
    named = [(seat, post) for post, seat in view.posts.items() if post != "captain"]
    named.sort(key=lambda pair: table.edge(view, pair[0]))
    places = Row(len(named), 172, WIDTH / 2)
    yield from table.seats(moment, lang, view.posts.values())
    yield from table.labels(view, {view.posts["captain"]: terms.POSTS["captain"]}, lang)
    for index, (seat, post) in enumerate(named):
        place = places.middle(index), table.MIDDLE[1]
        yield table.ring(view, seat) + table.pointer(view, seat, place)
        name = props.name_of(view, seat, lang, 66)
        badge = box(-82, -26, 164, 52, DARK_WOOD, rx=12, stroke=DIM) + pieces.badge(post, -55, 0, 2)
        badge += label(capital(terms.POSTS[post].to(lang)), 23, -3, 14, PAPER, bold=True)
        yield at(*place, badge, label(name, 23, 16, 13, BRASS))
    yield from table.tokens(moment)


def _swapped(moment: Moment[View], lang: str) -> Parts:
    view, pair = moment.view, (moment.facts["lieutenant"], moment.facts["navigator"])
    yield from table.seats(moment, lang, pair)
    yield from (table.ring(view, seat) for seat in pair)
    yield table.between(view, *pair) + table.between(view, pair[1], pair[0])
    yield from table.tokens(moment)
    yield table.centre(props.cause(moment), lang, _("Officers swap"))


def _emergency(moment: Moment[View], lang: str) -> Parts:
    seat = moment.facts["navigator"]
    return table.singled_out(moment, lang, [seat], NAVIGATOR, None)


def new_captain(view: View, lang: str) -> Text:
    return _("New captain: {player}", player=props.name_of(view, view.posts["captain"], lang, 70))


def _first_captain(moment: Moment[View], lang: str) -> Parts:
    first = props.CAPTAIN._replace(name=_("The first captain"))
    return table.singled_out(moment, lang, [moment.facts["captain"]], first, None)


def _command_passes(moment: Moment[View], lang: str) -> Parts:
    """Nobody is dim, since all the résumés are compared."""
    view, topic = moment.view, props.cause(moment)
    old, new = moment.before.posts["captain"], view.posts["captain"]
    if old == new:
        yield from table.plain(moment, lang, topic, _("The captain stays"))
        return
    yield from table.seats(moment, lang)
    yield table.ring(view, new) + table.between(view, old, new)
    yield from table.tokens(moment)
    yield table.centre(topic, lang, new_captain(view, lang))


def _off_duty(moment: Moment[View], lang: str) -> Parts:
    return table.singled_out(moment, lang, moment.view.off_duty, props.OFF_DUTY, None)


def _sign_shifted(moment: Moment[View], lang: str) -> Parts:
    view, cured, patient = moment.view, moment.facts["player"], moment.facts["other"]
    yield from table.seats(moment, lang, (cured, patient))
    yield table.ring(view, patient) + table.between(view, cured, patient)
    yield from table.tokens(moment)
    yield table.centre(props.cause(moment), lang, props.OFF_DUTY.name)


def _befalls(moment: Moment[View], lang: str) -> Parts:
    facts = moment.facts
    players = facts.get("players") or [facts.get("player", facts.get("lieutenant"))]
    return table.singled_out(moment, lang, players, props.cause(moment), BEFALLS[moment.kind])


def _no_change(moment: Moment[View], lang: str) -> Parts:
    return table.plain(moment, lang, *NO_CHANGE[moment.kind])


def _due(moment: Moment[View], lang: str) -> Parts:
    action = moment.kind.removeprefix("due_")
    topic = props.map_action(action) if action in terms.MAP_ACTIONS else props.cause(moment)
    return table.plain(moment, lang, topic)


def guns_move(moment: Moment[View], lang: str, title: Text, shut: bool = False) -> Parts:
    """Between the supply in the middle and any number of players."""
    view, before = moment.view, moment.before
    gains = {seat: now - before.guns[seat] for seat, now in enumerate(view.guns)}
    gains = {seat: gain for seat, gain in gains.items() if gain}
    yield from table.seats(moment, lang, gains or None, () if shut else None)
    yield from table.tokens(moment)
    for beat, (seat, gain) in enumerate(gains.items()):
        held = table.gun_place(view, seat)
        stock = held[0], table.MIDDLE[1]
        origin, target = (stock, held) if gain > 0 else (held, stock)
        yield marks.glided(SMALL_GUN, origin, target, beat % 3)
    note = _("Supply: {n}", n=view.supply)
    panel = props.plaque(props.SUPPLY.piece, title.to(lang), note.to(lang), wide=True)
    yield at(*table.MIDDLE, panel)
    for seat, gain in gains.items():
        x, y = table.edge(view, seat)
        ends = (x, table.brim(y)), (x, y)
        yield marks.arrow(*(ends if gain > 0 else ends[::-1]), clear=(0, 0), bend=0)
        yield marks.change(gain, x + 21, table.front(view, seat)[1], 0.85)
    beside = round(width_of(note.to(lang), 13) / 2) + 48
    yield marks.change(view.supply - before.supply, table.MIDDLE[0] + beside, 165, 0.85)


EVENTS: dict[str, Scene] = {
    **dict.fromkeys(("appointed", "only_lieutenant", "only_navigator"), _appointed),
    **dict.fromkeys(("drunk", "drunk_stays", "cooked"), _command_passes),
    **dict.fromkeys(NO_CHANGE, _no_change),
    **dict.fromkeys(BEFALLS, _befalls),
    **{f"due_{action}": _due for action in (*terms.MAP_ACTIONS, "mermaid", "telescope")},
    **dict.fromkeys(("resupplied", "supply_ran_out"), partial(guns_move, title=_("supply line"))),
    "guns": partial(guns_move, title=_("Starting guns")),
    "guns_spent": partial(guns_move, title=_("Guns are spent")),
    "guns_shared": partial(guns_move, title=terms.RITUALS["guns_stash"], shut=True),
    "swapped": _swapped,
    "emergency": _emergency,
    "first_captain": _first_captain,
    "off_duty": _off_duty,
    "sign_shifted": _sign_shifted,
}
