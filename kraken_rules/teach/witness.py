"""What a game provides so that a real round can be retold from what the table saw."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, ClassVar, NamedTuple

from kraken_rules.engine.checks import listed, one_of, shown
from kraken_rules.engine.game import Game
from kraken_rules.engine.moves import Move, Seat
from kraken_rules.engine.position import Check
from kraken_rules.engine.rules import IllegalMove
from kraken_rules.engine.state import Film, State
from kraken_rules.engine.table import Event
from kraken_rules.engine.text import Text
from kraken_rules.teach.guess import Drawn, Guess


class Opening(NamedTuple):
    """How a game starts, but for its luck."""

    game: Game
    players: int
    seed: int
    rest: Mapping[str, Any]

    def with_luck(self, luck: Mapping[str, Any]) -> Film:
        return self.game.opening(self.players, self.seed, luck=luck, **self.rest)


class CannotBe(IllegalMove):
    """Nothing that was hidden could have led to this fact."""


class Fact(NamedTuple):
    kind: str
    value: Any
    seat: Seat | None = None


class Kind(NamedTuple):
    """Something that an author can say the table saw."""

    name: Text
    rule: str
    check: Check
    by_seat: bool = False
    chosen: bool = False  # by players and not by luck, so the story cannot go on without it
    matters_to: tuple[type[Move], ...] = (Move,)  # the moves whose refusal may rest on it


@dataclass
class Sight:
    """Something came into plain sight. It is assumed, unless the author tells what it was."""

    kind: str
    fit: Callable[[Any], None]  # given what it was; raises Amended or CannotBe unless it is that
    cards: Sequence[Drawn] = ()  # where luck alone decides it
    seat: Seat | None = None
    told: bool = False


class Witness(ABC):
    """Follows one playing of the game, and knows which result of luck lies where."""

    secrets: ClassVar[Text]  # says that they are assumed, in one line of a picture
    kinds: Mapping[str, Kind]  # in the order in which they can follow from one move

    def __init__(self, guess: Guess, first: Any, position: Mapping[str, Any] | None) -> None:
        """`first` is the earliest all-seeing view."""
        self.guess, self.position = guess, position or {}
        self.ahead: Sequence[Move | Fact] = ()  # what the author tells from here on
        self.at_first: list[Sight] = []
        self.untold: tuple[Text, ...] = ()  # assumed in plain sight, where only a position can tell

    @classmethod
    def open(cls, opening: Opening, guess: Guess) -> Film:
        return opening.with_luck(guess.luck)

    def begin(self) -> None:  # noqa: B027
        """Makes the set-up fit what lies ahead."""

    @abstractmethod
    def watch(self, view: Any, events: tuple[Event, ...]) -> list[Sight]:
        """Takes in a step, as the all-seeing view has it."""

    @abstractmethod
    def expect(self, move: Move) -> None:
        """Makes the guess fit a move of the author's, which is about to be played."""

    def unseen_move(self, state: State, seat: Seat) -> Move | None:
        """What the seat may have chosen in secret. None where the table would have seen it."""
        return None

    def why_not(self, move: Move) -> CannotBe | None:
        """Why the move does not follow from what is told, if the game can say."""
        return None

    def ends_unseen(self, state: State) -> bool:
        """Whether a chapter that stops here should first play out a secret decision."""
        return False

    def is_told(self, secret: Event) -> bool:
        """Whether it follows from what the author tells."""
        return False


def spelt(allowed: Collection[Any]) -> Check:
    """Capitals, and a space for an underscore, do not matter."""

    def plainly(word: object) -> str:
        return str(word).casefold().replace("_", " ")

    known = {plainly(each): each for each in allowed}

    def check(what: str, value: object) -> Any:
        if value in list(allowed) or not isinstance(value, str):
            return one_of(what, value, allowed)
        if plainly(value) in known:
            return known[plainly(value)]
        close = get_close_matches(plainly(value)[:100], known, 1)
        hint = f" Did you mean {shown(known[close[0]])}?" if close else ""
        raise ValueError(f"{what} cannot be {shown(value)}.{hint} Choose from: {listed(allowed)}")

    return check


def some(check: Check) -> Check:
    """A list, or just one."""

    def each(what: str, values: object) -> list[Any]:
        return [check(what, v) for v in (values if isinstance(values, list | tuple) else [values])]

    return each


def a_player(names: Sequence[str]) -> Check:
    """By seat or by name."""

    def check(what: str, value: object) -> Seat:
        if isinstance(value, str):
            return names.index(spelt(names)(what, value))
        return one_of(what, value, range(len(names)))

    return check
