"""Kraken Up, as the core sees it."""

from collections.abc import Callable
from types import MappingProxyType
from typing import Any, cast

from kraken_rules.core.game import Game
from kraken_rules.core.moves import Move
from kraken_rules.core.state import Start
from kraken_rules.core.text import _
from kraken_rules.kraken_up.bot import Mind, always_eat, always_place
from kraken_rules.kraken_up.coach import COACH
from kraken_rules.kraken_up.companion import COMPANION
from kraken_rules.kraken_up.components import STAND_INS, Box
from kraken_rules.kraken_up.glossary import TERMS
from kraken_rules.kraken_up.moves import Eat, Pick, Place
from kraken_rules.kraken_up.phases import setup
from kraken_rules.kraken_up.phases.round import STEPS
from kraken_rules.kraken_up.position import place, read_position
from kraken_rules.kraken_up.rules import RULES, TOPICS
from kraken_rules.kraken_up.table import Table
from kraken_rules.kraken_up.view import View, look


class KrakenUp(Game):
    name = "kraken-up"
    title = "Kraken Up"
    pitch = _("Pick a card and pass the rest. Hang it up as a catch, or eat it to reach higher?")
    players = range(2, 5)
    revision = 1
    components = STAND_INS
    rules = MappingProxyType({rule.id: rule for rule in RULES})
    topics = TOPICS
    glossary = TERMS
    coach = COACH
    companion = COMPANION
    end_rule = "score.winner"
    moves = (Pick, Place, Eat)
    steps = STEPS
    luck_purposes = ("deck", "tentacles")
    habits = MappingProxyType({"always-eat": always_eat, "always-place": always_place})

    _set_up = staticmethod(setup.set_up)
    _place = staticmethod(place)
    _view = staticmethod(look)

    def _judge(self, view: View) -> Callable[[Move], float]:
        return Mind(view).score

    def _position(self, players: int, start: Start, given: object) -> dict[str, Any]:
        return read_position(players, cast(Box, start.components), given)

    def _table(self, start: Start, **basics: Any) -> Table:
        return Table(box=cast(Box, start.components), **basics)


GAME = KrakenUp()
