"""What a practice game says first and last: the goal, and who reached it."""

from collections.abc import Callable, Iterable

from kraken_rules.engine.moves import Seat
from kraken_rules.engine.prose import wording
from kraken_rules.engine.text import Text
from kraken_rules.teach.coach import Summary
from kraken_rules.tiny_epic_pirates import terms
from kraken_rules.tiny_epic_pirates.table import Pirate
from kraken_rules.tiny_epic_pirates.text import TEXT
from kraken_rules.tiny_epic_pirates.view import View

_COACH = wording(TEXT, "coach")
BRIEFING, ENDING = _COACH["briefing"], _COACH["ending"]
MEASURES: dict[str, Callable[[Pirate], int]] = {
    "treasures": lambda pirate: len(pirate.treasures),
    "level": lambda pirate: pirate.level,
    "gold": lambda pirate: pirate.gold,
    "cubes": lambda pirate: len(pirate.hold),
}


def briefing(view: View) -> Summary:
    assert isinstance(view.seat, int)
    booty = [terms.word(cube) for cube in view.pirates[view.seat].hold]
    return Summary([BRIEFING["goal"].fill(number=view.seat + 1, count=view.players, booty=booty)])


def ending(view: View) -> Summary:
    """The story says which tie-breaks were needed, and between whom."""
    assert view.outcome is not None
    winners = [view.name(seat) for seat in view.outcome.winners]
    ties = [event for event in view.events if event.rule == "end.tie"]
    buried = _counted(view, "treasures", range(view.players))
    if not ties:
        return Summary([ENDING["alone"].fill(player=winners), buried], rules=["end.winner"])
    lines = [
        ENDING["tie"].fill(players=[view.name(seat) for seat in ties[0].facts["players"]]),
        *(_counted(view, tie.kind.removeprefix("tie_"), tie.facts["players"]) for tie in ties),
        ENDING["shared" if winners[1:] else "winner"].fill(player=winners, players=winners),
    ]
    return Summary(lines, rules=["end.tie"])


def _counted(view: View, measure: str, seats: Iterable[Seat]) -> Text:
    counts = [
        ENDING["count"].fill(player=view.name(seat), count=MEASURES[measure](view.pirates[seat]))
        for seat in seats
    ]
    return ENDING[measure].fill(counts=counts)
