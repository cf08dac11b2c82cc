"""What a game can offer for learning it. Each part is loaded when it is asked for."""

from collections.abc import Mapping

from kraken_rules.engine.folders import has_module, module_beside
from kraken_rules.engine.mechanics import Mechanics
from kraken_rules.teach.coach import Coach
from kraken_rules.teach.companion import Companion, scripted
from kraken_rules.teach.glossary import Term, glossary
from kraken_rules.teach.layouts import Layouts
from kraken_rules.teach.odds import Odds
from kraken_rules.teach.referee.dispute import Referee


def coach_of(game: Mechanics) -> Coach:
    coach: Coach = module_beside(game, "teach.coach").COACH
    return coach


def companion_of(game: Mechanics) -> Companion:
    if not has_module(game, "teach.companion"):  # then its scripts have no placeholders
        return scripted(module_beside(game, "text").TEXT, {}, lambda _view: {})
    companion: Companion = module_beside(game, "teach.companion").COMPANION
    return companion


def glossary_of(game: Mechanics) -> tuple[Term, ...]:
    return glossary(module_beside(game, "text").TEXT)


def layouts_of(game: Mechanics) -> Layouts:
    if not has_module(game, "teach.layouts"):
        return Layouts()
    layouts: Layouts = module_beside(game, "teach.layouts").LAYOUTS
    return layouts


def odds_of(game: Mechanics) -> Mapping[str, Odds]:
    return module_beside(game, "teach.odds").ODDS if has_module(game, "teach.odds") else {}


def referee_of(game: Mechanics) -> Referee:
    if not has_module(game, "teach.disputes"):
        return Referee({}, {})
    referee: Referee = module_beside(game, "teach.disputes").REFEREE
    return referee
