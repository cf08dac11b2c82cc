"""The table of a game of Feed the Kraken, secrets included."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from kraken_rules.core.moves import Seat
from kraken_rules.core.piles import put, without
from kraken_rules.core.rules import IllegalMove
from kraken_rules.core.table import BaseTable
from kraken_rules.core.text import _
from kraken_rules.feed_the_kraken.components import (
    BOARDS,
    CREW_CARDS,
    CULT_LEADER,
    GUNS,
    Board,
    CrewCard,
)

NOBODY = -1  # the captain, until the first one is drawn


class Insight(NamedTuple):
    """What one player learnt of `seat`. It was true then; a conversion may have outdated it."""

    seat: Seat
    how: str
    chip: str | None
    faction: str | None


def including(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    return tuple(sorted({*seats, seat}))


@dataclass(kw_only=True)
class Table(BaseTable):
    journey: str
    step: str = "appoint"

    # The voyage
    wake: tuple[str, ...] = ()  # every space entered; the ship is on the last
    draw_pile: tuple[str, ...] = ()  # top first
    discards: tuple[str, ...] = ()  # newest last
    rituals: tuple[str, ...] = ()
    rituals_done: tuple[str, ...] = ()

    # The crew
    aboard: tuple[Seat, ...] = ()
    captain: Seat = NOBODY
    off_duty: tuple[Seat, ...] = ()
    tongueless: tuple[Seat, ...] = ()
    searched: tuple[Seat, ...] = ()
    flogged: tuple[tuple[Seat, str], ...] = ()  # each with a side that it is not on

    # By seat
    chips: tuple[str, ...] = ()  # as dealt
    factions: tuple[str, ...] = ()  # as they are now
    insights: tuple[tuple[Insight, ...], ...] = ()
    guns: tuple[int, ...] = ()
    resumes: tuple[tuple[str, ...], ...] = ()
    hands: tuple[tuple[str, ...], ...] = ()

    # This round
    lieutenant: Seat | None = None
    navigator: Seat | None = None
    emergency: bool = False
    bids: tuple[tuple[Seat, int], ...] = ()
    bids_shown: bool = False
    tied: tuple[Seat, ...] = ()
    logbook: tuple[str, ...] = ()
    card: str | None = None  # the revealed card, which already lies in a résumé
    sailed_under: Seat = NOBODY  # the captain who revealed it

    @property
    def board(self) -> Board:
        return BOARDS[self.journey]

    @property
    def crew_card(self) -> CrewCard:
        return CREW_CARDS[self.players]

    @property
    def ship(self) -> str:
        return self.wake[-1]

    @property
    def supply(self) -> int:
        return GUNS - sum(self.guns)

    @property
    def cult_leader(self) -> Seat:
        return self.factions.index(CULT_LEADER)

    @property
    def crew(self) -> tuple[Seat, ...]:
        """Everybody aboard but the captain."""
        return without(self.aboard, self.captain)

    @property
    def unconvertible(self) -> tuple[Seat, ...]:
        return tuple(sorted({*self.searched, *(seat for seat, _side in self.flogged)}))

    def clockwise(self, seats: Iterable[Seat]) -> list[Seat]:
        """In turn round the table, starting at the captain."""
        return sorted(seats, key=lambda seat: (seat - self.captain) % self.players)

    def give_guns(self, seat: Seat, guns: int) -> None:
        self.guns = put(self.guns, seat, self.guns[seat] + guns)

    def learn(self, seat: Seat, insight: Insight) -> None:
        self.insights = put(self.insights, seat, (*self.insights[seat], insight))

    def bar(self, seat: Seat) -> IllegalMove | None:
        if seat in self.aboard:
            return None
        reason = _("{player} is no longer aboard.", player=self.name(seat))
        return IllegalMove("crew.eliminated", reason)

    def only_the_captain(self, rule: str) -> IllegalMove:
        reason = _("Only the captain, {captain}, decides this.", captain=self.name(self.captain))
        return IllegalMove(rule, reason)
