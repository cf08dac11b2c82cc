"""Who is on which side: the deal, what is done with eyes shut, and the end."""

from collections.abc import Iterable

from kraken_rules.engine.moves import Seat
from kraken_rules.engine.text import Text
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.show.picture import pieces
from kraken_rules.feed_the_kraken.show.picture.pieces import icon
from kraken_rules.feed_the_kraken.show.scenes import props, table
from kraken_rules.feed_the_kraken.show.scenes.props import Parts, Scene, Topic
from kraken_rules.feed_the_kraken.text import _
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show import marks
from kraken_rules.show.drawing import at
from kraken_rules.show.scene import Moment

EYES_SHUT = _("All eyes shut")


def _known(view: View, seats: Iterable[Seat]) -> dict[Seat, Text]:
    believed = {seat: view.believed_faction(seat) for seat in seats}
    return {seat: terms.FACTIONS[faction] for seat, faction in believed.items() if faction}


def factions(moment: Moment[View], lang: str) -> Parts:
    """Each faction that the viewer knows, and a closed bag for every other."""
    view = moment.view
    known = _known(view, range(view.players))
    yield from table.seats(moment, lang)
    yield from table.tokens(moment)
    yield from table.labels(view, known, lang)
    bag = icon("bag", 0, 0, 1.3)
    for seat in range(view.players):
        place = table.front(view, seat)
        if seat in known:
            yield table.ring(view, seat) if moment.events else ""
        elif moment.events:
            yield marks.glided(bag, table.MIDDLE, place, seat % 3)
        else:
            yield at(*place, bag)
    yield table.centre(props.FACTIONS, lang)


def _meeting(moment: Moment[View], lang: str) -> Parts:
    view, facts = moment.view, moment.events[-1].facts
    pirates = facts.get("players") or ([facts["player"]] if "player" in facts else [])
    yield from table.seats(moment, lang, pirates or None, pirates)
    yield from (table.ring(view, seat) for seat in pirates)
    yield from table.labels(view, _known(view, pirates), lang)
    meeting = Topic(pieces.chip("pirate", 0, 0, 2), _("The pirates’ meeting"))
    yield table.centre(meeting, lang, EYES_SHUT)


def _conversion(moment: Moment[View], lang: str) -> Parts:
    view, facts = moment.view, moment.events[-1].facts
    pair = [facts[key] for key in ("player", "other") if key in facts]
    yield from table.seats(moment, lang, pair or None, pair)
    note = EYES_SHUT
    if pair:
        leader, convert = pair
        yield table.ring(view, convert) + table.between(view, leader, convert)
        note = _("Now a cultist: {player}", player=props.name_of(view, convert, lang, 60))
    yield from table.tokens(moment)
    yield table.centre(props.ritual("conversion"), lang, note)


def _team_searched(moment: Moment[View], lang: str) -> Parts:
    view, team = moment.view, moment.facts["players"]
    seen = {e.facts["player"]: e.facts["faction"] for e in moment.events if "faction" in e.facts}
    leader = [seat for seat, faction in enumerate(view.factions) if faction == "cult_leader"]
    awake = leader if seen else []
    yield from table.seats(moment, lang, (*team, *awake), awake)
    yield from table.tokens(moment)
    for seat in team:
        chip = pieces.chip(seen.get(seat), 0, 0, 1.4)
        yield marks.glided(chip, table.edge(view, seat), table.front(view, seat))
    yield table.centre(props.ritual("cult_cabin_search"), lang, EYES_SHUT)


def winners(moment: Moment[View], lang: str) -> Parts:
    view = moment.view
    assert view.outcome and view.outcome.side
    side = view.outcome.side
    yield from table.seats(moment, lang)
    yield from (table.crown(view, seat) for seat in view.outcome.winners)
    yield from table.labels(view, _known(view, range(view.players)), lang)
    emblem = pieces.chip(pieces.SIDE_EMBLEM[side], 0, 0, 2)
    yield table.centre(Topic(emblem, _("Winners: {side}", side=terms.SIDES[side])), lang)


EVENTS: dict[str, Scene] = {
    "bags": factions,
    "meeting": _meeting,
    "conversion": _conversion,
    "team_searched": _team_searched,
    "winners": winners,
    "no_winners": winners,
}
