"""Tiny Epic Pirates, as the core sees it."""

from collections.abc import Callable
from types import MappingProxyType
from typing import Any, cast

from kraken_rules.core.game import Game
from kraken_rules.core.moves import Move
from kraken_rules.core.state import Start
from kraken_rules.core.text import _
from kraken_rules.tiny_epic_pirates import moves
from kraken_rules.tiny_epic_pirates.bot import Mind
from kraken_rules.tiny_epic_pirates.coach import COACH
from kraken_rules.tiny_epic_pirates.companion import COMPANION
from kraken_rules.tiny_epic_pirates.components import STAND_INS, Box
from kraken_rules.tiny_epic_pirates.glossary import TERMS
from kraken_rules.tiny_epic_pirates.phases import sailing, setup
from kraken_rules.tiny_epic_pirates.phases.round import STEPS
from kraken_rules.tiny_epic_pirates.position import place, read_position
from kraken_rules.tiny_epic_pirates.rules import RULES, TOPICS
from kraken_rules.tiny_epic_pirates.table import Table
from kraken_rules.tiny_epic_pirates.view import View, look

MOVES = tuple(getattr(moves, name) for name in moves.__all__)


class TinyEpicPirates(Game):
    name = "tiny-epic-pirates"
    title = "Tiny Epic Pirates"
    pitch = _("Plunder, trade and fight your way to three buried treasures, with the Navy astern.")
    players = range(2, 5)
    revision = 1
    components = STAND_INS
    rules = MappingProxyType({rule.id: rule for rule in RULES})
    topics = TOPICS
    glossary = TERMS
    coach = COACH
    companion = COMPANION
    end_rule = "end.winner"
    moves = MOVES
    steps = STEPS
    luck_purposes = (
        "sea",
        "search",
        "market",
        "ports",
        "merchants",
        "crew",
        "captains",
        "wheel",
        "bag",
        "dice",
    )
    patience = 40

    _set_up = staticmethod(setup.set_up)
    _place = staticmethod(place)
    _view = staticmethod(look)
    _mistimed = staticmethod(sailing.too_far)

    def _judge(self, view: View) -> Callable[[Move], float]:
        return Mind(view).score

    def _position(self, players: int, start: Start, given: object) -> dict[str, Any]:
        return read_position(players, cast(Box, start.components), given)

    def _table(self, start: Start, **basics: Any) -> Table:
        return Table(box=cast(Box, start.components), **basics)

    def _advance(self, table: Any) -> None:
        while not table.to_move and table.outcome is None:
            if agenda := table.agenda:
                (task, argument), table.agenda = agenda[0], agenda[1:]
                task(table, argument)
            else:
                step, table.step = table.step, self._next_step[table.step]
                STEPS[step](table)


GAME = TinyEpicPirates()
