"""What a practice game says first and last: what a seat must know, and who was who."""

from collections.abc import Iterator

from kraken_rules.engine.prose import wording
from kraken_rules.engine.text import Text, tally
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.components import COLOUR, PIRATE, SIDE, colours_of
from kraken_rules.feed_the_kraken.text import TEXT
from kraken_rules.feed_the_kraken.view import View
from kraken_rules.teach.coach import Summary

_COACH = wording(TEXT, "coach")
BRIEFING, ENDING = _COACH["briefing"], _COACH["ending"]


def briefing(view: View) -> Summary:
    assert isinstance(view.seat, int)
    assert view.side is not None
    secrets = [BRIEFING[view.side]]
    if view.chips[view.seat] == PIRATE:
        mates = [view.name(known.seat) for known in view.known if known.how == "meeting"]
        secrets.append(BRIEFING["mates" if mates else "no_mates"].fill(players=mates))
    else:
        secrets.append(BRIEFING["strangers"])
    if not view.characters or (card := view.characters[view.seat]) is None:
        return Summary(secrets=secrets)
    secrets.append(BRIEFING["character"].fill(character=terms.CHARACTERS[card]))
    return Summary(secrets=secrets, rules=[f"character.{card}"])


def ending(view: View) -> Summary:
    assert view.outcome is not None
    assert view.outcome.side is not None
    if fed := next((event for event in view.events if event.kind == "leader_fed"), None):
        cause, rule = ENDING["leader_fed"].fill(player=view.name(fed.facts["player"])), fed.rule
    else:
        cause, rule = ENDING[view.outcome.side], "end.goal"
    return Summary([cause, *_course(view), *_crew(view), *_lies(view)], rules=[rule])


def _course(view: View) -> Iterator[Text]:
    colours = [COLOUR[event.facts["card"]] for event in view.events if event.kind == "revealed"]
    if colours:
        yield ENDING["course"].fill(colours=tally(colours, terms.COLOURS.__getitem__))


def _crew(view: View) -> Iterator[Text]:
    for side, name in terms.SIDES.items():
        seats = [seat for seat, faction in enumerate(view.factions) if SIDE[faction or ""] == side]
        if seats:
            yield ENDING["side"].fill(side=name, players=[_player(view, seat) for seat in seats])


def _player(view: View, seat: int) -> Text | str:
    chip, name = view.chips[seat] or "", view.name(seat)
    if chip != view.factions[seat]:
        return ENDING["convert"].fill(player=name, faction=terms.FACTIONS[chip])
    return ENDING["leader"].fill(player=name) if chip == "cult_leader" else name


def _lies(view: View) -> list[Text]:
    lies, navigations, said = [], 0, []
    for kind, _rule, facts, _seen_by in view.events:
        if kind == "revealed":
            navigations += 1
        elif kind == "claimed":
            said = [terms.COLOURS[colour] for colour in facts["colours"]]
        elif kind == "lied":
            held = [terms.COLOURS[colour] for colour in colours_of(facts["cards"])]
            liar = view.name(facts["player"])
            lies.append(ENDING["lie"].fill(player=liar, number=navigations, said=said, held=held))
    return lies or [ENDING["no_lies"]] * view.table_talk
