"""What a game needs to be practised: its moves as short choices, and advice on them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kraken_rules.engine.moves import Move
from kraken_rules.engine.text import Text
from kraken_rules.show.drawing import Picture, Spot


class Tap(NamedTuple):
    question: Text  # to the reader; the same for all the taps that are offered together
    label: Text | str
    spot: Spot | None = None
    any_order: bool = False  # a move's taps of this kind may change places


class Summary(NamedTuple):
    lines: Sequence[Text] = ()
    secrets: Sequence[Text] = ()
    rules: Sequence[str] = ()  # the ids of those to link


class AnyMoment(NamedTuple):
    """An unused card that has a button, so that its holder is not asked again and again."""

    phase: str  # in which it is all that they could play
    label: Text
    power: Text


class Roles(NamedTuple):
    """For a game that deals each player a secret role."""

    label: Text  # of the menu
    you_are: Text  # with {player} and {role}
    names: Mapping[str, Text]  # of those that a reader may ask to get
    own: Callable[[Any], Text | None]  # the viewer's, now


@dataclass(frozen=True)
class Coach:
    """Until the end, each function gets the reader's view, and so cannot give a secret away."""

    # How a move is entered. A choice among many moves takes several taps, each from a short list.
    taps: Callable[[Any, Move], tuple[Tap, ...]]
    # What a beginner might try now. Those that the rules forbid are offered with their reason.
    temptations: Callable[[Any], Iterable[Move]]
    reason: Callable[[Any, Move], Text]  # why the bot likes this move best
    rank: Callable[[Any, Move], int] = lambda _view, _move: 0  # the lowest is offered first
    # What a player may look at before deciding, where one picture cannot hold the whole table.
    asides: Callable[[Any, str], tuple[Picture, ...]] = lambda _view, _lang: ()
    # Options that are on or off, each with its label and whether practice has it on.
    switches: Mapping[str, tuple[Text, bool]] = field(default_factory=dict)
    roles: Roles | None = None
    # What the reader must know of the set-up, in place of its steps.
    briefing: Callable[[Any], Summary] = lambda _view: Summary()
    # Who won and why, from the all-seeing view of a game that is over.
    ending: Callable[[Any], Summary] = lambda _view: Summary()
    is_out: Callable[[Any], bool] = lambda _view: False  # the reader will never move again
    any_moment: Callable[[Any], AnyMoment | None] = lambda _view: None
