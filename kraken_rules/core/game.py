"""What a game's subpackage provides, and how any game is started."""

from __future__ import annotations

import secrets
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Protocol

from kraken_rules.core.checks import a_list, shown, whole_number
from kraken_rules.core.luck import Luck
from kraken_rules.core.moves import Move, read_move
from kraken_rules.core.rules import Rule
from kraken_rules.core.state import Start, State, stills
from kraken_rules.core.table import BaseTable
from kraken_rules.core.text import Text
from kraken_rules.core.view import BaseView, Viewer

# A browser reads larger JSON numbers wrongly.
SEEDS = range(-(2**53) + 1, 2**53)
LONGEST_NAME = 40


class Bot(Protocol):
    def choose(self, view: Any) -> Move: ...


class Game(ABC):
    name: str
    title: str
    pitch: Text
    players: range
    revision: int  # goes up with each correction that can change what a record plays
    components: str
    rules: Mapping[str, Rule]
    topics: Mapping[str, Text]  # headings, by the first word of a rule's id
    end_rule: str
    moves: tuple[type[Move], ...]
    luck_purposes: tuple[str, ...]
    sides: Mapping[str, Text]
    # The options that change what is laid out: for each, its label and its values' labels.
    layouts: Mapping[str, tuple[Text, Mapping[str, Text]]]
    layout_rule: str

    def start(
        self,
        players: int | None = None,
        seed: int | None = None,
        *,
        names: list[str] | tuple[str, ...] | None = None,
        position: Mapping[str, Any] | None = None,
        luck: Mapping[str, Any] | None = None,
        **options: Any,
    ) -> State:
        """A game at its first decision. `position` sets the table, and `luck` scripts chance."""
        return self._start(players, seed, names, position, luck, options)[0]

    def move(self, data: Mapping[str, Any]) -> Move:
        """The move that `move.as_dict()` was taken from."""
        return read_move(data, self.moves)

    @abstractmethod
    def bot(self, seed: int = 0) -> Bot: ...

    def __repr__(self) -> str:
        return f"kraken_rules.game({self.name!r})"

    def _start(
        self,
        players: object,
        seed: object,
        names: object,
        position: object,
        luck: object,
        options: dict[str, Any],
    ) -> tuple[State, list[State]]:
        """The first state, and a still of each step of the set-up."""
        if players is None and names is not None:
            players = len(a_list("names", names))
        count = whole_number("players", players, self.players)
        number = secrets.randbits(32) if seed is None else whole_number("seed", seed, SEEDS)
        options = self._options(count, options)
        placed = None if position is None else self._position(count, options, position)
        film: list[BaseTable] = []
        table = self._table(
            options,
            players=count,
            names=None if names is None else _names(names, count),
            luck=Luck.scripted(number, {} if luck is None else luck, self.luck_purposes),
            film=film,
        )
        self._set_up(table, placed)
        self._advance(table)
        table.film = None
        if table.luck.misfit:
            raise ValueError(table.luck.misfit)
        state = State(Start(self, options, placed), table)
        return state, stills(state, film)

    @abstractmethod
    def _options(self, players: int, given: dict[str, Any]) -> dict[str, Any]:
        """Every option, checked, with the defaults filled in."""

    @abstractmethod
    def _position(self, players: int, options: dict[str, Any], given: object) -> dict[str, Any]:
        """A set position, checked, as plain JSON."""

    @abstractmethod
    def _table(self, options: dict[str, Any], **basics: Any) -> BaseTable: ...

    @abstractmethod
    def _set_up(self, table: Any, position: dict[str, Any] | None) -> None: ...

    @abstractmethod
    def _advance(self, table: Any) -> None:
        """Run automatic steps until somebody must decide or the game is over."""

    @abstractmethod
    def _view(self, table: Any, seat: Viewer, legal_moves: tuple[Move, ...]) -> BaseView: ...


def _names(given: object, players: int) -> tuple[str, ...]:
    names = a_list("names", given)
    if len(names) != players:
        raise ValueError(f"names must hold {players} names, one for each player, not {len(names)}")
    for name in names:
        if not isinstance(name, str) or not name.strip() or len(name) > LONGEST_NAME:
            raise ValueError(
                f"names: each must be text of 1 to {LONGEST_NAME} characters, not {shown(name)}"
            )
        # Neither SVG nor a terminal can show these as text.
        if any(unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" for c in name):
            raise ValueError(f"names: {shown(name)} holds a control character")
        if names.count(name) > 1:
            raise ValueError(f"names must all differ, but {shown(name)} is there twice")
    return tuple(names)
