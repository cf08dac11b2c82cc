"""An immutable moment of a game."""

from __future__ import annotations

from copy import deepcopy
from operator import attrgetter
from typing import Any, NamedTuple

from kraken_rules.engine.chain import Chain, unchain
from kraken_rules.engine.checks import one_of, shown
from kraken_rules.engine.luck import Luck
from kraken_rules.engine.mechanics import Mechanics, Start
from kraken_rules.engine.moves import Move, Seat, seats_named
from kraken_rules.engine.piles import without
from kraken_rules.engine.rules import IllegalMove
from kraken_rules.engine.table import BaseTable, Decision, Outcome
from kraken_rules.engine.text import _
from kraken_rules.engine.view import ALL, BaseView, Viewer

FORMAT = 1


class Film(NamedTuple):
    """A move or a set-up, step by step."""

    end: State
    steps: list[State]  # the table at each public event, with nobody to move


class State:
    __slots__ = ("_game", "_moves", "_start", "_table")

    def __init__(
        self, game: Mechanics, start: Start, table: BaseTable, moves: Chain = None
    ) -> None:
        self._game = game
        self._start = start
        self._table = table
        self._moves = moves

    @property
    def game(self) -> Mechanics:
        return self._game

    @property
    def to_move(self) -> tuple[Seat, ...]:
        return self._table.to_move

    @property
    def outcome(self) -> Outcome | None:
        return self._table.outcome

    @property
    def decision(self) -> Decision[Any, Any] | None:
        return self._table.decision

    @property
    def round(self) -> int:
        return self._table.round

    @property
    def moves(self) -> list[Move]:
        return unchain(self._moves)

    @property
    def event_count(self) -> int:
        return len(unchain(self._table.log))

    @property
    def half_chosen(self) -> bool:
        """Whether some, but not all, of those who are asked have answered."""
        return self.decision is not None and self.decision.under_way(self._table)

    @property
    def under_older_rules(self) -> bool:
        return self._table.older_revision is not None

    @property
    def luck(self) -> Luck:
        return self._table.luck

    @property
    def misfit_luck(self) -> str | None:
        """Which scripted result could not happen, if any."""
        return self._table.luck.misfit

    def comes_later(self, move: Move) -> bool:
        """Whether an example's move is meant for after the open decision has been declined."""
        return self.decision is not None and not self.decision.awaits(self._table, move)

    def legal_moves(self, seat: Seat) -> tuple[Move, ...]:
        table = self._table
        if table.decision is not None and type(seat) is int and seat in table.to_move:
            return table.decision.legal(table, seat)
        one_of("seat", seat, range(table.players))
        return ()

    def play(self, move: Move) -> State:
        """The state after `move` and everything that follows from it without a decision."""
        return self._play_on(self._table.copy(), move)

    def film(self, move: Move) -> Film:
        """As `play`, with the table at each step on the way."""
        steps: list[BaseTable] = []
        table = self._table.copy()
        table.film = steps
        end = self._play_on(table, move)
        table.film = None
        return Film(end, [State(self._game, self._start, each, end._moves) for each in steps])

    def _play_on(self, table: BaseTable, move: Move) -> State:
        decision = table.decision
        asked = isinstance(move, Move) and move.seat in table.to_move
        if decision is None or not asked or move not in decision.legal(table, move.seat):
            raise self._refusal(move)
        chosen = (*table.chosen, move)
        if table.chosen:  # in seat order, so that it cannot matter who chose first
            chosen = tuple(sorted(chosen, key=attrgetter("seat")))
        if len(table.to_move) > 1:
            table.to_move, table.chosen = without(table.to_move, move.seat), chosen
        else:
            table.decision, table.to_move, table.chosen, table.options = None, (), (), ()
            decision.resolve(table, *chosen)
            self._game.advance(table)
        return State(self._game, self._start, table, (move, self._moves))

    def view(self, seat: Viewer = None) -> BaseView:
        """What `seat` knows. None is a spectator, and "all" sees every secret."""
        table = self._table
        allowed: list[Viewer] = [*range(table.players), None, ALL]
        one_of("seat", seat, allowed)
        moves = self.legal_moves(seat) if isinstance(seat, int) else ()
        return self._game.look(table, seat, moves)

    def record(self) -> dict[str, Any]:
        """Plain JSON that `kraken_rules.replay` turns back into this state."""
        game, table, components = self._game, self._table, self._start.components
        return {
            "format": FORMAT,
            "game": game.name,
            "rules_revision": table.older_revision or game.revision,
            "components": components if isinstance(components, str) else components.as_dict(),
            "players": table.players,
            "names": list(table.names) if table.names else None,
            "seed": table.luck.seed,
            "options": dict(self._start.options),
            "position": deepcopy(self._start.position),
            "moves": [move.as_dict() for move in unchain(self._moves)],
            "luck": table.luck.as_dict(),
        }

    def __eq__(self, other: object) -> bool:
        # Not the moves: seats that choose at once may do so in any order.
        return (
            isinstance(other, State)
            and self._game.name == other._game.name
            and self._start == other._start
            and self._table == other._table
            and unchain(self._table.log) == unchain(other._table.log)
        )

    def __hash__(self) -> int:
        return hash((self._table.luck.seed, self._table.to_move, self._table.chosen))

    def __deepcopy__(self, memo: object) -> State:
        return self

    def __repr__(self) -> str:
        moves = len(unchain(self._moves))
        return f"<{self._game.name} after {moves} moves, to move: {list(self.to_move)}>"

    def _refusal(self, move: Move) -> IllegalMove:
        game, table = self._game, self._table
        decision = table.decision
        if decision is None:
            return IllegalMove(game.end_rule, _("The game is over."))
        if not isinstance(move, game.moves):
            reason = _("{move} is not a move in this game.", move=shown(move))
            return IllegalMove(decision.rule, reason)
        move.check()
        if any(seat not in range(table.players) for seat in seats_named(move)):
            reason = _("That move names a player who is not at this table.")
            return IllegalMove(decision.rule, reason)
        if refusal := table.bar(move.seat):
            return refusal
        if not isinstance(move, decision.moves):
            reason = _("This is not the moment. {prompt}", prompt=self.view().prompt())
            return game.mistimed(table, move) or IllegalMove(decision.rule, reason)
        if any(move.seat == earlier.seat for earlier in table.chosen):
            reason = _("{player} has already chosen.", player=table.name(move.seat))
            return IllegalMove(decision.rule, reason)
        return decision.refuse(table, move)
