"""Events put into words."""

from itertools import pairwise
from typing import Any

from kraken_rules.engine.prose import wording
from kraken_rules.engine.table import Event
from kraken_rules.engine.text import Names, Text, name_of, say, tally, times
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.text import TEXT, _, ngettext
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.show.scene import Moment

SEAT_FACTS = ("captain", "lieutenant", "navigator", "player", "other")
PARTS = {"appointment": _("Appointment"), "mutiny": _("Mutiny"), "navigation": _("Navigation")}
# The events, phases and character windows with which a part of the round can begin.
OPENS = {
    **dict.fromkeys(("before_appointment", "appoint", "after_appointment"), "appointment"),
    **dict.fromkeys(("alone", "signs_lapse"), "appointment"),
    **dict.fromkeys(("appointed", "only_lieutenant", "only_navigator"), "appointment"),
    **dict.fromkeys(("bid", "fists", "bids_shown", "no_bids"), "mutiny"),
    **dict.fromkeys(("before_draw", "ran_out", "revealed"), "navigation"),
    **dict.fromkeys(("drew", "captain_drew", "drew_more"), "navigation"),
}

_STORY = wording(TEXT, "story")
CAPTIONS, PROMPTS = _STORY["captions"], _STORY["prompts"]


def prompt(view: View) -> Text:
    words = PROMPTS.get(view.phase or "", PROMPTS["pick_a_player"])
    players = [view.name(seat) for seat in view.waiting_for]
    return words.fill(players=players, moment=terms.WINDOWS[view.window])


def caption(event: Event, view: View) -> Text:
    names = view.names
    words = {key: _words(key, value, names) for key, value in event.facts.items()}
    return CAPTIONS[event.kind].fill(**words)


def _words(key: str, value: Any, names: Names) -> object:
    if key in SEAT_FACTS:
        return name_of(value, names)
    match key:
        case "players":
            return [name_of(seat, names) for seat in value]
        case "card" | "faction" | "ritual" | "character":
            return terms.PIECES[value]
        case "cards":
            return tally(value, terms.CARDS.__getitem__)
        case "colours":
            return [terms.COLOURS[colour] for colour in value]
        case "pieces":
            return [times(n, terms.PIECES[piece]) for piece, n in value]
        case "gains":
            return [_("{player} +{n}", player=name_of(seat, names), n=n) for seat, n in value]
    return value


def turn(moment: Moment[View]) -> Text:
    """A round ends with its navigation or with a mutiny. Either way, an appointment follows."""
    view = moment.view
    if view.outcome or moment.kind.startswith(("goal_", "leader_fed")):
        return _("The end")
    parts = [OPENS[event.kind] for event in view.events if event.kind in OPENS]
    parts += [OPENS[now] for now in (view.window, view.phase) if now in OPENS]
    if moment.kind == "reshuffled" and moment.rule == "navigation.reshuffle":
        parts.append("navigation")
    if not parts:
        return _("Set-up")
    rounds = 1 + sum(earlier != later == "appointment" for earlier, later in pairwise(parts))
    return _("Round {n} · {part}", n=rounds, part=PARTS[parts[-1]])


def summary(view: View, lang: str) -> str:
    """The picture in words, for those who cannot see it."""
    lines = [_("The ship is on space {space}.", space=view.ship)]
    for seat in range(view.players):
        marks = {
            "captain": (seat == view.captain, _("captain")),
            "lieutenant": (seat == view.lieutenant, _("lieutenant")),
            "navigator": (seat == view.navigator, _("navigator")),
            "off_duty": (seat in view.off_duty, _("off duty")),
            "tongueless": (seat in view.tongueless, _("no tongue")),
            "gone": (seat not in view.aboard, _("overboard")),
        }
        facts = [mark for holds, mark in marks.values() if holds]
        if faction := view.believed_faction(seat):
            facts.append(terms.FACTIONS[faction])
        if view.characters and (card := view.characters[seat]):
            facts.append(terms.CHARACTERS[card])
        facts.append(ngettext("{n} gun", "{n} guns", n=view.guns[seat]))
        lines.append(_("{player}: {facts}.", player=view.name(seat), facts=facts))
    lines += [view.caption(event) for event in view.talk()]
    return " ".join(say(line, lang) for line in lines)
